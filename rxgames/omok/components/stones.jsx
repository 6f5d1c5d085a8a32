// The board's element. It turns input into intents, lays the moves out as rows, and draws the marks
// above the stones. The rows and cells themselves are Python (ui/board.py), and so is every rule.
import { createContext, useContext, useEffect, useLayoutEffect, useRef, useState } from "react";
import { usePredictions } from "../../ui/scripts/predictions.js";
import { setTotal, stepTo, useStep } from "./steps.js";

const Board = createContext({ rows: [] });
export const useRows = () => useContext(Board).rows;
export const usePlay = () => useContext(Board).play;

/** A row is its cells with spaces between. A cell is its face, then the number of its move. */
function layOut(size, moves, forbidden) {
  const cells = Array(size * size).fill(".");
  for (const [index, face] of forbidden) cells[index] = face;
  const last = moves.findLastIndex((index) => index !== null);
  moves.forEach((index, count) => {
    if (index !== null) cells[index] = (count === last ? "BW" : "bw")[count % 2] + (count + 1);
  });
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size).join(" "));
}

function Marks({ size, line, won, ring, aim, signs, imagined, faded, instead }) {
  const x = (index) => (index % size) + 0.5;
  const y = (index) => Math.floor(index / size) + 0.5;
  const at = (index) => `translate(${x(index)} ${y(index)})`;
  const [from, to] = [line[0], line.at(-1)];
  return (
    <svg className="marks" viewBox={`0 0 ${size} ${size}`} aria-hidden>
      {faded.map((index) => <circle key={index} data-mark="faded" r=".48" transform={at(index)} />)}
      {aim !== null && (
        <g data-mark="aim">
          <path d={`M.5 ${y(aim)}H${size - 0.5}M${x(aim)} .5V${size - 0.5}`} />
          <circle r=".46" transform={at(aim)} />
        </g>
      )}
      {line.length > 0 && (
        <g key={line.join()} data-mark={won ? "win" : "overline"} transform={at(from)}>
          <line x2={x(to) - x(from)} y2={y(to) - y(from)} />
        </g>
      )}
      {imagined?.line.map((index, count) => (
        <g key={index} data-mark="imagined" data-colour={(imagined.after + count) % 2 ? "white" : "black"} transform={at(index)}>
          <circle r=".4" />
          <text y=".16">{count + 1}</text>
        </g>
      ))}
      {imagined?.line.length === 0 && imagined.best?.map((one, place) => (
        <g key={one.at} data-mark="suggested" data-best={place === 0} transform={at(one.at)}>
          <circle r=".4" />
          <text y=".14">{one.percent}</text>
        </g>
      ))}
      {instead != null && <circle data-mark="instead" r=".5" transform={at(instead)} />}
      {ring !== null && <circle data-mark="hint" r=".34" transform={at(ring)} />}
      {signs.map(([index, sign]) => (
        <g key={index} data-mark="sign" data-sign={sign} transform={`${at(index)} translate(.33 -.33)`}>
          <circle r=".23" />
          <text y=".13">{sign}</text>
        </g>
      ))}
    </svg>
  );
}

export function Stones(props) {
  const { size, position, lines, marks, lostAt, branches, opensAt, refused, answered, scene, opponent, locked, aimPrompt, children } = props;
  const touched = useRef(false);
  const fork = useRef(null);
  const [predictions, predict] = usePredictions(answered, scene);
  const [aim, setAim] = useState(null);

  // A prediction is a stone and the number of moves that it was played after.
  const predicted = predictions.filter(([, index]) => index !== null && (branches || !position.moves.includes(index)));
  const played = predicted.reduce(
    (moves, [seen, index]) => (moves[seen] === index ? moves : [...(branches ? moves.slice(0, seen) : moves), index]),
    position.moves,
  );
  const step = useStep();
  const rewound = step !== null && step < played.length;
  const moves = rewound ? played.slice(0, step) : played;
  const playsBoth = opponent === "human";
  const mayMove = (branches && rewound) || (position.may_move && (playsBoth || predicted.length === 0));
  const forbidden = rewound || (playsBoth && predicted.length > 0) ? [] : position.forbidden;

  useEffect(() => setAim(null), [scene, moves.length, locked]);
  useEffect(() => stepTo(step ?? opensAt ?? null), [opensAt]);
  useEffect(() => stepTo(opensAt ?? null), [scene, branches || position.turn]);
  useLayoutEffect(() => void setTotal(played.length), [played.length]);
  // A stone that was placed after stepping back, and refused, takes its step back too.
  useEffect(() => {
    if (refused && fork.current !== null && step === fork.current + 1) stepTo(fork.current);
    if (refused) fork.current = null;
  }, [answered]);

  function play(row, col) {
    // Against the computer, a click out of turn is dropped. A person's opponent is told to wait.
    if (!mayMove && opponent !== "online") return;
    const index = row * size + col;
    const free = mayMove && !moves.includes(index) && !forbidden.some(([at]) => at === index);
    if (free && aimPrompt && touched.current && aim !== index) return setAim(index);
    setAim(null);
    const seen = (branches ? moves : played).length;
    props.onPlace(row, col, seen);
    predict([seen, free ? index : null]);
    fork.current = free && rewound ? seen : null;
    if (branches && free) stepTo(rewound ? seen + 1 : null);
  }

  const moment = rewound ? moves.length : (lostAt ?? moves.length);
  const hint = predicted.length > 0 ? null : position.hint;
  return (
    <div
      className="stones"
      data-next={mayMove && !locked ? ["black", "white"][moves.length % 2] : undefined}
      onPointerDown={(event) => (touched.current = event.pointerType === "touch")}
      onKeyDownCapture={() => (touched.current = false)}
    >
      <Board value={{ rows: layOut(size, moves, forbidden), play }}>{children}</Board>
      <Marks
        size={size}
        line={rewound ? [] : position.line}
        won={position.turn === ""}
        ring={hint}
        imagined={lines?.find(({ after }) => after === moves.length)}
        instead={lines?.find(({ after }) => after === moment)?.instead}
        faded={moves.slice(moment).filter((index) => index !== null)}
        aim={aim}
        signs={(marks ?? []).flatMap(({ move, sign }) => (moves[move - 1] != null ? [[moves[move - 1], sign]] : []))}
      />
      {aim !== null && <p className="aim-prompt" data-low={aim < (size * size) / 2}>{aimPrompt}</p>}
    </div>
  );
}
