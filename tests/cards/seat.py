"""One person's page at the card table, used as that person would: by mouse or by touch."""

import time

from tests.support.browser import Fingers, centre, expect

UP = ':not([data-card="back"])'
SETTLED = """document.getAnimations().every((one) => one.playState === "finished"
  || one.timeline !== document.timeline)"""

# A point at which the card is on top, as far as can be from the cards beside it.
_EXPOSED = """(card) => {
  const { x, y, width, height } = card.getBoundingClientRect();
  for (const down of [0.25, 0.15, 0.5]) {
    const hits = Array.from({ length: 20 }, (_, at) => [x + (width * at) / 20, y + height * down])
      .filter((point) => document.elementFromPoint(...point)?.closest(".card") === card);
    if (hits.length > 1) return hits[hits.length >> 1];
  }
  throw new Error(`${card.dataset.card} is covered`);
}"""


def double_click(page, point, pause, *, counted=True):
    """Two clicks, `pause` milliseconds apart. Their times are given, to suit a busy machine.

    Unless they are `counted`, the browser does not tell the page that the second is a second.
    """
    devtools, (x, y) = page.context.new_cdp_session(page), point
    page.mouse.move(x, y)
    began = time.time()
    for count, at in ((1, began), (2 if counted else 1, began + pause / 1000)):
        time.sleep(max(0, at - time.time()))
        click = {"x": x, "y": y, "button": "left", "clickCount": count, "timestamp": at}
        for kind in ("mousePressed", "mouseReleased"):
            devtools.send("Input.dispatchMouseEvent", {"type": kind, **click})


class Seat:
    def __init__(self, page, number=0):
        self.page, self.number = page, number
        self.fingers = Fingers(page) if page.evaluate("navigator.maxTouchPoints") else None

    def cards(self, pile=None, more=""):
        """Those of the player's own hand, unless a pile is named."""
        return self.page.locator(f'[data-pile="{self.number if pile is None else pile}"]{more}')

    def faces(self, pile=None):
        return self.cards(pile).evaluate_all("cards => cards.map(card => card.dataset.card)")

    def card(self, face):
        return self.cards(more=f'[data-card="{face}"]').first

    def spot(self, name):
        return self.page.locator(f'[data-spot="{name}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name).and_(self.page.locator(":not(.card)"))

    def press(self, name):
        button = self.button(name).last
        button.tap() if self.fingers else button.click()

    def settle(self):
        self.page.wait_for_function(SETTLED)

    def tap(self, card):
        self.settle()
        point = card.evaluate(_EXPOSED)
        (self.page.touchscreen.tap if self.fingers else self.page.mouse.click)(*point)

    def drag(self, card, to):
        """Let go with the card's centre at `to`, which is a point or an element."""
        self.settle()
        (x, y), middle = card.evaluate(_EXPOSED), centre(card)
        goal = to if isinstance(to, tuple) else centre(to)
        end = (goal[0] + x - middle[0], goal[1] + y - middle[1])
        if self.fingers:
            self.fingers.down((x, y))
            self.fingers.move((x + 20, y - 20))
            self.fingers.move(end)
            self.fingers.up()
        else:
            self.page.mouse.move(x, y)
            self.page.mouse.down()
            self.page.mouse.move(x + 20, y - 20)
            self.page.mouse.move(*end)
            self.page.mouse.up()

    def is_told(self, news):
        expect(self.page.get_by_role("status")).to_contain_text(news)
