"""What every game shares. The names here load neither Reflex nor the database."""

from rxgames.table.actions import Action, Join, Refused
from rxgames.table.clock import Clock
from rxgames.table.kind import Due, Kind, Status, Summary

__all__ = ["Action", "Clock", "Due", "Join", "Kind", "Refused", "Status", "Summary"]
