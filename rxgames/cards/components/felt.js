// The cloth that cards lie on: the cursor that makes it one tab stop.

export const cardsOn = (felt) => [...felt.querySelectorAll(".card")];

/** Leaves one of `cards` in the tab order: the one in focus, the last that was, or the first. */
export function keepTabStop(cards, reachable = cards) {
  const stop =
    reachable.find((card) => card === document.activeElement) ??
    reachable.find((card) => card.tabIndex === 0) ??
    reachable[0];
  for (const card of cards) {
    if ((card.tabIndex === 0) !== (card === stop)) card.tabIndex = card === stop ? 0 : -1;
  }
}

/** Moves the focus through `rows` of cards if the event is an arrow key, Home or End. */
export function steer(event, rows) {
  const cards = rows.flat();
  const row = rows.findIndex((each) => each.includes(event.target));
  if (row < 0) return;
  const across = (card) => Math.abs(card.pose.x - event.target.pose.x);
  const nearest = (others) => others?.reduce((best, card) => (across(card) < across(best) ? card : best));
  const next = {
    ArrowLeft: () => cards[cards.indexOf(event.target) - 1],
    ArrowRight: () => cards[cards.indexOf(event.target) + 1],
    ArrowUp: () => nearest(rows[row - 1]),
    ArrowDown: () => nearest(rows[row + 1]),
    Home: () => rows[row][0],
    End: () => rows[row].at(-1),
  }[event.key];
  if (!next) return;
  event.preventDefault();
  next()?.focus();
  keepTabStop(cards);
}
