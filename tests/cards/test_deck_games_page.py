"""Games at the card table in real browsers: a laptop, a phone, and the narrowest phone."""

import pytest

from rxgames.cards.deck.actions import NewDeck
from rxgames.cards.deck.game import FACES
from rxgames.cards.deck.kind import DECK
from tests.cards.seat import UP, Seat, double_click
from tests.support.browser import LAPTOP, PHONE, VIOLATIONS, caught_up, centre, expect, settings

NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}


@pytest.fixture
def sit(browse):
    """Seats one player for each device, and deals the game with this name without a referee."""

    def at_a_game(name, *devices, **options):
        options = {
            "reduced_motion": "reduce",
            "script": "localStorage.name_declined = true",
        } | options
        seats = []
        for number, device in enumerate(devices):
            address = seats[0].page.url if seats else "/cards"
            page = browse(address, device, **options)
            seats.append(Seat(page, number))
        host = seats[0]
        expect(host.page.locator("[data-kind=hand]")).to_have_count(len(seats))
        if name:
            sheet = settings(host.page)
            sheet.get_by_role("button", name=name).click()
            if name != "Rummy":
                sheet.get_by_role("switch", name="House rules").click()
            host.press(f"Start {name}")
            host.is_told(f"Set the table for {name}")
        host.press("Deal")
        for seat in seats:
            expect(seat.cards(more=UP).first).to_be_visible()
        return seats

    return at_a_game


@pytest.fixture
def holding(open_saved):
    """Seats one player at a laptop, and deals them these five cards in this order."""

    def dealt(hand):
        top = [FACES.index(face) for face in reversed(hand.split())]
        deck = NewDeck((*(face for face in range(52) if face not in top), *top))
        seat = Seat(open_saved(DECK, deck, reduced_motion="reduce"))
        seat.page.get_by_label("Hands", exact=True).fill("1")
        seat.press("Deal")
        holds(seat, hand)
        return seat

    return dealt


def holds(seat, hand):
    expect(seat.cards()).to_have_count(len(hand.split()))
    for at, face in enumerate(hand.split()):
        expect(seat.cards().nth(at)).to_have_attribute("data-card", face)


def all_see(seats, pile, count):
    for seat in seats:
        expect(seat.cards(pile)).to_have_count(count)


def has_turn(seat):
    expect(seat.spot(seat.number)).to_contain_text("Your turn")


def is_accessible(seat, axe):
    seat.page.add_script_tag(path=axe)
    assert seat.page.evaluate(VIOLATIONS) == []


def test_hearts_is_passed_played_and_scored(sit, axe):
    seats = host, _, narrow = sit("Hearts", LAPTOP, PHONE, NARROW)
    passed = []
    for seat in seats:
        passed.append(seat.faces()[7:10])
        for face in passed[-1]:
            seat.tap(seat.card(face))
        seat.page.locator(f"[data-seat='{(seat.number + 1) % 3}']").click()
        all_see(seats, seat.number, 14)
    for seat in seats:
        seat.press("Pick up 3")
        expect(seat.cards(more=UP)).to_have_count(17)
        assert seat.faces()[-3:] == passed[seat.number - 1]
    for seat in seats:
        seat.tap(seat.cards().first)
        all_see(seats, "discards", seat.number + 1)
    is_accessible(narrow, axe)
    narrow.tap(narrow.cards("discards").last)
    all_see(seats, "pile-2", 3)
    has_turn(narrow)

    settings(narrow.page)
    narrow.press("Scores")
    cell = narrow.page.get_by_label("Round 1, seat 3")
    for typed, answer in (("1x", narrow.page.get_by_role("alert")), ("13", host.spot(2))):
        cell.fill(typed)
        cell.press("Enter")
        expect(answer).to_contain_text("13 pts" if typed == "13" else "whole number")
        expect(cell).to_have_value(typed)
    is_accessible(narrow, axe)


def test_rummy_is_melded_by_touch_and_a_discard_never_lands_in_the_deck(sit):
    seats = host, phone = sit("Rummy", LAPTOP, NARROW)
    has_turn(phone)
    phone.tap(phone.cards("discards"))
    all_see(seats, 1, 8)
    meld = phone.faces()[:4]
    phone.press("Select")
    for face in meld[:3]:
        phone.tap(phone.card(face))
    phone.press("Lay down")
    laid = host.page.locator("[data-pile^=spread]")
    expect(laid).to_have_count(3)
    spread = laid.first.get_attribute("data-pile")
    phone.drag(phone.card(meld[3]), phone.spot(spread))
    all_see(seats, spread, 4)
    assert sorted(host.faces(spread)) == sorted(meld)

    phone.drag(phone.cards().last, phone.spot("deck"))
    all_see(seats, "discards", 1)
    phone.tap(
        phone.cards("deck").last
    )  # a browser may take a tap after a flick for the flick's end
    all_see(seats, 1, 4)
    has_turn(host)
    assert phone.page.evaluate("scrollY") == 0


def test_a_stray_key_asks_first_and_an_undo_tells_everyone(sit, axe):
    seats = host, phone = sit("Crazy Eights", LAPTOP, NARROW)
    hand = phone.faces()
    for key in "frxg":
        host.page.keyboard.press(key)
    expect(host.page.get_by_role("alertdialog")).to_contain_text("Take back everyone's cards?")
    is_accessible(host, axe)
    host.page.keyboard.press("Enter")
    expect(host.page.get_by_role("alertdialog")).to_have_count(0)  # keys do nothing under it
    host.page.keyboard.press("d")
    phone.is_told("Drew a card")
    expect(phone.page.locator(".log li")).to_have_count(3)  # sat down, set the table, dealt
    host.page.keyboard.press("u")
    phone.is_told("Seen by")

    host.page.keyboard.press("g")
    host.press("Gather them")
    all_see(seats, "deck", 52)
    host.page.keyboard.press("u")
    expect(phone.cards(more=UP)).to_have_count(5)
    assert phone.faces() == hand
    expect(settings(phone.page)).to_contain_text("2 to 7 players, 5 cards")
    is_accessible(phone, axe)


def test_a_hand_is_rearranged_by_dragging_and_a_double_click_plays_one_card(sit):
    [seat] = sit("", LAPTOP)
    first, *others = seat.faces()
    x, y = centre(seat.cards().last)
    seat.drag(seat.card(first), (x + 60, y))
    expect(seat.cards().last).to_have_attribute("data-card", first)
    seat.page.reload()
    holds(seat, " ".join([*others, first]))
    seat.card(others[1]).dblclick(position={"x": 20, "y": 30}, delay=60)
    seat.page.keyboard.press("d")
    seat.is_told("Drew")
    assert seat.faces("discards") == [others[1]]


def test_offline_a_played_card_waits_and_a_gather_is_refused(browse, network):
    seat = Seat(browse("/cards", relayed=True, reduced_motion="reduce"))
    seat.press("Deal")
    expect(seat.cards()).to_have_count(5)
    played = seat.faces()[:2]
    network.cut()
    for face in played:
        seat.tap(seat.card(face))
    seat.cards("discards").last.press("h")
    seat.press("Gather")
    expect(seat.page.get_by_role("alert")).to_contain_text("connection")
    assert seat.faces("discards") == played[:1]
    network.mend()
    seat.is_told("from the discards")
    assert (seat.faces("discards"), seat.faces()[-1]) == (played[:1], played[1])


@pytest.mark.parametrize(
    ("hand", "presses"),
    [
        ("9H 2D KS 5C 3S", [("by suit", "3S KS 9H 5C 2D"), ("by rank", "2D 3S 5C 9H KS")]),
        ("3S KS 9H 5C 2D", [("by rank", "2D 3S 5C 9H KS"), ("by suit", "3S KS 9H 5C 2D")]),
        ("9C 2S KD 5H 3S", [("by suit", "2S 3S 5H 9C KD")] * 2),
    ],
    ids=["in no order", "dealt in order", "the same in both orders"],
)
def test_sort_offers_an_order_that_changes_the_hand_if_there_is_one(holding, hand, presses):
    seat = holding(hand)
    for offer, result in presses:
        expect(seat.button("Sort")).to_contain_text(offer)
        seat.press("Sort")
        caught_up(seat.page)
        holds(seat, result)


def test_the_keyboard_alone_sorts_selects_lays_and_takes_a_pile(holding):
    seat = holding("9H 2D KS 5C 3S")
    page = seat.page

    def keys(*names):
        for name in names:
            page.keyboard.press(name)

    keys("o")
    expect(seat.button("Sort")).to_contain_text("by rank")
    holds(seat, "3S KS 9H 5C 2D")
    seat.cards().first.focus()
    keys("Shift+Space", "ArrowRight", "Space", "l")
    expect(page.locator("[data-pile^=spread]")).to_have_count(2)
    keys("Shift+ArrowRight", "Enter", "Enter")
    expect(seat.cards("discards")).to_have_count(2)
    assert (seat.faces("discards"), seat.faces()) == (["9H", "2D"], ["5C"])
    seat.cards("discards").last.press("Enter")
    keys("Tab", "Tab", "Enter")  # Take all
    expect(seat.cards()).to_have_count(3)
    expect(page.locator(".card:focus")).to_have_count(1)


def test_quick_taps_on_the_deck_draw_an_attack_and_play_none_of_it(sit):
    [seat] = sit("One Card", PHONE, reduced_motion="no-preference")
    seat.settle()
    deck = centre(seat.spot("deck"))
    for count in range(8, 15):
        seat.page.touchscreen.tap(*deck)
        seat.page.wait_for_function(
            "count => document.querySelectorAll('[data-pile=\"0\"]').length === count", arg=count
        )
    caught_up(seat.page)
    assert (len(seat.faces()), len(seat.faces("discards"))) == (14, 1)


def test_a_drawn_card_leaves_the_deck_before_the_server_answers(sit, network):
    [seat] = sit("One Card", PHONE, relayed=True)
    network.cut()
    seat.press("Draw")
    seat.tap(seat.cards("deck").last)
    expect(seat.cards()).to_have_count(9)
    network.mend()
    expect(seat.cards(more=UP)).to_have_count(9)


def test_a_double_click_deals_draws_and_discards_once_in_rummy(sit):
    [seat] = sit("Rummy", LAPTOP)
    page = seat.page

    def twice(target, *, leaves):
        double_click(page, centre(target), 120)
        expect(seat.cards()).to_have_count(leaves)  # a deal is sent late, and `caught_up` passes it
        caught_up(page)
        assert (len(seat.faces()), len(seat.faces("discards"))) == (leaves, 1)

    twice(seat.spot("deck"), leaves=8)
    twice(seat.button("Draw"), leaves=9)
    seat.tap(seat.cards("discards"))
    seat.press("Select")
    seat.tap(seat.cards().first)
    twice(seat.spot("discards"), leaves=9)
    twice(seat.button("Deal"), leaves=7)
    expect(page.locator(".log li", has_text="dealt")).to_have_count(1)


def test_a_negative_score_needs_no_minus_key(sit, axe):
    [seat] = sit("Rummy", NARROW)
    settings(seat.page)
    seat.press("Scores")
    seat.page.get_by_label("Round 1, seat 1").tap()
    seat.press("Plus or minus")
    seat.page.keyboard.type("25")
    is_accessible(seat, axe)
    seat.page.get_by_text("Total").tap()
    expect(seat.spot(0)).to_contain_text("-25 pts")

    seat.page.get_by_label("Round 1, seat 1").tap()
    sign = seat.button("Plus or minus").bounding_box()
    assert (
        sign["y"] + sign["height"] <= seat.page.get_by_label("Round 2, seat 1").bounding_box()["y"]
    )
