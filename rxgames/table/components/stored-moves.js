// Moves that the server has not answered, kept in localStorage so that they outlive the page.
//
// Any page of their player may send them, even two at once: the server plays each press only once.
import { page } from "../../ui/scripts/press-ids.js";
import { keep, remembers, stored } from "../../ui/scripts/storage.js";

/**
 * @typedef {object} Press An event on its way to the server.
 * @property {string} id
 * @property {import("../../reflex_compat/scripts/connection.js").ServerEvent} event
 * @property {string | null} player The secret of the player who made it.
 * @property {string} [turn] For a move of another page, its place among this page's presses.
 * @property {boolean} [irreversible]
 * @property {boolean} [sent]
 * @property {string} [key] Its name in localStorage, once it has been stored.
 */

const PREFIX = "waiting_move:";
let lastTime = 0;

/** The secret with which this browser would connect now. */
export const currentPlayer = () => localStorage.getItem("player");

/**
 * If storage is full or off, the move gets no `key`.
 * @param {Press} move
 */
export function store(move) {
  if (move.key || !remembers()) return;
  lastTime = Math.max(lastTime + 1, Date.now());
  const key = `${PREFIX}${lastTime}:${page}`;
  const { id, event, player } = move;
  if (keep(localStorage, key, { id, event, player })) move.key = key;
}

/** @param {Press} move */
export function remove(move) {
  if (move.key) localStorage.removeItem(move.key);
}

/**
 * A player's stored moves, oldest first.
 *
 * An entry from before presses had ids gets one from its key. If such a move was already `sent`,
 * nobody can tell whether it arrived, so it is dropped and `onUncertain` is called.
 * @param {string | null} player
 * @param {() => void} onUncertain
 * @returns {Press[]}
 */
export function storedMoves(player, onUncertain) {
  const keys = player ? Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)) : [];
  return keys.sort().flatMap((key) => {
    const entry = stored(localStorage, key);
    if (entry?.player !== player || !entry.event?.name) return [];
    const [, time, itsPage] = key.split(":");
    const move = { id: entry.id ?? `${itsPage}.${time}`, event: entry.event, player, key };
    if (!entry.sent) return [move];
    remove(move);
    onUncertain();
    return [];
  });
}
