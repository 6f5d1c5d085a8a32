// Where everything lies on a cloth of a given size. The viewer's hand is at the bottom, the other
// hands along the top, and the deck and the played cards in between.
import { clamp } from "../../../ui/scripts/geometry.js";
import { TALL, wobble } from "../../components/motion.js";

const MARGIN = 10;
const LABEL = 24;

/** The cloth's areas, each as { x, y, width, height } around its centre. */
export function areas({ width, height }, view) {
  const card = Math.round(clamp(Math.min(width / 5.2, height / 6.3, (height - 150) / 3.7), 40, 132));
  const near = Math.max(view.own, 0);
  const others = view.hands.length - 1;
  const columns = Math.min(others, width < 600 && height >= 400 ? 4 : 7);
  const rows = others && Math.ceil(others / columns);
  const small = Math.round(card * (rows > 1 ? 0.5 : 0.62));
  const rowHeight = small * TALL + LABEL + 14;
  const nearHeight = card * TALL + LABEL + 22;

  const hands = view.hands.map((_, index) => {
    if (index === near) {
      const y = height - MARGIN - nearHeight / 2;
      return { x: width / 2, y, width: width - 2 * MARGIN, height: nearHeight, card };
    }
    const seat = (index - near - 1 + view.hands.length) % view.hands.length;
    const row = Math.floor(seat / columns);
    const share = Math.min((width - MARGIN) / columns, 340);
    const x = width / 2 + ((seat % columns) - (Math.min(columns, others - row * columns) - 1) / 2) * share;
    const y = MARGIN + (row + 0.5) * rowHeight;
    return { x, y, width: share - MARGIN, height: rowHeight - 4, card: small };
  });

  const top = MARGIN + rows * rowHeight;
  const bottom = height - MARGIN - nearHeight;
  const table = { x: width / 2, y: (top + bottom) / 2, width: width - 2 * MARGIN, height: bottom - top };
  const deck = { x: width / 2, y: table.y, width: card, height: card * TALL };
  return { card, hands, table, deck };
}

export const stacked = ({ deck, card }, index) => ({
  x: deck.x - index * 0.07,
  y: deck.y - index * 0.17,
  turn: wobble(index) * 0.9,
  width: card,
  z: 100 + index,
});

/** A half circle or, on a table too low for one, a shallow arc. */
function fanned({ table, card }, index, count) {
  const low = table.height < card * 2.7;
  const sweep = low ? Math.min(count * 2, 36) : Math.min(count * 7, 200);
  const turn = count > 1 ? sweep * (index / (count - 1) - 0.5) : 0;
  const room = table.width / 2 - card * 0.85;
  const radius = low ? Math.min(room * 3, card * 10) : Math.min(table.height - card * 1.7, room, card * 1.7);
  const angle = (turn * Math.PI) / 180;
  const drop = (radius * (1 + Math.cos((sweep * Math.PI) / 360))) / 2 + card * 0.08;
  return { x: table.x + radius * Math.sin(angle), y: table.y + drop - radius * Math.cos(angle), turn };
}

/** In as few rows as leave every card's corner readable. */
function spread({ table, card }, index, count) {
  const room = table.width - card - 8;
  const rows = [1, 2, 4].find((each) => room / (count / each) >= card * 0.22) ?? 4;
  const across = Math.floor(count / rows); // the last row takes the rest, so suits keep a row each
  const row = Math.min(rows - 1, Math.floor(index / across));
  const longest = count - across * (rows - 1);
  const step = Math.min(card * 0.42, room / Math.max(1, longest - 1));
  const down = clamp((table.height - card * TALL - 12) / Math.max(1, rows - 1), 0, card * TALL + 10);
  return {
    x: table.x + (index - row * across - (longest - 1) / 2) * step,
    y: table.y + (row - (rows - 1) / 2) * down,
    turn: 0,
  };
}

function held(area, index, count) {
  const step = Math.min(area.card * 0.62, (area.width - area.card * 1.3) / Math.max(1, count - 1));
  const offset = index - (count - 1) / 2;
  const bend = count > 1 ? offset / ((count - 1) / 2) : 0;
  const arc = Math.min(count - 1, 4) / 4;
  return {
    x: area.x + offset * step,
    y: area.y - LABEL / 2 + (bend * bend - 0.5) * arc * area.card * 0.09,
    turn: bend * arc * 7,
    width: area.card,
    z: 300 + index,
  };
}

const reach = ({ table, card }) => [table.width - card, Math.max(1, table.height - card * TALL)];

/** Every card of a view, in reading order, with its `pile` and its `pose`. */
export function laidOut(cloth, view) {
  const shape = { fan: fanned, spread }[view.layout];
  const [across, down] = reach(cloth);
  const deck = view.deck.map((card, index, all) => {
    const pose = { ...stacked(cloth, index), ...shape?.(cloth, index, all.length) };
    return { ...card, pile: "deck", pose, buried: !shape && index < all.length - 1 };
  });
  const table = view.table.map(({ x = 0, y = 0, ...card }, index) => {
    const place = { x: cloth.table.x + (x / 1000 - 0.5) * across, y: cloth.table.y + (y / 1000 - 0.5) * down };
    const pose = { ...place, turn: wobble(card.handle) * 4, width: cloth.card, z: 200 + index };
    return { ...card, pile: "table", pose };
  });
  const hands = view.hands.flatMap(({ cards, reachable }, hand) =>
    cards.map((card, index) => {
      const pose = held(cloth.hands[hand], index, cards.length);
      return { ...card, pile: hand, pose, locked: !reachable };
    }),
  );
  return [...deck, ...table, ...hands];
}

/** Where a card that is let go at `point` belongs: { pile } and, by pile, `position` or `x`, `y`. */
export function destination(cloth, cards, handle, point) {
  const over = ({ x, y, width, height }) =>
    Math.abs(point.x - x) <= width / 2 && Math.abs(point.y - y) <= height / 2;
  const among = (pile) => cards.filter((card) => card.pile === pile && card.handle !== handle);
  const hand = cloth.hands.findIndex(over);
  if (hand >= 0) return { pile: hand, position: among(hand).filter((card) => card.pose.x < point.x).length };
  if (over(cloth.deck) || among("deck").some(({ pose }) => over({ ...cloth.deck, x: pose.x, y: pose.y }))) {
    return { pile: "deck" };
  }
  const [across, down] = reach(cloth);
  const part = (offset, whole) => clamp(Math.round(500 + (1000 * offset) / whole), 0, 1000);
  return { pile: "table", x: part(point.x - cloth.table.x, across), y: part(point.y - cloth.table.y, down) };
}

/** A place beside the deck for a card that is played by keyboard. */
export function freeSpot(view) {
  const spots = [500, 0, 1000].flatMap((y) => [700, 820, 940, 300, 180, 60].map((x) => ({ x, y })));
  const taken = (spot) => view.table.some(({ x = 0, y = 0 }) => x === spot.x && y === spot.y);
  return { pile: "table", ...(spots.find((spot) => !taken(spot)) ?? spots[0]) };
}
