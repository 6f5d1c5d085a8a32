// What the page shows for a move while the server's answer is on its way.
import { useLayoutEffect, useReducer, useRef } from "react";
import { useEvent } from "./effects.js";
import { isAnswered, lastPress } from "./press-ids.js";

/**
 * Returns the predictions that still stand, oldest first, and a function that adds one.
 *
 * Add one right after sending its move. It ends in the very render in which `answered` names that
 * press or a later one. `scene` changes with the game and after a reconnection.
 * `irreversible` intents are refused without a connection (see outbox.js), which also ends them.
 */
export function usePredictions(answered, scene, { irreversible = false } = {}) {
  const queue = useRef({ made: [], scene }).current;
  const [, redraw] = useReducer((count) => count + 1, 0);
  const standing = () => queue.made.filter((one) => one.scene === scene && !isAnswered(one.press, answered));

  useLayoutEffect(() => void Object.assign(queue, { made: standing(), scene }));

  function forget() {
    queue.made = [];
    redraw();
  }
  useEvent("trouble", forget);
  useEvent("refused", irreversible && forget);

  function predict(prediction, { render = true } = {}) {
    queue.made.push({ prediction, press: lastPress(), scene: queue.scene });
    if (render) redraw();
  }

  return [standing().map((one) => one.prediction), predict];
}
