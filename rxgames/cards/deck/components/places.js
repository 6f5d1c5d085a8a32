// Where each card of a view, and each mark under the cards, lies on the cloth.
import { clamp } from "../../../ui/scripts/geometry.js";
import { TALL, wobble } from "../../components/motion.js";
import { LABEL, ROW_STEP } from "./areas.js";

/** @import { Area, Box, Card, Cloth, Kind, Place, Point, Pose, Seen, View } from "./types.d.ts" */

/**
 * A place's name in the markup, such as `deck`, `2` for a hand, or `pile-2`.
 * @param {Place} place
 */
export function nameOf({ kind, index }) {
  if (kind === "hand") return String(index);
  return kind === "pile" || kind === "spread" ? `${kind}-${index}` : kind;
}

/**
 * Whether the point is in the box, or within `margin` of it.
 * @param {Point} point
 * @param {Box} box
 */
export const isOver = (point, { x, y, width, height }, margin = 0) =>
  Math.abs(point.x - x) <= width / 2 + margin && Math.abs(point.y - y) <= height / 2 + margin;

/** @type {(area: Area, index: number) => Pose} */
export const stacked = ({ x, y, card }, index) => ({
  x: x - index * card * 0.0008,
  y: y - index * card * 0.0018,
  turn: wobble(index) * 0.9,
  width: card,
  z: 100 + index,
});

/**
 * A half circle or, where there is no height for one, a shallow arc.
 * @type {(box: Box, card: number, index: number, count: number) => Partial<Pose>}
 */
function fanned(box, card, index, count) {
  const low = box.height < card * 2.7;
  const sweep = low ? Math.min(count * 2, 36) : Math.min(count * 7, 200);
  const turn = count > 1 ? sweep * (index / (count - 1) - 0.5) : 0;
  const room = box.width / 2 - card * 0.85;
  const radius = low
    ? Math.min(room * 3, card * 10)
    : Math.min(box.height - card * 1.7, room, card * 1.7);
  const angle = (turn * Math.PI) / 180;
  const drop = (radius * (1 + Math.cos((sweep * Math.PI) / 360))) / 2 + card * 0.08;
  return { x: box.x + radius * Math.sin(angle), y: box.y + drop - radius * Math.cos(angle), turn };
}

/**
 * In as few rows as leave every card's corner readable.
 * @type {typeof fanned}
 */
function spread(box, card, index, count) {
  const room = box.width - card - 8;
  const rows = [1, 2, 4].find((each) => room / (count / each) >= card * 0.22) ?? 4;
  const across = Math.floor(count / rows); // the last row takes the rest, so suits keep a row each
  const row = Math.min(rows - 1, Math.floor(index / across));
  const longest = count - across * (rows - 1);
  const step = Math.min(card * 0.42, room / Math.max(1, longest - 1));
  const down = clamp((box.height - card * TALL - 12) / Math.max(1, rows - 1), 0, card * TALL + 10);
  return {
    x: box.x + (index - row * across - (longest - 1) / 2) * step,
    y: box.y + (row - (rows - 1) / 2) * down,
    turn: 0,
  };
}

/** @type {(area: Cloth["hands"][0], index: number, total: number) => Pose} */
function held(area, index, total) {
  const across = Math.ceil(total / area.rows);
  const row = Math.floor(index / across);
  const count = Math.min(across, total - row * across);
  const room = Math.max(0, area.width - area.card * 1.25);
  const step = Math.min(area.card * 0.7, room / Math.max(1, across - 1));
  const offset = (index % across) - (count - 1) / 2;
  const bend = count > 1 ? offset / ((count - 1) / 2) : 0;
  const arc = area.rows > 1 ? 0 : Math.min(count - 1, 4) / 4;
  const down = (row - (area.rows - 1) / 2) * ROW_STEP + (bend * bend - 0.5) * arc * 0.07;
  const y = area.y - LABEL / 2 + 2 + down * area.card;
  return { x: area.x + offset * step, y, turn: bend * arc * 5, width: area.card, z: 500 + index };
}

/**
 * From the left of the area, so that the last of `count` cards would end at its right.
 * @type {(area: Area, index: number, count: number) => Pose}
 */
function sideBySide({ x, y, width, card }, index, count) {
  const left = x - (width - card) / 2 + (index * (width - card)) / Math.max(1, count - 1);
  return { x: left, y, turn: 0, width: card, z: 100 + index };
}

/**
 * How far a loose card can go across and down.
 * @param {Cloth} cloth
 */
export const range = ({ table, card }) => [
  table.width - card,
  Math.max(1, table.height - card * TALL),
];

/**
 * A card that was dropped on another screen may fall on a pile on this one. It moves above or
 * below the pile, and shrinks where there is no room for that.
 * @type {(cloth: Cloth, piles: Box[], card: Seen, index: number) => Pose}
 */
function loose(cloth, piles, { handle, x = 0, y = 0 }, index) {
  const { table, card } = cloth;
  const [across, down] = range(cloth);
  const point = { x: table.x + (x / 1000 - 0.5) * across, y: table.y + (y / 1000 - 0.5) * down };
  const covered = piles.find((pile) => isOver(point, pile, card * 0.15));
  let width = card;
  if (covered) {
    const side = point.y > covered.y && covered.y < table.y ? 1 : -1;
    const clear = covered.y + side * (covered.height / 2 + card * 0.6);
    point.y = clamp(clear, table.y - down / 2, table.y + down / 2);
    if (isOver(point, covered)) width *= 0.6;
  }
  return { ...point, turn: wobble(handle) * 4, width, z: 300 + index };
}

/**
 * Every card of a view, in reading order.
 * @param {Cloth} cloth
 * @param {View} view
 * @returns {Card[]}
 */
export function laidOut(cloth, view) {
  /** @type {<In>(kind: Kind, index: number, cards: Seen[], area: In, pose: (area: In, at: number, count: number) => Pose) => Card[]} */
  const lay = (kind, index, cards, area, pose) =>
    cards.map((card, at) => {
      const [pile, inStack] = [nameOf({ kind, index }), stacks.includes(kind)];
      const buried = inStack && at < cards.length - 1;
      const locked = (kind === "hand" || kind === "pile") && !view.hands[index].reachable;
      const place = { kind, index, pile, pose: pose(area, at, cards.length) };
      return { ...card, ...place, locked, inStack, buried };
    });

  const shape = { stack: null, fan: fanned, spread }[view.layout];
  const shown = Math.min(cloth.card, cloth.display.height / TALL);
  const trick = view.setup.discards === "trick";
  const stacks = ["pile", !shape && "deck", !trick && "discards"];
  /** @type {typeof sideBySide} */
  const inDeck = (area, at, count) => ({
    ...stacked(area, at),
    ...(shape && { ...shape(cloth.display, shown, at, count), width: shown }),
  });
  /** @type {typeof sideBySide} */
  const discarded = (area, at, count) =>
    trick
      ? sideBySide(area, at, Math.max(view.seats, count))
      : { ...stacked(area, at), turn: wobble(at) * 6 };
  const ownPile = cloth.piles[Math.max(view.own, 0)];
  const piles = shape ? [cloth.discards, ownPile] : [cloth.discards, ownPile, cloth.deck];

  return [
    lay("deck", 0, view.deck, cloth.deck, inDeck),
    lay("discards", 0, view.discards, cloth.discards, discarded),
    view.hands.map(({ pile }, seat) => lay("pile", seat, pile, cloth.piles[seat], stacked)),
    view.spreads.map((it, at) => lay("spread", it.number, it.cards, cloth.spreads[at], sideBySide)),
    lay("table", 0, view.table, cloth, (_, at) => loose(cloth, piles, view.table[at], at)),
    view.hands.map(({ cards }, seat) => lay("hand", seat, cards, cloth.hands[seat], held)),
  ].flat(2);
}

/**
 * The marks on the cloth: a box for each seat and each pile, and who played each card of a trick.
 * @param {Cloth} cloth
 * @param {View} view
 * @param {string[]} lit The names of the places that cards are held over, or that are selected.
 */
export function spotsOf(cloth, view, lit) {
  /** @type {(kind: Kind | "player", index: number, box: Box, count: number) => object} */
  function spot(kind, index, { x, y, width, height }, count) {
    const name = kind === "player" ? `player-${count}` : nameOf({ kind, index });
    const transform = `translate(${x - width / 2}px, ${y - height / 2}px)`;
    const style = { width, height, transform };
    const near = index === Math.max(view.own, 0);
    return { name, kind, index, near, style, count, aimed: lit.includes(name) };
  }

  const isTrick = view.setup.discards === "trick";
  const trick = isTrick ? view.discards : [];
  const places = Math.max(view.seats, trick.length);
  const width = cloth.discards.width / places;
  const hasDeck = view.layout === "stack" && !(view.refereed && isTrick);
  const hasDiscards = !view.refereed || view.discards.length > 0;
  return [
    view.setup.melds && spot("spread", -1, cloth.melds, view.spreads.length),
    hasDeck && spot("deck", 0, cloth.deck, view.deck.length),
    hasDiscards && spot("discards", 0, cloth.discards, view.discards.length),
    ...view.hands.map(({ cards }, seat) => spot("hand", seat, cloth.seats[seat], cards.length)),
    ...view.hands.map(({ pile }, seat) => {
      const hasPile = pile.length > 0 || (seat === Math.max(view.own, 0) && !view.refereed);
      return hasPile && spot("pile", seat, cloth.piles[seat], pile.length);
    }),
    ...view.spreads.map((it, at) => spot("spread", it.number, cloth.spreads[at], it.cards.length)),
    ...trick.map(({ seat = 0 }, at) => {
      const { x } = sideBySide({ ...cloth.discards, card: width }, at, places);
      return spot("player", seat, { ...cloth.discards, x, width }, at);
    }),
  ].filter(Boolean);
}
