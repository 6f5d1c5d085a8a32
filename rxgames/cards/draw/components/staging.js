// Whether this tab is the stage. It stays so through a reload, and `#stage` in an address makes it so.
import { useEffect } from "react";
import { useEvent, useListeners } from "../../../ui/scripts/effects.js";
import { createStore } from "../../../ui/scripts/store.js";
import { nameField } from "./picker.js";

const KEY = "draw_stage";
const staged = createStore(false);
// The page rewrites its address as soon as it has a game.
let asked = globalThis.location?.hash === "#stage";

/** A browser allows this only during a press, and an iPhone never does. */
export function fillScreen() {
  if (!document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => {});
}

/**
 * Keeps the screen on until `signal` aborts. A browser drops the lock whenever the tab is hidden.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  async function lock() {
    if (document.visibilityState !== "visible") return;
    const held = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) held?.release();
    else signal.addEventListener("abort", () => held?.release());
  }
  document.addEventListener("visibilitychange", lock, { signal });
  lock();
}

/** @param {boolean} on */
function stage(on) {
  staged.set(on);
  if (on) sessionStorage.setItem(KEY, "on");
  else sessionStorage.removeItem(KEY);
  if (!on && document.fullscreenElement) document.exitFullscreen();
}

export function toggleStage() {
  stage(!staged.get());
  if (staged.get()) fillScreen();
}

/** @returns {boolean} */
export const useStaged = () => staged.use();

/** For the one component that lasts as long as the draw's page. */
export function useStaging() {
  const on = useStaged();
  useEffect(() => {
    stage(asked || sessionStorage.getItem(KEY) !== null);
    asked = false;
    return () => stage(false);
  }, []);

  /** @param {KeyboardEvent} event */
  function leave(event) {
    if (event.repeat || event.ctrlKey || event.metaKey) return;
    const isLetter = event.code === "KeyP" && event.target !== nameField();
    if (event.key !== "Escape" && !isLetter) return;
    event.stopImmediatePropagation();
    stage(false);
  }
  useEvent("keydown", on && leave, { capture: true });
  useEvent("dblclick", on && fillScreen);
  useListeners((signal) => on && keepAwake(signal), [on]);
  return on;
}

/**
 * Keeps a sign-up's stage awake, and turns it into the draw's stage once that is sealed.
 * @param {{ game: string }} props
 */
export function ToStage({ game }) {
  useListeners(keepAwake);
  useEffect(() => {
    if (game) location.replace(`/draw?game=${game}#stage`);
  }, [game]);
  return null;
}

export const print = () => window.print();
