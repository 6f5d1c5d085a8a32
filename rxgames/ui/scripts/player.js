// Who this browser plays as: the cookie's copy of the secret, private links, and earlier players.
// boot.js has put a player in storage, and has taken any private link out of the address.
import { backendUrl } from "./backend.js";
import { useListeners } from "./effects.js";
import { prefer, preference } from "./preferences.js";
import { remembers } from "./storage.js";

const LINK = "private_link";

/**
 * The secret in the private link that the visitor is being asked about.
 * @type {string | null}
 */
let linked = null;

/** @returns {string[]} */
export function formerPlayers() {
  return (JSON.parse(localStorage.getItem("former_players") ?? '""') ?? "").split(" ");
}

/**
 * Saves the players that can be switched back to, each once.
 * @param {(string | null)[]} secrets
 * @param {string} player The one who is playing.
 */
function setFormerPlayers(secrets, player) {
  const others = new Set(secrets.filter((secret) => secret && secret !== player));
  prefer("former_players", [...others].join(" "));
}

/**
 * A front end on another origin has no cookie. Throws if the server is out of reach.
 * @param {string} secret
 * @returns {Promise<string | null>} The secret that the cookie had.
 */
export async function setCookie(secret) {
  const url = backendUrl("_player");
  if (url.origin !== location.origin) return null;
  const headers = { "X-Player": secret };
  const response = await fetch(url, { method: "PUT", headers, keepalive: true });
  if (response.status >= 500) throw new Error(response.statusText);
  return response.ok ? response.json() : null;
}

/** Sets the cookie to the player in storage. */
async function saveCookie() {
  const secret = localStorage.getItem("player");
  if (!secret) return;
  const replaced = await setCookie(secret);
  // Storage wins, but the cookie's player is not lost: boot.js may have failed to fetch them.
  if (replaced && replaced !== secret) setFormerPlayers([...formerPlayers(), replaced], secret);
}

/** @param {string} secret Its start tells it from the browser's others, and is of no other use. */
export const mark = (secret) => secret.slice(0, 6);

/**
 * The page loads again, so that nothing of the earlier player stays on it.
 * @param {string} secret
 * @param {(string | null)[]} former
 */
function become(secret, former) {
  setFormerPlayers(former, secret); // first, or other tabs would take their player for forgotten
  localStorage.setItem("player", secret);
  const next = destination() ?? "/";
  if (remembers()) {
    location.assign(next);
  } else {
    history.replaceState({ player: secret }, "", next); // boot.js looks there
    location.reload();
  }
}

/** The page that a private link leads on to (browser-notes.js), if it names one of this site's. */
function destination() {
  const next = new URLSearchParams(location.search).get("next");
  return next && /^\/[\w-]*(\?[^#]*)?$/.test(next) ? next : null;
}

/** Goes round the players that this browser has been. */
export function switchPlayer() {
  const [next, ...others] = formerPlayers();
  if (next) become(next, [...others, localStorage.getItem("player")]);
}

export function acceptLink() {
  if (!linked) return;
  prefer("link_offered", true); // whoever came by the link has it already
  prefer("link_saved", mark(linked));
  become(linked, [localStorage.getItem("player"), ...formerPlayers()]);
}

/**
 * Opens the question, once, if the page was reached by a private link. A link that leads on to
 * another page does so whatever the answer is, and also if there is no question.
 * @param {(secret: string) => void} onLink
 */
function askAboutLink(onLink) {
  const [secret, next] = [sessionStorage.getItem(LINK), destination()];
  const goOn = () => next && location.replace(next);
  if (secret === null) {
    if (linked === null) goOn();
    return;
  }
  sessionStorage.removeItem(LINK);
  linked = secret;
  onLink(secret);
  const question = document.getElementById("private-link");
  question?.showPopover();
  question?.addEventListener("toggle", () => question.matches(":popover-open") || goOn());
}

let cookieSaved = false;

/**
 * What each page does about its player when it is drawn. `onBetweenGames` is for a page that is
 * read rather than played, such as the lobby, until the player has been offered their link.
 * @param {{ onRenewed: () => void, onLink: (secret: string) => void, onBetweenGames: () => void }} props
 */
export function Arrival({ onRenewed, onLink, onBetweenGames }) {
  useListeners(() => {
    // leaving.js has named the sheet that says why the page has loaded again.
    const { sheet, player, ...rest } = history.state ?? {};
    if (sheet || player) history.replaceState(rest, "");
    if (sheet === "renewed") onRenewed();
    document.getElementById(sheet)?.showPopover();

    askAboutLink(onLink);
    if (document.querySelector("main.document") && !preference("link_offered")) onBetweenGames();
    if (!cookieSaved) saveCookie().catch(() => {}); // the next page that loads tries again
    cookieSaved = true;
  });
  return null;
}
