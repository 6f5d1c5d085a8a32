"""The rules of the tile puzzle."""

import itertools
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rxgames.jigsaw.actions import BOX, PhotoDeleted, PlaceTile, TimeUp
from rxgames.jigsaw.rules.board import shuffled
from rxgames.jigsaw.view import Result, view
from rxgames.table import Refused
from tests.jigsaw.puzzles import play, tiles

SOLUTION = [PlaceTile(0, 2), PlaceTile(1, 0), PlaceTile(2, 3), PlaceTile(3, 1)]
moves = st.lists(st.builds(PlaceTile, st.integers(0, 3), st.integers(BOX, 3)), max_size=20)


def test_a_tile_dropped_on_a_taken_slot_sends_the_old_one_back():
    game = play(tiles(), PlaceTile(0, 0), PlaceTile(1, 1), PlaceTile(0, 1))
    assert view(game).slots == (BOX, 0, BOX, BOX)


def test_a_move_between_slots_can_be_the_one_that_wins():
    game = play(tiles(), *SOLUTION[:2], PlaceTile(3, 3), PlaceTile(3, 1))
    assert game.status == "playing"
    assert play(game, SOLUTION[2]).status == "won"


def test_tiles_that_look_the_same_are_interchangeable():
    game = tiles(looks=(0, 0, 2, 3), slots=(0, 0, 2, 3))
    assert play(game, *map(PlaceTile, (1, 0, 2, 3), range(4))).status == "won"
    assert play(game, *map(PlaceTile, (0, 1, 3, 2), range(4))).status == "playing"


@given(moves)
def test_no_tile_is_ever_lost_or_doubled(moves):
    shown = view(play(tiles(), *moves))
    placed = [tile for tile in shown.slots if tile != BOX]
    assert len(placed) == len(set(placed)) == shown.placed
    assert sorted(shown.box) == [0, 1, 2, 3]


@given(moves, st.permutations(range(4)), st.permutations(range(4)))
def test_the_view_does_not_depend_on_where_tiles_belong(moves, one, other):
    games = [play(tiles(tuple(looks)), *moves) for looks in (one, other)]
    assert any(game.halted for game in games) or view(games[0]) == view(games[1])


def test_the_time_runs_from_the_first_drop():
    game = play(tiles(), PlaceTile(0, 0, at=500), PlaceTile(1, 1, at=529.9))
    assert game.deadline == 530
    with pytest.raises(Refused, match="Time's up"):
        play(game, PlaceTile(2, 2, at=530))


def test_without_a_limit_there_is_no_deadline():
    assert play(tiles(limit=0), PlaceTile(0, 0), PlaceTile(1, 1, at=1e6)).deadline is None


def test_at_zero_the_tiles_go_back():
    game = play(tiles(), PlaceTile(0, 0), TimeUp((3, 1, 0, 2), at=30), PlaceTile(1, 1, at=31))
    shown = view(game)
    assert (shown.status, shown.slots, shown.box) == ("lost", (BOX,) * 4, (3, 1, 0, 2))
    assert game.clock.reading(99) == 0


def test_the_loser_of_a_race_for_a_slot_is_told():
    game = play(tiles(), PlaceTile(0, 0, (BOX, BOX)))
    with pytest.raises(Refused, match="got there first"):
        play(game, PlaceTile(1, 0, (BOX, BOX)))


@pytest.mark.parametrize(("tile", "slot"), [(-1, 0), (4, 0), (0, 4), (0, -2)])
def test_there_are_no_other_tiles_or_slots(tile, slot):
    with pytest.raises(Refused, match="not understood"):
        play(tiles(), PlaceTile(tile, slot))


def test_a_shuffle_is_any_order_but_one_that_shows_the_picture():
    rng = random.Random(0)
    seen = {shuffled((0, 0, 2, 3), rng) for _ in range(600)}
    assert seen == set(itertools.permutations(range(4))) - {(0, 1, 2, 3), (1, 0, 2, 3)}
    assert sorted(shuffled((0, 0, 0, 0), rng)) == [0, 1, 2, 3]


def test_a_reshuffle_is_neither_the_picture_nor_the_box_as_it_was():
    board, rng = tiles().puzzle, random.Random(0)
    seen = {shuffled(board.cut.tiles, rng, board.cut.slots) for _ in range(600)}
    assert seen == set(itertools.permutations(range(4))) - {(0, 1, 2, 3), (1, 3, 0, 2)}


def test_a_gap_is_not_taken_for_the_last_tile():
    assert play(tiles(), *SOLUTION[:3]).status == "playing"


def test_a_tile_put_back_where_it_was_is_no_move():
    assert play(tiles(), PlaceTile(0, BOX)) == tiles()


def test_winning_stops_the_clock_and_outlasts_the_photo():
    game = play(tiles(), *SOLUTION[:3], PlaceTile(3, 1, at=12.5), PhotoDeleted(at=99))
    assert (game.status, view(game).panel.result) == ("won", Result("0:12.5", 4))


def test_everyone_who_moved_is_remembered():
    game = play(tiles(), PlaceTile(0, 0, by="ann"), PlaceTile(1, 1, by="bob"))
    assert game.movers == {"ann", "bob"}
