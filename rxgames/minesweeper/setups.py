"""The sizes that a game can have, and how a player asks for one."""

from collections.abc import Mapping

from msgspec.structs import replace

from rxgames.minesweeper.actions import NewGame
from rxgames.minesweeper.boards.formats import LONGEST_SIDE, read_hex
from rxgames.minesweeper.solver.grades import Grade
from rxgames.table import Refused, one_of, whole_number

SHORTEST_SIDE = 5
LEVELS = {"beginner": (9, 9, 10), "intermediate": (16, 16, 40), "expert": (30, 16, 99)}
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")

_NAMES = {size: name for name, size in LEVELS.items()}
_OPTIONS = ("width", "height", "mines", "board", "controls", "noguess", "grade")
_USUAL_DENSITY = 40 / 256


def level_of(setup: NewGame) -> str:
    if setup.day and not setup.position:
        return "daily"
    if setup.race and not setup.position:
        return "race"
    return _NAMES.get((setup.width, setup.height, setup.mines), "custom")


def at_level(level: str, no_guess: bool = True, grade: str = "") -> NewGame:
    return graded(NewGame(*LEVELS[one_of(level, tuple(LEVELS), "level")]), no_guess, grade)


def graded(setup: NewGame, no_guess: bool, grade: str) -> NewGame:
    """Apply a grade. A grade is optional, and only a board without guessing can have one."""
    grade = grade and one_of(grade, GRADES, "grade")
    return replace(setup, no_guess=no_guess, grade=grade if no_guess else "")


def sized(fields: Mapping[str, str]) -> NewGame:
    """A game of the size typed. An address may leave out any of the three numbers."""
    width, height = (
        whole_number(fields.get(side, "9"), SHORTEST_SIDE, LONGEST_SIDE, f"minesweeper.{side}")
        for side in ("width", "height")
    )
    usual = {size[:2]: size[2] for size in LEVELS.values()}.get(
        (width, height), round(width * height * _USUAL_DENSITY)
    )
    mines = whole_number(
        fields.get("mines", str(usual)), 0, width * height - 1, "minesweeper.mines"
    )
    return NewGame(width, height, mines)


def from_address(parameters: Mapping[str, str]) -> NewGame | None:
    if parameters.keys().isdisjoint(_OPTIONS):
        return None
    setup = read_hex(parameters["board"]) if "board" in parameters else sized(parameters)
    if "controls" in parameters:
        one_of(parameters["controls"], ("classic",), "controls")
        setup = replace(setup, classic=True)
    if "noguess" in parameters and setup.layout is None:
        setup = replace(setup, no_guess=one_of(parameters["noguess"], ("0", "1"), "noguess") == "1")
    if "grade" in parameters:
        if setup.layout is not None or parameters.get("noguess") == "0":
            raise Refused("minesweeper.grade_needs_no_guess")
        setup = graded(setup, True, one_of(parameters["grade"], GRADES, "grade"))
    return setup


def ranking(level: str, no_guess: bool, grade: str = "") -> str:
    """The catalogue key under which a level's results are compared."""
    variant = f"_{grade or 'no_guess'}" if no_guess and level in LEVELS else ""
    return f"minesweeper.{level}{variant}"


def like(setup: NewGame) -> NewGame:
    """Another game of this size, with other mines."""
    size = NewGame(setup.width, setup.height, setup.mines, classic=setup.classic)
    return graded(size, setup.no_guess, setup.grade)
