// Plays a finished puzzle's time-lapse (film.py) whenever its sheet opens.
import { useEffect, useRef, useState } from "react";
import { fetched } from "../../ui/scripts/backend.js";
import { Alert, Button } from "../../ui/scripts/controls.jsx";
import { useEvent, useListeners } from "../../ui/scripts/effects.js";
import { still } from "../../ui/scripts/screen.js";
import { sheetAround } from "../../ui/scripts/sheets.js";
import { bitmapOf, route } from "./backend.js";

/**
 * @typedef {[piece: number, x: number, y: number, turn: number]} Lie
 * @typedef {{ size: number[], perRow: number, perImage: number,
 *   frames: Lie[][], images: ImageBitmap[] }} Reel
 */

const [WIDTH, HEIGHT] = [1400, 950];
const LONGEST_MS = 9000;
const FRAME_MS = 350;
const CLOSE_IN = 0.15;

/**
 * @param {string} gameId
 * @returns {Promise<Reel>}
 */
async function load(gameId) {
  const film = await (await fetched(route(gameId, "film"))).json();
  const count = Math.ceil(film.frames[0].length / film.perImage);
  const images = Array.from({ length: count }, (_, image) => bitmapOf(gameId, `${image}.webp`));
  return { ...film, images: await Promise.all(images) };
}

/**
 * The centre of these pieces, and the scale at which they all fit.
 * @param {Lie[]} lies
 * @param {number[]} size
 */
function framing(lies, size) {
  const [across, down] = [1, 2].map((axis) => {
    const least = lies.reduce((most, lie) => Math.min(most, lie[axis]), Infinity);
    const greatest = lies.reduce((most, lie) => Math.max(most, lie[axis]), -Infinity);
    return { middle: (least + greatest) / 2, span: greatest - least + 1.1 * size[axis - 1] };
  });
  return [across.middle, down.middle, Math.min(WIDTH / across.span, HEIGHT / down.span)];
}

/**
 * Returns the function that draws the film at a share of its length.
 * @param {CanvasRenderingContext2D} pen
 * @param {Reel} reel
 */
function projector(pen, { size, perRow, perImage, frames, images }) {
  /** @type {Map<number, Lie>} */
  const lies = new Map();
  /** Every piece's place at each frame, with those that moved last on top. */
  const stills = frames.map((moved) => {
    for (const [piece] of moved) lies.delete(piece);
    for (const lie of moved) lies.set(lie[0], lie);
    return new Map(lies);
  });
  const [wide, close] = [framing(frames.flat(), size), framing([...lies.values()], size)];
  const mix = (/** @type {number[]} */ from, /** @type {number[]} */ to, share = 0) =>
    from.map((value, index) => value + (to[index] - value) * share);

  return (/** @type {number} */ share) => {
    const time = Math.min(1, share / (1 - CLOSE_IN)) * (frames.length - 1);
    const [before, after] = [stills[Math.floor(time)], stills[Math.ceil(time)]];
    const [x, y, scale] = mix(wide, close, Math.max(0, 1 - (1 - share) / CLOSE_IN));
    pen.resetTransform();
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    for (const [piece, to] of after) {
      const [, left, top] = mix(before.get(piece) ?? to, to, time % 1);
      const [image, number] = [images[Math.floor(piece / perImage)], piece % perImage];
      const [width, height] = perImage > 1 ? size : [image.width, image.height];
      const [col, row] = [number % perRow, Math.floor(number / perRow)];
      const [across, down] = [WIDTH / 2 + (left - x) * scale, HEIGHT / 2 + (top - y) * scale];
      pen.setTransform(scale, 0, 0, scale, across, down);
      pen.rotate((to[3] * Math.PI) / 2);
      const [w, h] = size;
      pen.drawImage(image, col * width, row * height, width, height, -w / 2, -h / 2, w, h);
    }
  };
}

/** @param {{ gameId: string, atOnce: boolean, label: string, again: string, failed: string }} props */
export function Film({ gameId, atOnce, label, again, failed }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const loading = useRef(/** @type {Promise<Reel | null> | null} */ (null));
  const [showing, setShowing] = useState(0);
  const [phase, setPhase] = useState("loading");

  const on = () => sheetAround(canvas);
  useEvent("toggle", ({ newState }) => setShowing(newState === "open" ? 1 : 0), { on });
  useEffect(() => void (atOnce && sheetAround(canvas)?.togglePopover(true)), [atOnce]);

  /** @param {AbortSignal} signal */
  async function play(signal) {
    const pen = canvas.current?.getContext("2d");
    if (!showing || !pen) return;
    loading.current ??= load(gameId).catch(() => null);
    const reel = await loading.current;
    if (!reel) {
      loading.current = null;
      return setPhase("failed");
    }
    const [draw, start] = [projector(pen, reel), performance.now()];
    const length = Math.min(LONGEST_MS, 1000 + reel.frames.length * FRAME_MS);
    while (!signal.aborted) {
      // Someone who wants no motion gets the film only if they ask for it again.
      const elapsed = still() && showing === 1 ? length : performance.now() - start;
      draw(Math.min(1, elapsed / length));
      if (elapsed >= length) return setPhase("over");
      setPhase("playing");
      await new Promise(requestAnimationFrame);
    }
  }

  useListeners(play, [gameId, showing]);

  return (
    <div className="film" data-phase={phase}>
      <canvas ref={canvas} width={WIDTH} height={HEIGHT} role="img" aria-label={label} />
      {phase === "loading" && <progress aria-label={label} />}
      <Alert text={phase === "failed" && failed} />
      <Button onClick={() => setShowing(showing + 1)}>{again}</Button>
    </div>
  );
}
