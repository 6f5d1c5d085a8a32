"""Mouse, touch and keyboard in a real browser."""

import base64
import re

import pytest
from PIL import ImageStat

from tests.jigsaw.images import blotches, distance, opened, saved
from tests.jigsaw.page import Table, by_mouse, by_touch, cut_of, drag_tile, game_id, has_status
from tests.jigsaw.puzzles import homeward
from tests.support.browser import (
    PHONE,
    Fingers,
    caught_up,
    centre,
    change_setting,
    expect,
    ready,
    settings,
    until,
)

TILES = "/jigsaw?cols=2&rows=2&limit=0"
PIECES = "/jigsaw?pieces=4"
PHOTO = saved(blotches(300, 400), "PNG")
SMALL = {"viewport": {"width": 900, "height": 560}}  # without a GPU, every pixel costs
HANDS = pytest.mark.parametrize(("device", "drag"), [(SMALL, by_mouse), (PHONE, by_touch)])

GIVE_FILE = """([type, data]) => {
    const files = new DataTransfer();
    files.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], "photo"));
    const event = type === "drop"
        ? new DragEvent(type, { dataTransfer: files, bubbles: true, cancelable: true })
        : new ClipboardEvent(type, { clipboardData: files, bubbles: true });
    document.body.dispatchEvent(event);
}"""
FLICK = """([clientX, clientY]) => {
    for (const type of ["pointermove", "pointerup"]) {
        document.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true }));
    }
}"""
COUNT_FRAMES = """() => {
    const request = requestAnimationFrame;
    window.frames_ = 0;
    window.requestAnimationFrame = (draw) => (window.frames_++, request(draw));
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose_file(page, data):
    file = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


@HANDS
def test_tiles_are_solved_by_dragging_and_pixi_is_never_loaded(browse, server, device, drag):
    scripts = []
    page = browse(TILES, device, before=lambda new: new.on("response", scripts.append))
    for tile, slot in enumerate(cut_of(server, page).tiles):
        drag_tile(page, tile, slot, drag)
    has_status(page, "won")
    assert page.evaluate("scrollY") == 0
    assert not [one.url for one in scripts if ".js" in one.url and "isRenderGroup" in one.text()]


def test_a_tile_lands_where_it_is_let_go_however_quick_the_hand(browse):
    page = browse(TILES, SMALL)
    passed, aimed = (page.locator(f'[data-slot="{slot}"]') for slot in (1, 0))
    by_mouse(page, centre(page.locator('[data-piece="0"]')), centre(passed), let_go=False)
    expect(passed).to_have_attribute("data-over", "true")
    page.evaluate(FLICK, centre(aimed))
    expect(aimed.locator("[data-piece]")).to_have_attribute("data-piece", "0")


def test_tiles_move_by_taps_between_slots_and_back_to_the_box(browse):
    page = browse(TILES, PHONE)
    for target in ('[data-piece="0"]', '[data-slot="1"]', '[data-piece="2"]', '[data-slot="1"]'):
        page.locator(target).tap()
    expect(page.locator(".slots [data-piece]")).to_have_attribute("data-piece", "2")
    drag_tile(page, 2, 3, by_touch)
    by_touch(page, centre(page.locator('[data-piece="2"]')), centre(page.locator(".box")))
    expect(page.locator(".box [data-piece]")).to_have_count(4)


def test_on_a_phone_many_tiles_stay_large_enough_and_pan(browse):
    page = browse("/jigsaw?cols=12&rows=12&limit=0", PHONE, before=lambda new: new.clock.install())
    assert page.locator('[data-slot="0"]').bounding_box()["height"] >= 28
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    expect(page.locator(".box")).to_have_attribute("data-pans", "true")
    fingers, hidden = Fingers(page), centre(page.locator('[data-slot="134"]'))
    for tile, end in ((0, centre(page.locator('[data-slot="14"]'))), (1, hidden)):
        fingers.down(centre(page.locator(f'[data-piece="{tile}"]')))
        expect(page.locator(".lifted-tile")).to_be_visible()
        for nudge in (0, 1):
            fingers.move((end[0] + nudge, end[1]))
        expect(page.locator(".box" if tile else '[data-slot="14"]')).to_have_attribute(
            "data-over", "true"
        )
        fingers.up()
        expect(page.locator(".lifted-tile")).to_be_hidden()
    page.clock.pause_at(2**32)  # so that a slow swipe cannot pass for a hold
    x, y = centre(page.locator(".box"))
    by_touch(page, (x, y), (x - 120, y))
    page.clock.resume()
    page.wait_for_function("document.querySelector('.box').scrollLeft > 0")
    expect(page.locator(".slots [data-piece]")).to_have_attribute("data-piece", "0")


def test_tiles_are_solved_by_keyboard(browse, server):
    page = browse(TILES)
    while page.evaluate("document.activeElement.closest('.box')") is None:
        page.keyboard.press("Tab")
    page.keyboard.press("Home")
    page.keyboard.press("PageUp")
    for slot in cut_of(server, page).tiles:
        for key in ["Enter", "End" if slot % 2 else "Home", "PageDown" if slot // 2 else "PageUp"]:
            page.keyboard.press(key)
        page.keyboard.press("Enter")
    has_status(page, "won")


def test_a_photo_that_is_dropped_or_pasted_is_previewed(browse):
    page = browse(TILES)
    for way, width in (("drop", 30), ("paste", 50)):
        photo = base64.b64encode(saved(blotches(width, 40), "PNG")).decode()
        page.evaluate(GIVE_FILE, [way, photo])
        expect(page.get_by_alt_text("Preview")).to_have_js_property("naturalWidth", width)


def test_a_photo_is_played_in_its_own_shape_and_deleted(browse):
    page = browse(TILES)
    button(page, "New picture").click()
    choose_file(page, PHOTO)
    expect(page.get_by_alt_text("Preview")).to_have_attribute("src", re.compile("^data:"))
    page.get_by_label("Columns").fill("3")
    button(page, "Start").click()
    expect(page.locator("[data-slot]")).to_have_count(6)
    board = page.locator(".slots").bounding_box()
    assert board["width"] / board["height"] == pytest.approx(3 / 4, abs=0.01)
    settings(page).locator(".confirmation summary").click()
    button(page, "Delete for good").click()
    expect(page.locator(".board")).to_have_text("This photo was deleted by its owner.")


def test_refusals_leave_the_game_and_the_form_as_they_were(browse):
    page = browse(TILES, locale="ko-KR")
    before = game_id(page)
    button(page, "새 그림").click()
    choose_file(page, b"no picture")
    expect(page.get_by_role("alert")).to_contain_text("사진 파일이 아닙니다")
    page.get_by_label("가로 칸 수").fill("99")
    page.keyboard.press("Enter")
    expect(page.locator("#chooser form [role=alert]")).to_contain_text("2부터 12까지")
    expect(page.get_by_label("가로 칸 수")).to_have_value("99")
    assert game_id(page) == before


@HANDS
def test_a_jigsaw_is_solved_by_dragging(browse, server, device, drag):
    table = Table(server, browse(PIECES, device))
    for piece in table.pieces:
        table.take_home(piece, drag)
    has_status(table.page, "won")
    assert table.page.evaluate("scrollY") == 0


def test_a_jigsaw_of_turned_pieces_is_solved_by_keyboard(browse, server):
    table = Table(server, browse(f"{PIECES}&rotate=1", SMALL, reduced_motion="reduce"))
    table.surface.focus()
    step = table.cut.layout.width / 4
    for piece in table.pieces:
        (x, y), home = table.spots()[piece], homeward(table.cut, piece)
        keys = ["n", "Enter", *"r" * home.turn]
        for distance_, back, on in ((home.x - x, "Left", "Right"), (home.y - y, "Up", "Down")):
            whole, quarters = divmod(round(abs(distance_) / step), 4)
            arrow = f"Arrow{on if distance_ > 0 else back}"
            keys += [f"Shift+{arrow}"] * whole + [arrow] * quarters
        table.move(lambda keys=keys: [table.page.keyboard.press(key) for key in [*keys, "Enter"]])
    has_status(table.page, "won")


def test_a_watcher_is_told_so_once(browse):
    watcher = browse(browse(PIECES, SMALL).url, SMALL)
    expect(watcher.get_by_text("The host can let you play.")).to_be_visible()
    expect(watcher.get_by_text("You are watching")).to_have_count(1)


def test_two_browsers_see_each_other_drag_and_finish_together(browse, server):
    host = Table(server, browse(PIECES, SMALL))
    button(host.page, "Invite").click()
    host.page.get_by_role("switch", name="Let teammates play").click()
    expect(host.page.get_by_role("switch", name="Let teammates play")).to_be_checked()
    host.page.keyboard.press("Escape")
    guest = Table(server, browse(host.page.url, SMALL))
    for table in (host, guest):  # the list of people changes the layout, and so moves the camera
        expect(table.page.locator(".company li")).to_have_count(2)
        table.settle()
    host.take_home(0)
    guest.take_home(1)
    x, y = guest.way_home(2)[1]

    def patch():
        """Small enough that no neighbour's knob reaches into it."""
        return opened(
            guest.page.screenshot(clip={"x": x - 5, "y": y - 5, "width": 10, "height": 10})
        )

    bare = until(guest.page, lambda: max(ImageStat.Stat(shot := patch()).stddev) < 2 and shot)
    by_mouse(host.page, *host.way_home(2), let_go=False)
    until(guest.page, lambda: patch().tobytes() != bare.tobytes())
    by_mouse(guest.page, *guest.way_home(3), let_go=False)
    host.page.mouse.up()
    guest.page.mouse.up()
    has_status(host.page, "won")
    has_status(guest.page, "won")


def test_many_pieces_are_selected_moved_tidied_and_gathered(browse, server):
    table = Table(server, browse("/jigsaw?pieces=24", reduced_motion="reduce"))
    page, box, before = table.page, table.surface.bounding_box(), table.spots()
    left = {piece for piece, spot in before.items() if table.on_screen(*spot)[0] < box["width"] / 2}
    page.keyboard.down("Shift")
    bottom = box["y"] + box["height"] - 22  # a drag that rests any nearer the edge pans the table
    by_mouse(page, (box["x"] + 30, box["y"] + 2), (box["width"] / 2, bottom))
    page.keyboard.up("Shift")
    x, y = table.on_screen(*before[min(left)])
    table.move(lambda: by_mouse(page, (x, y), (x + 60, y)))
    assert {piece for piece, spot in table.spots().items() if spot != before[piece]} == left
    table.move(button(page, "Tidy").click)
    assert len({table.spots()[piece][1] for piece in left}) <= 3
    settings(page)
    with page.expect_response("**/table"):  # more has moved than the news can tell
        table.move(button(page, "Gather loose pieces").click)
    page.keyboard.press("e")
    table.settle()
    table.surface.click(position={"x": 2, "y": 2})
    edge = table.overview()["edgePieces"][0]
    inner = min(set(table.pieces) - set(table.overview()["edgePieces"]))
    by_mouse(page, *table.way_home(inner))  # it is hidden, so this only pans
    page.keyboard.press("f")
    table.take_home(edge)
    expect(page.locator(".toolbar .readout").first).to_have_text("4%")


def test_the_table_pans_and_zooms_and_a_new_jigsaw_takes_its_place(browse, server):
    table = Table(server, browse(PIECES, SMALL))
    page, (x, y), (left, _, scale) = table.page, centre(table.surface), table.camera
    by_mouse(page, (x, y), (x + 90, y))
    assert table.camera[0] > left + 40
    page.mouse.wheel(0, -200)
    expect(table.surface).not_to_have_attribute("data-camera", re.compile(f"{scale}$"))
    first = game_id(page)
    change_setting(page, "Start again")
    page.wait_for_url(lambda url: first not in url)
    Table(server, ready(page)).take_home(0)
    expect(page.locator(".surface canvas")).to_have_count(2)  # the table and its backdrop


def test_a_piece_dropped_offline_stays_put_and_counts_once_the_network_is_back(
    browse, server, network
):
    table = Table(server, browse(PIECES, SMALL, relayed=True))
    start, end = table.way_home(0)
    network.cut()
    expect(table.page.locator(".banners p")).to_be_visible()
    by_mouse(table.page, start, end)
    table.page.mouse.move(end[0] + 1, end[1])
    expect(table.surface).to_have_attribute("data-pointer", "over")
    network.mend()
    expect(table.page.locator(".toolbar .readout").first).to_have_text("25%")


def test_a_pinch_zooms_and_moves_no_piece(browse, server):
    table = Table(server, browse(PIECES, PHONE))
    (x, y), scale, fingers = (
        table.on_screen(*table.spots()[0]),
        table.camera[2],
        Fingers(table.page),
    )
    middle = centre(table.surface)
    fingers.down((x, y))
    for share in (0.2, 0.3, 0.4, 0.5, 0.6, 0.8):
        fingers.move((x, y + 9 * share), (x + (middle[0] - x) * share, y + (middle[1] - y) * share))
    fingers.up()
    assert table.camera[2] > 1.5 * scale
    assert table.overview()["version"] == 0


def test_an_idle_table_draws_no_frames_and_survives_a_resize(browse, server):
    table = Table(server, browse(PIECES, SMALL))
    table.take_home(0)
    table.page.set_viewport_size({"width": 780, "height": 480})
    table.page.evaluate(COUNT_FRAMES)

    def frames_while_the_timer_ticks():
        table.page.evaluate("window.frames_ = 0")
        timer = table.page.get_by_role("timer").first
        for _ in range(2):  # so that a whole second lies between
            expect(timer).not_to_have_text(timer.text_content())
        return table.page.evaluate("window.frames_")

    assert not all(frames_while_the_timer_ticks() for _ in range(10))
    table.take_home(1)
    assert table.page.evaluate("window.frames_") > 0


def test_from_afar_no_table_shows_through_the_seams(browse, server):
    table = Table(server, browse("/jigsaw?pieces=12", reduced_motion="reduce"))
    for piece, place in enumerate(table.cut.solution):
        if place.row < 2:  # the first row is looked at, and the second fills its holes
            table.take_home(piece)
    caught_up(table.page)  # the last piece snaps into place only with the server's answer
    for _ in range(4):
        button(table.page, "Zoom out").click()
    layout = table.cut.layout
    x, y = table.on_screen(0, -0.1 * layout.height)
    scale = table.camera[2]
    clip = {
        "x": x,
        "y": y,
        "width": 3 * layout.width * scale,
        "height": 0.2 * layout.height * scale,
    }
    shots = []
    for colour in ("black", "white"):
        table.surface.evaluate("(surface, colour) => surface.style.background = colour", colour)
        table.settle()
        shots.append(opened(table.page.screenshot(clip=clip)))
    assert distance(*shots) < 1  # up to 0.4, by the cut; 1.8 without the card under the joints
