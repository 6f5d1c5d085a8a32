// The quick name picker, and the ways to pick.
import { useLocation } from "react-router";
import { useEvent, useListeners } from "../../../ui/scripts/effects.js";
import { play } from "../../../ui/scripts/sound.js";
import { useInBrowser } from "../../../ui/scripts/store.js";
import { boxes, SheetContext, useCount } from "./draft-sheet.jsx";
import { keepAwake } from "./staging.js";

/** The page is built without a query, so its first drawing has to be that of the draw. */
export function usePicking() {
  const asked = new URLSearchParams(useLocation().search).get("pick") === "name";
  return useInBrowser(() => asked, false);
}

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.querySelector(".hat")?.requestFullscreen?.();
}

/**
 * Anything inside with `data-picks` picks when pressed, and so do Space and a presenter's clicker.
 * @param {{ picks: number, onPick: (text: string) => void, onReturn: () => void,
 *   children: import("react").ReactNode } & import("./draft-sheet.jsx").Sheet} props
 */
export function NamePicker({ picks, onPick, onReturn, children, ...sheet }) {
  const pick = () => onPick(boxes.get("names")?.() ?? "");
  useEvent("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const isFree = !target.closest("textarea, input, select, .sheet");
    const isOurs =
      (event.key === "Enter" && (event.ctrlKey || event.metaKey)) ||
      (event.key === "PageDown" && !target.closest(".sheet")) ||
      (event.key === "ArrowRight" && isFree && !event.altKey && !event.metaKey) ||
      (event.key === " " && isFree && !target.matches("button:not([data-picks]), summary"));
    if (!isOurs) return;
    event.preventDefault();
    if (!event.repeat) pick();
  });
  useEvent("click", ({ target, detail }) => {
    const pressed = /** @type {Element} */ (target);
    // The second half of a double click would hide a name before anyone has read it.
    if (pressed.closest("[data-picks]")) return detail < 2 && pick();
    // After a click on another button, Space is still to pick.
    if (detail > 0) pressed.closest("button")?.blur();
  });
  useEvent("focus", () => onReturn());
  useListeners(keepAwake);
  useCount(picks, () => play("won"));
  return <SheetContext value={sheet}>{children}</SheetContext>;
}
