// Following cards from one view to the next: a move that awaits its answer, and changing handles.

/** @import { Card, Kind, Seen, Target, View } from "./types.d.ts" */

/**
 * The view with cards where they were sent, until the server has answered.
 * @param {View} view
 * @param {{ move?: number[], to?: Target, draw?: true }} intent
 * @returns {View}
 */
export function predicted(view, { move = [], to, draw }) {
  if (draw) {
    const top = view.deck.slice(-1).map(({ handle }) => handle);
    return predicted(view, { move: top, to: { kind: "hand", index: view.own } });
  }
  const all = [view.deck, view.table, view.discards]
    .concat(view.hands.flatMap(({ cards, pile }) => [cards, pile]))
    .concat(view.spreads.map(({ cards }) => cards))
    .flat();
  const found = move.flatMap((handle) => all.filter((card) => card.handle === handle));
  if (!to || found.length < move.length) return view;
  const arriving = found.map((card) => ({ ...card, x: to.x, y: to.y, seat: view.own }));

  /** @type {(cards: Seen[], kind: Kind, index?: number) => Seen[]} */
  const after = (cards, kind, index = 0) => {
    const rest = cards.filter((card) => !found.includes(card));
    const here = kind === to.kind && index === to.index;
    return here ? rest.toSpliced(to.position ?? rest.length, 0, ...arriving) : rest;
  };
  const spreads = [...view.spreads, { number: -1, cards: [] }].map(({ number, cards }, at) => ({
    number: number === -1 ? -2 - at : number,
    cards: after(cards, "spread", number),
  }));
  return {
    ...view,
    deck: after(view.deck, "deck"),
    table: after(view.table, "table"),
    discards: after(view.discards, "discards"),
    spreads: spreads.filter(({ cards }) => cards.length > 0),
    hands: view.hands.map((hand, seat) => ({
      ...hand,
      cards: after(hand.cards, "hand", seat),
      pile: after(hand.pile, "pile", seat),
    })),
  };
}

/** @type {((gone: Card, come: Card) => boolean)[]} From the best match to the worst. */
const MATCHES = [
  (gone, come) => gone.face === come.face && gone.face !== "back",
  (gone, come) => gone.pile === come.pile,
  () => true,
];

/**
 * Gives each card the `key` of the element that is to show it. A card that enters or leaves a hand
 * changes its handle, so a handle that has come takes over the element of one that has gone.
 * @param {Card[]} before
 * @param {Card[]} cards
 * @returns {Card[]}
 */
export function keyed(before, cards) {
  const keys = new Map(before.map(({ handle, key }) => [handle, key]));
  const handles = new Set(cards.map(({ handle }) => handle));
  const gone = before.filter(({ handle }) => !handles.has(handle));
  for (const matches of MATCHES) {
    for (const come of cards.filter(({ handle }) => !keys.has(handle))) {
      const at = gone.findLastIndex((card) => matches(card, come));
      if (at >= 0) keys.set(come.handle, gone.splice(at, 1)[0].key);
    }
  }
  let highest = Math.max(0, ...before.map(({ key = 0 }) => key));
  return cards.map((card) => ({ ...card, key: keys.get(card.handle) ?? ++highest }));
}
