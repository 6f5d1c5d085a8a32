"""Undo, for any reducer, at a table where several people play at once.

A game describes itself as parts under keys, such as a jigsaw's pieces or a card table's piles. Its
reducer keeps an UndoStack in the game, and records each move that can be undone. Undoing a move
puts back only the parts that the move changed, so it does not affect what others have done
elsewhere. An undo is an action like any other, and the log only grows.

The parts may be secret. They stay in the UndoStack, and a view shows only `can_undo`.
"""

from collections.abc import Hashable, Mapping
from typing import Generic, NamedTuple, TypeVar

import msgspec

from rxgames.table.rules.actions import Refused

Key = TypeVar("Key", bound=Hashable)
Part = TypeVar("Part")
Note = TypeVar("Note")

MAX_STEPS = 200
MAX_PARTS = 12_000
"""The most changed parts in all steps. The oldest steps are dropped, but never the latest."""


class _Step(NamedTuple, Generic[Key, Part, Note]):
    by: str
    note: Note
    parts: Mapping[Key, tuple[Part | None, Part | None]]
    """Each part that the move changed, before and after. None: there was no such part."""


class UndoStack(msgspec.Struct, Generic[Key, Part, Note], frozen=True):
    """The latest moves that have not been undone, the oldest first.

    >>> start, moved = {"cup": 1, "pot": 1}, {"cup": 2, "pot": 2}
    >>> undos = UndoStack().recorded("ann", "tidied", start, moved)
    >>> undos.undone("ann", moved | {"pot": 3})  # the pot has moved on since
    (UndoStack(steps=()), 'tidied', {'cup': 1})
    """

    steps: tuple[_Step[Key, Part, Note], ...] = ()

    def can_undo(self, player: str) -> bool:
        """Whether the player has a move left to take back. This looks at no part."""
        return any(step.by == player for step in self.steps)

    def without(self, player: str) -> "UndoStack[Key, Part, Note]":
        return UndoStack(tuple(step for step in self.steps if step.by != player))

    def recorded(
        self, by: str, note: Note, before: Mapping[Key, Part], after: Mapping[Key, Part]
    ) -> "UndoStack[Key, Part, Note]":
        """Return the UndoStack with one more move, unless the move changed nothing."""
        pairs = ((key, before.get(key), after.get(key)) for key in {**before, **after})
        parts = {key: (old, new) for key, old, new in pairs if old is not new and old != new}
        if not parts:
            return self
        steps = [*self.steps, _Step(by, note, parts)][-MAX_STEPS:]
        kept = sum(len(step.parts) for step in steps)
        while kept > MAX_PARTS and len(steps) > 1:
            kept -= len(steps.pop(0).parts)
        return UndoStack(tuple(steps))

    def undone(
        self, player: str, now: Mapping[Key, Part], *, whole: bool = False
    ) -> "tuple[UndoStack[Key, Part, Note], Note, dict[Key, Part | None]]":
        """Return the UndoStack without the player's last move, its note, and the parts to put back.

        A part that has changed since the move is left as it is. If all of a move's parts have
        changed, that move is skipped. If parts depend on each other, as piles of cards do, pass
        `whole` to undo all of the move or none of it. May raise Refused.
        """
        for number, step in reversed(list(enumerate(self.steps))):
            if step.by != player:
                continue
            back = {key: old for key, (old, new) in step.parts.items() if now.get(key) == new}
            if whole and len(back) < len(step.parts):
                raise Refused("undo.overtaken")
            if back:
                return UndoStack(self.steps[:number] + self.steps[number + 1 :]), step.note, back
        raise Refused("undo.overtaken" if self.can_undo(player) else "undo.nothing")
