// The sheet of a draft: when it opens and closes, when it asks for the draft, and sealing.
import { createContext, useContext, useEffect, useEffectEvent, useRef } from "react";
import { useChange, useEvent } from "../../../ui/scripts/effects.js";
import { showInstead } from "../../../ui/scripts/sheets.js";
import { keep, stored } from "../../../ui/scripts/storage.js";
import { createStore } from "../../../ui/scripts/store.js";

/**
 * @typedef {object} Sheet What the controls of a draft, or of the name picker, need to know.
 * @property {string} draft Its id.
 * @property {boolean} connected
 * @property {string} answered
 * @property {number} most How many characters a box can save.
 * @property {Record<string, string>} words
 */

const SHEET = "organise";
const LOOK_EVERY_MS = 1500;

export const SheetContext = createContext(/** @type {Sheet | null} */ (null));
export const useSheet = () => /** @type {Sheet} */ (useContext(SheetContext));

/** @type {Map<string, () => string>} For each box: sends what is unsent, and gives its text. */
export const boxes = new Map();

const obstacles = createStore(0);

/** @param {boolean} is Whether sealing has to wait for the control. */
export function useObstacle(is) {
  useEffect(() => {
    if (!is) return;
    obstacles.set(obstacles.get() + 1);
    return () => obstacles.set(obstacles.get() - 1);
  }, [is]);
}

/** What this tab keeps through a reload. If the storage is full, only the last typing is lost. */
export const kept = {
  /** @param {string} key */
  get: (key) => stored(sessionStorage, `draft ${key}`),
  /** @type {(key: string, value: unknown) => void} */
  set: (key, value) => void keep(sessionStorage, `draft ${key}`, value),
};

const isOpen = () => Boolean(document.getElementById(SHEET)?.matches(":popover-open"));

/**
 * @param {number} count
 * @param {() => void} react Called at each count. A State that is wiped starts again from 0.
 */
export function useCount(count, react) {
  useChange(count, () => count > 0 && react());
}

/**
 * Goes round the sheet. Asks for the draft whenever what is on show may be out of date.
 * @param {Sheet & { openings: number, closings: number, expectsGuests: boolean, onLook: () => void,
 *   onResume: (draft: string) => void, children: import("react").ReactNode }} props
 */
export function DraftSheet(props) {
  const { openings, closings, expectsGuests, onLook, onResume, children, ...sheet } = props;
  const { draft, connected } = sheet;
  const resume = useEffectEvent(() => connected && isOpen() && onResume(kept.get("id") ?? ""));
  const look = useEffectEvent(() => connected && isOpen() && expectsGuests && onLook());
  useCount(openings, () => isOpen() || showInstead(SHEET));
  useCount(closings, () => document.getElementById(SHEET)?.togglePopover(false));

  useEffect(() => {
    if (draft) kept.set("id", draft);
  }, [draft]);

  useEffect(() => {
    const timer = setInterval(() => look(), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  const restored = useRef(false);
  useEffect(() => {
    if (!connected) return;
    const [load] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (!restored.current && load?.type === "reload" && kept.get("open")) showInstead(SHEET);
    else resume();
    restored.current = true;
    kept.set("open", isOpen());
  }, [connected]);

  function onToggle() {
    kept.set("open", isOpen());
    resume();
  }
  useEvent("toggle", onToggle, { on: () => document.getElementById(SHEET) });
  useEvent("focus", () => resume());
  return <SheetContext value={sheet}>{children}</SheetContext>;
}

/**
 * The server seals the draft only if it has the very texts that are in the boxes.
 * @param {{ onSeal: (texts: Record<string, string>) => void } &
 *   import("react").ComponentProps<"button">} props
 */
export function SealButton({ onSeal, ...props }) {
  const waits = obstacles.use() > 0;
  const seal = () => onSeal(Object.fromEntries([...boxes].map(([box, send]) => [box, send()])));
  return <button {...props} type="button" data-starts disabled={waits} onClick={seal} />;
}
