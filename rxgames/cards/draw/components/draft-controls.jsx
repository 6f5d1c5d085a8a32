// The controls of a draft's form, other than its boxes of text.
import { useState } from "react";
import { Alert } from "../../../ui/scripts/controls.jsx";
import { useEvent } from "../../../ui/scripts/effects.js";
import { usePredictions } from "../../../ui/scripts/predictions.js";
import { takesFiles, useUpload } from "../../../ui/scripts/uploads.js";
import { useObstacle, useSheet } from "./draft-sheet.jsx";

/**
 * Shows a change at once. The server's answer then takes its place.
 * @template Value
 * @param {Value} saved
 * @param {(value: Value) => void} onChoose
 * @returns {[Value, (value: Value) => void, boolean]} The last tells if an answer is awaited.
 */
function usePredicted(saved, onChoose) {
  const { draft, connected, answered } = useSheet();
  const [waiting, predict] = /** @type {[Value[], (value: Value) => void]} */ (
    usePredictions(answered, connected ? draft : "")
  );

  /** @param {Value} value */
  function choose(value) {
    onChoose(value);
    predict(value);
  }
  return [waiting.at(-1) ?? saved, choose, waiting.length > 0];
}

/**
 * A checkbox for a boolean, or else a select.
 * @param {{ value: string | boolean, onChoose: (value: string | boolean) => void }} props
 */
export function DraftChoice({ value, onChoose, ...rest }) {
  const [shown, choose, waiting] = usePredicted(value, onChoose);
  const props = { ...rest, "aria-busy": waiting, "data-unsaved": waiting };
  if (typeof shown === "boolean")
    return <input {...props} type="checkbox" checked={shown} onChange={() => choose(!shown)} />;
  return <select {...props} value={shown} onChange={({ target }) => choose(target.value)} />;
}

/**
 * A table's scrolling box. Tab stays in its row and then leaves, and the arrows move between rows.
 * @param {{ children: import("react").ReactNode }} props
 */
export function Rows({ children }) {
  /**
   * @param {Element} box
   * @param {Element} part Tab reaches only the inputs inside this.
   */
  function tabWithin(box, part) {
    for (const input of box.querySelectorAll("input")) {
      input.tabIndex = part.contains(input) ? 0 : -1;
    }
  }

  /** @param {import("react").KeyboardEvent} event */
  function onKeyDown(event) {
    const cell = /** @type {Element} */ (event.target).closest("td");
    const row = cell?.parentElement;
    if (!row || event.nativeEvent.isComposing) return;
    if (event.key === "Tab") tabWithin(event.currentTarget, row);
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const next = event.key === "ArrowUp" ? row.previousElementSibling : row.nextElementSibling;
    next?.children[cell.cellIndex].querySelector("input")?.focus();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the events come from the inputs inside
    <div
      className="rows"
      onKeyDown={onKeyDown}
      onBlur={({ currentTarget: box }) => tabWithin(box, box)}
    >
      {children}
    </div>
  );
}

/**
 * A text in a table. It is saved at Enter, or on leaving it or the page; Escape puts it back.
 * @param {{ value: string, onRetype: (text: string, was: string) => void }} props
 */
export function Cell({ value, onRetype, ...props }) {
  const [typed, setTyped] = useState(/** @type {{ text: string, was: string } | null} */ (null));
  const retype = (/** @type {string} */ text) => onRetype(text, typed?.was ?? value);
  const [shown, choose, waiting] = usePredicted(value, retype);
  const typing = typed !== null;

  function save() {
    if (typed && typed.text !== typed.was) choose(typed.text);
    setTyped(null);
  }
  useEvent("beforeunload", typing && save);

  /** @param {import("react").KeyboardEvent} event */
  function onKeyDown(event) {
    if (!typing || event.nativeEvent.isComposing) return;
    if (event.key === "Enter") save();
    if (event.key === "Escape") {
      event.preventDefault(); // the sheet stays open
      setTyped(null);
    }
  }

  return (
    <input
      {...props}
      value={typed?.text ?? shown}
      data-unsaved={typing || waiting}
      dir="auto"
      autoComplete="off"
      spellCheck={false}
      onChange={({ target }) => setTyped({ text: target.value, was: typed?.was ?? shown })}
      onKeyDown={onKeyDown}
      onBlur={save}
    />
  );
}

/**
 * Uploads what is dropped on it or chosen in a file input inside it, and also a paste that would
 * overfill a box inside it.
 * @param {{ upload: import("../../../ui/scripts/uploads.js").Upload, slot?: string,
 *   onSaved: (draft: string) => void } & import("react").ComponentProps<"div">} props
 */
export function FileZone({ upload, slot = "", onSaved, children, ...props }) {
  const { draft, most, words } = useSheet();
  const { send, share, problem } = useUpload(upload);
  const sending = share !== null;
  const isPartway = sending && share > 0 && share < 1;
  useObstacle(sending);

  /** @param {File} file */
  function save(file) {
    const onAnswer = () => onSaved(draft);
    send(file, { filename: file.name, parameters: { draft, slot }, onAnswer });
  }

  /** @param {import("react").ClipboardEvent} event */
  function onPaste({ target, clipboardData, nativeEvent }) {
    if (!(target instanceof HTMLTextAreaElement)) return;
    const { value, selectionStart, selectionEnd } = target;
    const pasted = clipboardData.getData("text/plain");
    const text = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
    if (text.length <= most) return;
    nativeEvent.preventDefault();
    save(new File([text], ""));
  }

  return (
    <>
      <div {...props} {...takesFiles(save)} onPaste={onPaste}>
        {children}
        {sending && (
          <progress data-unsaved aria-label={words.working} value={isPartway ? share : undefined} />
        )}
      </div>
      <Alert text={problem} />
    </>
  );
}
