import { useEffect } from "react";
import { download } from "./downloads.js";
import { playerFromServer } from "./leaving.js";
import { followTranslators } from "./translation.js";

if (globalThis.document) followTranslators();

let hasStarted = false;

/** A sheet opens before any script has run. Its button is then pressed again, for its handler. */
function start() {
  // `:is` keeps a browser without popovers from throwing.
  const sheet = !hasStarted && document.querySelector(".sheet:is(:popover-open)");
  const button = sheet && document.querySelector(`[popovertarget="${sheet.id}"]:not(.sheet *)`);
  if (sheet instanceof HTMLElement && button instanceof HTMLElement) {
    const focused = document.activeElement;
    sheet.hidePopover();
    button.click();
    if (focused instanceof HTMLElement) focused.focus();
  }
  hasStarted = true;
  document.dispatchEvent(new Event("translated"));
}

// Tells boot.js that React has taken over, and so that the page is in the visitor's language.
export function Translated() {
  useEffect(() => void setTimeout(start), []);
  return null;
}

// The server calls these by name (events.py), since its events cannot import a script.
globalThis.downloadFromServer = download;
globalThis.playerFromServer = playerFromServer;
globalThis.troubleFromServer = (detail) => dispatchEvent(new CustomEvent("trouble", { detail }));
