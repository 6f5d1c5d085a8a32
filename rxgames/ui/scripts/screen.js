// The screen itself: whether things may move on it, and whether it is narrow.
import { useSyncExternalStore } from "react";

export const still = () => matchMedia("(prefers-reduced-motion)").matches;

const narrow = globalThis.matchMedia?.("(max-width: 760px)");

/** @param {() => void} changed */
function watchWidth(changed) {
  narrow.addEventListener("change", changed);
  return () => narrow.removeEventListener("change", changed);
}

/** Whether a game's page is laid out for a phone, as in table.css. */
export const useNarrow = () =>
  useSyncExternalStore(
    watchWidth,
    () => narrow.matches,
    () => false,
  );
