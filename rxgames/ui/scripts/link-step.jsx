// With two origins there is no cookie, and Safari forgets a player after a week. So there, players
// save their private link before they bring anything of their own.
import { useEffect, useRef } from "react";
import { backendUrl, playerSecret } from "./backend.js";
import { Button } from "./controls.jsx";
import { useEvent } from "./effects.js";
import { mark } from "./player.js";
import { prefer, preference } from "./preferences.js";
import { Copyable } from "./sharing.jsx";
import { sheetAround } from "./sheets.js";
import { createStore } from "./store.js";

const waiting = createStore(null);

/** @param {() => void} proceed Called at once, or when the open sheet's `LinkStep` is done. */
export function afterSavingLink(proceed) {
  const isSaved = preference("link_saved") === mark(playerSecret());
  if (isSaved || backendUrl("").origin === location.origin) proceed();
  else waiting.set(proceed);
}

/**
 * Stands in a sheet, and covers the rest of it while something waits for the link.
 * @param {{ atOnce: boolean, words: Record<string, string> }} props
 */
export function LinkStep({ atOnce, words }) {
  const step = useRef(/** @type {HTMLDivElement | null} */ (null));
  /** @type {(() => void) | null} */
  const proceed = waiting.use();

  /** @param {ToggleEvent} event */
  function onToggle({ newState }) {
    if (newState === "closed") waiting.set(null);
    else if (atOnce) afterSavingLink(() => {});
  }
  useEvent("beforetoggle", onToggle, { on: () => sheetAround(step) });
  useEffect(() => {
    if (proceed) step.current?.querySelector("button")?.focus();
  }, [proceed]);

  function done() {
    waiting.set(null);
    proceed?.();
    prefer("link_saved", mark(playerSecret()));
  }

  return (
    <div ref={step} className="link-step" hidden={!proceed}>
      {proceed && (
        <>
          <b>{words.save_title}</b>
          <p>{words.save_note}</p>
          <Copyable
            text={`${location.origin}/#player=${playerSecret()}`}
            label={words.link}
            copyLabel={words.copy}
            copiedLabel={words.copied}
          />
          <Button onClick={done}>{words.saved}</Button>
        </>
      )}
    </div>
  );
}
