import { useEffect, useEffectEvent, useState } from "react";
import { useEvent } from "../../ui/scripts/effects.js";

/**
 * Counts down from the server's `seconds`, so the visitor's own clock may be wrong. It asks for news
 * when it reaches zero, and when the visitor comes back to the page.
 * @param {{ seconds: number, onStale: () => void }} props
 */
export function Countdown({ seconds, onStale }) {
  const [left, setLeft] = useState(0);
  const refresh = useEffectEvent(onStale);

  useEffect(() => {
    if (!seconds) return;
    const end = Date.now() + seconds * 1000;
    const timer = setInterval(tick, 1000);

    function tick() {
      setLeft(Math.max(0, end - Date.now()));
      if (Date.now() < end) return;
      clearInterval(timer);
      refresh();
    }

    tick();
    return () => clearInterval(timer);
  }, [seconds]);
  useEvent("visibilitychange", () => seconds && !document.hidden && onStale(), { capture: true });

  return (
    <span role="timer" translate="no">
      {left ? new Date(left).toISOString().slice(11, 19) : ""}
    </span>
  );
}
