// The board's element. It turns input into intents and works out which rows to show; the rows and
// cells themselves are Python (components.py), and so is every rule.
import { createContext, useContext, useEffect, useLayoutEffect, useRef } from "react";
import { cellAt, placeOf, useCursor } from "$/public/external/rxgames/ui/scripts/grid.js";
import { usePredictions } from "$/public/external/rxgames/ui/scripts/predictions.js";
import { listenToMouse, listenToTouch } from "./gestures.js";

const Rows = createContext([]);
export const useRows = () => useContext(Rows);

const isNumber = (face) => face >= "0" && face <= "8";
const block = ([row, col]) => [-1, 0, 1].flatMap((r) => [-1, 0, 1].map((c) => [row + r, col + c]));

/** The rows of the snapshot, with the server's layers of changes (layers.py) on top. */
function compose(width, snapshot, ...layers) {
  let board = snapshot;
  for (const layer of layers.filter(Boolean)) {
    let patched = "";
    for (const [index, faces] of layer.split(",").map((run) => run.split(":"))) {
      patched += board.slice(patched.length, Number(index)) + faces;
    }
    board = patched + board.slice(patched.length);
  }
  return board.match(new RegExp(`.{${width}}`, "g")) ?? [];
}

/** The rows with the marks that the player has made and the server has yet to confirm. */
function marked(rows, predictions) {
  const all = [...rows];
  for (const { mark, place: [row, col] } of predictions) {
    if (mark && "#F?".includes(all[row]?.[col])) {
      all[row] = all[row].slice(0, col) + mark + all[row].slice(col + 1);
    }
  }
  return all;
}

/** Lets a large opening fade in outwards from where it began. */
function ripple(grid, before, after, [fromRow, fromCol]) {
  if (before.length !== after.length || matchMedia("(prefers-reduced-motion)").matches) return;
  const opened = after.flatMap((faces, row) =>
    faces === before[row]
      ? []
      : [...faces].flatMap((face, col) => (face !== "F" && face !== before[row][col] ? [[row, col]] : [])),
  );
  if (opened.length < 10 || opened.length > 400) return;
  for (const [row, col] of opened) {
    const delay = Math.min(140, 12 * Math.hypot(row - fromRow, col - fromCol));
    cellAt(grid, [row, col]).animate({ opacity: [0, 1] }, { duration: 110, delay, fill: "backwards" });
  }
}

export function Minefield(props) {
  const { width, snapshot, earlier, recent, answers, scene, label, children } = props;
  const gridRef = useRef(null);
  const [predictions, predict] = usePredictions(answers, scene);
  const rows = marked(compose(width, snapshot, earlier, recent), predictions);
  const cursor = useCursor(gridRef, `${rows.length} ${rows[0]?.length}`);

  // Input can come faster than React renders, so gestures read and write this, not props.
  const live = useRef({ rows: [], held: [], sunk: [], origin: null }).current;

  function sink() {
    const waiting = live.predictions.flatMap((prediction) => prediction.pressed ?? []);
    for (const cell of live.sunk) cell.removeAttribute("data-pressed");
    live.sunk = [...live.held, ...waiting].flatMap((place) => cellAt(gridRef.current, place) ?? []);
    for (const cell of live.sunk) cell.setAttribute("data-pressed", "");
  }

  useLayoutEffect(() => {
    if (live.origin && live.props.scene === scene && !props.paused && !live.props.paused) {
      ripple(gridRef.current, live.rows, rows, live.origin);
    }
    Object.assign(live, { props, rows, predictions, predict, moveTo: cursor.moveTo });
    sink();
  });

  const hands = useRef(null);
  hands.current ??= (() => {
    const faceAt = ([row, col]) => live.rows[row]?.[col];
    const under = (place, chording) =>
      chording || (isNumber(faceAt(place)) && !live.props.classic) ? block(place) : [place];

    function send(handler, place, prediction) {
      if (live.props.locked) return;
      live.props[handler](...place);
      live.predict({ place, ...prediction }, { render: Boolean(prediction.mark) });
      live.predictions = [...live.predictions, prediction];
      if (prediction.mark) live.rows = marked(live.rows, [{ place, ...prediction }]);
      else live.origin = place;
      sink();
    }

    function mark(place) {
      const face = faceAt(place);
      if (face === "#") send("onFlag", place, { mark: "F" });
      else if (face === "F" && live.props.questions) send("onQuestion", place, { mark: "?" });
      else if (face === "F" || face === "?") send("onNormalize", place, { mark: "#" });
    }

    const open = (place) => send("onOpen", place, { pressed: under(place, false) });
    const chord = (place) => send("onChord", place, { pressed: block(place) });

    return {
      open,
      chord,
      mark,
      hold(place, chording) {
        live.held = place && !live.props.locked ? under(place, chording) : [];
        sink();
      },
      /** A tap or a long press. On a number both chord, and neither opens a marked cell. */
      touch(place, long) {
        if (isNumber(faceAt(place))) chord(place);
        else if (long !== live.props.flagging) mark(place);
        else open(place);
      },
      point: (place) => live.moveTo(place, { preventScroll: true, focusVisible: false }),
    };
  })();

  useEffect(() => {
    const listening = new AbortController();
    listenToMouse(gridRef.current, hands.current, listening.signal);
    listenToTouch(gridRef.current, hands.current, listening.signal);
    return () => listening.abort();
  }, []);

  function onKeyDown(event) {
    cursor.onKeyDown(event);
    const place = placeOf(gridRef.current, event.target);
    if (!place || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter" || event.key === " ") {
      hands.current[isNumber(rows[place[0]][place[1]]) ? "chord" : "open"](place);
    } else if (event.code === "KeyF" || event.key === "f") hands.current.mark(place);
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
      onFocus={cursor.onFocus}
      onKeyDown={onKeyDown}
    >
      <Rows value={rows}>{children}</Rows>
    </div>
  );
}
