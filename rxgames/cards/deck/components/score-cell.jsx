import { useState } from "react";
import { useChange } from "../../../ui/scripts/effects.js";

/**
 * A cell of the score pad. What is typed is sent at Enter or on leaving the cell, and it stays
 * there until the server's value changes. An iPhone's keypad has no minus, so a button gives the sign.
 * @param {{
 *   value: string, label: string, signLabel: string, disabled: boolean,
 *   onWrite: (text: string) => void,
 * }} props
 */
export function ScoreCell({ value, label, signLabel, disabled, onWrite }) {
  const [text, setText] = useState(value);
  useChange(value, () => setText(value));
  const send = () => text !== value && onWrite(text);

  return (
    <>
      <input
        value={text}
        aria-label={label}
        disabled={disabled}
        inputMode="numeric"
        autoComplete="off"
        data-saved={text === value}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={({ key }) => key === "Enter" && send()}
        onBlur={send}
      />
      <button
        type="button"
        tabIndex={-1}
        aria-label={signLabel}
        onMouseDown={(event) => event.preventDefault()} // keeps the focus and the keypad
        onClick={() => setText(text.startsWith("-") ? text.slice(1) : `-${text}`)}
      >
        +/−
      </button>
    </>
  );
}
