"""The jigsaw's table in a real browser: trays, undo, the camera and the box picture."""

import io

import pytest
from PIL import Image

from rxgames.jigsaw.actions import Drop
from rxgames.jigsaw.rules.tabletop import drop, scattered
from tests.jigsaw.page import Table, by_touch, has_status
from tests.jigsaw.test_page import HANDS, PIECES, SMALL, button, choose_file
from tests.site.test_small_screens import SMALLEST
from tests.support.browser import (
    PHONE,
    VIOLATIONS,
    Fingers,
    centre,
    change_setting,
    check_calm,
    expect,
    ready,
    until,
)

STILL = {"reduced_motion": "reduce"}

# Controls and notes that stick out of the window, other than those in a row that scrolls.
CUT_OFF = """() =>
  [...document.querySelectorAll("[data-part=progress] button, .tabletop :is(button, p, input)")]
  .filter((one) => one.checkVisibility() && !one.closest(".scrolls"))
  .filter((one) => {
    const { left, right, bottom } = one.getBoundingClientRect();
    const floor = document.querySelector(".tabletop").getBoundingClientRect().bottom;
    return left < 0 || right > 320 || (bottom > floor + 1 && one.closest(".dock"));
  }).map((one) => one.outerHTML.slice(0, 120))"""

HAS_PAINT = "canvas => canvas.getContext('2d').getImageData(0, 0, 256, 256).data.some(Boolean)"

# Chromium may keep so small a move of a finger from the page. Other browsers do not.
SLIP = """() => addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => dispatchEvent(
  new PointerEvent("pointermove", { pointerId, clientX: clientX + 6, clientY: clientY + 7.9 })))"""


def tab(page, tray):
    return page.locator(f'.tray-names button[data-tray="{tray}"]')


def in_sight(table):
    box, (left, top, scale) = table.surface.bounding_box(), table.camera
    points = ((left + x * scale, top + y * scale) for x, y in table.spots().values())
    return sum(0 < x < box["width"] and 0 < y < box["height"] for x, y in points)


@HANDS
def test_pieces_are_dragged_to_a_tray_and_from_it_to_their_places(browse, server, device, drag):
    table = Table(server, browse(PIECES, device, **STILL))
    page = table.page
    button(page, "Trays").click()
    for piece, target in ((0, button(page, "New tray")), (1, page.get_by_role("listbox"))):
        table.settle()  # the dock has changed its height, and the camera follows a frame later
        end = centre(target)
        table.move(lambda piece=piece, end=end: drag(page, table.way_home(piece)[0], end))
    assert table.kept() == {1: [0, 1]}
    first = page.get_by_role("option", name="Piece 1")
    assert first.bounding_box()["width"] >= 44
    table.move(lambda: drag(page, centre(first), table.way_home(0)[1]))
    expect(page.locator(".toolbar .readout").first).to_have_text("25%")
    table.move(page.get_by_role("option", name="Piece 2").click)
    assert table.kept() == {}
    for piece in (1, 2, 3):
        start, end = table.way_home(piece)
        if start != end:  # the tapped piece may have landed in its place, or beside a neighbour
            table.take_home(piece, drag)
    has_status(page, "won")


def test_trays_and_undo_by_keyboard(browse, server):
    table = Table(server, browse("/jigsaw?pieces=12", SMALL, **STILL))
    page, before = table.page, table.spots()

    def keys(*names):
        table.move(lambda: [page.keyboard.press(name) for name in names])

    table.surface.focus()
    keys("n", "s", "n", "s", "b")
    expect(tab(page, 1)).to_have_text("Tray 1 2")
    keys("1")
    keys("g")
    assert (len(table.kept()[1]), table.spots() != before) == (3, True)
    keys("u")
    assert table.spots() == before
    page.get_by_role("listbox").focus()
    keys("ArrowRight", "Enter", "ArrowUp", "Enter")
    assert 1 not in table.kept()[1]
    for name in ("Sort & edit", "Rename"):
        button(page, name).press("Enter")
    page.keyboard.type("g" * 31 + "\n")
    expect(page.get_by_role("alert")).to_contain_text("1 to 30 characters")
    page.get_by_label("Name of the tray").fill("<i>Sky</i>")
    page.keyboard.press("Enter")
    expect(tab(page, 1)).to_have_text("<i>Sky</i> 2")
    expect(button(page, "Sort & edit")).to_be_focused()


def test_sorting_by_edge_and_colour_reaches_a_teammate(browse, server, axe):
    picture, file = Image.new("RGB", (600, 400), "#c22"), io.BytesIO()
    picture.paste("#24b", (300, 0, 600, 400))
    picture.save(file, "PNG")
    page = browse("/jigsaw?pieces=24", SMALL, **STILL)
    first = page.url
    button(page, "New picture").click()
    choose_file(page, file.getvalue())
    page.wait_for_selector(".preview img[src^='data:']")
    button(page, "Start").click()
    page.wait_for_url(lambda url: url != first)
    host = Table(server, ready(page))
    button(page, "Invite").click()
    page.get_by_role("switch", name="Let teammates play").click()
    expect(page.get_by_role("switch", name="Let teammates play")).to_be_checked()
    page.keyboard.press("Escape")
    guest = Table(server, browse(page.url, SMALL, **STILL))
    button(page, "Trays").click()
    host.move(button(page, "Sort out edges").click)
    expect(tab(guest.page, 1)).to_have_text("Edges 16")
    button(page, "Sort & edit").click()
    host.move(button(page, "Sort by colour").click)
    for tray, name, cols in ((2, "Red 4", {1, 2}), (3, "Blue 4", {3, 4})):
        expect(tab(guest.page, tray)).to_have_text(name)
        assert {host.cut.solution[piece].col for piece in host.kept()[tray]} == cols
    page.add_script_tag(path=axe)
    assert page.evaluate(VIOLATIONS) == []
    expect(button(guest.page, "Undo")).to_be_disabled()
    host.move(button(page, "Undo").click)
    expect(guest.page.locator(".tray-names .scrolls > *")).to_have_text(["Edges 16"])


def test_a_swipe_scrolls_a_tray_and_moves_nothing(browse, server):
    table = Table(server, browse("/jigsaw?pieces=100", PHONE, **STILL))
    button(table.page, "Trays").tap()
    table.move(button(table.page, "Sort out edges").tap)
    strip, version = table.page.get_by_role("listbox"), table.overview()["version"]
    x, y = centre(strip)
    by_touch(table.page, (x + 100, y), (x - 100, y - 8))
    table.page.wait_for_function("document.querySelector('[role=listbox]').scrollLeft > 0")
    assert table.overview()["version"] == version
    assert table.page.get_by_role("option").count() < 20 < len(table.kept()[1])


def test_zoom_ends_on_pieces_and_is_remembered_with_the_filter(browse, server):
    table = Table(server, browse("/jigsaw?pieces=100", SMALL, **STILL))
    page, minimap = table.page, table.page.locator(".minimap")
    assert table.surface.bounding_box()["width"] > 870
    expect(minimap).to_be_hidden()
    for _ in range(8):
        button(page, "Zoom in").click()
        assert in_sight(table)
    minimap.click()  # the middle of the empty frame
    assert not in_sight(table)
    page.mouse.move(*centre(table.surface))
    page.mouse.wheel(0, 50)
    until(page, lambda: in_sight(table))
    button(page, "Edges").click()
    table.settle()
    camera = table.camera
    page.reload()
    assert Table(server, ready(page)).camera == pytest.approx(camera, abs=1)
    expect(button(page, "Edges")).to_have_attribute("aria-pressed", "true")
    button(page, "Fit").click()
    expect(minimap).to_be_hidden()


@HANDS
def test_the_box_picture_is_moved_and_zoomed(browse, server, device, drag):
    table = Table(server, browse(PIECES, device, **STILL))
    page, lid = table.page, table.page.locator(".floating-lid")
    change_setting(page, "Box picture")
    (x, y), width = centre(lid), lid.locator("img").bounding_box()["width"]
    drag(page, (x, y), (x - 100, y + 80))
    until(page, lambda: centre(lid) == pytest.approx((x - 100, y + 80), abs=2))
    expect(page.locator("#whole-picture")).to_be_hidden()
    lid.locator(".grip").press("ArrowLeft")
    assert centre(lid)[0] == pytest.approx(x - 140, abs=2)
    for _ in range(5):
        button(page, "Zoom in on the picture").click()
    assert lid.locator("img").bounding_box()["width"] > 5 * width > lid.bounding_box()["width"]
    assert table.overview()["version"] == 0


def test_a_laptop_window_that_is_narrowed_puts_the_box_picture_away(browse, server):
    page = Table(server, browse("/jigsaw?pieces=24", SMALL, **STILL)).page
    expect(page.locator(".floating-lid")).to_be_visible()
    check_calm(page)


def test_a_finger_that_slips_ten_pixels_turns_a_piece_where_it_lies(browse, server):
    table = Table(server, browse("/jigsaw?pieces=12&rotate=1", PHONE, **STILL))
    start, fingers = scattered(table.cut), Fingers(table.page)
    # By chance a piece may lie beside its neighbour, and join it as it turns.
    piece, *spot = next(one for one in table.cut.spots if not drop(start, Drop(*one, 1)).placed)
    x, y = map(round, table.on_screen(*spot))
    table.page.evaluate(SLIP)
    fingers.down((x, y))
    table.move(fingers.up)
    assert table.overview()["changes"][-1] == [piece, *spot, 1, -1]


@pytest.mark.parametrize("locale", ["en", "ko"])
def test_nothing_overflows_at_320_pixels(browse, server, locale):
    table = Table(server, browse("/jigsaw?pieces=100", SMALLEST, locale=locale))
    page = table.page
    for control in ("[data-tool=trays]", ".tray-tools button >> nth=1", "[aria-expanded]"):
        page.locator(f".tabletop {control}").tap()
        assert page.evaluate(CUT_OFF) == [], control
    page.keyboard.press("m")
    expect(page.locator(".table-bar")).to_be_visible()
    assert page.evaluate(CUT_OFF) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    board = page.locator(".board").bounding_box()
    assert board["y"] + board["height"] <= 568
    for width in (360, 390):
        page.set_viewport_size({"width": width, "height": 700})
        page.wait_for_function(f"document.documentElement.scrollWidth === {width}")


@pytest.mark.parametrize("device", [SMALL, SMALLEST])
def test_an_undone_sorting_is_offered_back_and_can_be_redone_after_a_reload(browse, server, device):
    table = Table(server, browse("/jigsaw?pieces=24", device, **STILL))
    page = table.page
    table.surface.focus()
    table.move(lambda: [page.keyboard.press(name) for name in ("n", "s", "n", "s", "b")])
    sorted_away = table.kept()
    table.move(lambda: page.keyboard.press("u"))
    assert (len(sorted_away[1]), table.kept()) == (2, {})
    table.move(page.locator(".table-bar").get_by_role("button", name="Redo").click)
    assert table.kept() == sorted_away
    expect(page.locator(".table-bar")).to_have_count(0)
    table.move(button(page, "Undo").click)
    page.reload()
    table = Table(server, ready(page))
    table.surface.focus()
    table.move(lambda: page.keyboard.press("y"))
    assert table.kept() == sorted_away


def test_a_moving_camera_is_stored_only_when_it_rests_or_the_page_is_left(browse, server):
    table = Table(server, browse("/jigsaw?pieces=24", SMALL, **STILL))
    page, fitted = table.page, table.camera
    page.evaluate("window.setTimeout = () => 0")  # so it never rests
    table.surface.focus()
    page.keyboard.press("+")
    until(page, lambda: table.camera != fitted)
    zoomed = table.camera
    assert '"camera":[' not in page.evaluate("localStorage.jigsaw_bookmarks ?? ''")
    page.reload()
    assert Table(server, ready(page)).camera == pytest.approx(zoomed, abs=0.01)


def test_the_minimap_is_painted_only_while_it_shows(browse, server):
    table = Table(server, browse("/jigsaw?pieces=24", SMALL, **STILL))
    page, canvas = table.page, table.page.locator(".minimap canvas")

    def picture():
        return canvas.evaluate("canvas => canvas.toDataURL()")

    table.take_home(0)
    table.settle()
    assert not canvas.evaluate(HAS_PAINT)
    for _ in range(3):
        button(page, "Zoom in").click()
    expect(canvas).to_be_visible()
    assert canvas.evaluate(HAS_PAINT)
    before = picture()
    table.surface.press("h")
    until(page, lambda: picture() != before)
