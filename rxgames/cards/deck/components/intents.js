// What a tap, a key or a button of the bar asks for. What a game makes of a tap is in the
// view's `gestures`, and the server decides what comes of it.

/** @import { Card, Intent, Place, Scene, Selection, Target, View } from "./types.d.ts" */

/** @type {Place} */
export const DISCARDS = { kind: "discards", index: 0 };
/** @type {Place} */
export const NEW_SPREAD = { kind: "spread", index: -1 };
/** @type {Selection} */
export const NOTHING = { on: false, handles: [] };

/** @type {(a: Place, b: Place) => boolean} */
export const samePlace = (a, b) => a.kind === b.kind && a.index === b.index;
/** @type {(view: View) => Place} */
const ownHand = (view) => ({ kind: "hand", index: view.own });
/** @type {(view: View) => Place} */
const ownPile = (view) => ({ kind: "pile", index: view.own });
/** @type {(cards: Card[], place: Place) => Card[]} */
const at = (cards, place) => cards.filter((card) => samePlace(card, place));
/** @type {(cards: { handle: number }[], to: Target) => Intent | null} */
const move = (cards, to) => (cards.length ? { move: cards.map((card) => card.handle), to } : null);
/** @type {(cards: Card[]) => Intent} */
const flip = (cards) => ({
  turn: cards.map((card) => card.handle),
  up: cards.some((card) => card.face === "back"),
});

/** @type {(view: View, seat: number) => Place} */
export const toSeat = (view, seat) => ({
  kind: seat !== view.own && seat < view.seats ? view.gestures.gives_to : "hand",
  index: seat,
});

/**
 * In the order in which they were picked.
 * @param {Scene} scene
 */
export function selected({ cards, selection }) {
  if (selection.pile) return at(cards, selection.pile);
  return selection.handles.flatMap((handle) => cards.filter((card) => card.handle === handle));
}

/**
 * Which buttons the bar shows.
 * @param {Scene} scene
 */
export function barMode(scene) {
  const { view, selection } = scene;
  const chosen = selected(scene);
  if (view.refereed) return chosen.length === view.mine.passes ? "pass" : "choose";
  if (chosen.length === 0) return selection.on && !selection.pile ? "choose" : "idle";
  if (selection.pile) return selection.pile.kind;
  if (!chosen.every((card) => samePlace(card, ownHand(view)))) return "cards";
  return selection.passing || view.mine.choosing ? "pass" : "hand";
}

/**
 * The cards that go along with this one, which comes first.
 * @type {(scene: Scene, card: Card) => Card[]}
 */
export function carriedWith(scene, card) {
  const chosen = selected(scene);
  const trick = scene.view.gestures.taps[card.kind] === "take_trick";
  const group = chosen.includes(card) ? chosen : trick ? at(scene.cards, card) : [];
  return [card, ...group.filter((other) => other !== card)];
}

/**
 * Picks a card or puts it back. A card on top of a stack stands for the whole stack.
 * @type {(scene: Scene, card: Card) => Intent | null}
 */
export function pick({ view, selection }, card) {
  const { kind, index, handle } = card;
  if (view.refereed && !(view.mine.passes && view.mine.playable.includes(handle))) return null;
  if (card.inStack) {
    const again = selection.pile && samePlace(selection.pile, card);
    return { select: again ? NOTHING : { on: false, handles: [], pile: { kind, index } } };
  }
  const others = selection.handles.filter((other) => other !== handle);
  const handles = others.length < selection.handles.length ? others : [...others, handle];
  return { select: { on: selection.on, handles: handles.slice(-view.mine.passes) } };
}

/**
 * A tap on a place while cards of the hand are selected sends them there, unless it is the deck.
 * @type {(scene: Scene, place: Place) => Intent | null}
 */
export function sendTo(scene, place) {
  const { view } = scene;
  const holding = ["hand", "pass"].includes(barMode(scene));
  if (view.refereed || !holding || ["deck", "table"].includes(place.kind)) return null;
  if (samePlace(place, ownHand(view))) return null;
  const { kind, index } = place;
  return move(selected(scene), kind === "hand" ? toSeat(view, index) : { kind, index });
}

/** @type {(scene: Scene, card: Card) => Intent | null} */
export function tap(scene, card) {
  const { view, cards, selection } = scene;
  const sending = sendTo(scene, card);
  if (sending) return sending;
  if (card.locked) return flip([card]); // for the server to say why not
  const selecting = !view.refereed && (selection.on || barMode(scene) !== "idle");
  const gesture = selecting ? "pick" : view.gestures.taps[card.kind];
  const isPlayable = samePlace(card, ownHand(view)) && card.face !== "back";
  if (gesture === "play") return isPlayable ? move([card], DISCARDS) : flip([card]);
  if (gesture === "flip") return flip([card]);
  if (gesture === "draw") return { draw: true };
  if (gesture === "take_top") return move(at(cards, card).slice(-1), ownHand(view));
  if (gesture === "take_trick") return move(at(cards, card), ownPile(view));
  return pick(scene, card);
}

/**
 * @param {Scene} scene
 * @param {string} name A button's `data-command`.
 * @param {number} seat Its `data-seat`.
 * @returns {Intent | null}
 */
export function command(scene, name, seat) {
  const { view, cards, selection } = scene;
  const chosen = selected(scene);
  /** @type {Record<string, () => Intent | null>} */
  const commands = {
    draw: () => ({ draw: true }),
    select: () => ({ select: { on: true, handles: [] } }),
    cancel: () => ({ select: NOTHING }),
    pass: () => ({ select: { ...selection, passing: true } }),
    pass_to: () => move(chosen, { kind: "pile", index: seat }),
    play: () => move(chosen, DISCARDS),
    lay: () => move(chosen, NEW_SPREAD),
    flip: () => flip(selection.pile?.kind === "deck" ? chosen.slice(-1) : chosen),
    to_hand: () => move(chosen, ownHand(view)),
    to_pile: () => move(chosen, ownPile(view)),
    take_top: () => move(chosen.slice(-1), ownHand(view)),
    take_trick: () => move(at(cards, DISCARDS), ownPile(view)),
    pick_up: () => ({ move: view.mine.passed, to: ownHand(view) }),
  };
  return commands[name]();
}

/**
 * A key, with the focus on a card. It moves the selection, or else that card.
 * @param {Scene} scene
 * @param {Card} card
 * @param {{ code: string, shiftKey: boolean }} key
 * @returns {Intent | null}
 */
export function press(scene, card, { code, shiftKey }) {
  const { view, cards } = scene;
  if (shiftKey && !card.locked) {
    if (code === "Space" || code === "Enter") return pick(scene, card);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[code];
    if (!step || !samePlace(card, ownHand(view))) return null;
    const position = Math.max(0, at(cards, card).indexOf(card) + step);
    return move([card], { ...ownHand(view), position });
  }
  const seat = Number(code.match(/^Digit(\d)$/)?.[1]) - 1;
  /** @type {Record<string, Target>} */
  const targets = {
    KeyH: ownHand(view),
    KeyM: ownPile(view),
    KeyP: DISCARDS,
    KeyL: NEW_SPREAD,
    KeyB: { kind: "deck", index: 0 },
    KeyT: freeSpot(view),
  };
  const to = view.hands[seat] ? toSeat(view, seat) : targets[code];
  const chosen = selected(scene);
  return to ? move(chosen.length > 0 ? chosen : card.locked ? [] : [card], to) : null;
}

/**
 * A place on the cloth, clear of the piles, for a card that is put there by keyboard.
 * @type {(view: View) => Target}
 */
function freeSpot(view) {
  const spots = [0, 1000].flatMap((y) => [0, 1000, 200, 800, 400, 600].map((x) => ({ x, y })));
  const taken = view.table.map(({ x = 0, y = 0 }) => `${x} ${y}`);
  const spot = spots.find(({ x, y }) => !taken.includes(`${x} ${y}`)) ?? spots[0];
  return { kind: "table", index: 0, ...spot };
}
