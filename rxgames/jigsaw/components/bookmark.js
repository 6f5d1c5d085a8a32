// Where this browser was looking at each of its latest jigsaws, and through which filters.
import { keep, stored } from "../../ui/scripts/storage.js";

const KEY = "jigsaw_bookmarks";
const MAX_GAMES = 30;
const QUIET_MS = 300;

/** @type {Map<string, object>} */
const unsaved = new Map();
let timer = 0;

/** @type {() => [string, object][]} The latest last. Another tab may have changed them. */
const saved = () => stored(localStorage, KEY) ?? [];

/** @param {string} gameId */
export const bookmarkOf = (gameId) => new Map([...saved(), ...unsaved]).get(gameId) ?? {};

function store() {
  if (!unsaved.size) return;
  const bookmarks = [...saved().filter(([id]) => !unsaved.has(id)), ...unsaved];
  unsaved.clear();
  keep(localStorage, KEY, bookmarks.slice(-MAX_GAMES));
}

/**
 * Stores it once things are quiet, since a moving camera calls this in every frame.
 * @param {string} gameId
 * @param {object} bookmark
 */
export function saveBookmark(gameId, bookmark) {
  unsaved.set(gameId, bookmark);
  clearTimeout(timer);
  timer = window.setTimeout(store, QUIET_MS);
  addEventListener("pagehide", store);
}
