"""The quick name picker in a real browser."""

from tests.cards.test_stage_page import NOTE_LOCKS
from tests.support.browser import VIOLATIONS, expect


def test_a_teacher_picks_names_from_the_lobby(browse, axe):
    page = browse("/", game=False, reduced_motion="reduce")
    page.get_by_role("link", name="Pick a name").click()
    box, card = page.get_by_role("textbox", name="Names"), page.locator(".slip")
    picked = page.locator(".name-picker ol bdi")
    box.fill("<b>Ann</b>\nBen")
    box.press("Enter")
    box.press_sequentially("Cy Young")
    page.get_by_role("button", name="Pick", exact=True).click()
    expect(picked).to_have_count(1)
    expect(card).to_have_text(picked.inner_text())
    for count in (2, 3):
        page.keyboard.press("Space")
        expect(picked).to_have_count(count)
    assert sorted(picked.all_inner_texts()) == ["<b>Ann</b>", "Ben", "Cy Young"]

    page.reload()
    expect(box).to_have_value("<b>Ann</b>\nBen\nCy Young")
    page.get_by_role("button", name="Put back Ben").click()
    expect(picked).to_have_count(2)
    page.keyboard.press("Space")
    expect(picked.first).to_have_text("Ben")
    page.add_script_tag(path=axe)
    assert page.evaluate(VIOLATIONS) == []

    page.get_by_text("Delete this list").click()
    page.get_by_role("button", name="Delete for good").click()
    expect(box).to_have_value("")
    assert page.url.endswith("/draw?pick=name")
    page.get_by_role("link", name="Prize draw").click()
    expect(page.locator(".card")).to_have_count(12)


def test_keys_and_a_clicker_pick_also_on_a_full_screen_that_stays_awake(browse):
    page = browse(
        "/draw?pick=name", game=False, script=f"({NOTE_LOCKS})()", reduced_motion="reduce"
    )
    box, left = page.get_by_role("textbox", name="Names"), page.locator(".hat .felt > p")
    box.fill("Ann\nBen\nCy\nDi\nEd")
    for key, count in (("Control+Enter", 4), ("PageDown", 3)):
        box.press(key)
        expect(left).to_have_text(f"{count} of 5 left")
    page.get_by_role("button", name="Full screen").click()
    expect(page.locator(".hat:fullscreen")).to_be_visible()
    for key, count in (("Space", 2), ("ArrowRight", 1)):
        page.keyboard.press(key)
        expect(left).to_have_text(f"{count} of 5 left")
    assert page.evaluate("locks.at(-1)") == "held"


def test_two_tabs_that_change_the_list_are_asked_which_to_keep(browse):
    one = browse("/draw?pick=name", game=False)
    one.get_by_role("textbox", name="Names").fill("Ann")
    expect(one.locator(".name-picker ul li")).to_have_text(["Ann"])
    two = one.context.new_page()
    two.goto(one.url)
    expect(box := two.get_by_role("textbox", name="Names")).to_have_value("Ann")
    one.get_by_role("textbox", name="Names").fill("Ann\nBen")
    expect(one.locator(".name-picker ul li")).to_have_count(2)
    box.fill("Ann\nCy")
    two.get_by_role("button", name="Use that").click()
    expect(box).to_have_value("Ann\nBen")
