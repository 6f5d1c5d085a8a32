// The card table's element. It turns input into intents and moves the cards to where the view has
// them; the cards and the bar are Python (board.py, bar.py), and so is every rule.
import { createContext, useContext, useEffect, useLayoutEffect, useRef, useState } from "react";
import { usePredictions } from "../../../ui/scripts/predictions.js";
import { useSize } from "../../../ui/scripts/size.js";
import { cardsOn, keepTabStop, steer } from "../../components/felt.js";
import { areas } from "./areas.js";
import { forget } from "./asking.js";
import { perform } from "./choreography.js";
import { loadCourts } from "./court.jsx";
import { useDragging } from "./dragging.js";
import { keyed, predicted } from "./following.js";
import { barMode, command, NOTHING, pick, press, selected, sendTo, tap } from "./intents.js";
import { laidOut, nameOf, spotsOf } from "./places.js";

const SAME_PLACE_PX = 20;
const DOUBLE_TAP_MS = 300;

const Laid = createContext({ cards: [], spots: [], mode: "idle" });
export const useCards = () => useContext(Laid).cards;
export const useSpots = () => useContext(Laid).spots;
export const useBarMode = () => useContext(Laid).mode;

/** A selection lasts until the next shuffle. A round that begins with passing begins selecting. */
function useSelection(view, scene) {
  const [made, setMade] = useState(null);
  const round = `${scene} ${view.shuffles} ${view.mine.choosing}`;
  const selection = made?.round === round ? made : { ...NOTHING, on: view.mine.choosing };
  return [selection, (next) => setMade({ ...next, round })];
}

/** Whether the referee has said that it will accept this. Nothing else is shown before its answer. */
const isAllowed = (mine, { draw, move }) =>
  draw ? mine.may_draw : move?.length === (mine.passes || 1) && move.every((one) => mine.playable.includes(one));

/** The cards that the arrow keys reach, in three rows: other seats, the table, the viewer's hand. */
function rowsOf(cards, elements, near) {
  const row = ({ kind, index }) => {
    if (kind !== "hand" && kind !== "pile") return 1;
    return index !== near ? 0 : kind === "hand" ? 2 : 1;
  };
  return [0, 1, 2]
    .map((each) => elements.filter((_, at) => !cards[at].buried && row(cards[at]) === each))
    .filter((each) => each.length);
}

export function Cloth(props) {
  const { answered, scene: game, label, bar, children } = props;
  const feltRef = useRef(null);
  const size = useSize(feltRef);
  const [predictions, predict] = usePredictions(answered, game);
  const live = useRef({ cards: [], focus: null }).current;

  const view = predictions.reduce(predicted, props.view);
  const [selection, select] = useSelection(view, game);
  const cloth = size && view.hands.length > 0 ? areas(size, view) : null;
  const cards = cloth ? keyed(live.cards, laidOut(cloth, view)) : [];
  const scene = { view, cards, selection };
  const seated = view.own >= 0;

  const cardOf = (element) => cards[cardsOn(feltRef.current).indexOf(element.closest(".card"))];
  const dragging = useDragging(cloth, scene, cardOf, act);

  useEffect(() => void loadCourts(), []);
  useEffect(() => forget, [game, view.game]);

  useLayoutEffect(() => {
    const elements = cardsOn(feltRef.current);
    const shuffled = live.game === game && view.shuffles > live.shuffles;
    perform({ cloth, before: live.cards, cards, elements, shuffled, carried: dragging.live.carried });
    const onTop = elements.filter((_, at) => !cards[at].buried);
    keepTabStop(elements, onTop);
    // The focus stays at the table when the button or the card that had it goes.
    const lost = live.focus && !live.focus.isConnected && document.activeElement === document.body;
    if (lost) onTop.find((card) => card.tabIndex === 0)?.focus({ preventScroll: true });
    Object.assign(live, { cards, game, shuffles: view.shuffles });
  });

  function act(intent) {
    if (!intent || !seated) return;
    select(intent.select ?? NOTHING);
    if (intent.select) return;
    if (intent.draw) props.onDraw();
    else if (intent.turn) props.onTurn(intent.turn, intent.up);
    else {
      const { kind, index, position = -1, x = 0, y = 0 } = intent.to;
      props.onMove(intent.move, kind, index, position, x, y);
    }
    if (!view.refereed || isAllowed(view.mine, intent)) predict(intent);
  }

  /** Whoever plays a card by keyboard wants another from their hand next. */
  function stayInHand(card, intent) {
    const inHand = (one) => one.kind === "hand" && one.index === view.own;
    if (!intent?.move || !inHand(card) || inHand(intent.to) || intent.to.kind === "table") return;
    const left = cards.filter((one) => inHand(one) && !intent.move.includes(one.handle));
    const next = left.find((one) => cards.indexOf(one) >= cards.indexOf(card)) ?? left.at(-1);
    cardsOn(feltRef.current)[cards.indexOf(next)]?.focus();
  }

  /** A quick second tap on the deck is meant for the deck, not for the card that is flying off it. */
  function aimedAt({ target, detail, clientX, clientY }) {
    const { x, y } = feltRef.current.getBoundingClientRect();
    const liesHere = (element) => {
      const pose = element.closest(".card")?.pose;
      return !pose || Math.hypot(clientX - x - pose.x, clientY - y - pose.y) < pose.width;
    };
    if (detail === 0 || liesHere(target)) return target;
    return document.elementsFromPoint(clientX, clientY).find(liesHere) ?? target;
  }

  function tapped(target, shiftKey) {
    const card = cardOf(target);
    if (card) return shiftKey && !card.locked ? pick(scene, card) : tap(scene, card);
    const { kind, index } = target.closest(".spot:not([data-kind=player])")?.dataset ?? {};
    const sending = kind && sendTo(scene, { kind, index: Number(index) });
    return sending ?? (selection.on ? null : { select: NOTHING });
  }

  /** Not every browser counts taps in `detail`, which is 0 for a key. */
  function isSecondHalf({ detail, timeStamp, clientX, clientY }) {
    const first = live.moved;
    if (!first || detail === 0) return false;
    const quick = detail > 1 || timeStamp - first.timeStamp < DOUBLE_TAP_MS;
    return quick && Math.hypot(clientX - first.clientX, clientY - first.clientY) < SAME_PLACE_PX;
  }

  function onClick(event) {
    const { target, detail, shiftKey, timeStamp, clientX, clientY } = event;
    const button = target.closest("[data-command]");
    if (!button && (!target.closest(".felt") || (dragging.live.justEnded && detail > 0))) return;
    // The second half of a double tap would move whichever card had slid under the finger.
    if (isSecondHalf(event)) return;
    const intent = button
      ? command(scene, button.dataset.command, Number(button.dataset.seat))
      : tapped(aimedAt(event), shiftKey);
    const once = intent?.draw ? view.gestures.draws_one : intent?.move && !button;
    live.moved = once && { timeStamp, clientX, clientY };
    if (detail === 0 && cardOf(target)) stayInHand(cardOf(target), intent);
    act(intent);
  }

  function onKeyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const card = cardOf(event.target);
    if (!card) return;
    const intent = event.repeat ? null : press(scene, card, event);
    if (intent) {
      event.preventDefault();
      stayInHand(card, intent);
      act(intent);
    } else steer(event, rowsOf(cards, cardsOn(feltRef.current), Math.max(view.own, 0)));
  }

  const chosen = selected(scene);
  const lit = [dragging.aim, chosen.length > 0 && selection.pile].filter(Boolean).map(nameOf);
  const laid = {
    cards: cards.map((card) => {
      const { key, face, pile, kind } = card;
      const own = (kind === "hand" || kind === "pile") && card.index === view.own;
      const place = own ? `own-${kind}` : kind === "spread" ? kind : pile;
      const playable = place === "own-hand" && view.mine.playable.includes(card.handle);
      const barred = place === "own-hand" && !playable && view.mine.playable.length + view.mine.may_draw > 0;
      return { key, face, pile, place, playable, barred, chosen: chosen.includes(card) && !card.buried };
    }),
    spots: cloth ? spotsOf(cloth, view, lit) : [],
    mode: barMode(scene),
  };
  return (
    <div
      className="cloth"
      data-refereed={view.refereed || undefined}
      data-measured={Boolean(cloth)}
      data-at-rest={view.at_rest || undefined}
      style={{ "--hand": `${cloth?.seats[Math.max(view.own, 0)].height ?? 0}px` }}
      onClick={onClick}
      onKeyDown={onKeyDown}
      onKeyUp={(event) => event.shiftKey && event.code === "Space" && event.preventDefault()}
      onFocus={({ target }) => (live.focus = target)}
    >
      <Laid value={laid}>
        <div ref={feltRef} role="group" aria-label={label} className="felt" {...dragging.handlers}>
          {children}
        </div>
        {bar}
      </Laid>
    </div>
  );
}
