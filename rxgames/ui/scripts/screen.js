// The screen itself: whether things may move on it, whether it is narrow, and filling it.
import { useEffect, useSyncExternalStore } from "react";
import { useListeners } from "./effects.js";
import { createStore } from "./store.js";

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

const full = createStore(false);

export const toggleFullScreen = () => full.set(!full.get());
export const leaveFullScreen = () => full.set(false);

/** Whether to fill the window. Where the browser allows it (an iPhone does not), that fills the screen. */
export function useFullScreen() {
  const on = full.use();
  useListeners((signal) => {
    if (!on) return;
    document.documentElement.requestFullscreen?.().catch(() => {});
    addEventListener("fullscreenchange", () => document.fullscreenElement || leaveFullScreen(), { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && leaveFullScreen(), { signal });
    signal.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());
  }, [on]);
  useEffect(() => leaveFullScreen, []);
  return on;
}
