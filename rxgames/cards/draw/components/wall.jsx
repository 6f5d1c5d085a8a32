// Everyone's card on the stage, and their shuffle. It is only a show: the cards lie in order of
// name, and the server chooses the winner.
import { useMemo, useRef, useState } from "react";
import { fetched } from "../../../ui/scripts/backend.js";
import { useListeners, useTimeout } from "../../../ui/scripts/effects.js";
import { useSize } from "../../../ui/scripts/size.js";
import { grid, spanOf } from "./grid.js";
import { useShown } from "./room.jsx";
import { useScene } from "./stage.jsx";

/** @typedef {[name: string, detail: string]} Entrant */

const PAGE_MS = 5000;
const RETRY_MS = 2000;
const SHUFFLED = 14;

/**
 * The entrants who are present, in order of name. Only the host's screens have the key to them.
 * @param {string} path
 * @param {number} changes The host may have marked someone absent, if this is new.
 */
function useCast(path, changes) {
  const [cast, setCast] = useState(/** @type {Entrant[]} */ ([]));
  /** @param {AbortSignal} signal */
  function load(signal) {
    if (!path) return setCast([]);
    fetched(path, signal)
      .then((answer) => answer.json())
      .then(setCast, () => signal.aborted || setTimeout(load, RETRY_MS, signal));
  }
  useListeners(load, [path, changes]);
  return cast;
}

/** @param {{ width: number, height: number }} size */
function capacity({ width, height }) {
  const pitch = 1.16 * Math.max(62, innerWidth / 25);
  return Math.max(1, Math.floor((width - 24) / pitch) * Math.floor((height - 24) / pitch / 1.34));
}

/**
 * A long list is shown a page at a time, so the work of a frame does not grow with it. A screen
 * without the names shows the cards' backs.
 * @param {{ gameId: string, changes: number }} props
 */
export function Wall({ gameId, changes }) {
  /** @type {any} */
  const { terms, turns, standing } = useShown();
  const { name: scene, rank } = useScene();
  const ref = useRef(null);
  const size = useSize(ref);
  const path = terms.key && gameId && `_jigsaw/draw-cast/${gameId}?key=${terms.key}`;
  const cast = useCast(path, changes);

  const audience = terms.audiences[rank];
  const waiting = useMemo(() => {
    const drawn = new Set(turns.map((/** @type {any} */ turn) => `${turn.name}\t${turn.detail}`));
    const named = new Set(audience?.groups);
    const admits = (/** @type {string} */ group) =>
      named.size === 0 || named.has(group) !== Boolean(audience.excluded);
    return cast.filter(([name, group]) => admits(group) && !drawn.has(`${name}\t${group}`));
  }, [cast, turns, audience]);

  const [turned, setTurned] = useState(0);
  const unnamed = standing.eligible < 0 ? terms.cards - turns.length : standing.eligible;
  const count = cast.length > 0 ? waiting.length : unnamed;
  const pages = Math.max(1, Math.ceil(count / (size ? capacity(size) : 1)));
  const each = Math.ceil(count / pages);
  const first = cast.length > 0 ? (turned % pages) * each : 0;
  const shown = scene === "winners" ? 0 : Math.min(each, count - first);
  const turning = pages > 1 && cast.length > 0 && scene !== "winners" && scene !== "roll";
  useTimeout(() => setTurned(turned + 1), turning && PAGE_MS, turned);

  const layout = useMemo(() => (size && each > 0 ? grid(each, size) : null), [size, each]);
  const cards = (layout?.poses.slice(0, shown) ?? []).map(({ x, y, width }, at) => {
    const [name, detail] = waiting[first + at] ?? [];
    const style = { "--x": `${x}px`, "--y": `${y}px`, "--at": at / shown, "--span": spanOf(name) };
    return (
      <li key={name ? `${name}\t${detail}` : x + y * 1e4} style={{ ...style, fontSize: width }}>
        {name && <b>{name}</b>}
        {detail && <small>{detail}</small>}
      </li>
    );
  });
  const [from, to, all] = [first + 1, first + shown, count].map((each) => each.toLocaleString());
  return (
    <div ref={ref} className="wall" aria-hidden translate="no">
      <ul>{cards}</ul>
      {turning && <p>{`${from}–${to} / ${all}`}</p>}
      {scene === "roll" && <div className="shuffle">{DECK}</div>}
    </div>
  );
}

const DECK = Array.from({ length: SHUFFLED }, (_, card) => card).map((card) => {
  const style = /** @type {object} */ ({ "--at": card / SHUFFLED, "--side": card % 2 ? 1 : -1 });
  return <i key={card} style={style} />;
});
