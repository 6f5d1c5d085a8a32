// The card table's element. It turns input into intents and moves the cards to where the view has
// them; the cards themselves are Python (board.py), and so is every rule.
import { createContext, useContext, useEffect, useLayoutEffect, useRef, useState } from "react";
import { cardsOn, keepTabStop, steer, useSize } from "../../components/felt.js";
import { put, seen } from "../../components/motion.js";
import { clamp } from "../../../ui/scripts/geometry.js";
import { usePredictions } from "../../../ui/scripts/predictions.js";
import { perform } from "./choreography.js";
import { loadCourts } from "./court.jsx";
import { areas, destination, freeSpot, laidOut } from "./places.js";

const Laid = createContext({ cards: [], spots: [] });
export const useCards = () => useContext(Laid).cards;
export const useSpots = () => useContext(Laid).spots;

const SLOP = 6;

/** The view with a card where it was dropped, until the server has answered. */
function moved(view, { handle, to }) {
  const card = [view.deck, view.table, ...view.hands.map((hand) => hand.cards)]
    .flat()
    .find((each) => each.handle === handle);
  if (!card || !to) return view;
  const after = (cards, pile) => {
    const rest = cards.filter((each) => each !== card);
    return pile === to.pile ? rest.toSpliced(to.position ?? rest.length, 0, { ...card, x: to.x, y: to.y }) : rest;
  };
  const hands = view.hands.map((hand, index) => ({ ...hand, cards: after(hand.cards, index) }));
  return { ...view, deck: after(view.deck, "deck"), table: after(view.table, "table"), hands };
}

function spotsOf(cloth, view, target) {
  const spot = (pile, { x, y, width, height }, count, holder = "") => {
    const style = { width, height, transform: `translate(${x - width / 2}px, ${y - height / 2}px)` };
    return { pile: String(pile), style, count, holder, aimed: pile === target };
  };
  const hands = view.hands.map((hand, index) => spot(index, cloth.hands[index], hand.cards.length, hand.holder));
  return [spot("deck", cloth.deck, view.deck.length), ...hands];
}

export function Cloth(props) {
  const { answers, scene, label, children } = props;
  const feltRef = useRef(null);
  const size = useSize(feltRef);
  const [predictions, predict] = usePredictions(answers, scene);
  const [aim, setAim] = useState(null);
  const live = useRef({ cards: [], drag: null }).current;

  const view = predictions.reduce(moved, props.view);
  const cloth = size && view.hands.length > 0 && areas(size, view);
  const cards = cloth ? laidOut(cloth, view) : [];
  const seated = view.own >= 0;

  useEffect(() => void loadCourts(), []);

  useLayoutEffect(() => {
    const elements = cardsOn(feltRef.current);
    const shuffled = live.scene === scene && view.shuffles > live.shuffles;
    const dragged = live.drag?.moving ? live.drag.element : null;
    perform({ cloth, before: live.cards, cards, elements, shuffled, dragged });
    keepTabStop(elements, elements.filter((_, index) => !cards[index].buried));
    Object.assign(live, { cards, scene, shuffles: view.shuffles });
  });

  const cardOf = (element) => cards[cardsOn(feltRef.current).indexOf(element.closest(".card"))];
  const usable = (card) => seated && card && !card.locked;

  function send(handle, to) {
    if (to.pile === "deck") props.onToDeck(handle);
    else if (to.pile === "table") props.onToTable(handle, to.x, to.y);
    else props.onToHand(handle, to.pile, to.position);
    predict({ handle, to });
  }

  function onClick(event) {
    const card = cardOf(event.target);
    if (!card || !seated || (live.dragEnded && event.detail > 0)) return;
    props.onFlip(card.handle, card.face === "back");
    predict({});
  }

  function onPointerDown(event) {
    live.dragEnded = false;
    const card = cardOf(event.target);
    if (!usable(card) || event.button !== 0 || !event.isPrimary) return;
    const element = event.target.closest(".card");
    element.setPointerCapture(event.pointerId);
    const { pointerId, clientX, clientY } = event;
    live.drag = { element, handle: card.handle, from: seen(element), pointerId, clientX, clientY };
  }

  function onPointerMove(event) {
    const { drag } = live;
    if (drag?.pointerId !== event.pointerId) return;
    const [dx, dy] = [event.clientX - drag.clientX, event.clientY - drag.clientY];
    if (!drag.moving && Math.hypot(dx, dy) < SLOP) return;
    drag.moving = true;
    const point = { x: drag.from.x + dx, y: drag.from.y + dy };
    const sway = drag.element.pose.turn * 0.8 + (point.x - drag.element.pose.x) * 0.25;
    put(drag.element, { ...point, turn: clamp(sway, -14, 14), width: cloth.card * 1.08, z: 5000 });
    drag.to = destination(cloth, cards, drag.handle, point);
    setAim(drag.to.pile);
  }

  function onPointerEnd(event) {
    const { drag } = live;
    if (drag?.pointerId !== event.pointerId) return;
    live.drag = null;
    if (!drag.moving) return;
    live.dragEnded = drag.element.dropped = true;
    setAim(null);
    if (event.type === "pointerup") send(drag.handle, drag.to);
  }

  function onKeyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const elements = cardsOn(feltRef.current);
    const near = Math.max(view.own, 0);
    const row = ({ pile }) => (pile === near ? 2 : typeof pile === "number" ? 0 : 1);
    const rows = [0, 1, 2].map((each) => elements.filter((_, at) => !cards[at].buried && row(cards[at]) === each));
    steer(event, rows.filter((each) => each.length));

    const card = cardOf(event.target);
    if (!usable(card) || event.repeat) return;
    const hand = event.code === "KeyH" ? view.own : event.code.match(/^Digit(\d)$/)?.[1] - 1;
    if (view.hands[hand]) send(card.handle, { pile: hand, position: view.hands[hand].cards.length });
    else if (event.code === "KeyT") send(card.handle, freeSpot(view));
    else if (event.code === "KeyB") send(card.handle, { pile: "deck" });
  }

  const laid = {
    cards: cards.map(({ handle, face, pile }) => ({ handle, face, pile: String(pile) })),
    spots: cloth ? spotsOf(cloth, view, aim) : [],
  };
  return (
    <div
      ref={feltRef}
      role="group"
      aria-label={label}
      className="felt"
      onClick={onClick}
      onKeyDown={onKeyDown}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerEnd}
      onPointerCancel={onPointerEnd}
    >
      <Laid value={laid}>{children}</Laid>
    </div>
  );
}
