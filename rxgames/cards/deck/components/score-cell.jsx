import { useState } from "react";

/**
 * A cell of the score pad. What is typed is sent at Enter or on leaving the cell, and it stays
 * there until the server's value changes.
 * @param {{ value: string, label: string, disabled: boolean, onWrite: (text: string) => void }} props
 */
export function ScoreCell({ value, label, disabled, onWrite }) {
  const [draft, setDraft] = useState({ over: value, text: value, sent: true });
  if (draft.over !== value) setDraft({ over: value, text: value, sent: true });

  function send() {
    if (draft.sent || draft.text === value) return;
    setDraft({ ...draft, sent: true });
    onWrite(draft.text);
  }

  return (
    <input
      value={draft.text}
      aria-label={label}
      disabled={disabled}
      inputMode="numeric"
      autoComplete="off"
      data-saved={draft.text === value}
      onChange={({ target }) => setDraft({ over: value, text: target.value, sent: false })}
      onKeyDown={({ key }) => key === "Enter" && send()}
      onBlur={send}
    />
  );
}
