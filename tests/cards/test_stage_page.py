"""The night of a prize draw, in real browsers."""

import io
import re
from datetime import datetime, timedelta
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace
from openpyxl import load_workbook

from rxgames.cards.draw import setups
from rxgames.cards.draw.actions import Entrant, Prize
from rxgames.cards.draw.kind import DRAW
from rxgames.cards.draw.receipts.command import verify_file
from tests.cards.test_draw_page import CALM, button, cards, download, organise
from tests.support.browser import PHONE, VIOLATIONS, caught_up, expect, until
from tests.support.qr import scan

TEAMS = ["영업", "개발", "디자인"]
STAFF = [Entrant(f"참가자{n}", TEAMS[n % 3], (f"참가자{n}", f"room {n}")) for n in range(30)]
CONTROLS = "button:visible, input:visible, select:visible, a:visible, [role=alert]:visible"
NOTE_LOCKS = """() => {
  window.locks = [];
  const request = async () => {
    const at = locks.push("held") - 1;
    return { release: () => (locks[at] = "released") };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}"""
SKIP_THE_BOUNCE = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 1000;
}"""
HAS_CONFETTI = """() => {
  const sky = document.querySelector(".show .confetti");
  return sky?.getContext("2d").getImageData(0, 0, sky.width, sky.height).data.some(Boolean);
}"""


def lottery(*prizes):
    return setups.of_entrants(STAFF, prizes, Random(1), "Party", ("Name", "Room"))


@pytest.fixture
def hosted(open_saved):
    """Opens a sealed draw as its host."""
    return partial(open_saved, DRAW)


def press_until(page, key, shown):
    """A press is ignored for a moment after the last, as a clicker's bounce must be."""

    def press():
        page.keyboard.press(key)
        caught_up(page)
        return shown.count()

    until(page, press)


def test_space_and_a_clicker_run_the_stage_which_survives_a_reload(hosted, axe):
    page = hosted(replace(lottery(Prize("Tea", 10), Prize("TV", 1)), rehearsal=True), **CALM)
    button(page, "10").click()
    expect(button(page, "10")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("p")
    expect(page.locator(".wall b")).to_have_text(sorted(one.name for one in STAFF))
    page.keyboard.press("Space")
    expect(page.locator(".drawn li")).to_have_count(10)
    winners = page.locator(".drawn").text_content()

    page.reload()
    expect(page.locator(".drawn")).to_have_text(winners)
    expect(page.locator(".show .seal img")).to_be_visible()
    expect(page.locator(".show .rehearsal")).to_be_visible()
    expect(page.locator(CONTROLS)).to_have_count(0)

    page.keyboard.type("25")
    expect(page.locator(".called")).to_have_text("Card 25")
    page.keyboard.press("Enter")
    expect(page.locator(".show .prize")).to_have_text("TV")
    press_until(page, "PageDown", page.locator(".honours"))
    expect(page.locator(".honours li")).to_have_count(11)
    page.keyboard.press("Escape")
    expect(cards(page).nth(24)).to_have_attribute("data-card", "prize")
    page.evaluate(axe.read_text())
    assert page.evaluate(VIOLATIONS) == []


def test_a_phone_drives_the_stage_and_the_room_sees_each_change(hosted, browse):
    stage = hosted(lottery(Prize("Tea", 1)))
    button(stage, "Second screen").click()
    button(stage, "Show the link").click()
    expect(link := stage.get_by_label("Link for the remote")).not_to_have_value("")
    phone = browse(link.input_value(), PHONE, **CALM)
    stage.keyboard.press("Escape")
    stage.keyboard.press("p")
    changes = stage.locator(".show footer li:visible")

    button(phone, "Absentees").tap()
    phone.get_by_role("searchbox").fill("참가자29")
    phone.get_by_role("switch", name="참가자29 디자인 is absent").tap()
    expect(changes.first).to_have_text("Absent: 참가자29 (디자인)")
    phone.keyboard.press("Escape")
    button(phone, "Prizes").tap()
    phone.get_by_label("Add a prize").fill("TV")
    button(phone, "Add").tap()
    phone.get_by_label("Who can win TV").select_option(label="Everyone but…")
    phone.get_by_role("checkbox", name="영업").check()
    phone.get_by_role("checkbox", name="디자인").check()
    expect(changes.first).to_have_text("TV is now for everyone but 디자인, 영업")
    button(phone, "Draw next").tap()
    expect(stage.locator(".show .prize")).to_contain_text("Entrants: 10")
    expect(stage.locator(".wall small")).to_have_text(["개발"] * 10)

    phone.get_by_role("switch", name="Hold the reveal").tap()
    button(phone, "Draw").tap()
    expect(stage.locator(".shuffle")).to_be_visible()
    expect(stage.locator(".drawn")).to_have_count(0)
    reveal = button(phone, "Reveal")
    expect(reveal).to_be_visible()
    phone.evaluate(SKIP_THE_BOUNCE)
    reveal.tap()
    expect(reveal).to_have_count(0)
    expect(stage.locator(".drawn small")).to_have_text("개발")
    book = load_workbook(io.BytesIO(download(phone, "Results (Excel)").read_bytes()))
    assert book.worksheets[0]["H2"].value.startswith("room ")


def test_a_stage_that_was_cut_off_catches_up_and_stays_a_rehearsal(
    hosted, server, network, request
):
    """With `--slow`, the server restarts meanwhile."""
    setup = replace(lottery(Prize("Tea", 3)), rehearsal=True)
    stage = hosted(setup, relayed=True, **CALM)
    stage.keyboard.press("p")
    stage.keyboard.press("Space")
    expect(stage.locator(".drawn li")).to_have_count(1)
    mark = stage.locator(".show .rehearsal").element_handle()
    network.cut()

    desk = stage.context.new_page()
    desk.add_init_script(f"localStorage.player = '{stage.evaluate('localStorage.player')}'")
    desk.goto(stage.url.replace("relayed.test", "localhost"))
    expect(desk.locator(".winners li")).to_have_count(1)
    for count in (1, 2):
        press_until(desk, "PageDown", desk.locator(".winners li").nth(count))
    desk.keyboard.press("p")
    press_until(desk, "PageDown", desk.locator(".honours"))
    if request.config.getoption("--slow"):
        server.kill()
        server.start()
    network.mend()
    expect(stage.locator(".honours li")).to_have_count(3)
    expect(stage.locator(".show .seal img")).to_be_visible()
    assert mark.evaluate("mark => mark.isConnected")


def test_the_stages_code_leads_to_the_draw_and_its_screen_stays_awake(hosted, browse):
    stage = hosted(lottery(Prize("Tea", 1)), **CALM)
    fingerprint = stage.locator("[data-part=fingerprint] code").text_content()
    stage.evaluate(NOTE_LOCKS)
    stage.keyboard.press("p")
    short = " ".join(re.findall("....", fingerprint[:16]))
    expect(stage.locator(".show .seal code")).to_have_text(short)
    link = scan(stage.locator(".show .seal img"))
    assert link.endswith(f"#{fingerprint}")
    guest = browse(link, PHONE, **CALM)
    expect(guest.locator("[data-part=fingerprint] code")).to_have_text(fingerprint)

    assert stage.evaluate("locks") == ["held"]
    stage.evaluate("locks[0] = 'dropped'; document.dispatchEvent(new Event('visibilitychange'))")
    assert stage.evaluate("locks") == ["dropped", "held"]
    stage.keyboard.press("Escape")
    stage.wait_for_function("locks[1] === 'released'")


def test_the_cards_of_a_large_prize_fit_a_low_screen_and_an_empty_group_is_shown(hosted):
    setup = lottery(Prize("Tea", 30), Prize("TV", 1, "개발"))
    page = hosted(setup, {"viewport": {"width": 1280, "height": 600}}, **CALM)
    button(page, "All").click()
    expect(button(page, "All")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("p")
    page.keyboard.press("Space")
    expect(drawn := page.locator(".drawn li")).to_have_count(30)
    room, last = page.locator(".show .centre").bounding_box(), drawn.last.bounding_box()
    assert last["y"] + last["height"] <= room["y"] + room["height"] + 1
    expect(page.locator(".show .nobody")).to_have_text("Nobody is left who can win TV.")


def test_the_stage_asks_whose_turn_it_is(hosted):
    page = hosted(setups.of_prizes([Prize("Tea", 2)], 2, Random(1), pickers="host"), **CALM)
    page.keyboard.press("p")
    expect(page.get_by_label("Whose turn")).to_be_focused()
    page.keyboard.press("Space")
    expect(page.get_by_text("Type a name, or press again")).to_be_visible()
    page.keyboard.type("Pip Park")
    press_until(page, "Enter", page.locator(".winners li"))
    expect(page.locator(".winners bdi")).to_have_text("Pip Park")


def test_a_rehearsal_leads_back_to_its_own_draft_and_dates_are_local(browse):
    page = browse("/draw", timezone_id="Pacific/Kiritimati", **CALM)
    organise(page, "Prizes on the cards", "Tea")
    button(page, "Rehearse").click()
    button(page, "Back to the draft").click()
    button(page.locator("#organise"), "Your prize draws").click()
    date = page.locator("#past time").first
    local = datetime.fromisoformat(date.get_attribute("datetime")) + timedelta(hours=14)
    expect(date).to_contain_text(f"{local.day}, {local.year}, {local.hour % 12 or 12}:")
    button(page, "New prize draw").click()
    expect(prizes := page.locator("[name=prizes]")).to_have_value("")
    prizes.fill("Bike")
    expect(page.locator(".prize-lines")).to_contain_text("Bike")
    page.keyboard.press("Escape")
    button(page, "Back to the draft").click()
    expect(prizes).to_have_value("Tea")


def test_no_confetti_falls_on_the_board_of_winners(hosted):
    page = hosted(lottery(Prize("Tea", 1)))
    page.keyboard.press("p")
    page.keyboard.press("Space")
    page.wait_for_function(HAS_CONFETTI)
    press_until(page, "Space", page.locator(".honours"))
    assert not page.evaluate(HAS_CONFETTI)


def test_a_closed_draw_names_only_its_winners_and_an_entrant_finds_themselves(hosted, browse):
    host = hosted(lottery(Prize("Tea", 1)), **CALM)
    guest = browse(host.url, PHONE, **CALM)
    host.keyboard.press("Space")
    host.get_by_text("Absent?").click()
    host.get_by_role("button", name="Pass over").click()
    press_until(host, "PageDown", host.locator(".winners li").nth(1))
    expect(guest.locator("[data-part=tally] h2")).to_have_text(["Winners 1"])
    button(host, "End the draw").click()
    button(host, "Close and publish").click()

    button(guest, "Check the draw").tap()
    receipt = download(guest, "Receipt")
    assert (verify_file(receipt), receipt.read_text().count("\topen\t")) == (0, 2)
    guest.keyboard.press("Escape")
    expect(button(guest, "Am I in this draw?")).to_have_count(0)
    button(host, "Am I in this draw?").click()
    host.get_by_role("switch", name="Let guests look up names").click()
    button(guest, "Am I in this draw?").tap()
    for page in (guest, host):
        page.get_by_label("Your name, as it is on the list").fill("참가자 7")
        button(page, "Find").click()
    assert host.locator(".proofs code").last.text_content() in receipt.read_text()
    expect(guest.locator("#entry")).to_contain_text("“참가자 7” is on the list")
    expect(guest.locator(".proofs code")).to_have_count(0)
    guest.keyboard.press("Escape")
    assert "room" not in download(guest, "Results (CSV)").read_text("utf-8-sig")

    host.keyboard.press("Escape")
    host.get_by_text("Delete this draw").click()
    button(host, "Delete for good").click()
    for page in (host, guest):
        expect(button(page, "Reveal the rest")).to_be_visible()


def test_the_check_of_a_voided_draw_says_that_it_is_void(hosted):
    page = hosted(lottery(Prize("Tea", 1)), **CALM)
    button(page, "End the draw").click()
    page.get_by_text("Void the draw instead").click()
    button(page, "Void the draw").click()
    button(page, "Check the draw").click()
    expect(page.locator("#check")).to_contain_text("none of its results count")
    expect(page.locator("#check .verdict")).to_have_count(0)


def test_a_name_typed_during_the_suspense_is_kept(hosted):
    page = hosted(setups.of_prizes([Prize("Tea", 2)], 2, Random(1), pickers="host"))
    expect(page.locator('[data-stage="dealt"] .card')).to_have_count(2)
    name = page.get_by_label("Whose turn")
    name.fill("Ann")
    cards(page).first.dispatch_event("click")
    expect(name).to_have_value("")
    name.fill("Ben")
    expect(page.locator(".winners bdi")).to_have_text("Ann")
    expect(name).to_have_value("Ben")


def test_the_draw_button_gives_the_prize_to_whoever_has_the_turn(hosted):
    page = hosted(setups.of_prizes([Prize("Tea", 2)], 2, Random(1), pickers="host"), **CALM)
    page.get_by_label("Whose turn").fill("Ann")
    button(page, "Draw").click()
    expect(page.locator(".winners bdi")).to_have_text("Ann")
    expect(page.get_by_label("Whose turn")).to_have_value("")


def test_a_guest_at_a_large_deck_sees_which_numbers_are_free_and_only_their_own_card(
    hosted, browse
):
    host = hosted(setups.of_prizes([Prize("Tea", 300)], 300, Random(1)), **CALM)
    guest = browse(host.url, PHONE | {"viewport": {"width": 320, "height": 640}}, **CALM)
    host.locator(".numbers button").nth(2).click()
    expect(guest.locator(".numbers button:disabled")).to_have_text("3")
    expect(guest.locator(".spotlight")).to_have_count(0)
    expect(button(guest, "Pick")).to_be_in_viewport(ratio=1)

    guest.get_by_role("textbox", name="Your name").fill("Ann")
    guest.locator(".numbers button").nth(4).tap()
    expect(guest.locator(".spotlight")).to_contain_text("Ann")
    host.get_by_label("Card number").fill("9")
    button(host, "Pick").click()
    expect(guest.locator(".winners li")).to_have_count(3)
    expect(guest.locator(".spotlight")).to_contain_text("Ann")


def test_a_page_that_missed_a_turn_fetches_them_all(hosted, browse):
    def lose_the_first_turn(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: socket.send(re.sub(r'"told\w+":\[1,', '"lost":[1,', text)))

    def unreliable(page):
        page.route_web_socket(re.compile("/_event/"), lose_the_first_turn)
        page.route("**/draw-turns/*", lambda route: route.fulfill(status=503), times=1)

    host = hosted(lottery(Prize("Tea", 3)), **CALM)
    guest = browse(host.url, before=unreliable, **CALM)
    won = '[data-card="prize"]'
    cards(host).nth(0).click()
    expect(host.locator(won)).to_have_count(1)
    with guest.expect_response(lambda answer: "draw-turns" in answer.url and answer.ok):
        cards(host).nth(1).click()
    expect(guest.locator(won)).to_have_count(2)
