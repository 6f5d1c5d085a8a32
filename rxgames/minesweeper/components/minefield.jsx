// The board's element. It turns input into intents and works out which rows to show; the rows and
// cells themselves are Python (minefield.py), and so is every rule.
import { createContext, useContext, useEffect, useLayoutEffect, useRef, useState } from "react";
import { cellAt, placeOf, useCursor } from "../../ui/scripts/grid.js";
import { useListeners } from "../../ui/scripts/effects.js";
import { usePredictions } from "../../ui/scripts/predictions.js";
import { still } from "../../ui/scripts/screen.js";
import { play } from "../../ui/scripts/sound.js";
import { createStore } from "../../ui/scripts/store.js";
import { patched } from "./layers.js";
import { useReplay } from "./replay.jsx";
import { listenToMouse } from "./gestures.js";
import { bringIntoView } from "./panning.js";
import { forgetPinch, listenToPinch } from "./pinch.js";
import { block, isNumber, predicted } from "./predict.js";
import { listenToTouch } from "./touch.js";

const READABLE_CELL = 24;

const Rows = createContext([]);
export const useRows = () => useContext(Rows);

const extraFlags = createStore(0);
export const useExtraFlags = extraFlags.use;

const flagsIn = (faces) => faces.split(/[FW]/).length - 1;

/** Each row with its cells' notes, "light:odds", joined by commas: still a string to compare. */
function annotated(rows, lights, { odds, usual_odds: usual }) {
  const plain = usual === null && Object.keys(lights).length === 0;
  return rows.map((faces, row) => {
    const note = (face, col) => {
      const index = row * faces.length + col;
      const chance = "#F?".includes(face) && usual !== null ? (odds[index] ?? usual) : "";
      return lights[index] || chance !== "" ? `${lights[index] ?? ""}:${chance}` : "";
    };
    return { faces, notes: plain ? "" : Array.from(faces, note).join().replace(/,+$/, "") };
  });
}

/** Lets a large opening fade in outwards from where it began. */
function ripple(grid, before, after, [fromRow, fromCol]) {
  if (before.length !== after.length || still()) return;
  const opened = after.flatMap((faces, row) =>
    faces === before[row]
      ? []
      : [...faces].flatMap((face, col) => (face !== "F" && face !== before[row][col] ? [[row, col]] : [])),
  );
  if (opened.length < 10 || opened.length > 400) return;
  for (const [row, col] of opened) {
    const delay = Math.min(140, 12 * Math.hypot(row - fromRow, col - fromCol));
    cellAt(grid, [row, col]).animate({ opacity: [0.4, 1] }, { duration: 110, delay, fill: "backwards" });
  }
}

export function Minefield(props) {
  const { width, assist, start, answered, scene, label, children } = props;
  const gridRef = useRef(null);
  const [predictions, predict] = usePredictions(answered, scene);
  const replay = useReplay();
  const [confirmed, ahead] = [props.board.reduce(patched), props.ahead.reduce(patched)];
  const board = replay?.board ?? confirmed;
  const [previewed, setPreviewed] = useState(null); // the mark that a resting finger makes if it lifts
  const moves = props.locked ? [] : [...predictions, ...(previewed ? [previewed] : [])];
  const { rows, waiting } = predicted(board.match(new RegExp(`.{${width}}`, "g")) ?? [], ahead, moves);
  const lights = replay?.lights ?? props.lesson?.lights ?? (start === null ? assist.lights : { [start]: "start" });
  const cursor = useCursor(gridRef, `${rows.length} ${rows[0]?.length}`);

  // Input can come faster than React renders, so gestures read and write this, not props.
  const live = useRef({ rows: [], drawn: [], held: [], sunk: [], origin: null }).current;

  function sink() {
    const sunk = [...live.held, ...live.waiting].flatMap((place) => cellAt(gridRef.current, place) ?? []);
    // Touching a cell that stays as it is would start a frame, behind which the answer then waits.
    for (const cell of [...live.sunk, ...sunk]) cell.toggleAttribute("data-pressed", sunk.includes(cell));
    live.sunk = sunk;
  }

  useLayoutEffect(() => {
    if (live.origin && live.props.scene === scene && !live.props.locked && props.ripples) {
      ripple(gridRef.current, live.drawn, rows, live.origin);
    }
    Object.assign(live, { props, rows, drawn: rows, waiting, ahead, predict });
    sink();
  });

  const extra = replay || moves.some(({ mark }) => mark) ? flagsIn(rows.join("")) - flagsIn(confirmed) : 0;
  useLayoutEffect(() => extraFlags.set(extra), [extra]);

  useLayoutEffect(() => void forgetPinch(gridRef.current.parentNode), [width, rows.length, props.sizing]);

  const pointedOut = Object.keys(lights).join();
  const wish = replay ? (replay.lesson && !replay.running ? READABLE_CELL : null) : props.lesson ? 0 : null;
  useEffect(() => (pointedOut ? bringIntoView(gridRef.current, wish) : undefined), [pointedOut, wish]);

  // On a phone, a hint's words may lie below a tall board.
  useEffect(() => {
    if (assist.step) document.querySelector(".side [role=status]").scrollIntoView({ block: "nearest" });
  }, [assist.step]);

  const faceAt = ([row, col]) => live.rows[row]?.[col];
  const isOpen = (place) => isNumber(faceAt(place));

  /** Every click goes to the server, also one that will change nothing. */
  function send(handler, move, ...more) {
    if (live.props.locked) return;
    live.props[handler](...move.place, ...more);
    const { rows, waiting } = predicted(live.rows, live.ahead, [move]);
    const changes = rows.some((faces, row) => faces !== live.rows[row]);
    live.predict(move, { render: changes });
    if (changes || waiting.length) play("tick");
    Object.assign(live, { rows, waiting: [...live.waiting, ...waiting] });
    if (!move.mark) live.origin = move.place;
    sink();
  }

  const marking = (place, seen = faceAt(place)) => ({ place, seen, mark: live.props.cycle[seen] });
  const sendMark = (move) => send("onMark", move, move.seen, live.props.questions);
  const mark = (place) => sendMark(marking(place));
  const chord = (place) => send("onChord", { place, chords: true });

  function open(place) {
    const chords = live.props.clickChords;
    send("onOpen", { place, opens: true, chords }, chords);
  }

  function hold(place, chording) {
    if (!place || live.props.locked) live.held = [];
    else live.held = chording || (isOpen(place) && live.props.clickChords) ? block(place) : [place];
    sink();
  }

  function preview(place) {
    if (place) live.resting = live.props.flagging ? null : marking(place);
    setPreviewed(place && live.resting);
  }

  /** A tap or a long press. On a number both chord, and neither opens a marked cell. */
  function touch(place, long) {
    if (isOpen(place)) chord(place);
    else if (long && live.resting) sendMark(live.resting);
    else if (long !== live.props.flagging) mark(place);
    else open(place);
  }

  useListeners((signal) => {
    const point = (place) => cursor.moveTo(place, { preventScroll: true, focusVisible: false });
    listenToMouse(gridRef.current, { hold, open, chord, mark, point, isOpen }, signal);
    listenToTouch(gridRef.current, { hold, preview, touch }, signal);
    listenToPinch(gridRef.current, gridRef.current.parentNode, signal);
  });

  function onKeyDown(event) {
    cursor.onKeyDown(event);
    const place = placeOf(gridRef.current, event.target);
    if (!place || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter" || event.key === " ") (isOpen(place) ? chord : open)(place);
    else if (event.code === "KeyF" || event.key === "f") mark(place);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={gridRef}
      role="grid"
      aria-label={label}
      aria-readonly={props.locked}
      className="minefield"
      data-stale={assist.odds_stale}
      onFocus={cursor.onFocus}
      onKeyDown={onKeyDown}
    >
      <Rows value={annotated(rows, lights, assist)}>{children}</Rows>
    </div>
  );
}
