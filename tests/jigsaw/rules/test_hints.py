"""Help with one piece."""

import pytest

from rxgames.jigsaw.actions import Drop, Hint, PlaceTile
from rxgames.jigsaw.kind import JIGSAW
from rxgames.jigsaw.together import intents
from rxgames.table import Refused
from tests.jigsaw.puzzles import groups, homeward, jigsaw, play, shuffled_jigsaw, tiles
from tests.jigsaw.rules.test_trays import ask, fill, kept


def locked(game):
    return sorted(piece for one in game.table.groups.values() if one.locked for piece in one.pieces)


@pytest.mark.parametrize("turned", [False, True])
def test_each_hint_places_one_piece_until_the_jigsaw_is_complete(turned):
    game = shuffled_jigsaw(4, 3, turned=turned)
    for count in range(1, 13):
        game = ask(game, Hint())
        assert len(locked(game)) == count
    assert (game.status, ask(game, Hint())) == ("won", game)


def test_a_hint_builds_on_what_is_in_the_frame_and_reaches_into_a_tray():
    game = ask(jigsaw(), fill(sky=[5, 1]))
    game = ask(game, homeward(game.table.cut, 8), Hint())
    assert (locked(game), kept(game)) == ([5, 8], {"sky": [1]})


def test_a_hint_leaves_a_group_alone_while_there_are_single_pieces():
    game = ask(jigsaw(), Drop(0, 50, 50), Drop(1, 150, 50), Hint())
    assert (locked(game), groups(game)) == ([2], [[0, 1]])


def test_a_hint_takes_no_piece_from_a_teammates_hand():
    assert intents.piece_to_place(jigsaw().table, {0}) == 1
    with pytest.raises(Refused, match="holding"):
        intents.piece_to_place(jigsaw().table, range(9))


def test_a_hint_mends_a_full_board_of_tiles_one_at_a_time():
    game = play(tiles(), *(PlaceTile(tile, tile) for tile in range(4)))
    for right in range(1, 5):
        game = ask(game, Hint())
        assert game.puzzle.right == right
    assert game.status == "won"


def test_a_hint_cannot_beat_the_time_limit():
    with pytest.raises(Refused, match="Time's up"):
        play(tiles(limit=30), PlaceTile(0, 0, at=100), Hint(1, at=131))


@pytest.mark.parametrize(("helped", "caveats"), [(False, ()), (True, ("hint",))])
def test_a_hint_ends_the_ranking(helped, caveats):
    game = jigsaw(6, 4)
    moves = [homeward(game.table.cut, piece, at=piece) for piece in range(24)]
    summary = JIGSAW.summary(play(game, Hint(0) if helped else moves[0], *moves[1:]))
    assert (summary.status, summary.ranked, summary.caveats) == ("won", not helped, caveats)
