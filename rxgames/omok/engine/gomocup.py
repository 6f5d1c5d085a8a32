"""The Gomocup protocol, by which a tournament manager runs an engine.

The manager writes a command on each line, and the engine answers most of them with one. Points
are `x,y`: the column first. A line that cannot be obeyed is answered with `ERROR` or `UNKNOWN`,
and changes nothing.
"""

import re
import time
from collections.abc import Iterable, Iterator
from itertools import takewhile
from random import Random
from typing import TextIO

from rxgames.omok.engine.budget import Budget, Clock
from rxgames.omok.engine.levels import choose_on
from rxgames.omok.rules.board import MAX_SIZE, Board, Colour, Point, Rule, opponent

_ABOUT = 'name="rxgames", version="1.0", author="The rxgames authors"'
_MIN_SIZE = 5
_NUMBER = re.compile(r"\s*-?[0-9]{1,20}\s*", re.ASCII)
_EXACT_FIVE, _RENJU = 1, 4  # the bits of `INFO rule`
_DEFAULT_TURN_MS = 1000
_MOVES_TO_COME = 15  # what is left of the match's time is spread over so many
_THINKING_SHARE = 0.9  # the rest of a turn is for the pipes and a busy machine
_SPARE_MS = 10

Stones = dict[Point, bool]  # True for the engine's own


def play_gomocup(
    commands: Iterable[str],
    answers: TextIO,
    *,
    rng: Random | None = None,
    clock: Clock = time.monotonic,
) -> None:
    """Obey `commands`, such as standard input, until `END` or until there are no more."""
    stripped = (line.strip() for line in commands)
    lines = takewhile(lambda line: line.upper() != "END", filter(None, stripped))
    brain = _Brain(rng or Random(), clock)
    for line in lines:
        try:
            answer = brain.obey(line, lines)
        except ValueError as error:
            answer = f"ERROR {error}"
        if answer:
            print(answer.encode("ascii", "replace").decode(), file=answers, flush=True)


class _Brain:
    """The protocol's name for an engine. It is told whose stones are whose, never its colour."""

    def __init__(self, rng: Random, clock: Clock) -> None:
        self._rng = rng
        self._clock = clock
        self._size = 0
        self._stones: Stones = {}
        self._rule: Rule = "freestyle"
        self._limits = {"timeout_turn": _DEFAULT_TURN_MS}

    def obey(self, line: str, following: Iterator[str]) -> str | None:
        command, argument = _split(line)
        match command.upper():
            case "START":
                return self._start(_numbers(argument, 1)[0])
            case "RECTSTART":
                width, height = _numbers(argument, 2)
                if width != height:
                    raise ValueError("only square boards are supported")
                return self._start(width)
            case "RESTART":
                return self._start(self._empty_board().size)
            case "BEGIN":
                return self._move(self._stones)
            case "TURN":
                return self._move(self._with(self._stones, *_numbers(argument, 2), own=False))
            case "BOARD":
                stones = self._read_board(following)
                return None if stones is None else self._move(stones)
            case "TAKEBACK":
                return self._take_back(*_numbers(argument, 2))
            case "INFO":
                return self._note(*_split(argument))
            case "ABOUT":
                return _ABOUT
        return f"UNKNOWN command {command!r}"

    def _start(self, size: int) -> str:
        if not _MIN_SIZE <= size <= MAX_SIZE:
            raise ValueError(f"the size must be from {_MIN_SIZE} to {MAX_SIZE}, not {size}")
        self._size, self._stones = size, {}
        self._limits.pop("time_left", None)
        return "OK"

    def _note(self, key: str, value: str) -> str | None:
        """`INFO` expects no answer, so a complaint goes out as a message for the manager's log."""
        try:
            if key.lower() == "rule":
                self._rule = _rule(_numbers(value, 1)[0])
            elif key.lower() in ("timeout_turn", "timeout_match", "time_left"):
                self._limits[key.lower()] = max(0, _numbers(value, 1)[0])
        except ValueError as error:
            return f"MESSAGE ignored INFO {key}: {error}"
        return None

    def _read_board(self, following: Iterator[str]) -> Stones | None:
        """Read as far as `DONE` before judging any line. None if the input ends first."""
        lines = []
        while (line := next(following, "")).upper() != "DONE":
            if not line:
                return None
            lines.append(line)
        stones: Stones = {}
        for x, y, owner in (_numbers(line, 3) for line in lines):
            if owner not in (1, 2):
                raise ValueError(f"a stone belongs to 1 or 2, not {owner}")
            stones = self._with(stones, x, y, own=owner == 1)
        return stones

    def _take_back(self, x: int, y: int) -> str:
        if self._stones.pop((y, x), None) is None:
            raise ValueError(f"there is no stone on {x},{y}")
        return "OK"

    def _with(self, stones: Stones, x: int, y: int, *, own: bool) -> Stones:
        if (y, x) not in self._empty_board():
            raise ValueError(f"{x},{y} is off the board")
        if (y, x) in stones:
            raise ValueError(f"{x},{y} is already taken")
        return {**stones, (y, x): own}

    def _move(self, stones: Stones) -> str:
        budget = Budget(self._seconds(), self._clock)
        own = [point for point, is_own in stones.items() if is_own]
        theirs = [point for point, is_own in stones.items() if not is_own]
        colour: Colour = "white" if len(theirs) > len(own) else "black"
        board = self._empty_board().place_all(own, colour).place_all(theirs, opponent(colour))
        if board.is_full:
            raise ValueError("the board is full")
        # The protocol has no pass: with only forbidden points left, one of them must be played.
        row, col = choose_on(board, colour, "hard", budget, self._rng) or board.empty_points()[0]
        self._stones = {**stones, (row, col): True}
        return f"{col},{row}"

    def _seconds(self) -> float:
        milliseconds = self._limits["timeout_turn"]
        if "time_left" in self._limits and self._limits.get("timeout_match") != 0:
            milliseconds = min(milliseconds, self._limits["time_left"] / _MOVES_TO_COME)
        return max(0, milliseconds * _THINKING_SHARE - _SPARE_MS) / 1000

    def _empty_board(self) -> Board:
        if not self._size:
            raise ValueError("START must come first")
        return Board.empty(self._size, self._rule)


def _rule(bits: int) -> Rule:
    if bits & ~(_EXACT_FIVE | _RENJU):
        raise ValueError("only freestyle (0), exactly five (1) and renju (4) are supported")
    return "renju" if bits & _RENJU else "standard" if bits else "freestyle"


def _split(text: str) -> tuple[str, str]:
    """The first word, and the rest."""
    first, rest, *_ = *text.split(maxsplit=1), "", ""
    return first, rest


def _numbers(text: str, count: int) -> list[int]:
    fields = text.split(",")
    if len(fields) != count or not all(_NUMBER.fullmatch(field) for field in fields):
        expected = "a number" if count == 1 else f"{count} numbers with commas between"
        raise ValueError(f"expected {expected}, not {text!r}")
    return [int(field) for field in fields]
