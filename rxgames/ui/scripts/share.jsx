import { useState } from "react";
import { Button } from "./controls.jsx";
import { currentLanguage } from "./preferences.js";

/**
 * Returns whether the text was copied. Over plain HTTP there is no navigator.clipboard, and a
 * browser may refuse it, but the copy command still works.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return isCopied;
  }
}

/**
 * Opens a phone's share sheet. Elsewhere it copies the text.
 * @param {{ text: string, address: string, label: string, copiedLabel: string }} props
 */
export function ShareButton({ text, address, label, copiedLabel }) {
  const [copied, setCopied] = useState(false);

  async function share() {
    const url = new URL(address, location.origin);
    if (currentLanguage() !== "en") url.searchParams.set("lang", currentLanguage());
    const message = `${text}\n${url}`;
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      try {
        return await navigator.share({ text: message });
      } catch (error) {
        if (error instanceof DOMException && error.name === "AbortError") return;
      }
    }
    setCopied(await copy(message));
    setTimeout(setCopied, 2000, false);
  }

  return (
    <Button tone="quiet share" onClick={share} aria-live="polite">
      <span className="icon" aria-hidden />
      {copied ? copiedLabel : label}
    </Button>
  );
}
