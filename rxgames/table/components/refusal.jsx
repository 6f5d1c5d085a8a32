// Shows a refusal beside whatever the player has just used. One that nothing on the page caused,
// such as that of a bad address, appears at the foot of the screen.
import { useLayoutEffect, useRef, useState } from "react";
import { clamp } from "../../ui/scripts/geometry.js";
import { useListeners, useTimeout } from "../../ui/scripts/effects.js";

const GAP = 8;
const LONGEST_ANSWER_MS = 10_000;
const ON_THE_BOARD_MS = 6000; // there it covers part of the game

/** The box on the screen of the control, cell or point at which an event happened. */
function boxOf({ target, clientX, clientY }) {
  const control = target.closest?.("form") ?? target.closest?.("button, [role=gridcell]");
  if (control) return control.getClientRects()[0];
  return clientX === undefined ? undefined : new DOMRect(clientX, clientY - 20, 0, 40);
}

/** Above a board's cell, where no finger hides it, and below a control; either only if it fits. */
function placeBeside(note, box, preferAbove) {
  const { offsetWidth: width, offsetHeight: height } = note;
  const [above, below] = [box.top - height - GAP, box.bottom + GAP];
  const top = above >= 0 && (preferAbove || below + height > innerHeight) ? above : below;
  const left = clamp(box.x + (box.width - width) / 2, GAP, document.documentElement.clientWidth - width - GAP);
  return `${left + scrollX}px ${top + scrollY}px`;
}

export function Refusal({ count, text }) {
  const note = useRef(null);
  const input = useRef(null);
  const [dismissed, dismiss] = useState(null);
  const cause = useRef(null);
  const onBoard = useRef(false);
  const shown = text !== "" && count !== dismissed;

  useListeners((signal) => {
    const remember = (event) => (input.current = event);
    for (const type of ["pointerdown", "pointerup", "keydown", "click"]) {
      addEventListener(type, remember, { signal, capture: true });
    }
  });

  useLayoutEffect(() => {
    cause.current = null;
    const [element, event] = [note.current, input.current];
    if (!element) return;
    const box = event && performance.now() - event.timeStamp < LONGEST_ANSWER_MS && boxOf(event);
    element.toggleAttribute("data-beside", Boolean(box));
    onBoard.current = box && event.target.closest(".stage");
    element.style.translate = box ? placeBeside(element, box, onBoard.current) : "";
    if (box) cause.current = event.target;
  }, [count, shown]);

  // While a form is being put right, what it allows stays in sight.
  useListeners((signal) => {
    if (!shown) return;
    const form = cause.current?.closest("form");
    addEventListener("pointerdown", ({ target }) => form?.contains(target) || dismiss(count), { signal });
    addEventListener("toggle", () => dismiss(count), { signal, capture: true }); // its sheet has closed
    addEventListener("resize", () => cause.current && !form && dismiss(count), { signal });
  }, [count, shown]);

  useTimeout(() => onBoard.current && dismiss(count), shown && ON_THE_BOARD_MS, count);

  return shown && <p ref={note} role="alert" className="alert">{text}</p>;
}
