"""Daily games: the day's setup, each player's one attempt and streak, and the day's ranking."""

from rxgames.table.daily.attempts import Attempt, attempts_of, setup_of, streak
from rxgames.table.daily.ranking import RankedTime, fastest
from rxgames.table.rules.days import Daily

__all__ = ["Attempt", "Daily", "RankedTime", "attempts_of", "fastest", "setup_of", "streak"]
