"""Someone who has read one game's folder can guess every other's."""

from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "rxgames"
GAMES = sorted(file.parent for file in PACKAGE.rglob("reducer.py"))
PARTS = ["actions", "game", "reducer", "view", "setups", "kind", "state", "page"]
PARTS += ["components/board", "components/options", "components/progress"]


@pytest.mark.parametrize("folder", GAMES, ids=lambda folder: folder.name)
def test_a_game_has_the_same_parts_as_the_others(folder):
    found = [part for part in PARTS if (folder / f"{part}.py").exists() or (folder / part).is_dir()]
    assert found == PARTS
