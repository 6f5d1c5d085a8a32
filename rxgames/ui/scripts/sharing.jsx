import { useRef, useState } from "react";

export function Copyable({ text, label, copyLabel, copiedLabel }) {
  const field = useRef(null);
  const [copied, setCopied] = useState(null);

  async function copy() {
    field.current.select();
    // Over plain HTTP there is no navigator.clipboard, but the old way still works.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(text);
    setCopied(text);
  }

  return (
    <div className="inline">
      <span className="field">
        <input ref={field} readOnly value={text} aria-label={label} onFocus={(e) => e.target.select()} />
      </span>
      <button type="button" className="button primary" disabled={!text} onClick={copy} aria-live="polite">
        {copied === text ? copiedLabel : copyLabel}
      </button>
    </div>
  );
}
