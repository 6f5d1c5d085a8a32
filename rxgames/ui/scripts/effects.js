// Effects for events and for time. Those that take a function to call later call the one of the
// latest render, so what it reads is never stale.
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";

/**
 * An effect whose work ends with it, if that was given the `signal`.
 * @param {(signal: AbortSignal) => unknown} listen
 * @param {unknown[]} dependencies
 */
export function useListeners(listen, dependencies = []) {
  useEffect(() => {
    const listening = new AbortController();
    listen(listening.signal);
    return () => listening.abort();
    // biome-ignore lint/correctness/useExhaustiveDependencies: they are the caller's
  }, dependencies);
}

/**
 * Listens on the window, or `on` another target, unless `listener` is false.
 * @template {string} Type
 * @param {Type} type
 * @param {false | ((event: (WindowEventMap & Record<Type, Event>)[Type]) => unknown)} listener
 * @param {AddEventListenerOptions & { on?: () => EventTarget | null | undefined }} options
 */
export function useEvent(type, listener, { on = () => window, ...options } = {}) {
  const hear = useEffectEvent(/** @type {EventListener} */ (listener || (() => {})));
  useListeners(
    (signal) => listener && on()?.addEventListener(type, hear, { ...options, signal }),
    [!listener],
  );
}

/**
 * Calls `act` after `ms`, unless that is false. The wait begins again when `ms` or `key` changes.
 * @type {(act: () => unknown, ms: number | false, key?: unknown) => void}
 */
export function useTimeout(act, ms, key) {
  const latest = useEffectEvent(act);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `key` only begins the wait again
  useLayoutEffect(() => {
    const timer = ms === false ? undefined : setTimeout(latest, ms);
    return () => clearTimeout(timer);
  }, [ms, key]);
}

/**
 * Calls `react` with the earlier value whenever `value` changes.
 * @type {<Value>(value: Value, react: (before: Value) => unknown) => void}
 */
export function useChange(value, react) {
  const before = useRef(value);
  useEffect(() => {
    if (value !== before.current) react(before.current);
    before.current = value;
  });
}
