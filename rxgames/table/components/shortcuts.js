// The keys and presses that work anywhere on a game's page.
import { useListeners } from "../../ui/scripts/effects.js";
import { ignoreSecondPresses } from "./presses.js";

/** A key presses the button that declares it in aria-keyshortcuts, unless a sheet lies over that.
 * The button has to be on show, or else marked with data-also-folded. */
function press(event) {
  const typing = event.target.closest?.("input:not([type=range], [type=checkbox], [type=radio], [type=file]), textarea, select") && event.key.length === 1;
  if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  // By the key's place, so that letters also work with a Korean keyboard layout on.
  const key = /^[a-z?]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  const sheet = document.querySelector(".sheet:popover-open");
  const buttons = document.querySelectorAll(`[aria-keyshortcuts~="${CSS.escape(key)}"]:enabled`);
  const button = [...buttons].find((one) => one.getClientRects().length > 0 || one.dataset.alsoFolded);
  if (!button || (sheet && button.popoverTargetElement !== sheet)) return;
  event.preventDefault();
  button.click();
}

export function Shortcuts() {
  useListeners((signal) => {
    // A press that closes something must not also make a move, even by the click that follows it.
    let closing = false;
    const notice = () => (closing = Boolean(document.querySelector("[popover=auto]:popover-open")));
    const swallow = (event) => closing && event.detail > 0 && event.target.closest(".stage") && event.stopPropagation();
    addEventListener("pointerdown", notice, { signal, capture: true });
    for (const type of ["mousedown", "click"]) addEventListener(type, swallow, { signal, capture: true });

    addEventListener("keydown", press, { signal });
  });
  useListeners(ignoreSecondPresses);
  return null;
}
