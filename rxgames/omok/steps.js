// How far into a finished game the viewer has stepped. Like a cursor, this stays in the browser.
import { useSyncExternalStore } from "react";

let step = null;
const listeners = new Set();

function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Shows the board after so many moves; null shows it as it stands. */
export function stepTo(moves) {
  step = moves === null ? null : Number(moves);
  for (const listener of listeners) listener();
}

export const stepBy = (change, total) => stepTo(Math.max(0, Math.min(total, (step ?? total) + change)));

export const useStep = () => useSyncExternalStore(subscribe, () => step, () => null);
