// What a browser does when its secret is no longer wanted: its player has replaced their link, asked
// to be forgotten, or deleted everything. The page loads again, and so do the browser's other tabs.
// They also do when one tab switches player. After deleting the largest games, only this page does.
import { playerSecret } from "./backend.js";
import { formerPlayers, mark, setCookie } from "./player.js";
import { remembers } from "./storage.js";

const LOBBY = "/";

let leaving = false;

const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/**
 * @param {string} address
 * @param {string} [sheet] The id of the sheet that the next page opens.
 */
function reload(address, sheet) {
  const player = remembers() ? undefined : playerSecret(); // boot.js looks for it in the history
  sessionStorage.clear();
  // Whatever the page saves as it closes, such as its waiting moves, belongs to the old secret.
  // That is wanted only for a player whom the browser can switch back to.
  if (remembers() && sheet !== "switched") Storage.prototype.setItem = () => {};
  history.replaceState({ ...history.state, player, sheet }, "", address);
  location.reload();
}

/**
 * @param {string} old
 * @param {string} secret
 */
async function renew(old, secret) {
  localStorage.setItem("renewed", mark(old)); // so that the other tabs stay at their games
  localStorage.setItem("player", secret);
  for (const [key, value] of Object.entries(localStorage)) {
    if (value.includes(old)) localStorage.setItem(key, value.replaceAll(old, secret));
  }
  await setCookie(secret).catch(() => {}); // the next page sets it too
  reload(location.href, "renewed");
}

/**
 * Empties the storage, but for the browser's earlier players and their waiting moves. The latest of
 * them becomes its player again: someone who borrowed a browser must not wipe out its owner.
 * @param {string} old
 * @param {boolean} retired Whether the secret is of no use any more.
 */
async function forget(old, retired) {
  const former = formerPlayers().filter((secret) => secret && secret !== old);
  const [next = newSecret(), ...others] = former;
  // A cookie that still had the player would bring them back.
  await setCookie(next).catch((error) => retired || Promise.reject(error));
  for (const [key, value] of Object.entries(localStorage)) {
    const isKept = key === "player" || former.some((secret) => value.includes(secret));
    if (!isKept || key === "former_players") localStorage.removeItem(key);
  }
  if (others.length > 0) localStorage.setItem("former_players", JSON.stringify(others.join(" ")));
  localStorage.setItem("fresh_start", mark(newSecret())); // for the tabs that are asleep: boot.js
  localStorage.setItem("player", next);
  reload(LOBBY, retired ? "retired" : undefined);
}

/**
 * The server calls this (events.py). It names the secret that it means, because a second
 * press or another tab may have changed the browser's since.
 * @param {"renewed" | "retired" | "gone" | "thinned"} what
 * @param {string} old
 * @param {string} secret
 */
export async function playerFromServer(what, old, secret) {
  if (leaving || old !== playerSecret()) return;
  leaving = true;
  try {
    if (what === "thinned") reload(location.href, what);
    else await (what === "renewed" ? renew(old, secret) : forget(old, what === "retired"));
  } catch {
    leaving = false;
    dispatchEvent(new CustomEvent("trouble", { detail: "trouble" }));
  }
}

/** @param {string | null} old If another tab has left this secret, this page does too. */
function follow(old) {
  if (leaving || !old || old === playerSecret()) return;
  if (formerPlayers().includes(old)) reload(LOBBY, "switched");
  else reload(localStorage.getItem("renewed") === mark(old) ? location.href : LOBBY);
}

if (globalThis.document) {
  const atLoad = localStorage.getItem("player");
  addEventListener("storage", ({ key, oldValue }) => key === "player" && follow(oldValue));
  addEventListener("pageshow", ({ persisted }) => persisted && follow(atLoad));
}
