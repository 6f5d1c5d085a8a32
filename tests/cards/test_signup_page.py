"""Sign-up by QR code in real browsers: the host on a laptop, and guests on phones."""

import re

from tests.cards.test_draw_page import CALM, button, organise
from tests.support.browser import PHONE, VIOLATIONS, expect
from tests.support.qr import scan


def test_guests_scan_the_stage_sign_up_and_learn_the_result(browse, axe):
    host = browse("/draw", **CALM)
    organise(host, "Names on the cards", "Bike")
    button(host, "Let guests sign up by QR code").click()
    with host.context.expect_page() as opened:
        host.get_by_role("link", name="Show the QR code").click()
    stage = opened.value
    address = scan(stage.locator(".signup-stage img"))
    expect(stage.locator(".signup-stage")).to_have_css("z-index", "auto")  # it hides no banner

    phones = {}
    for name in ("ann", "<b>Ben</b>"):
        phone = phones[name] = browse(address, PHONE, game=False, **CALM)
        phone.get_by_role("textbox", name="Your name").fill(name)
        button(phone, "Sign up").tap()
        expect(phone.locator(".slip")).to_have_text(name)
    host.get_by_label("Name in row QR 1").fill("Ann")
    host.keyboard.press("Tab")
    expect(stage.locator(".signup-stage li")).to_have_text(["<b>Ben</b>", "Ann"])
    expect(host.locator(".entrants")).to_contain_text("2 entrants")
    for page in (stage, phone):
        page.add_script_tag(path=axe)
        assert page.evaluate(VIOLATIONS) == []

    button(host, "Shuffle and seal").click()
    expect(stage.locator(".show .seal")).to_be_visible()
    host.locator(".desk > .primary").click()
    results = [phone.locator(".signup [role=status]") for phone in phones.values()]
    for result in results:
        expect(result).to_have_text(re.compile("^You (won|did not win)"), timeout=20_000)
    assert {one.inner_text() for one in results} == {"You won: Bike!", "You did not win this time."}
