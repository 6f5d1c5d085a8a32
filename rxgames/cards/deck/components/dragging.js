// Dragging cards with a mouse or a finger.
import { useRef, useState } from "react";
import { useEvent } from "../../../ui/scripts/effects.js";
import { clamp } from "../../../ui/scripts/geometry.js";
import { cardsOn } from "../../components/felt.js";
import { put, seen } from "../../components/motion.js";
import { carriedWith, DISCARDS, NEW_SPREAD, samePlace, selected, toSeat } from "./intents.js";
import { isOver, range } from "./places.js";

/**
 * @import { PointerEvent } from "react"
 * @import { Card, CardElement, Cloth, Intent, Point, Scene, Target } from "./types.d.ts"
 * @typedef {{ handle: number, pointerId: number, start: Point, from: Point, to?: Target | null }} Drag
 */

/** A press becomes a drag after this many pixels. A finger shakes more than a mouse. */
const SLOP = { mouse: 6, touch: 10 };

/**
 * `carried` holds the elements under the pointer, and `justEnded` says that the click which follows
 * is the end of a drag.
 * @param {Cloth | null} cloth
 * @param {Scene} scene
 * @param {(element: Element) => Card | undefined} cardOf
 * @param {(intent: Intent) => void} act
 */
export function useDragging(cloth, scene, cardOf, act) {
  const [aim, setAim] = useState(/** @type {Target | null | undefined} */ (undefined));
  const live = useRef({
    drag: /** @type {Drag | null} */ (null),
    carried: /** @type {CardElement[]} */ ([]),
    justEnded: false,
  }).current;

  // Chrome would take a quick drag for a fling, and the next tap for the one that stops it.
  const hold = (/** @type {Event} */ event) => event.cancelable && event.preventDefault();
  useEvent("touchmove", (event) => live.carried.length > 0 && hold(event), { passive: false });

  /** @param {Drag} drag */
  function cardsOf({ handle }) {
    const card = scene.cards.find((one) => one.handle === handle && !one.locked);
    return card ? carriedWith(scene, card) : [];
  }

  function letGo() {
    for (const element of live.carried) element.dropped = true;
    Object.assign(live, { drag: null, carried: [], justEnded: true });
    setAim(undefined);
  }

  /** @param {PointerEvent<HTMLElement>} event */
  function onPointerDown({ target, button, isPrimary, pointerId, clientX, clientY }) {
    if (button !== 0 || !isPrimary) return;
    live.justEnded = false;
    const element = /** @type {Element} */ (target);
    const card = cardOf(element);
    if (!card || card.locked || scene.view.own < 0) return;
    element.setPointerCapture(pointerId);
    const from = seen(element.closest(".card"));
    live.drag = { handle: card.handle, pointerId, start: { x: clientX, y: clientY }, from };
  }

  /** @param {PointerEvent<HTMLElement>} event */
  function onPointerMove(event) {
    const { drag } = live;
    if (!cloth || drag?.pointerId !== event.pointerId) return;
    const [dx, dy] = [event.clientX - drag.start.x, event.clientY - drag.start.y];
    const slop = event.pointerType === "mouse" ? SLOP.mouse : SLOP.touch;
    if (live.carried.length === 0 && Math.hypot(dx, dy) < slop) return;
    const cards = cardsOf(drag);
    if (cards.length === 0) return letGo(); // someone else was quicker
    const elements = cardsOn(event.currentTarget);
    live.carried = cards.map((card) => elements[scene.cards.indexOf(card)]);
    const point = { x: drag.from.x + dx, y: drag.from.y + dy };
    const { pose } = live.carried[0];
    const turn = clamp(pose.turn * 0.8 + (point.x - pose.x) * 0.25, -14, 14);
    const step = cloth.card * Math.min(0.25, 1 / cards.length);
    live.carried.forEach((element, at) => {
      const place = { x: point.x - at * step, y: point.y, z: 5000 - at };
      put(element, { ...place, turn, width: cloth.card * 1.08 });
    });
    drag.to = destination(cloth, scene, cards, point);
    setAim(drag.to);
  }

  /** @param {PointerEvent<HTMLElement>} event */
  function onPointerEnd(event) {
    const { drag } = live;
    if (drag?.pointerId !== event.pointerId) return;
    live.drag = null;
    if (live.carried.length === 0) return;
    letGo();
    const [carried, { to }] = [cardsOf(drag), drag];
    if (event.type !== "pointerup" || !to || carried.length === 0) return;
    const stays = carried.every((card) => samePlace(card, to));
    if (stays && to.kind !== "hand" && to.kind !== "table") return;
    // On the cloth, the first card is the one that lands at the point. Elsewhere they keep their order.
    const order = selected(scene).includes(carried[0]) ? selected(scene) : scene.cards;
    const cards = to.kind === "table" ? carried : order.filter((card) => carried.includes(card));
    act({ move: cards.map(({ handle }) => handle), to });
  }

  const ending = { onPointerUp: onPointerEnd, onPointerCancel: onPointerEnd };
  return { aim, live, handlers: { onPointerDown, onPointerMove, ...ending } };
}

/**
 * Where cards go that are let go; null if they go back. Only the free table has loose cards.
 * @param {Cloth} cloth
 * @param {Scene} scene
 * @param {Card[]} carried The one under the pointer first.
 * @param {Point} point Its centre.
 * @returns {Target | null}
 */
function destination(cloth, { view, cards }, carried, point) {
  const [free, [{ kind, index }]] = [view.game === "free", carried];
  const fromHand = kind === "hand" && index === view.own;
  const others = cards.filter((card) => !carried.some(({ handle }) => handle === card.handle));
  const reach = cloth.discards.card * 0.45;

  if (view.refereed) {
    const overHand = isOver(point, cloth.seats[view.own]);
    if (fromHand) return overHand ? null : DISCARDS;
    return kind === "deck" && overHand ? { kind: "hand", index: view.own } : null;
  }
  const pile = view.hands.findIndex(
    (hand, seat) => (hand.pile.length > 0 || seat === view.own) && isOver(point, cloth.piles[seat]),
  );
  if (pile >= 0) return { kind: "pile", index: pile };
  const seat = cloth.seats.findIndex((box) => isOver(point, box, 6));
  if (seat >= 0) {
    if (!view.hands[seat].reachable) return toSeat(view, seat);
    const hand = others.filter((card) => card.kind === "hand" && card.index === seat);
    const position = positionAmong(hand, point, cloth.hands[seat].rows);
    return { kind: "hand", index: seat, position };
  }
  const spread = cloth.spreads.findIndex((box) => isOver(point, box, 4));
  if (spread >= 0) return { kind: "spread", index: view.spreads[spread].number };

  // A card from the hand goes into the deck only when it is put squarely on it, in free play.
  const inDeck = others.filter((card) => card.kind === "deck");
  const laid = inDeck.map(({ pose }) => ({ ...cloth.deck, ...pose }));
  const deck = view.layout === "stack" ? [cloth.deck] : laid;
  const overDeck = (/** @type {number} */ margin) => deck.some((box) => isOver(point, box, margin));
  if (fromHand ? free && overDeck(-reach / 3) : overDeck(0)) return { kind: "deck", index: 0 };
  if (isOver(point, cloth.discards, reach) || (fromHand && overDeck(0))) return DISCARDS;
  if (!fromHand && isOver(point, cloth.piles[view.own], reach)) {
    return { kind: "pile", index: view.own };
  }
  if (view.setup.melds && isOver(point, cloth.melds)) return kind === "deck" ? null : NEW_SPREAD;
  if (!free) return fromHand ? DISCARDS : null;

  const [across, down] = range(cloth);
  /** @type {(offset: number, whole: number) => number} */
  const part = (offset, whole) => clamp(Math.round(500 + (1000 * offset) / whole), 0, 1000);
  const [x, y] = [part(point.x - cloth.table.x, across), part(point.y - cloth.table.y, down)];
  return { kind: "table", index: 0, x, y };
}

/** @type {(hand: Card[], point: Point, rows: number) => number} */
function positionAmong(hand, point, rows) {
  if (rows === 1) return hand.filter(({ pose }) => pose.x < point.x).length;
  const heights = hand.map(({ pose }) => pose.y);
  const [row] = heights.toSorted((a, b) => Math.abs(a - point.y) - Math.abs(b - point.y));
  return hand.filter(({ pose }) => pose.y < row || (pose.y === row && pose.x < point.x)).length;
}
