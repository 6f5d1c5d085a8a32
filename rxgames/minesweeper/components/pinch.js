// Two fingers change the size of the cells. While they move, the board is only scaled, because
// laying out up to 10,000 cells takes too long. It gets its real size when they lift.
import { clamp } from "../../ui/scripts/geometry.js";

const LARGEST_CELL = 64;

/**
 * @typedef {{ x: number, y: number, gap: number }} Fingers
 * @typedef {object} Pinch
 * @property {Fingers} from
 * @property {DOMRect} board Where the board lay when the pinch began.
 * @property {number} cell
 * @property {number} whole The size of a cell at which all of the board is in view.
 * @property {number} scale
 * @property {number} left Where the scaled board lies.
 * @property {number} top
 */

/** @param {TouchList} touches */
function fingers(touches) {
  const [one, other] = [touches[0], touches[1]];
  return {
    x: (one.clientX + other.clientX) / 2,
    y: (one.clientY + other.clientY) / 2,
    gap: Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY)),
  };
}

/**
 * Along one axis, where the board may begin without leaving a gap in its window.
 * @type {(wanted: number, length: number, start: number, room: number) => number}
 */
const within = (wanted, length, start, room) =>
  length < room ? start + (room - length) / 2 : clamp(wanted, start + room - length, start);

/** @param {HTMLElement} frame */
export const forgetPinch = (frame) => frame.style.removeProperty("--pinched");

/**
 * @param {HTMLElement} grid
 * @param {HTMLElement} frame The window in which the grid pans.
 * @param {AbortSignal} signal
 */
export function listenToPinch(grid, frame, signal) {
  /** @type {Pinch | null} */
  let pinch = null;

  const cellSize = () => grid.querySelector("[role=gridcell]")?.getBoundingClientRect().width ?? 0;

  // If the whole page has been enlarged, a pinch has to stay the way to shrink it again.
  const pageIsZoomed = () => (visualViewport?.scale ?? 1) > 1.01;

  /** @param {TouchEvent} event */
  function start(event) {
    finish();
    const onBoard = [...event.touches].every(({ target }) =>
      frame.contains(/** @type {Node} */ (target)),
    );
    const cell = cellSize();
    if (event.touches.length !== 2 || !onBoard || !cell || pageIsZoomed()) return;
    if (event.cancelable) event.preventDefault();
    const board = grid.getBoundingClientRect();
    const { maxWidth, maxHeight } = getComputedStyle(frame);
    const fit = Math.min(parseFloat(maxWidth) / board.width, parseFloat(maxHeight) / board.height);
    const from = fingers(event.touches);
    pinch = { from, board, cell, whole: cell * fit, scale: 1, left: board.left, top: board.top };
    // The grid keeps the room that it had, so that shrinking it does not scroll its window.
    frame.style.setProperty("--held-width", `${frame.scrollWidth}px`);
    frame.style.setProperty("--held-height", `${frame.scrollHeight}px`);
    frame.toggleAttribute("data-pinching", true);
  }

  /** @param {TouchEvent} event */
  function move(event) {
    if (!pinch || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const { from, board, cell, whole } = pinch;
    const [now, room] = [fingers(event.touches), frame.getBoundingClientRect()];
    const size = clamp((cell * now.gap) / from.gap, Math.min(whole, cell), LARGEST_CELL);
    const scale = size / cell;
    const left = now.x - (from.x - board.left) * scale;
    const top = now.y - (from.y - board.top) * scale;
    pinch.scale = scale;
    pinch.left = within(left, board.width * scale, room.left, room.width);
    pinch.top = within(top, board.height * scale, room.top, room.height);
    const across = pinch.left - (room.left + grid.offsetLeft - frame.scrollLeft);
    const down = pinch.top - (room.top + grid.offsetTop - frame.scrollTop);
    grid.style.transform = `translate(${across}px, ${down}px) scale(${scale})`;
  }

  function finish() {
    if (!pinch) return;
    const { cell, whole, scale, left, top } = pinch;
    pinch = null;
    grid.style.transform = "";
    frame.toggleAttribute("data-pinching", false);
    const size = Math.round(cell * scale);
    if (scale !== 1) {
      const fits = Math.abs(size - whole) < 1;
      frame.style.setProperty("--pinched", fits ? "var(--whole)" : `${size}px`);
    }
    const [board, room] = [grid.getBoundingClientRect(), frame.getBoundingClientRect()];
    // The cell in the middle of the window stays there, although the size has been rounded.
    const rounding = cellSize() / (cell * scale);
    const [x, y] = [room.left + room.width / 2, room.top + room.height / 2];
    frame.scrollBy(board.left - x + (x - left) * rounding, board.top - y + (y - top) * rounding);
  }

  frame.addEventListener("touchstart", start, { signal, passive: false });
  frame.addEventListener("touchmove", move, { signal, passive: false });
  frame.addEventListener("touchend", finish, { signal });
  frame.addEventListener("touchcancel", finish, { signal });
  const notePageZoom = () => frame.toggleAttribute("data-page-zoomed", pageIsZoomed());
  visualViewport?.addEventListener("resize", notePageZoom, { signal });
  notePageZoom();
}
