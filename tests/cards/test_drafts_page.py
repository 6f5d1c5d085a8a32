"""Preparing a draw in a real browser."""

from tests.cards.drafting import png
from tests.cards.test_draw_page import CALM, button, cards, organise
from tests.cards.test_questions import EXPORTS
from tests.support.browser import LAPTOP, PHONE, VIOLATIONS, expect, ready

STAFF = "Name,Team\nAnn,Sales\nBen,Sales\nCy,Legal\nDi,Legal\nTotal,4"


def drafting(browse, device=LAPTOP, **options):
    page = browse("/draw", device, **CALM, **options)
    organise(page, "Names on the cards", "Bike")
    box(page, "names").fill(STAFF)
    expect(page.locator(".entrants")).to_contain_text("4 entrants")
    return page


def box(page, name):
    return page.locator(f"#organise [name={name}]")


def tick(page, name):
    return page.get_by_role("checkbox", name=name, exact=True)


def saved(page):
    expect(page.locator(".shelf > .note:visible")).to_have_text("Saved")


def test_a_list_is_corrected_reloaded_rehearsed_and_sealed(browse, axe):
    page = drafting(browse, PHONE)
    tick(page, "Ben").tap()
    page.get_by_label("Name in row 4").fill("<b>Cyrus</b>")
    page.get_by_role("searchbox").fill("Eve")
    button(page, "Add “Eve”").tap()
    expect(tick(page, "Eve")).to_be_checked()
    page.get_by_label("Who can win Bike").select_option("Legal")
    logo = {"name": "logo.png", "mimeType": "image/png", "buffer": png()}
    page.locator(".pictures [type=file]").first.set_input_files(logo)
    expect(page.locator(".pictures img")).to_have_js_property("naturalWidth", 60)
    box(page, "title").fill("Typed just before the reload")

    page.reload()
    expect(box(page, "title")).to_have_value("Typed just before the reload")
    page.get_by_role("searchbox").fill("")
    expect(tick(page, "Ben")).not_to_be_checked()
    expect(tick(page, "<b>Cyrus</b>")).to_be_checked()
    expect(page.get_by_label("Who can win Bike")).to_have_value("Legal")
    page.add_script_tag(path=axe)
    assert page.evaluate(VIOLATIONS) == []

    button(page, "Rehearse").tap()
    expect(cards(page)).to_have_count(4)
    rehearsal = page.url
    button(page, "Back to the draft").tap()
    button(page, "Your prize draws").tap()
    button(page, "Open").tap()
    button(page, "Shuffle and seal").tap()
    expect(page.locator("#organise")).to_be_hidden()  # it has a button of the same name
    expect(page).not_to_have_url(rehearsal)
    button(page, "Your prize draws").tap()
    expect(page.locator("#past h3")).to_have_text(["Sealed"])
    button(page, "Copy").first.tap()
    expect(page.locator(".entrants")).to_contain_text("4 entrants")


def test_a_question_is_answered_before_the_draw_is_sealed(browse, axe):
    page = drafting(browse, PHONE)
    page.locator(".list-file [type=file]").set_input_files(EXPORTS / "section-rows.xlsx")
    expect(page.locator(".questions")).to_contain_text("Sales · Customer Support")
    page.add_script_tag(path=axe)
    assert page.evaluate(VIOLATIONS) == []
    button(page, "Shuffle and seal").tap()
    expect(page.get_by_role("alert")).to_contain_text("First answer the question")
    button(page, "Leave out").tap()
    page.get_by_role("searchbox").fill("annlee")
    expect(page.locator(".rows tbody tr")).to_have_count(1)
    expect(button(page, "Add “annlee”")).to_have_count(0)
    button(page, "Shuffle and seal").tap()
    expect(cards(page)).to_have_count(6)


def test_a_new_draft_starts_in_the_mode_that_was_chosen_last(browse):
    page = drafting(browse)
    button(page, "Shuffle and seal").click()
    expect(page.locator("#organise")).to_be_hidden()
    button(page, "Your prize draws").click()
    button(page, "New prize draw").click()
    expect(button(page, "Names on the cards")).to_have_attribute("aria-pressed", "true")
    expect(box(page, "names")).to_have_value("")


def test_the_keyboard_alone_corrects_the_table(browse):
    page = drafting(browse)
    page.get_by_role("searchbox").focus()
    while not page.evaluate("document.activeElement.matches('.rows input')"):
        page.keyboard.press("Tab")
    for key in ("ArrowDown", "Space", "ArrowDown", "Tab", "X", "Escape", "ArrowDown", "Y", "Enter"):
        page.keyboard.press(key)
    saved(page)
    expect(tick(page, "Ann")).not_to_be_checked()
    expect(tick(page, "Ben")).to_be_checked()
    expect(page.locator(".rows tr").nth(4)).to_contain_text("Was “Cy”")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(button(page, "Rehearse")).to_be_focused()


def test_typing_over_a_slow_connection_loses_no_letter_and_is_what_is_sealed(browse, network):
    page = drafting(browse, relayed=True)
    network.delay = 0.15
    box(page, "names").press("Control+End")
    box(page, "names").press_sequentially("\nEve,Legal\nFlo,Legal", delay=40)
    expect(box(page, "names")).to_have_value(f"{STAFF}\nEve,Legal\nFlo,Legal")
    button(page, "Shuffle and seal").click()
    expect(cards(page)).to_have_count(6)


def test_two_tabs_that_write_in_one_box_are_asked_which_text_to_keep(browse):
    one = drafting(browse)
    two = one.context.new_page()
    two.goto(one.url)
    button(ready(two), "Run a prize draw").click()
    expect(box(two, "prizes")).to_have_value("Bike")
    box(one, "prizes").fill("Tea")
    expect(one.locator(".prize-lines")).to_contain_text("Tea")
    box(two, "prizes").fill("Cake")
    expect(two.locator(".conflict blockquote")).to_have_text("Tea")
    expect(button(two, "Shuffle and seal")).to_be_disabled()
    button(two, "Keep mine").click()
    expect(two.locator(".prize-lines")).to_contain_text("Cake")
    one.evaluate("dispatchEvent(new Event('focus'))")
    expect(box(one, "prizes")).to_have_value("Cake")


def test_what_is_typed_and_ticked_offline_is_saved_later(browse, server, network, request):
    """With `--slow`, the server restarts meanwhile."""
    page = drafting(browse, relayed=True)
    saved(page)
    network.cut()
    box(page, "title").fill("Party")
    tick(page, "Ben").click()
    expect(page.locator(".shelf > .note:visible")).to_have_text("Saving…")
    if request.config.getoption("--slow"):
        server.kill()
        server.start()
    network.mend()
    expect(page.locator(".entrants")).to_contain_text("3 entrants")
    saved(page)
    button(page, "Shuffle and seal").click()
    expect(page.locator(".event")).to_have_text("Party")


def test_a_long_paste_goes_as_a_file_and_sealing_waits_for_it(browse):
    page, held = drafting(browse, permissions=["clipboard-read", "clipboard-write"]), []
    page.route("**/draft-lists?*", lambda route: held.append(route))
    names = "\n".join(f"Guest {number:04}" for number in range(3000))
    page.evaluate("text => navigator.clipboard.writeText(text)", names)
    box(page, "names").press("Control+a")
    with page.expect_request("**/draft-lists?*"):
        box(page, "names").press("Control+v")
    expect(button(page, "Shuffle and seal")).to_be_disabled()
    held.pop().continue_()
    expect(page.locator(".entrants")).to_contain_text("3,000 entrants")
    expect(page.locator(".rows tbody tr")).to_have_count(50)


def test_a_list_past_the_limit_is_refused_without_being_sent(browse):
    page, posts = drafting(browse), []
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    file = {"name": "a.csv", "mimeType": "", "buffer": bytes(5 * 2**20 + 1)}
    page.locator(".list-file [type=file]").set_input_files(file)
    expect(page.get_by_role("alert")).to_have_text("That is over the limit of 5 MB.")
    assert posts == []


def test_the_note_about_groups_stands_under_their_checkboxes(browse):
    page = drafting(browse)
    page.get_by_label("Who can win Bike").select_option(label="Several groups…")
    last = page.locator("#organise .audience label").last.bounding_box()
    note = page.locator("#organise .audience .note").bounding_box()
    assert note["y"] >= last["y"] + last["height"]
