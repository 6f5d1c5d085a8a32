// A small map of the table, for as long as some of the puzzle is out of sight. A press looks there.
/** @import { Box, Scene } from "./types" */

const LONGER_SIDE = 256; // of the canvas, which the style sheet shrinks

/**
 * @param {Scene} scene
 * @param {AbortSignal} signal
 */
export function addMinimap(scene, signal) {
  const { frame, side } = scene;
  const [left, top, right, bottom] = scene.tableBox();
  const [width, height] = [right - left, bottom - top];
  const scale = LONGER_SIDE / Math.max(width, height);
  /** @type {ReturnType<Scene["centres"]> | null} Null once pieces have moved. */
  let centres = null;
  let painted = false;
  let pointer = -1;

  const map = Object.assign(document.createElement("div"), { className: "minimap", hidden: true });
  const canvas = map.appendChild(document.createElement("canvas"));
  const outline = map.appendChild(document.createElement("div"));
  Object.assign(canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  map.style.setProperty("--across", `${canvas.width / LONGER_SIDE}`);
  map.ariaHidden = "true"; // the keyboard pans with Shift and the arrows
  scene.surface.after(map);
  signal.addEventListener("abort", () => map.remove());

  /** @param {PointerEvent} event */
  function look({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    const [x, y] = [(clientX - box.x) / box.width, (clientY - box.y) / box.height];
    scene.lookAt({ x: left + x * width, y: top + y * height });
  }
  map.onpointerdown = (event) => {
    pointer = event.pointerId;
    map.setPointerCapture(pointer);
    look(event);
  };
  map.onpointermove = (event) => map.hasPointerCapture(event.pointerId) && look(event);

  /** @param {Box} view */
  function showsAll([x0, y0, x1, y1]) {
    centres ??= scene.centres();
    const points = [{ x: frame[0], y: frame[1] }, { x: frame[2], y: frame[3] }, ...centres];
    return points.every(({ x, y }) => x >= x0 && x <= x1 && y >= y0 && y <= y1);
  }

  function paint() {
    centres ??= scene.centres();
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    pen.fillStyle = "#ffffff30";
    pen.fillRect(frame[0], frame[1], frame[2] - frame[0], frame[3] - frame[1]);
    for (const { x, y, locked } of centres) {
      pen.fillStyle = locked ? "#8fe0b0" : "#d8dbe2";
      pen.fillRect(x - side / 2, y - side / 2, side, side);
    }
    painted = true;
  }

  function cameraMoved() {
    const [x0, y0, x1, y1] = scene.view();
    map.hidden = !map.hasPointerCapture(pointer) && (scene.fitted || showsAll([x0, y0, x1, y1]));
    if (map.hidden) return; // so a move need not visit every piece
    if (!painted) paint();
    const gaps = [(y0 - top) / height, (right - x1) / width];
    gaps.push((bottom - y1) / height, (x0 - left) / width);
    outline.style.inset = gaps.map((gap) => `${100 * Math.max(0, gap)}%`).join(" ");
  }

  function piecesMoved() {
    [centres, painted] = [null, false];
    cameraMoved();
  }

  return { cameraMoved, piecesMoved };
}
