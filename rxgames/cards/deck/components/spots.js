// The marks on the cloth: a box for each seat and each pile, and who played each card of a trick.
import { nameOf, sideBySide } from "./places.js";

/** @import { Box, Cloth, Kind, View } from "./types.d.ts" */

/**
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
    ...view.spreads.map((one, at) =>
      spot("spread", one.number, cloth.spreads[at], one.cards.length),
    ),
    ...trick.map(({ seat = 0 }, at) => {
      const { x } = sideBySide({ ...cloth.discards, card: width }, at, places);
      return spot("player", seat, { ...cloth.discards, x, width }, at);
    }),
  ].filter(Boolean);
}
