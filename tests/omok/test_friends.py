"""What two people agree on: a total time, a draw, an undo."""

import pytest
from msgspec.structs import replace

from rxgames.omok.actions import AnswerDraw, AnswerUndo, NewGame, OfferDraw, Place, TimeUp, Undo
from rxgames.omok.view import view
from rxgames.table import Join, Refused
from tests.omok.test_reducer import play

ONLINE = NewGame(15, "freestyle", "online", by="b")
TIMED = replace(ONLINE, total=180, increment=2)
OPENING = [Join(by="w"), Place(7, 7, by="b", at=100), Place(7, 8, by="w", at=110)]


def test_a_move_costs_its_time_and_adds_the_increment():
    game = play(TIMED, *OPENING, Place(8, 8, by="b", at=140))
    assert view(game).position.times == (152, 172)
    assert (game.deadline, game.clock.reading(150)) == (312, 162)


def test_whoever_uses_up_the_total_loses():
    game = play(TIMED, *OPENING, TimeUp(at=290))
    assert (game.result, view(game).position.times) == ("white", (0, 172))


def test_an_undo_gives_no_time_back():
    game = play(TIMED, *OPENING, Undo(by="w", at=115), AnswerUndo(True, by="b", at=130))
    assert (game.score.turn, view(game).position.times) == ("white", (160, 172))


@pytest.mark.parametrize(
    ("asker", "other", "text"), [("w", "b", "1 stone."), ("b", "w", "2 stones.")]
)
def test_a_request_to_undo_says_how_many_stones_go(asker, other, text):
    assert view(play(ONLINE, *OPENING, Undo(by=asker)), other).news.remark.en.endswith(text)


@pytest.mark.parametrize("answer", [AnswerDraw(True, by="w"), OfferDraw(by="w")])
def test_an_accepted_offer_is_a_draw(answer):
    game = play(ONLINE, *OPENING, OfferDraw(by="b"), answer)
    assert (view(game, "b").status, game.tally.draw) == ("draw", 1)
    assert not view(game, "b").position.may_undo


@pytest.mark.parametrize("between", [AnswerDraw(False, by="w"), Place(0, 0, by="b")])
def test_an_offer_ends_with_a_refusal_or_a_move(between):
    game = play(ONLINE, *OPENING, OfferDraw(by="b"), between)
    assert not view(game, "w").position.draw_offered
    with pytest.raises(Refused, match="no longer stands"):
        play(ONLINE, *OPENING, OfferDraw(by="b"), between, AnswerDraw(True, by="w"))


def test_nobody_accepts_their_own_offer_or_repeats_it_in_one_turn():
    declined = [*OPENING, OfferDraw(by="b"), AnswerDraw(False, by="w")]
    assert play(ONLINE, *declined, OfferDraw(by="b")) == play(ONLINE, *declined)
    with pytest.raises(Refused):
        play(ONLINE, *OPENING, OfferDraw(by="b"), AnswerDraw(True, by="b"))


def test_an_offer_and_a_request_to_undo_wait_side_by_side():
    game = play(ONLINE, *OPENING, OfferDraw(by="b"), Undo(by="b"), AnswerUndo(False, by="w"))
    assert view(game, "w").news.remark.en == "Black offers a draw."


def test_of_two_refusals_in_one_turn_the_later_is_told():
    draw = [OfferDraw(by="b"), AnswerDraw(False, by="w")]
    undo = [Undo(by="b"), AnswerUndo(False, by="w")]
    for actions, word in (([*draw, *undo], "undo"), ([*undo, *draw], "draw")):
        remark = view(play(ONLINE, *OPENING, *actions), "b").news.remark
        assert remark.en == f"The {word} was declined."


def test_from_a_position_the_time_starts_with_the_first_new_stone():
    setup = replace(TIMED, opponent="human", moves=((7, 7), (7, 8)))
    assert play(setup).deadline is None
    game = play(setup, Place(8, 8, by="b", at=1000))
    assert (game.first_stone_at, game.deadline) == (1000, 1180)
