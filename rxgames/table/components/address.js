import { useEffect, useRef } from "react";

const shown = new Set();

// Keeps the address at ?game=ID, the link to share. Going through the router would load it again.
export function Address({ gameId, loaded }) {
  // Right after a navigation, the State may still name the game of an earlier visit.
  const stale = useRef(shown.has(gameId));
  useEffect(() => {
    if (!loaded) stale.current = false;
    else if (gameId && !stale.current) {
      shown.add(gameId);
      const path = location.pathname.replace(/\/$/, "");
      history.replaceState(history.state, "", `${path}?game=${gameId}`);
    }
  }, [gameId, loaded]);
  return null;
}
