// The box picture, floating over the table. Zooming enlarges its window up to a limit, and from
// there on the picture within the window. Positions are shares of the room there is, so they suit
// any screen.
/** @import { Point, Words } from "./types" */
import { useRef, useState } from "react";
import { useEvent, useTimeout } from "../../ui/scripts/effects.js";
import { clamp } from "../../ui/scripts/geometry.js";
import { prefer, preference } from "../../ui/scripts/preferences.js";

const PREFERENCE = "jigsaw_lid";
const [LEAST_ZOOM, MOST_ZOOM, ZOOM_STEP] = [0.6, 14, 1.4];
const TAP = 6;
const KEY_STEP = 40;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** `x` and `y` place the window on the table; `u` and `v`, the picture in the window. */
const USUAL = { x: 1, y: 0, u: 0.5, v: 0.5, zoom: 1 };

/**
 * @param {number} share
 * @param {number} pixels
 * @param {number} room
 */
const nudged = (share, pixels, room) => (room > 1 ? clamp(share + pixels / room, 0, 1) : share);

/** @param {Point[]} points */
const spread = ([a, b]) => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));

/** @param {{ words: Words, children: import("react").ReactNode }} props */
export function FloatingLid({ words, children }) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const pointers = useRef(/** @type {Map<number, Point>} */ (new Map())).current;
  const travel = useRef(0);
  const [place, setPlace] = useState(
    () => /** @type {typeof USUAL} */ ({ ...USUAL, ...preference(PREFERENCE) }),
  );
  const [first] = useState(place);
  useTimeout(() => prefer(PREFERENCE, place), place !== first && 200, place);

  function boxes() {
    const self = root.current;
    const parts = [self?.parentElement, self, self?.lastElementChild, self?.querySelector("img")];
    const [table, lid, pane, picture] = parts.map(
      (part) => part?.getBoundingClientRect() ?? new DOMRect(),
    );
    return { table, lid, pane, picture, cropped: picture.width > pane.width + 1 };
  }

  /**
   * Moves the window or, if `within` and there is more of it to see, the picture.
   * @param {number} across
   * @param {number} down
   * @param {boolean} within
   */
  function move(across, down, within) {
    const { table, lid, pane, picture, cropped } = boxes();
    const pans = within && cropped;
    setPlace((now) => ({
      ...now,
      x: pans ? now.x : nudged(now.x, across, table.width - lid.width),
      y: pans ? now.y : nudged(now.y, down, table.height - lid.height),
      u: pans ? nudged(now.u, -across, picture.width - pane.width) : now.u,
      v: pans ? nudged(now.v, -down, picture.height - pane.height) : now.v,
    }));
  }

  /**
   * @param {number} factor
   * @param {Point} [about] The point of the screen that stays put.
   */
  function zoom(factor, about) {
    const { pane, picture, cropped } = boxes();
    const { x, y } = about ?? { x: pane.x + pane.width / 2, y: pane.y + pane.height / 2 };
    setPlace((now) => {
      const next = clamp(now.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
      const grown = next / now.zoom;
      if (!cropped) return { ...now, zoom: next, u: 0.5, v: 0.5 };
      const hiddenLeft = (x - picture.x) * grown - (x - pane.x);
      const hiddenAbove = (y - picture.y) * grown - (y - pane.y);
      const u = nudged(0, hiddenLeft, picture.width * grown - pane.width);
      const v = nudged(0, hiddenAbove, picture.height * grown - pane.height);
      return { ...now, zoom: next, u, v };
    });
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
    zoom(ZOOM_STEP ** clamp(-pixels / 120, -1, 1), event);
  }
  useEvent("wheel", onWheel, { on: () => root.current, passive: false });

  /** @param {import("react").PointerEvent} event */
  function onPointerDown({ target, pointerId, button, clientX: x, clientY: y }) {
    if (!pointers.size) travel.current = 0;
    if (button !== 0 || !(target instanceof Element) || target.closest("[data-zoom]")) return;
    target.setPointerCapture(pointerId);
    pointers.set(pointerId, { x, y });
  }

  /** @param {import("react").PointerEvent} event */
  function onPointerMove({ target, pointerId, clientX: x, clientY: y }) {
    const last = pointers.get(pointerId);
    if (!last) return;
    const before = [...pointers.values()];
    pointers.set(pointerId, { x, y });
    travel.current += Math.hypot(x - last.x, y - last.y);
    const [a, b] = pointers.values();
    if (b) zoom(spread([a, b]) / spread(before), { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
    else move(x - last.x, y - last.y, target instanceof Element && !target.closest(".grip"));
  }

  /** @param {import("react").KeyboardEvent} event */
  function onKeyDown(event) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const within = target instanceof Element && !target.closest(".lid-bar");
    const step = within && boxes().cropped ? -KEY_STEP : KEY_STEP;
    if (ctrlKey || metaKey || altKey) return;
    if (key in ARROWS) move(ARROWS[key][0] * step, ARROWS[key][1] * step, within);
    else if (["+", "=", "-"].includes(key)) zoom(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
    else return;
    event.preventDefault();
  }

  const shares = Object.entries(place).map(([name, value]) => [`--${name}`, value]);
  return (
    <section
      ref={root}
      className="floating-lid"
      aria-label={words.lid}
      style={Object.fromEntries(shares)}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={({ pointerId }) => pointers.delete(pointerId)}
      onKeyDown={onKeyDown}
      onClickCapture={(event) => event.detail > 0 && travel.current > TAP && event.preventDefault()}
    >
      <div className="lid-bar">
        <button type="button" className="grip" aria-label={words.lid_move} title={words.lid_move} />
        <button
          type="button"
          data-zoom
          aria-label={words.lid_out}
          onClick={() => zoom(1 / ZOOM_STEP)}
        >
          −
        </button>
        <button type="button" data-zoom aria-label={words.lid_in} onClick={() => zoom(ZOOM_STEP)}>
          +
        </button>
      </div>
      {children}
    </section>
  );
}
