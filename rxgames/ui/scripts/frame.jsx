import { useEffect } from "react";
import { download } from "./downloads.js";
import { playerFromServer } from "./leaving.js";
import { followTranslators } from "./translation.js";

if (globalThis.document) followTranslators();

// Tells boot.js that React has taken over, and so that the page is in the visitor's language.
export function Translated() {
  useEffect(() => void setTimeout(() => document.dispatchEvent(new Event("translated"))), []);
  return null;
}

// The server calls these by name (events.py), since its events cannot import a script.
globalThis.downloadFromServer = download;
globalThis.playerFromServer = playerFromServer;
globalThis.troubleFromServer = (detail) => dispatchEvent(new CustomEvent("trouble", { detail }));
