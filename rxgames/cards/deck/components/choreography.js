// Works out, from the cards as they were and as they are, which one moves how and when.
import {
  glide, mustMove, put, riffle, RIFFLE_MS, seen, toss, travel, turnOver,
} from "../../components/motion.js";
import { stacked } from "./places.js";

/** `elements` are those of `cards`, in order. Those that are `carried` stay under the finger. */
export function perform({ cloth, before, cards, elements, shuffled, carried }) {
  // Every position is read before any is written, so that the browser lays out only once.
  const was = new Map(before.map((card, order) => [card.key, { ...card, order }]));
  const sighted = new Map(cards.map((card, index) => [card.key, seen(elements[index])]));
  // Ordering the deck moves faces between handles. It is the faces that should be seen to move.
  const keyOf = new Map(before.map((card) => [`${card.pile} ${card.face}`, card.key]));
  const origin = ({ face, pile, key }) =>
    [face, "back"].includes(was.get(key)?.face) || face === "back" ? key : (keyOf.get(`${pile} ${face}`) ?? key);

  const leaving = cards
    .filter(({ key, pile }) => was.has(key) && was.get(key).pile !== pile)
    .sort((a, b) => was.get(b.key).order - was.get(a.key).order);
  const turning = cards.filter(({ key, face }) => (was.get(key)?.face === "back") !== (face === "back"));
  const gap = Math.min(leaving[0]?.pile === "deck" ? 22 : 70, 1500 / leaving.length);
  const inDeck = cards.filter((card) => card.pile === "deck").length;

  cards.forEach((card, index) => {
    const element = elements[index];
    const from = sighted.get(origin(card)) ?? sighted.get(card.key);
    const queue = leaving.indexOf(card);
    const wave = Math.max(0, turning.indexOf(card)) * Math.min(40, 620 / turning.length);
    if (shuffled && card.pile === "deck") turnOver(element, 0, 240);
    else turnOver(element, queue < 0 ? wave : queue * gap + 60);

    if (carried.includes(element)) return;
    if (!from) {
      const aloft = { ...card.pose, y: card.pose.y - cloth.card * 0.9, turn: index * 1.5 - 40 };
      if (card.pile === "deck") glide(element, aloft, card.pose, index * 5);
      else put(element, card.pose);
    } else if (shuffled && card.pile === "deck") {
      const pile = stacked(cloth.deck, index);
      const start = Math.hypot(from.x - pile.x, from.y - pile.y) > 4 ? 260 : 1;
      const home = { ...card.pose, at: start + 2 * RIFFLE_MS + 320 + index * 3 };
      const twice = [start, start + RIFFLE_MS].flatMap((at) => riffle(pile, index, inDeck, at));
      travel(element, [{ ...from, at: 0 }, ...twice, home]);
    } else if (queue >= 0 && !element.dropped) {
      travel(element, [{ ...from, at: 0 }, ...toss(from, card.pose, queue * gap)]);
    } else if (mustMove(element, card.pose) || origin(card) !== card.key) {
      glide(element, from, card.pose, card.pile === "deck" && !element.dropped ? index * 6 : 0);
    }
    element.dropped = false;
  });
}
