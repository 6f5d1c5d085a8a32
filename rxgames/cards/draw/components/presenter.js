// The host's keys: Space or a clicker draws, and on the stage a typed number picks that card.
import { useEffect, useRef, useState } from "react";
import { useEvent } from "../../../ui/scripts/effects.js";
import { nameField } from "./picker.js";

const CLICKER = ["PageDown", "ArrowRight", "ArrowDown", "Enter"];
const BOUNCE_MS = 500;

/** Does what Space does. */
export const pressDraw = () => void dispatchEvent(new Event("draw"));

/**
 * Returns the digits typed so far.
 * @param {{ enabled: boolean, staged: boolean, busy: boolean, byNumber: boolean, mayPick: boolean,
 *   onAdvance: () => void, onPick: (card: number, name: string) => void }} props
 */
export function usePresenter({ enabled, staged, busy, byNumber, mayPick, onAdvance, onPick }) {
  const [digits, setDigits] = useState("");
  const live = useRef({ pressedAt: -Infinity, tabbed: false }).current;

  // Where people take turns at this screen, the stage asks whose turn it is.
  const asks = enabled && staged && mayPick && !busy;
  useEffect(() => void (asks && nameField()?.focus()), [asks]);

  /** A press without a name first asks for one. A second press draws all the same. */
  function asksForName() {
    const field = staged && mayPick ? nameField() : undefined;
    const isFirst = !field?.value.trim() && !field?.hasAttribute("data-asked");
    return field?.toggleAttribute("data-asked", isFirst);
  }

  function draw() {
    if (!enabled || busy || performance.now() - live.pressedAt < BOUNCE_MS) return;
    live.pressedAt = performance.now();
    if (asksForName()) return;
    if (staged && digits) onPick(Number(digits) - 1, "");
    else onAdvance();
    setDigits("");
  }

  /**
   * Someone who reached a control with Tab means to press that control.
   * @param {KeyboardEvent} event
   */
  function isOurs({ key, target, isComposing }) {
    const isTyping = target === nameField() && nameField()?.value;
    if (staged && isTyping) return !isComposing && ["Enter", "PageDown"].includes(key);
    if (staged) return key === " " || CLICKER.includes(key);
    const element = /** @type {Element} */ (target);
    if (element.closest("input, textarea, select") || document.querySelector(".sheet:popover-open"))
      return false;
    const isFree = !live.tabbed || element === document.body;
    return key === "PageDown" || (key === " " && isFree);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Tab") live.tabbed = true;
    if (!enabled || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isOurs(event)) {
      event.preventDefault();
      event.stopPropagation();
      if (event.key === " " && event.target instanceof HTMLElement) event.target.blur();
      if (staged) nameField()?.focus();
      if (!event.repeat) draw();
    } else if (staged && byNumber && /^\d$/.test(event.key)) {
      setDigits((typed) => (typed + event.key).slice(-5));
    } else if (event.key === "Backspace") setDigits("");
  }

  useEvent("keydown", onKey, { capture: true });
  useEvent("pointerdown", () => Object.assign(live, { tabbed: false }));
  useEvent("draw", draw);
  return staged ? digits : "";
}
