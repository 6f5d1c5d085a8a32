// The stage: what it shows at each moment, and type that fills the screen.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { useEvent, useTimeout } from "../../../ui/scripts/effects.js";
import { clamp } from "../../../ui/scripts/geometry.js";
import { usePreferences } from "../../../ui/scripts/preferences.js";
import { useSize } from "../../../ui/scripts/size.js";
import { drumroll, play } from "../../../ui/scripts/sound.js";
import { celebrate, sweep } from "./confetti.js";
import { spanOf } from "./grid.js";
import { useShown } from "./room.jsx";
import { lastDrawn } from "./turns.js";

/**
 * @typedef {import("./turns.js").Turn} Turn
 * @typedef {import("react").ReactNode} Children
 */

const NOTICE_MS = 9000;
const TOOLS_MS = 2500;

/** "opening", "prize", "roll", "winners" or "board"; "" while the cloth itself is the show. */
function sceneOf(/** @type {any} */ { terms, standing, turns, spot, projecting }) {
  if (!projecting || terms.mode === "quick") return "";
  if (spot?.phase === "suspense" && terms.mode === "names") return "roll";
  if (standing.ending || standing.cue === "board") return "board";
  if (terms.mode !== "names") return "";
  return standing.cue || (turns.length > 0 ? "winners" : "opening");
}

export function useScene() {
  /** @type {any} */
  const shown = useShown();
  return useMemo(() => {
    const { terms, standing } = shown;
    /** @type {Turn[]} */
    const turns = shown.turns;
    const name = sceneOf(shown);
    const winners = name === "winners" ? lastDrawn(turns) : [];
    const winnersOf = (/** @type {unknown} */ _, /** @type {number} */ rank) =>
      turns.filter((turn) => turn.rank === rank && !turn.passed);
    /** @type {Turn[][]} */
    const rows = name === "board" ? terms.prizes.map(winnersOf) : [];
    const board = rows.filter((row) => row.length > 0).reverse();
    const awaited = name === "roll" && standing.cue !== "roll" ? shown.spot.turns : [];
    const rank = (winners[0] ?? awaited[0])?.rank ?? standing.next;
    const called = Number(shown.digits);
    const free = called > 0 && called <= terms.cards && !turns.some((t) => t.card === called - 1);
    return { name, rank, span: spanOf(terms.prizes[rank]?.name), winners, board, free };
  }, [shown]);
}

/**
 * Sets its content in the largest type that fits, up to `most` times the stage's own.
 * @param {{ most: number, children: Children }} props
 */
export function Fit({ most, children }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useSize(ref);
  const [, setFonts] = useState(0);
  useEvent("loadingdone", () => setFonts((count) => count + 1), { on: () => document.fonts });
  useLayoutEffect(() => {
    const box = /** @type {HTMLDivElement} */ (ref.current);
    const content = /** @type {HTMLElement} */ (box.firstChild);
    let [fits, overflows] = [0.1, most];
    for (let tries = 0; tries < 9; tries++) {
      const size = (fits + overflows) / 2;
      box.style.fontSize = `${size}em`;
      if (content.offsetHeight > box.clientHeight || content.scrollWidth > box.clientWidth)
        overflows = size;
      else fits = size;
    }
    box.style.fontSize = `${fits}em`;
  });
  return (
    <div ref={ref} className="fit">
      {children}
    </div>
  );
}

/**
 * Plays the stage's sounds and throws its confetti. Its tools show only while a pointer moves.
 * @param {{ changes: number, children: Children }} props
 */
export function Stage({ changes, children }) {
  /** @type {any} */
  const { spot, projecting, terms } = useShown();
  const scene = useScene();
  const { sound } = /** @type {{ sound?: boolean }} */ (usePreferences());
  const sky = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const staged = projecting && terms.mode !== "quick";

  const rolling = staged && (scene.name === "roll" || spot?.phase === "suspense");
  useEffect(() => (rolling && sound !== false ? drumroll() : undefined), [rolling, sound]);

  const won =
    staged && spot && spot.phase !== "suspense" && spot.turns[0].prize ? spot.turns : null;
  useEffect(() => {
    if (!won) return;
    play("fanfare");
    const winners = document.querySelector(".show .drawn");
    if (winners) celebrate(sky.current, winners);
  }, [won]);
  useLayoutEffect(() => {
    if (scene.name === "roll" || scene.name === "board") sweep(sky.current);
  }, [scene.name]);

  const [noted, setNoted] = useState(changes);
  useTimeout(() => setNoted(changes), staged ? NOTICE_MS : 0, changes);

  const [movedAt, setMovedAt] = useState(0);
  useTimeout(() => setMovedAt(0), TOOLS_MS, movedAt);
  function showTools(/** @type {PointerEvent} */ { movementX, movementY, pointerType, timeStamp }) {
    if (movementX || movementY || pointerType === "touch") setMovedAt(timeStamp);
  }
  useEvent("pointermove", staged && showTools);
  useEvent("pointerdown", staged && showTools);

  if (!staged) return null;
  const notices = clamp(changes - noted, 0, 3);
  return (
    <div className="show" data-scene={scene.name} data-tools={movedAt > 0} data-changes={notices}>
      {children}
      <canvas ref={sky} className="confetti" />
    </div>
  );
}
