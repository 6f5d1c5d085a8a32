"""A game in memory: its log, who is at it, and the channel between workers."""

from rxgames.table.live.channel import channel
from rxgames.table.live.game import AnyGame, LiveGame, create, current, find
from rxgames.table.live.lists import described
from rxgames.table.live.log import Unreadable
from rxgames.table.live.tab import Tab, player_id

__all__ = [
    "AnyGame",
    "LiveGame",
    "Tab",
    "Unreadable",
    "channel",
    "create",
    "current",
    "described",
    "find",
    "player_id",
]
