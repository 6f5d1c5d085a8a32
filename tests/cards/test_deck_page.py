"""The card table in a real browser."""

import pytest

from tests.cards.seat import SETTLED, UP
from tests.support.browser import PHONE, Fingers, caught_up, centre, expect

CALM = {"reduced_motion": "reduce"}
SORTED = [rank + suit for suit in "SHCD" for rank in ["A", *map(str, range(2, 11)), *"JQK"]]


def pile(page, name, cards=""):
    return page.locator(f'[data-pile="{name}"]{cards}')


def faces(cards):
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")


def settle(page):
    page.wait_for_function(SETTLED)


def places(page):
    settle(page)
    return page.locator("[data-card]").evaluate_all(
        "all => all.map(one => one.getBoundingClientRect()).map(r => [r.x, r.y].map(Math.round))"
    )


def test_the_keyboard_alone_sorts_flips_deals_plays_and_gathers(browse):
    page = browse("/cards", **CALM)
    for key in "rcf":
        page.keyboard.press(key)
    expect(pile(page, "deck", UP)).to_have_count(52)
    assert faces(pile(page, "deck")) == SORTED
    page.keyboard.press("e")
    expect(pile(page, 0)).to_have_count(5)
    while not page.evaluate("document.activeElement.matches('.card')"):
        page.keyboard.press("Tab")
    for key in ("ArrowDown", "Home", "t"):
        page.keyboard.press(key)
    expect(pile(page, "table")).to_have_attribute("data-card", "KD")
    page.keyboard.press("Space")
    expect(pile(page, "table")).to_have_attribute("data-card", "back")
    page.keyboard.press("g")
    expect(pile(page, "deck", '[data-card="back"]')).to_have_count(52)
    expect(page.locator(".card svg")).to_have_count(0)


def test_actions_given_mid_animation_land_where_a_reload_puts_them(browse):
    page = browse("/cards")
    for key in "sexsdfgecsr":
        page.keyboard.press(key, delay=60)
    expect(page.get_by_role("status")).to_contain_text("Sorted")
    landed = places(page)
    page.reload()
    expect(page.locator("[data-card]")).to_have_count(52)
    assert places(page) == landed


def test_a_friend_on_a_phone_drags_cards_and_keeps_their_hand_to_themselves(browse):
    host = browse("/cards", **CALM)
    phone = browse(host.url, PHONE)
    fingers = Fingers(phone)
    expect(phone.locator(".name-prompt")).to_be_visible()  # it takes its height from the cloth's
    caught_up(phone)

    def drag(card, to):
        settle(phone)
        fingers.down(start := centre(card))
        fingers.move((start[0] + 15, start[1] + 15))
        fingers.move(to)
        fingers.up()

    drag(pile(phone, "deck").last, centre(phone.locator('[data-spot="1"]')))
    expect(pile(phone, 1, UP)).to_have_count(1)
    expect(pile(host, 1)).to_have_attribute("data-card", "back")
    [face] = faces(pile(phone, 1))
    drag(pile(phone, 1), (70, 310))
    expect(pile(host, "table")).to_have_attribute("data-card", face)
    assert phone.evaluate("scrollY") == 0

    settle(host)
    pile(host, "table").drag_to(pile(host, "deck").last)
    expect(pile(phone, "deck", '[data-card="back"]')).to_have_count(52)


@pytest.mark.parametrize("address", ["/cards", "/draw"])
def test_a_phone_on_its_side_shows_the_whole_cloth_and_its_controls(browse, address):
    page = browse(address, PHONE | {"viewport": {"width": 844, "height": 390}}, **CALM)
    for part in (".felt", ".options"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_the_news_names_the_mover_and_the_deal_is_remembered(browse):
    host = browse("/cards")
    guest = browse(host.url)
    expect(guest.locator(".company li")).to_have_count(2)
    guest.get_by_label("Cards", exact=True).fill("7")
    guest.get_by_role("button", name="Deal").click()
    name = guest.locator(".company li:has-text('you') bdi").text_content()
    expect(host.get_by_role("status")).to_have_text(f"{name}Dealt 7 to each of 2 hands.")
    guest.reload()
    expect(guest.get_by_label("Cards", exact=True)).to_have_value("7")
