import { useRef, useState } from "react";
import { Button } from "./controls.jsx";
import { copy } from "./share.jsx";

export function Copyable({ text, label, copyLabel, copiedLabel }) {
  const field = useRef(null);
  const [copied, setCopied] = useState(null);

  async function copyField() {
    field.current.select();
    if (await copy(text)) setCopied(text);
  }

  return (
    <div className="inline">
      <span className="field">
        <input ref={field} readOnly value={text} aria-label={label} onFocus={(e) => e.target.select()} />
      </span>
      <Button tone="primary" disabled={!text} onClick={copyField} aria-live="polite">
        {copied === text ? copiedLabel : copyLabel}
      </Button>
    </div>
  );
}
