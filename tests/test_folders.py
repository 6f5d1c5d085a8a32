"""Someone who has read one game's folder can guess every other's."""

import ast
import dataclasses
import inspect
from pathlib import Path

import pytest
import reflex as rx

from rxgames.site.games import KINDS
from rxgames.table import Kind
from rxgames.table.challenges import ChallengeTable
from rxgames.table.state import HOOKS, MEMBERS, Table

PACKAGE = Path(__file__).parents[1] / "rxgames"
GAMES = sorted(
    file.parent for file in PACKAGE.rglob("reducer.py") if PACKAGE / "table" not in file.parents
)
PARTS = ["actions", "game", "reducer", "view", "setups", "kind", "state", "page"]
PARTS += ["components/board", "components/options", "components/progress"]
MODES = [PACKAGE / "omok" / "analysis", PACKAGE / "omok" / "puzzles"]


@pytest.mark.parametrize("folder", GAMES, ids=lambda folder: folder.name)
def test_a_game_has_the_same_parts_as_the_others(folder):
    found = [part for part in PARTS if (folder / f"{part}.py").exists() or (folder / part).is_dir()]
    assert found == PARTS


@pytest.mark.parametrize("folder", GAMES, ids=lambda folder: folder.name)
def test_all_else_is_in_folders(folder):
    """The manual shows `jigsaw.photo`, so that stays where it is."""
    allowed = {*PARTS, "__init__", "legacy", *(["photo"] if folder.name == "jigsaw" else [])}
    assert {file.stem for file in folder.glob("*.py")} - allowed == set()


@pytest.mark.parametrize("folder", MODES, ids=lambda folder: folder.name)
def test_a_mode_of_a_game_has_the_smaller_layout(folder):
    found = {file.stem for file in folder.glob("*.py")}
    assert found == {"__init__", "rules", "view", "setups", "kind", "state", "page"}


def test_a_game_overrides_only_the_tables_hooks():
    overridden = {
        name
        for table in _descendants(Table)
        for name, member in vars(table).items()
        if inspect.isfunction(member) and hasattr(Table, name)
        if not member.__module__.startswith(("rxgames.table.", "reflex"))
    }
    assert (len(_descendants(Table)) > len(KINDS), overridden) == (True, set(HOOKS))


def test_a_game_uses_only_the_members_that_the_table_declares():
    def attributes(folders):
        files = [file for folder in folders for file in folder.rglob("*.py")]
        trees = [ast.parse(file.read_text(encoding="utf-8")) for file in files]
        return {n.attr for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Attribute)}

    tables = {name for name in dir(ChallengeTable) if name.startswith("_")} - set(dir(rx.State))
    used = attributes([*GAMES, PACKAGE.parent / "examples"]) & tables
    assert used - set(HOOKS) == set(MEMBERS)


def test_a_kind_is_short_enough_to_read():
    assert len(dataclasses.fields(Kind)) <= 24


def _descendants(parent):
    return [one for child in parent.__subclasses__() for one in (child, *_descendants(child))]
