// Choices that concern only this browser. They answer at once and are remembered.
import { useSyncExternalStore } from "react";
import { stored } from "./storage.js";
import { createStore } from "./store.js";

const chosen = new Map();
const NONE = {};
const snapshot = () => new Proxy(NONE, { get: (_, name) => preference(name) });
const { get, set, subscribe } = createStore(snapshot());
const announce = () => set(snapshot());
// boot.js has put the visitor's language on <html>. Its `lang` may change: a translator sets that.
let language = globalThis.document?.documentElement.dataset.language ?? "en";

export function preference(name) {
  if (!chosen.has(name)) chosen.set(name, stored(localStorage, name));
  return chosen.get(name);
}

export function prefer(name, value) {
  chosen.set(name, value);
  if (name === "language") document.documentElement.lang = language = value;
  announce();
  localStorage.setItem(name, JSON.stringify(value));
}

// The mute switch is for the whole site, so the tabs that are already open follow it.
globalThis.addEventListener?.("storage", ({ key }) => {
  if (key !== "sound") return;
  chosen.delete(key);
  announce();
});

/** An object with every choice under its name. It is a new object after each change. */
export const usePreferences = () => useSyncExternalStore(subscribe, get, () => NONE);

export const currentLanguage = () => language;

// Pages are rendered ahead of time in English.
export const useLanguage = () => useSyncExternalStore(subscribe, currentLanguage, () => "en");
