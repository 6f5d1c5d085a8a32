"""Trays, undo and the pause. Pieces are 100 wide, and numbered in reading order."""

import asyncio

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from rxgames.jigsaw.actions import (
    Drop,
    EmptyTray,
    FillTrays,
    Gather,
    Home,
    Pause,
    Pile,
    PutInTray,
    Redo,
    RenameTray,
    Shift,
    Spot,
    Tidy,
    Undo,
)
from rxgames.jigsaw.kind import JIGSAW
from rxgames.jigsaw.reducer import reduce
from rxgames.jigsaw.rules import trays
from rxgames.jigsaw.together import intents
from rxgames.jigsaw.view import overview, view
from rxgames.table import Refused
from tests.jigsaw.puzzles import SIDE, groups, homeward, jigsaw, places, play, spots


def ask(game, *asked):
    for intent in asked:
        game = reduce(game, replace(asyncio.run(intents.resolve(game, intent)), by=intent.by))
    return game


def fill(by="", **piles):
    return FillTrays(tuple(Pile(name, tuple(pieces)) for name, pieces in piles.items()), by=by)


def kept(game):
    return {tray.name: trays.contents(game.table, tray.id) for tray in view(game).trays}


def beside_the_frame(game, *pieces):
    return play(game, *(homeward(game.table.cut, piece, 50, 50) for piece in pieces))


def test_piles_go_to_the_trays_of_their_names_in_order():
    game = ask(jigsaw(), fill(sky=[4, 1], sea=[]), fill(sky=[0]), PutInTray(2, (1, 7, 7)))
    assert kept(game) == {"sky": [4, 0], "sea": [1, 7]}
    assert ask(game, fill(sky=[0])) is game


def test_joined_and_locked_pieces_stay_on_the_table():
    game = beside_the_frame(jigsaw(), 0, 1)
    assert kept(ask(game, homeward(game.table.cut, 8), fill(all=range(9)))) == {
        "all": [2, 3, 4, 5, 6, 7]
    }


def test_a_piece_in_a_tray_joins_nothing_until_it_is_dropped():
    game = beside_the_frame(ask(beside_the_frame(jigsaw(), 0), fill(sky=[0])), 1)
    assert groups(game) == []
    game = beside_the_frame(game, 0)
    assert (groups(game), kept(game)) == ([[0, 1]], {"sky": []})


def test_gather_and_tidy_leave_trays_alone():
    game = ask(jigsaw(), fill(sky=[3, 2]), Gather(), Tidy((1, 2, 3)))
    assert kept(game) == {"sky": [3, 2]}


@pytest.mark.parametrize("remove", [False, True])
def test_a_tray_is_tipped_out_where_no_piece_lies(remove):
    game = ask(jigsaw(6, 4), fill(sky=range(12)), Gather(), EmptyTray(1, (0, 0), remove))
    assert kept(game) == ({} if remove else {"sky": []})
    points = list(spots(game).values())
    gaps = (max(abs(x - u), abs(y - v)) for n, (x, y) in enumerate(points) for u, v in points[:n])
    assert min(gaps) > 1.5 * SIDE


@pytest.mark.parametrize(
    ("intent", "message"),
    [
        (RenameTray(1, " \u200b"), "1 to 30 characters"),
        (RenameTray(1, "x" * 31), "1 to 30 characters"),
        (RenameTray(1, " sea "), "already a tray called “sea”"),
        (RenameTray(3, "sun"), "has been removed"),
        (PutInTray(0, (1,)), "has been removed"),
        (EmptyTray(-1, (0, 0)), "has been removed"),
        (fill(**{f"{number}": [] for number in range(199)}), "up to 200 trays"),
        (Undo(by="ben"), "no move to undo"),
    ],
)
def test_a_refusal_names_its_cause(intent, message):
    with pytest.raises(Refused) as caught:
        ask(jigsaw(), fill(sky=[], sea=[]), intent)
    assert message in str(caught.value)


def test_naming_trays_is_no_move():
    game = ask(jigsaw(), fill(sky=[]), RenameTray(1, "하늘"))
    assert (kept(game), game.status, game.moves) == ({"하늘": []}, "ready", 0)


_pieces = st.lists(st.integers(0, 11), max_size=6).map(tuple)
_tray, _name = st.integers(1, 3), st.sampled_from(["sky", "sea", "sun"])
_arranging = st.one_of(
    st.builds(Gather, st.booleans()),
    st.builds(Tidy, _pieces),
    st.builds(Shift, _pieces.map(lambda ids: tuple(Spot(one, 7 * one, 9) for one in ids))),
    st.builds(FillTrays, st.tuples(st.builds(Pile, _name, _pieces))),
    st.builds(PutInTray, _tray, _pieces),
    st.builds(RenameTray, _tray, _name),
    st.builds(EmptyTray, _tray, st.just((0, 0)), st.booleans()),
)


def tried(game, intent):
    try:
        return ask(game, intent)
    except Refused:
        return game


@given(st.lists(_arranging, max_size=8))
def test_all_arranging_can_be_undone_and_redone(asked):
    game = start = beside_the_frame(jigsaw(4, 3), 0, 1)
    for intent in asked:
        game = tried(game, intent)
    arranged = game
    while view(game).can_undo:
        game = ask(game, Undo())
    assert (game.table.groups, game.table.trays) == (start.table.groups, ())
    while view(game).can_redo:
        game = ask(game, Redo())
    assert (game.table.groups, game.table.trays) == (arranged.table.groups, arranged.table.trays)


@given(st.lists(_arranging | st.sampled_from([Undo(), Redo()]), max_size=8))
def test_what_a_browser_gets_does_not_depend_on_where_pieces_belong(asked):
    """Two jigsaws in which the inner pieces have changed places, and two of the edge pieces."""
    swapped = places(4, 3)
    swapped[5], swapped[6], swapped[0] = swapped[6], swapped[5], Home(2, 3, 0)
    swapped[11] = Home(0, 0, 0)
    seen = []
    for game in (jigsaw(4, 3), jigsaw(4, 3, swapped)):
        for intent in asked:
            game = tried(game, intent)
        seen.append(msgspec.json.encode([view(game), overview(game.table)]))
    assert seen[0] == seen[1]


def test_undo_leaves_joins_and_later_drops_as_they_are():
    start = play(
        jigsaw(), Shift(tuple(Spot(piece, 40 + piece, 60) for piece in range(9)), by="ben")
    )
    game = play(beside_the_frame(ask(start, Gather()), 0, 1), Drop(8, 70, 30))
    undone = ask(game, Undo())
    assert groups(undone) == [[0, 1]]
    assert spots(undone) == spots(start) | {piece: spots(game)[piece] for piece in (0, 1, 8)}


def test_undo_spares_a_held_piece_and_a_tray_that_a_teammate_uses():
    game = ask(jigsaw(), fill("ann", sky=[0, 1], sea=[2], sun=[4]), PutInTray(2, (3,), by="ben"))
    game = play(game, Undo(held=(0,), by="ann"))
    assert kept(game) == {"sky": [0], "sea": [3]}
    assert [view(game, one).can_undo for one in ("ann", "ben")] == [False, True]


def test_undo_puts_no_piece_in_a_tray_that_has_gone():
    game = ask(jigsaw(), fill("ann", sky=[0], sea=[]), PutInTray(2, (0,), by="ann"))
    game = ask(game, EmptyTray(1, (0, 0), True, by="ben"), Undo(by="ann"))
    assert kept(game) == {"sea": [0]}


def test_an_undo_that_reached_back_to_the_sorting_is_redone_in_its_order():
    game = play(ask(jigsaw(), fill(sky=[5, 2, 7, 1], sea=[3])), Drop(7, 40, 40))
    undone = ask(game, Undo())
    assert kept(undone) == {}
    redone = ask(play(undone, Drop(3, 140, 40)), Redo())
    assert kept(redone) == {"sky": [5, 2, 1], "sea": []}
    assert kept(ask(redone, Undo())) == {}


def test_only_its_own_players_next_move_ends_a_redo():
    game = ask(jigsaw(), fill("ann", sky=[0]), Undo(by="ann"), fill("ben", sea=[1]))
    assert [view(game, one).can_redo for one in ("ann", "ben")] == [True, False]
    with pytest.raises(Refused, match="nothing to redo"):
        ask(game, fill("ann", sun=[2]), Redo(by="ann"))


@pytest.mark.parametrize(
    ("move", "names"),
    [
        (RenameTray(1, "sea", by="ann"), ["sea", "sky"]),
        (EmptyTray(1, (0, 0), True, by="ann"), ["sky"]),
    ],
)
def test_undo_gives_no_two_trays_one_name(move, names):
    game = ask(jigsaw(), fill("ann", sky=[0]), move, fill("ben", sky=[1]), Undo(by="ann"))
    assert [tray.name for tray in game.table.trays] == names


async def test_the_clock_pauses_where_it_stands_and_goes_on_with_the_next_move():
    game = play(jigsaw(), Drop(0, 50, 50, at=1000), Drop(0, 60, 50, at=1010))
    due = JIGSAW.due(game)
    paused = play(game, replace(await due.make(), at=due.at))
    assert game.clock.reading(due.at) == paused.clock.reading(90_000) == 128
    assert (view(game).panel.paused, view(paused).panel.paused) == (False, True)
    assert (JIGSAW.due(paused), play(paused, Pause(at=2000))) == (None, paused)
    resumed = play(paused, Drop(0, 70, 50, at=90_000))
    assert (resumed.clock.reading(90_002), view(resumed).panel.paused) == (130, False)


def test_a_break_with_the_page_closed_does_not_count():
    game = play(jigsaw(), Drop(0, 50, 50, at=1000), Drop(0, 60, 50, at=1010), Pause(at=90_000))
    assert (game.clock.reading(90_005), game.paused) == (10, True)


def test_an_undo_puts_pieces_back_in_a_tray_in_the_order_in_which_they_lay():
    game = ask(jigsaw(), fill(sky=[5, 2, 7], sea=[]), PutInTray(2, (7, 5, 2)), Undo())
    assert kept(game) == {"sky": [5, 2, 7], "sea": []}
