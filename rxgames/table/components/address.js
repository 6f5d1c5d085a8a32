import { useEffect, useRef } from "react";

/**
 * Keeps the address at ?game=ID, the link to share. Going through the router would load it again.
 * Only a game that was `left` half-played stays in the history, for Back to return to.
 */
export function Address({ gameId, left, loaded }) {
  // Right after a navigation, the State still names the game of an earlier visit.
  const stale = useRef(loaded ? gameId : null);
  useEffect(() => {
    if (!loaded) stale.current = null;
    else if (gameId && gameId !== stale.current) {
      const address = `${location.pathname.replace(/\/$/, "")}?game=${gameId}`;
      history[left && location.search === `?game=${left}` ? "pushState" : "replaceState"](history.state, "", address);
    }
  }, [gameId, loaded]);
  return null;
}
