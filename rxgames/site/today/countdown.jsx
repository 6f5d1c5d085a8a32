import { useMemo, useState } from "react";
import { useChange, useEvent, useTimeout } from "../../ui/scripts/effects.js";

/**
 * Counts down from the server's `seconds`, so the visitor's own clock may be wrong. It asks for news
 * when it reaches zero, and when the visitor comes back to the page.
 * @param {{ seconds: number, onStale: () => void }} props
 */
export function Countdown({ seconds, onStale }) {
  const end = useMemo(() => Date.now() + seconds * 1000, [seconds]);
  const left = Math.max(0, end - Date.now());
  const isOver = seconds !== 0 && left === 0;
  const [ticks, setTicks] = useState(0);

  useTimeout(() => setTicks(ticks + 1), left > 0 && 1000, ticks);
  useChange(isOver, () => isOver && onStale());
  useEvent("visibilitychange", () => seconds && !document.hidden && onStale(), { capture: true });

  return (
    <span role="timer" translate="no">
      {left ? new Date(left).toISOString().slice(11, 19) : ""}
    </span>
  );
}
