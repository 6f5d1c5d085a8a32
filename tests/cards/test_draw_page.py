"""Draws in a real browser."""

import hashlib
import re

from rxgames.cards.draw.receipts.command import verify_file
from tests.support.browser import PHONE, expect, ready
from tests.support.qr import scan

CALM = {"reduced_motion": "reduce"}

# Whether the card was ever in the spotlight face down, with its winner still unlisted.
NOTE_SUSPENSE = """void new MutationObserver(() => {
  window.suspense ||= document.body.matches(":has(.spotlit .card-back):not(:has(.winners))");
}).observe(document.body, { childList: true, subtree: true })"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def cards(page, face=None):
    return page.locator(f'[data-card="{face}"]' if face else "[data-card]")


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value.path()


def organise(page, kind, prizes):
    button(page, "Run a prize draw").click()
    button(page, kind).click()
    page.locator("[name=prizes]").fill(prizes)


def test_the_keyboard_alone_plays_a_quick_draw(browse):
    page = browse("/draw?cards=6&winners=2", **CALM)
    expect(cards(page, "back")).to_have_count(6)
    expect(page.locator("main code:visible")).to_have_count(0)
    while not page.evaluate("document.activeElement.matches('.card')"):
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Card 2")
    page.keyboard.press("r")
    expect(cards(page, "prize")).to_have_count(2)
    expect(cards(page, "blank")).to_have_count(4)
    won = cards(page).nth(1).get_attribute("data-card") == "prize"
    expect(page.locator("main")).to_have_attribute("data-status", "won" if won else "lost")
    page.keyboard.press("F2")
    expect(cards(page, "back")).to_have_count(6)


def test_dealt_cards_are_all_alike_and_a_double_click_picks_once(browse):
    page = browse("/draw?cards=8&winners=4", PHONE)
    expect(page.locator('[data-stage="dealt"] .card')).to_have_count(8)
    expect(page.locator(".card .label")).to_have_count(0)
    markup = cards(page).evaluate_all("cards => cards.map(card => card.outerHTML)")
    assert len({re.sub(r"-?[\d.]+", "", card) for card in markup}) == 1
    cards(page).nth(5).dblclick()
    expect(cards(page, "back")).to_have_count(7)
    face = cards(page).nth(5).get_attribute("data-card")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.reload()
    expect(cards(ready(page)).nth(5)).to_have_attribute("data-card", face)
    expect(cards(page, "back")).to_have_count(7)


def test_a_host_and_three_phones_run_a_whole_draw(browse, server, tmp_path):
    # Not localhost, so as on a party's network there is no secure context.
    host = browse(f"http://party.test:{server.port}/draw", **CALM)
    organise(host, "Prizes on the cards", "Tea × 2\n<b>Bike</b>")
    host.get_by_label("Number of cards").fill("3")
    button(host, "Shuffle and seal").click()
    expect(cards(host)).to_have_count(3)
    fingerprint = host.locator("[data-part=fingerprint] code").inner_text()
    button(host, "Invite guests").click()
    link = host.get_by_label("Link to this game")
    expect(link).to_have_value(re.compile(rf"http://party.test:{server.port}/draw\?room="))
    host.keyboard.press("Escape")

    for card, name in enumerate(["하늘", "=1+1", "<i>Cy</i>"]):
        phone = browse(link.input_value(), PHONE, **CALM)
        expect(phone.locator("[data-part=fingerprint] code")).to_have_text(fingerprint)
        phone.get_by_role("textbox", name="Your name").fill(name)
        cards(phone).nth(card).tap()
        expect(phone.get_by_role("status")).to_contain_text("You won")
        expect(host.locator(".winners bdi").first).to_have_text(name)

    button(host, "End the draw").click()
    expect(host.get_by_role("dialog")).to_contain_text("with the names of the winners only")
    button(host, "Close and publish").click()
    expect(phone.locator("main")).to_have_attribute("data-status", "won")
    assert ",'=1+1," in download(phone, "Results (CSV)").read_text("utf-8-sig")

    button(phone, "Check the draw").click()
    expect(phone.locator(".verdict")).to_contain_text("Picks: 3")
    assert hashlib.sha256(download(phone, "Sealed file").read_bytes()).hexdigest() == fingerprint
    receipt = download(phone, "Receipt")
    assert verify_file(receipt) == 0
    (altered := tmp_path / "receipt.txt").write_bytes(receipt.read_bytes().replace(b"Cy", b"Di"))
    phone.locator("#check input").set_input_files(altered)
    expect(phone.get_by_role("alert")).to_contain_text("Line 14 was altered")


def test_a_large_korean_list_is_drawn_by_number_on_the_projector(browse, tmp_path):
    rows = "".join(f"{n},참가자{n},{'영업' * 20}\n" for n in range(10_000))
    (file := tmp_path / "명단.csv").write_text(f"번호,이름,부서\n{rows}", "cp949")
    page = browse("/draw")
    organise(page, "Names on the cards", "Bike")
    page.locator(".list-file [type=file]").set_input_files(file)
    expect(page.locator(".entrants")).to_contain_text("10,000 entrants")
    button(page, "Shuffle and seal").click()
    expect(page.get_by_role("status")).to_have_text("Next: Bike")
    button(page, "Projector").click()
    expect(page.locator(".masthead")).to_be_hidden()

    page.keyboard.type("777")
    page.evaluate(NOTE_SUSPENSE)
    page.keyboard.press("Enter")
    expect(page.locator(".drawn")).to_contain_text("참가자")
    assert page.evaluate("window.suspense")
    page.keyboard.press("Escape")
    expect(page.locator(".spotlight .label i")).to_have_text("777")
    page.get_by_text("Absent?").click()
    page.get_by_role("button", name="Pass over").click()
    expect(page.locator(".winners")).to_contain_text("Passed over")
    expect(page.get_by_role("status")).to_contain_text("Next: Bike")


def test_a_printed_link_lets_one_guest_pick(browse):
    host = browse("/draw", **CALM)
    organise(host, "Prizes on the cards", "Tea × 2")
    host.get_by_label("Number of cards").fill("2")
    host.get_by_role("button", name="Guests, by single-use links").click()
    button(host, "Shuffle and seal").click()
    button(host, "Single-use links").click()
    expect(host.locator(".slips img")).to_have_count(2)
    link = scan(host.locator(".slips img").first)
    assert link == host.locator(".slips small").first.inner_text()

    guest = browse(link, PHONE, **CALM)
    guest.get_by_role("textbox", name="Your name").fill("Ann")
    cards(guest).first.tap()
    expect(guest.get_by_role("status")).to_have_text("You won: Tea!")
    late = browse(link, PHONE, **CALM)
    expect(late.get_by_role("alert")).to_contain_text("This link has been used already.")
