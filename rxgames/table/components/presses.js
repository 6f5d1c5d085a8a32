// One press starts one game. The second half of a double click could otherwise start another, or
// land on the new board and make a move there.

const DOUBLE_CLICK_MS = 500;
const SAME_PLACE_PX = 12;
/** @type {("pointerdown" | "pointerup" | "mousedown" | "mouseup" | "click")[]} */
const PRESS_EVENTS = ["pointerdown", "pointerup", "mousedown", "mouseup", "click"];

/**
 * After a press on a button with `data-starts`, ignores a second one in the same place.
 * @param {AbortSignal} signal
 */
export function ignoreSecondPresses(signal) {
  /** @type {MouseEvent | null} */
  let first = null;
  let ignoring = false;

  /** @param {PointerEvent} event */
  function notice(event) {
    ignoring =
      first !== null &&
      event.timeStamp - first.timeStamp < DOUBLE_CLICK_MS &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < SAME_PLACE_PX;
  }

  /** @param {MouseEvent} event */
  function filter(event) {
    const byKeyboard = event.type === "click" && event.detail === 0;
    if (byKeyboard) return;
    if (ignoring) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click" && event.target instanceof Element) {
      first = event.target.closest("[data-starts]") ? event : null;
    }
  }

  const options = { signal, capture: true };
  addEventListener("pointerdown", notice, options);
  for (const type of PRESS_EVENTS) addEventListener(type, filter, options);
}
