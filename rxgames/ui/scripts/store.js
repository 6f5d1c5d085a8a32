// A value that lives in the browser, outside of any one component.
import { useSyncExternalStore } from "react";

export function createStore(initial) {
  const listeners = new Set();
  let value = initial;

  function subscribe(listener) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function set(next) {
    value = next;
    for (const listener of listeners) listener();
  }

  const get = () => value;
  return { get, set, subscribe, use: () => useSyncExternalStore(subscribe, get, () => initial) };
}

const never = () => () => {};

/** Something that only the browser can tell. A page that is rendered ahead of time has `assumed`. */
export const useInBrowser = (read, assumed) => useSyncExternalStore(never, read, () => assumed);
