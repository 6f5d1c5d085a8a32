import { useContext, useEffect, useRef, useState } from "react";
import { StateStoreContext } from "$/utils/context";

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

// Lets a key press the button that declares it in aria-keyshortcuts.
export function Shortcuts() {
  useEffect(() => {
    function press(event) {
      const typing = event.target.closest?.("input, textarea, select") && event.key.length === 1;
      if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      // By the key's place, so that letters also work with a Korean keyboard layout on.
      const key = /^[a-z?]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
      const buttons = document.querySelectorAll(`[aria-keyshortcuts~="${CSS.escape(key)}"]:enabled`);
      const button = [...buttons].find((one) => one.getClientRects().length > 0);
      if (!button) return;
      event.preventDefault();
      button.click();
    }
    window.addEventListener("keydown", press);
    return () => window.removeEventListener("keydown", press);
  }, []);
  return null;
}

// Folds a dropdown away at Escape, or at a press anywhere else.
export function Dropdowns() {
  useEffect(() => {
    function fold(event) {
      for (const dropdown of document.querySelectorAll(".dropdown[open]")) {
        if (event.key === "Escape") dropdown.firstChild.focus();
        else if (event.key || dropdown.contains(event.target)) continue;
        dropdown.open = false;
      }
    }
    const listening = new AbortController();
    window.addEventListener("pointerdown", fold, { signal: listening.signal });
    window.addEventListener("keydown", fold, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return null;
}

// Reflex renders every component that reads a State whenever any of its vars changes. Inside this,
// a change to only the vars in `ignoring` renders nothing, so nothing inside may read them.
export function Steady({ ignoring, children }) {
  const store = useContext(StateStoreContext);
  const [steady] = useState(() => {
    const seen = {};
    function getSnapshot(state) {
      const [before, now] = [seen[state], store.getSnapshot(state)];
      const same = (name) => before[name] === now[name] || ignoring.includes(name);
      if (!before || !Object.keys(now).every(same)) seen[state] = now;
      return seen[state];
    }
    return { ...store, getSnapshot };
  });
  return <StateStoreContext value={steady}>{children}</StateStoreContext>;
}
