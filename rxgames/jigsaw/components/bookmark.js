// Where this browser was looking at each of its latest jigsaws, and through which filters.

const KEY = "jigsaw_bookmarks";
const MAX_GAMES = 30;

/** @returns {[string, object][]} The latest last. Another tab may have changed them. */
function stored() {
  try {
    return [...new Map(JSON.parse(localStorage.getItem(KEY) ?? "[]"))];
  } catch {
    return [];
  }
}

/** @param {string} gameId */
export const bookmarkOf = (gameId) => new Map(stored()).get(gameId) ?? {};

/**
 * @param {string} gameId
 * @param {object} bookmark
 */
export function saveBookmark(gameId, bookmark) {
  const bookmarks = [...stored().filter(([id]) => id !== gameId), [gameId, bookmark]];
  try {
    localStorage.setItem(KEY, JSON.stringify(bookmarks.slice(-MAX_GAMES)));
  } catch {
    // A full storage must not stop the table from being drawn.
  }
}
