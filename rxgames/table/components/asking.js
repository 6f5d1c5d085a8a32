import { useEffect } from "react";

/** Calls `onAsk` with the game's id whenever `scene` (see predictions.js) becomes one. */
export function Asking({ scene, onAsk }) {
  useEffect(() => void (scene && onAsk(scene)), [scene]);
  return null;
}
