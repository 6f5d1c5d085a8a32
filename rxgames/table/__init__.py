"""What a game's rules use. The names here load neither Reflex nor the database.

A game may also import `state`, `challenges`, `page`, `daily`, `deleting`, `pool`, `cache`,
`changes`, `limits`, `links`, `http`, `photos`, `retry`, `uploads` and `downloads`, and what `live`
and `storage` declare. Everything else here is private.
"""

from rxgames.table.fields import clean_text, one_of, whole_number
from rxgames.table.rules import days
from rxgames.table.rules.actions import Action, DayOver, Diverted, FreeSeat, Join, Refused, Share
from rxgames.table.rules.caveats import Caveats, caveat_words, noted, with_caveats
from rxgames.table.rules.clock import Clock, stopwatch
from rxgames.table.rules.days import DailySetup
from rxgames.table.rules.kind import (
    PLAYERS_PER_TEAM,
    UNFINISHED,
    Cover,
    Due,
    Hosting,
    Kind,
    Racing,
    Resources,
    Status,
    Summary,
)
from rxgames.table.undo import UndoStack

__all__ = [
    "PLAYERS_PER_TEAM",
    "UNFINISHED",
    "Action",
    "Caveats",
    "Clock",
    "Cover",
    "DailySetup",
    "DayOver",
    "Diverted",
    "Due",
    "FreeSeat",
    "Hosting",
    "Join",
    "Kind",
    "Racing",
    "Refused",
    "Resources",
    "Share",
    "Status",
    "Summary",
    "UndoStack",
    "caveat_words",
    "clean_text",
    "days",
    "noted",
    "one_of",
    "stopwatch",
    "whole_number",
    "with_caveats",
]
