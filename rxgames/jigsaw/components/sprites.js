// The atlases, and the figure that a group of pieces makes out of them.
import { Container, ImageSource, Rectangle, Sprite, Texture } from "pixi.js";
import { turned } from "./pieces.js";

export const QUARTER = Math.PI / 2;

const THUMB = 144; // a piece off the table, on a dense screen
const CARD = "#a8926f";
const UNDERSIDE_HEIGHT = 4096; // of the texture, which every browser can draw
const [THICKNESS, LIFT] = [0.03, 0.09]; // as shares of a piece's side
const ASKEW = 0.09; // the most by which a piece lies crooked, in quarter turns

export function textureOf(bitmap) {
  const source = new ImageSource({ resource: bitmap, alphaMode: "premultiplied-alpha", autoGenerateMipmaps: true });
  return new Texture({ source });
}

/** The atlases one below the other, with each piece as bare card in a soft shadow. */
function cardboardOf(bitmaps, side) {
  const [{ width, height }] = bitmaps;
  const resolution = Math.min(0.5, UNDERSIDE_HEIGHT / (bitmaps.length * height));
  const size = { width: Math.ceil(width * resolution), height: Math.floor(bitmaps.length * height * resolution) };
  const [card, shaded] = [0, 1].map(() => Object.assign(document.createElement("canvas"), size).getContext("2d"));
  card.scale(resolution, resolution);
  for (const [number, bitmap] of bitmaps.entries()) card.drawImage(bitmap, 0, number * height);
  Object.assign(card, { globalCompositeOperation: "source-in", fillStyle: CARD });
  card.fillRect(0, 0, width, bitmaps.length * height);
  Object.assign(shaded, { shadowColor: "#000c", shadowBlur: 0.05 * side * resolution });
  shaded.drawImage(card.canvas, 0, 0);
  return new ImageSource({ resource: shaded.canvas, resolution, autoGenerateMipmaps: true });
}

export class Atlases {
  #probe = Object.assign(document.createElement("canvas"), { width: 1, height: 1 }).getContext("2d", { willReadFrequently: true });

  constructor({ layout, perRow, perAtlas }, bitmaps) {
    this.sheets = bitmaps.map(textureOf);
    const [width, height] = (this.cell = [layout.width + 2 * layout.margin, layout.height + 2 * layout.margin]);
    this.side = Math.min(layout.width, layout.height);
    const cells = Array.from({ length: layout.cols * layout.rows }, (_, id) => {
      const number = id % perAtlas;
      return [Math.floor(id / perAtlas), (number % perRow) * width, Math.floor(number / perRow) * height];
    });
    const part = (source, x, y) => new Texture({ source, frame: new Rectangle(x, y, width, height) });
    this.textures = cells.map(([atlas, x, y]) => part(this.sheets[atlas].source, x, y));
    const cardboard = cardboardOf(bitmaps, this.side);
    this.undersides = cells.map(([atlas, x, y]) => part(cardboard, x, atlas * bitmaps[0].height + y));
  }

  sprite(piece, textures = this.textures) {
    return new Sprite({ texture: textures[piece.id], anchor: 0.5, x: piece.x, y: piece.y, rotation: piece.turn * QUARTER });
  }

  /** Fills a square canvas with one piece. */
  paint(canvas, id, turn) {
    const { frame: { x, y, width, height }, source } = this.textures[id];
    const context = Object.assign(canvas, { width: THUMB, height: THUMB }).getContext("2d");
    const scale = THUMB / Math.max(width, height);
    context.imageSmoothingQuality = "high";
    context.setTransform(scale, 0, 0, scale, THUMB / 2, THUMB / 2);
    context.rotate(turn * QUARTER);
    context.drawImage(source.resource, x, y, width, height, -width / 2, -height / 2, width, height);
  }

  /** Whether a piece is opaque at this offset within its group. */
  covers(piece, x, y) {
    const [across, down] = turned(x - piece.x, y - piece.y, -piece.turn);
    const { frame, source } = this.textures[piece.id];
    if (2 * Math.abs(across) >= frame.width || 2 * Math.abs(down) >= frame.height) return false;
    const [left, top] = [frame.x + frame.width / 2 + across, frame.y + frame.height / 2 + down].map(Math.floor);
    this.#probe.clearRect(0, 0, 1, 1);
    this.#probe.drawImage(source.resource, left, top, 1, 1, 0, 0, 1, 1);
    return this.#probe.getImageData(0, 0, 1, 1).data[3] > 0;
  }
}

export class Figure extends Container {
  /** By how many quarter turns it lies crooked. Only a single piece does, until it is first lifted. */
  askew;
  #atlases;
  #shadow = null;
  // It shows as the card's edge. From afar it also keeps the table from showing through the seams.
  #underside = this.addChild(new Container());

  constructor(group, atlases) {
    super();
    this.group = group;
    this.#atlases = atlases;
    this.askew = ASKEW * Math.sin(group.pieces[0].id ** 2 + 1);
  }

  /** Takes in the pieces that have joined the group. True if there were any. */
  grow() {
    const newcomers = this.group.pieces.slice(this.#underside.children.length);
    for (const piece of newcomers) {
      this.addChild(this.#atlases.sprite(piece));
      this.#underside.addChild(this.#atlases.sprite(piece, this.#atlases.undersides));
    }
    if (newcomers.length) this.lift(false);
    return newcomers.length > 0;
  }

  lift(lifted) {
    const { group, pose } = this;
    const below = (share) => turned(0.6 * share * this.#atlases.side, share * this.#atlases.side, -pose.turn);
    if (lifted || group.locked || group.pieces.length > 1) this.askew = 0;
    this.#underside.position.set(...below(THICKNESS));
    if (!lifted) {
      this.#shadow?.destroy({ children: true });
      this.#shadow = null;
      return;
    }
    if (!this.#shadow) {
      this.#shadow = this.addChildAt(new Container({ tint: 0, alpha: 0.4 }), 0);
      for (const piece of group.pieces) this.#shadow.addChild(this.#atlases.sprite(piece, this.#atlases.undersides));
    }
    this.#shadow.position.set(...below(LIFT));
  }
}
