// Mouse buttons and fingers, turned into calls on `hands`: hold, open, chord, mark, touch, point.
import { placeOf } from "../../ui/scripts/grid.js";

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const LONG_PRESS_MS = 320;
const SLOP_PX = 10;

// Mouse events, because a second button pressed while one is held fires no pointer event.
export function listenToMouse(grid, hands, signal) {
  const down = new Set();
  let spent = false; // after a chord, letting go of the other button does nothing

  const chording = () => down.has(MIDDLE) || (down.has(LEFT) && down.has(RIGHT));
  const show = (place) =>
    hands.hold(chording() || (down.has(LEFT) && !spent) ? place : null, chording());

  function press(event) {
    const place = placeOf(grid, event.target);
    if (event.button > RIGHT || (!place && down.size === 0)) return;
    event.preventDefault();
    if (place) hands.point(place);
    if (event.button === LEFT && event.ctrlKey) return place && hands.mark(place); // as on a Mac
    if (event.button === RIGHT && down.size === 0) hands.mark(place);
    if (down.size === 0) spent = false;
    down.add(event.button);
    show(place);
  }

  function release(event) {
    if (!down.has(event.button)) return;
    const place = placeOf(grid, event.target);
    if (chording()) {
      if (place) hands.chord(place);
      spent = true;
    } else if (event.button === LEFT && !spent && place) {
      hands.open(place);
    }
    down.delete(event.button);
    show(place);
  }

  function forget() {
    down.clear();
    show(null);
  }

  function move(event) {
    if (down.size === 0) return;
    if (event.buttons === 0) forget(); // let go where we could not see it
    else show(placeOf(grid, event.target));
  }

  function noMenu(event) {
    if (down.size > 0 || grid.contains(event.target)) event.preventDefault();
  }

  window.addEventListener("mousedown", press, { signal });
  window.addEventListener("mouseup", release, { signal });
  window.addEventListener("mousemove", move, { signal });
  window.addEventListener("blur", forget, { signal });
  window.addEventListener("contextmenu", noMenu, { signal });
}

// The browser keeps scrolling and pinching for itself; either one cancels the press.
export function listenToTouch(grid, hands, signal) {
  let press = null;

  function cancel() {
    clearTimeout(press?.timer);
    press = null;
    hands.hold(null);
  }

  function finish(long) {
    const { place } = press;
    cancel();
    hands.touch(place, long);
    if (long) navigator.vibrate?.(12);
  }

  function start(event) {
    cancel();
    const place = placeOf(grid, event.target);
    if (!place || event.touches.length > 1) return;
    const [{ clientX: x, clientY: y }] = event.touches;
    press = { place, x, y, timer: setTimeout(finish, LONG_PRESS_MS, true) };
    hands.hold(place, false);
  }

  function move({ touches: [{ clientX, clientY }] }) {
    if (press && Math.hypot(clientX - press.x, clientY - press.y) > SLOP_PX) cancel();
  }

  function end(event) {
    if (event.cancelable) event.preventDefault(); // or the browser would add a mouse click
    if (press) finish(false);
  }

  const passive = { signal, passive: true };
  window.addEventListener("touchstart", start, passive);
  window.addEventListener("scroll", () => press && cancel(), { ...passive, capture: true });
  grid.addEventListener("touchmove", move, passive);
  grid.addEventListener("touchcancel", cancel, passive);
  grid.addEventListener("touchend", end, { signal });
}
