// Sorts pieces by colour. It reads the sprites that are on show anyway, and nothing else.
/** @import { Atlases, Piece } from "./types" */

const SAMPLES = 12; // along each side of a sprite
const SMALLEST_SHARE = 0.02; // of the pieces; a rarer colour gets no tray of its own

const ORDER =
  "red orange brown yellow green teal sky blue purple pink white grey black mixed".split(" ");

/** @type {[number, string][]} Each colour with the hue at which it ends. */
const HUES = [
  [14, "red"],
  [42, "orange"],
  [68, "yellow"],
  [160, "green"],
  [190, "teal"],
  [255, "blue"],
  [295, "purple"],
  [345, "pink"],
  [360, "red"],
];

/**
 * @param {number} red
 * @param {number} green
 * @param {number} blue
 */
function nameOf(red, green, blue) {
  const most = Math.max(red, green, blue);
  const chroma = most - Math.min(red, green, blue);
  const lightness = most - chroma / 2;
  if (most < 50) return "black";
  if (chroma < 0.14 * most) return lightness > 195 ? "white" : lightness < 65 ? "black" : "grey";
  let sixths = 4 + (red - green) / chroma;
  if (most === red) sixths = 6 + (green - blue) / chroma;
  else if (most === green) sixths = 2 + (blue - red) / chroma;
  const hue = (60 * sixths) % 360;
  const name = HUES.find(([end]) => hue < end)?.[1] ?? "red";
  if (name === "orange" && most < 165) return "brown";
  if (name === "red" && lightness > 185) return "pink";
  return name === "blue" && lightness > 150 ? "sky" : name;
}

/**
 * An atlas, shrunk so that each sprite is SAMPLES pixels square.
 * @param {ImageBitmap} bitmap
 * @param {[number, number]} cell
 */
function shrunk(bitmap, [width, height]) {
  const canvas = document.createElement("canvas");
  const [across, down] = [(bitmap.width / width) * SAMPLES, (bitmap.height / height) * SAMPLES];
  Object.assign(canvas, { width: Math.ceil(across), height: Math.ceil(down) });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.drawImage(bitmap, 0, 0, across, down);
  return context;
}

/**
 * The colour of most of a sprite's pixels, and their mean lightness.
 * @param {Uint8ClampedArray} pixels
 */
function lookOf(pixels) {
  /** @type {Record<string, number>} */
  const votes = {};
  let [light, count, name] = [0, 0, "mixed"];
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3] < 200) continue;
    const vote = nameOf(pixels[at], pixels[at + 1], pixels[at + 2]);
    votes[vote] = (votes[vote] ?? 0) + 1;
    if (votes[vote] > (votes[name] ?? 0)) name = vote;
    light += pixels[at] + pixels[at + 1] + pixels[at + 2];
    count++;
  }
  return { name, lightness: light / Math.max(1, count) };
}

/**
 * The pieces under the names of their colours, each pile from light to dark.
 * @param {Piece[]} pieces
 * @param {Atlases} atlases
 */
export function byColour(pieces, { cell, textures }) {
  /** @type {Map<ImageBitmap, CanvasRenderingContext2D>} */
  const sheets = new Map();
  const looks = pieces.map((piece) => {
    const { frame, source } = textures[piece.id];
    const sheet = sheets.get(source.resource) ?? shrunk(source.resource, cell);
    sheets.set(source.resource, sheet);
    const [left, top] = [(frame.x / cell[0]) * SAMPLES, (frame.y / cell[1]) * SAMPLES];
    return { piece, ...lookOf(sheet.getImageData(left, top, SAMPLES, SAMPLES).data) };
  });
  looks.sort((a, b) => b.lightness - a.lightness);
  const least = SMALLEST_SHARE * pieces.length;
  const rare = ORDER.filter((name) => looks.filter((look) => look.name === name).length < least);
  const piles = new Map(ORDER.map((name) => [name, /** @type {Piece[]} */ ([])]));
  for (const { piece, name } of looks) piles.get(rare.includes(name) ? "mixed" : name)?.push(piece);
  return new Map([...piles].filter(([, pile]) => pile.length));
}
