import { useEffect, useRef } from "react";

const route = (address) => new URL(address).pathname.replace(/\/$/, "");

// The page that the browser loaded, until it is drawn. Its game may have come before that.
let landing = globalThis.document && route(performance.getEntriesByType("navigation")[0]?.name ?? location);

/**
 * Keeps the address at ?game=ID, the link to share. Going through the router would load it again.
 * Only a game that was `left` half-played stays in the history, for Back to return to.
 */
export function Address({ gameId, left, loaded }) {
  // Right after a link from another page, the State still names the game of an earlier visit.
  const stale = useRef(loaded && gameId && route(location) !== landing ? gameId : null);
  useEffect(() => {
    landing = null;
    if (!loaded) stale.current = null;
    else if (gameId && gameId !== stale.current) {
      const way = left && location.search === `?game=${left}` ? "pushState" : "replaceState";
      history[way](history.state, "", `${route(location)}?game=${gameId}`);
    }
  }, [gameId, loaded]);
  return null;
}
