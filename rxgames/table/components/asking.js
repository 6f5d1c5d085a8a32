import { useEffect } from "react";

/** Calls `onAsk` with the game's id whenever `scene` (see predictions.js) becomes one, or `about` changes. */
export function Asking({ scene, about, onAsk }) {
  useEffect(() => void (scene && onAsk(scene)), [scene, about]);
  return null;
}
