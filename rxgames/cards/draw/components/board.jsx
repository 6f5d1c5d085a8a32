// The draw's cloth. It shows the cards, turns them, shuffles and deals them, and reads a pick. The
// shuffle is only a show: every card is the same until the server says what one of them holds.
import { createContext, useContext, useLayoutEffect, useMemo, useRef, useState } from "react";
import { cardsOn, keepTabStop, steer } from "../../components/felt.js";
import {
  glide, mustMove, put, riffle, RIFFLE_MS, seen, toss, travel, turnOver, wobble,
} from "../../components/motion.js";
import { useTimeout } from "../../../ui/scripts/effects.js";
import { usePredictions } from "../../../ui/scripts/predictions.js";
import { still } from "../../../ui/scripts/screen.js";
import { useSize } from "../../../ui/scripts/size.js";
import { celebrate } from "./confetti.js";
import { grid, handful, spanOf } from "./grid.js";
import { nameField, noteSent } from "./picker.js";
import { useShown } from "./room.jsx";
import { lastDrawn } from "./turns.js";

const Laid = createContext({ cards: [], spotlit: [], numbers: [] });
export const useLaid = () => useContext(Laid);

const TURN_MS = 440;
const GATHER_MS = 280;
const STAGES = { shown: [750, "mixing"], mixing: [TURN_MS + GATHER_MS + RIFFLE_MS, "dealt"] };

/** What a card says. `side` is what is drawn, and `face` what the card is known to be. */
function labelled({ mode }, { name = "", prize = "", passed = false, detail = "" }) {
  const side = prize && !passed ? "prize" : "blank";
  const [headline, byline] = mode === "names" ? [name, passed ? "" : prize] : [prize, name];
  return { face: side, side, headline, span: spanOf(headline), detail, byline, passed };
}
const DOWN = { face: "back", side: "back", headline: "", span: 1, detail: "", byline: "", passed: false };
const isSame = (card, before) => JSON.stringify(card) === JSON.stringify(before);

function cardsOf({ terms, standing }, turnOf, count, stage) {
  const listed = terms.prizes.flatMap(({ name, quantity }) => Array(quantity).fill(name));
  return Array.from({ length: count }, (_, card) => {
    const label = standing.labels[card];
    if (!terms.laid_out) return DOWN;
    if (turnOf.has(card)) return labelled(terms, turnOf.get(card));
    if (label !== undefined) return labelled(terms, terms.mode === "names" ? { name: label } : { prize: label });
    if (stage !== "shown" || terms.mode === "names") return DOWN;
    return { ...labelled(terms, { prize: listed[card] }), face: "back" };
  });
}

/** "shown", "mixing" and then "dealt" for a draw that nobody has picked from; a way to skip. */
function useOpening({ terms, turns, standing }, visible) {
  const [reached, setReached] = useState({});
  const begun = !visible || turns.length > 0 || standing.ending || still();
  const stage = begun ? "dealt" : (reached[terms.fingerprint] ?? "shown");
  const reach = (next) => setReached({ [terms.fingerprint]: next });
  const [wait, next] = STAGES[stage] ?? [false];
  useTimeout(() => reach(next), wait, terms.fingerprint);
  return [stage, () => reach("dealt")];
}

function mixAndDeal(elements, poses, centre, starts) {
  const count = elements.length;
  elements.forEach((element, index) => {
    const [from, depth] = [starts[index] ?? centre, count - 1 - index];
    const pile = { ...centre, y: centre.y - (depth / count) * 8, turn: wobble(index), z: poses[index].z };
    const mixed = riffle(pile, depth, count, TURN_MS + GATHER_MS);
    const dealt = toss(pile, poses[index], mixed.at(-1).at + index * Math.min(45, 600 / count));
    travel(element, [{ ...from, at: 0 }, { ...from, at: TURN_MS }, ...mixed, ...dealt]);
  });
}

export function Board({ answered, scene, label, onPick, children }) {
  const shown = useShown();
  const { terms, turns, standing, spot } = shown;
  const [feltRef, roomRef, skyRef] = [useRef(null), useRef(null), useRef(null)];
  const size = useSize(roomRef);
  const [waiting, predict] = usePredictions(answered, scene, { irreversible: true });
  const live = useRef({ cards: [] }).current;

  const layout = useMemo(
    () => (size && terms.cards ? (terms.laid_out ? grid(terms.cards, size) : handful(size)) : null),
    [size, terms.cards, terms.laid_out],
  );
  const [stage, skip] = useOpening(shown, layout !== null);
  const turnOf = new Map(turns.map((turn) => [turn.card, turn]));
  const cards = cardsOf(shown, turnOf, layout?.poses.length ?? 0, stage).map((card, index) => ({
    ...card,
    number: index + 1,
    picked: turnOf.has(index) && terms.laid_out,
    own: !terms.hosting && index === standing.own,
    closed: !terms.laid_out || !standing.may_pick || card.face !== "back",
    chosen: terms.laid_out && (waiting.includes(index) || shown.held.includes(index)),
  })).map((card, index) => (isSame(card, live.cards[index]) ? live.cards[index] : card));

  // A deck keeps its last cards on show, having no place to leave them. A guest sees only their own.
  const forRoom = terms.mode === "names" || shown.projecting;
  const kept = forRoom ? lastDrawn(turns) : turns.filter((turn) => turn.card === standing.own);
  // Someone who is to pick from a deck is shown its numbers.
  const byNumber = !terms.laid_out && !forRoom && standing.may_pick;
  const lit = spot?.turns ?? (terms.laid_out || byNumber ? [] : kept);
  const spotlit = lit.map(({ card }) => ({
    ...(turnOf.has(card) ? labelled(terms, turnOf.get(card)) : DOWN),
    number: card + 1,
  }));
  const numbers = Array.from({ length: byNumber ? terms.cards : 0 }, (_, card) => ({
    number: card + 1,
    taken: turnOf.has(card) || waiting.includes(card) || shown.held.includes(card),
  }));

  useLayoutEffect(() => {
    if (!layout) return;
    const elements = cardsOn(feltRef.current);
    const starts = elements.map(seen);
    const width = Math.min(Math.max(layout.card, 84), size.width / 3.6);
    const centre = { x: size.width / 2, y: size.height / 2, turn: 0, width, z: 0 };
    const changed = cards.flatMap((card, index) => (card.side === live.cards[index]?.side ? [] : [index]));
    const pace = Math.min(60, (stage === "dealt" ? 900 : 160) / changed.length);
    elements.forEach((element, index) => {
      turnOver(element, Math.max(0, changed.indexOf(index)) * pace, stage === "dealt" ? 560 : 320);
      const pose = layout.poses[index];
      if (!starts[index] && stage === "dealt") put(element, pose);
      else if (mustMove(element, pose) || live.hurried) glide(element, starts[index] ?? centre, pose);
    });
    if (stage === "mixing" && live.stage === "shown") mixAndDeal(elements, layout.poses, centre, starts);

    const big = feltRef.current.querySelector(".spotlit");
    feltRef.current.querySelectorAll(".spotlit").forEach((card, index) => {
      turnOver(card, index * Math.min(90, 900 / lit.length), 600);
    });
    const fresh = live.draw === terms.fingerprint ? turns.slice(live.turns) : [];
    const won = fresh.find((turn) => turn.prize && (spot ? turn.card === spot.turns[0].card : terms.mode === "quick"));
    if (won && !(shown.projecting && terms.mode === "names")) celebrate(skyRef.current, big ?? elements[won.card]);

    if (terms.laid_out) keepTabStop(elements);
    Object.assign(live, { cards, stage, hurried: false, draw: terms.fingerprint, turns: turns.length });
  });

  function hurry() {
    if (stage === "dealt") return;
    live.hurried = true;
    skip();
  }

  function onClick(event) {
    hurry();
    if (spot && event.detail > 0) return event.detail === 1 && shown.dismiss();
    const number = event.target.closest(".numbers button");
    if (!terms.laid_out && !number) return document.querySelector(".picker [name=number]")?.focus();
    const index = number ? number.value - 1 : cardsOn(feltRef.current).indexOf(event.target.closest(".card"));
    if (!number && (index < 0 || cards[index].face !== "back" || cards[index].chosen || standing.ending)) return;
    const name = noteSent();
    onPick(index, name);
    predict(index);
    if (!terms.hosting && !name.trim()) nameField()?.focus();
  }

  function onKeyDown(event) {
    const elements = cardsOn(feltRef.current);
    const rows = Array.from({ length: Math.ceil(elements.length / layout.columns) }, (_, row) =>
      elements.slice(row * layout.columns, (row + 1) * layout.columns),
    );
    if (event.key !== "Tab") hurry();
    steer(event, rows);
  }

  return (
    <div
      ref={feltRef}
      role="group"
      aria-label={label}
      className="felt"
      style={{ minHeight: layout?.height, "--many": lit.length > 1 && size ? `${grid(lit.length, size).card}px` : undefined }}
      data-stage={stage}
      data-small={layout?.card < 64}
      data-tiny={layout?.card < 46}
      data-rolling={standing.cue === "roll"}
      data-deck={!terms.laid_out}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <div ref={roomRef} className="elbow-room" />
      <Laid value={{ cards, spotlit, numbers }}>{children}</Laid>
      <canvas ref={skyRef} className="confetti" aria-hidden />
    </div>
  );
}
