"""A race between a laptop and a phone."""

import re

from tests.support.browser import PHONE, VIOLATIONS, expect
from tests.ui.passing import appears


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_two_friends_race_from_a_countdown(browse, axe):
    host = browse("/minesweeper?width=16&height=16&mines=40")
    button(host, "Invite").click()
    button(host, "Race your friends").click()
    button(host, "Invite friends").click()
    expect(link := host.locator("#invite input")).to_have_value(re.compile(r"\?room="))
    friend = browse(link.input_value(), PHONE)
    host.keyboard.press("Escape")
    expect(host.locator(".gate")).to_contain_text("In this race: 2")
    expect(button(friend, "Start the race")).to_have_count(0)

    with appears(friend, ".gate b"):
        button(host, "Start the race").click()
    for page in (host, friend):
        expect(page.locator("main")).to_have_attribute("data-status", "playing")
    expect(friend.locator(".rivals li > b")).to_have_text([re.compile(r"[1-9]\d*%")] * 2)
    host.reload()
    expect(host.locator(".rivals li")).to_have_count(2)
    host.evaluate(axe.read_text())
    assert host.evaluate(VIOLATIONS) == []
