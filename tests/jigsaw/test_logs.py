"""Games that were saved by an earlier version replay to the same end."""

from pathlib import Path

import msgspec
import pytest

from rxgames.jigsaw.kind import JIGSAW
from tests.jigsaw.puzzles import play


@pytest.mark.parametrize(("name", "moves"), [("tiles", 9), ("turned-pieces", 26)])
def test_a_saved_game_is_still_won(name, moves):
    log = (Path(__file__).parent / "logs" / f"{name}.jsonl").read_bytes()
    setup, *actions = msgspec.json.Decoder(JIGSAW.actions).decode_lines(log)
    game = play(JIGSAW.begin(setup), *actions)
    assert (game.status, game.moves) == ("won", moves)
