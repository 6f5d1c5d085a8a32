import { useState } from "react";

/**
 * A cell of the score pad. What is typed is sent at Enter or on leaving the cell, and it stays
 * there until the server's value changes. An iPhone's keypad has no minus, so a button gives the sign.
 * @param {{
 *   value: string, label: string, signLabel: string, disabled: boolean,
 *   onWrite: (text: string) => void,
 * }} props
 */
export function ScoreCell({ value, label, signLabel, disabled, onWrite }) {
  const [draft, setDraft] = useState({ over: value, text: value, sent: true });
  if (draft.over !== value) setDraft({ over: value, text: value, sent: true });

  function send() {
    if (draft.sent || draft.text === value) return;
    setDraft({ ...draft, sent: true });
    onWrite(draft.text);
  }

  const type = (/** @type {string} */ text) => setDraft({ over: value, text, sent: false });

  return (
    <>
      <input
        value={draft.text}
        aria-label={label}
        disabled={disabled}
        inputMode="numeric"
        autoComplete="off"
        data-saved={draft.text === value}
        onChange={({ target }) => type(target.value)}
        onKeyDown={({ key }) => key === "Enter" && send()}
        onBlur={send}
      />
      <button
        type="button"
        tabIndex={-1}
        aria-label={signLabel}
        onMouseDown={(event) => event.preventDefault()} // keeps the focus and the keypad
        onClick={() => type(draft.text.startsWith("-") ? draft.text.slice(1) : `-${draft.text}`)}
      >
        +/−
      </button>
    </>
  );
}
