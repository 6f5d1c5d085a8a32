// Every event that the page sends to the server passes through here, in order.
//
// Without a connection, events wait. A move, which here is any event that names a game, is counted
// in the banner and stored, so that it survives a reload. An irreversible event (a handler marked
// `temporal`) never waits: it is sent only when the server has just answered a question, and is
// refused otherwise.
//
// A connection can be dead long before the browser notices. So a move stays here until the server
// has answered it, and a late answer makes the page ask whether the server is still there. After a
// reconnection, the unanswered moves are sent again. Each has an id, so none is played twice.
import {
  ask,
  connect,
  intercept,
  reconnect,
  send,
} from "../../reflex_compat/scripts/connection.js";
import { isAnswered, newPress } from "../../ui/scripts/press-ids.js";
import { createStore } from "../../ui/scripts/store.js";
import { currentPlayer, remove, store, storedMoves } from "./stored-moves.js";

/**
 * @typedef {import("./stored-moves.js").Press} Press
 * @typedef {{ lost: boolean, waiting: number, stored: boolean }} Status
 * @typedef {{ reason: "needs_connection" | "unconfirmed" | "trouble" | "too_fast", at: number }} Notice
 */

/** An answer that takes this long makes the page ask whether the server is there. */
const LATE_MS = 1500;
/** A question that is not answered in this time shows the banner. */
const SILENT_MS = 3000;
/** After this time, the connection is given up for a new one. */
const DEAD_MS = 10_000;
/** A backlog is sent at a pace below the server's limit of 100 events a second. */
const BATCH = 50;
const BATCH_MS = 600;

/** @type {Status} */
const ONLINE = { lost: false, waiting: 0, stored: true };
export const status = createStore(ONLINE);
export const notice = createStore(null);

/** @type {Press[]} Events that have not been sent. */
let waiting = [];
/** @type {Press[]} Moves that have been sent and not yet answered. */
let unanswered = [];
/** @type {Press | null} The last press, until it is answered. */
let last = null;
/** @type {{ id: string, asking: boolean } | null} */
let connection = null;
let lost = false;
/** @type {string | null} */
let player = null;
let lateTimer = 0;
let lostTimer = 0;
let batchTimer = 0;

/** @param {Press["event"]} event */
const isMove = (event) => "game_id" in (event.payload ?? {});

const movesToKeep = () =>
  [...unanswered, ...waiting].filter((press) => isMove(press.event) && !press.irreversible);

function storeMoves() {
  for (const move of movesToKeep()) store(move);
}

/** Bring the banner up to date. Moves are stored only in bad times, so most cost no write. */
function report() {
  if (lost || !connection) storeMoves();
  const moves = lost ? movesToKeep() : [];
  if (lost) status.set({ lost, waiting: moves.length, stored: moves.every((move) => move.key) });
  else if (status.get() !== ONLINE) status.set(ONLINE);
}

/** @param {Notice["reason"]} reason */
const tell = (reason) => notice.set({ reason, at: performance.now() });

/** One that has been sent is not refused: it was made while the server was there. */
function refuseIrreversible() {
  const allowed = waiting.filter((press) => press.sent || !press.irreversible);
  if (allowed.length === waiting.length) return;
  waiting = allowed;
  tell("needs_connection");
  // A board makes its prediction after it has sent the event.
  queueMicrotask(() => dispatchEvent(new Event("refused")));
}

function markLost() {
  lost = true;
  refuseIrreversible();
  report();
}

/** @param {boolean} justHeard Whether the server has answered a question this very moment. */
function flush(justHeard = false) {
  let sent = 0;
  while (connection && !lost && !batchTimer && waiting.length > 0) {
    const press = waiting[0];
    if (press.irreversible && !press.sent && !justHeard) {
      checkConnection();
      break;
    }
    waiting.shift();
    if (isMove(press.event)) {
      unanswered.push(Object.assign(press, { sent: true }));
      lateTimer ||= setTimeout(checkConnection, LATE_MS);
    }
    send({ ...press.event, payload: { ...press.event.payload, _press: press.id } });
    if (++sent === BATCH) batchTimer = setTimeout(nextBatch, BATCH_MS);
  }
  if (batchTimer) storeMoves();
  report();
}

function nextBatch() {
  batchTimer = 0;
  flush();
}

async function checkConnection() {
  const asked = connection;
  if (!asked || asked.asking) return;
  asked.asking = true;
  const timers = [setTimeout(markLost, SILENT_MS), setTimeout(reconnect, DEAD_MS)];
  const isThere = await ask("are_you_there").catch(() => false);
  for (const timer of timers) clearTimeout(timer);
  asked.asking = false;
  if (!isThere || asked !== connection) return;
  lost = false;
  expectAnswers();
  flush(true);
}

function expectAnswers() {
  clearTimeout(lateTimer);
  lateTimer = unanswered.length > 0 ? setTimeout(checkConnection, LATE_MS) : 0;
}

/** Leave the last player's moves in storage for their return, and take up this player's. */
function changePlayer() {
  storeMoves();
  player = currentPlayer();
  waiting = storedMoves(player, () => tell("unconfirmed"));
  // One whose handler is gone gets no answer of its own. The answer to a later press ends it.
  for (const move of waiting) move.turn = newPress();
  unanswered = [];
}

/**
 * An event that repeats the last one before its answer has come is the same press, as in a double
 * click. A move that can be taken back is not, because two taps on a deck draw two cards.
 * @param {Press["event"]} event
 * @param {boolean} irreversible
 */
function idOf(event, irreversible) {
  const isRepeat = JSON.stringify(event) === JSON.stringify(last?.event);
  return last && isRepeat && (irreversible || !isMove(event)) ? last.id : newPress();
}

/** @type {import("../../reflex_compat/scripts/connection.js").Listener} */
const listener = {
  onEvent(event, irreversible) {
    last = { id: idOf(event, irreversible), event, player, irreversible };
    waiting.push(last);
    if (lost || !connection) refuseIrreversible();
    if (!connection) {
      lostTimer ||= setTimeout(markLost, SILENT_MS);
      connect();
    }
    flush();
  },

  onLoaded(id) {
    clearTimeout(lostTimer);
    lostTimer = 0;
    // Another tab may have changed the player, and Reflex has just told the server so.
    const changed = player !== currentPlayer();
    if (changed) changePlayer();
    if (connection?.id === id && !changed) return;
    connection = { id, asking: false };
    lost = false;
    waiting.unshift(...unanswered.splice(0));
    flush();
  },

  onAnswer(answered) {
    const isOpen = (/** @type {Press} */ { id, turn = id }) =>
      !isAnswered(id, answered) && !isAnswered(turn, answered);
    for (const move of unanswered) if (!isOpen(move)) remove(move);
    unanswered = unanswered.filter(isOpen);
    if (last && !isOpen(last)) last = null;
    expectAnswers();
    report();
  },

  onClosed(onPurpose) {
    connection = null;
    refuseIrreversible();
    if (!onPurpose) lostTimer ||= setTimeout(markLost, SILENT_MS);
    report();
  },

  onFailed: markLost,
};

if (globalThis.document) {
  changePlayer();
  intercept(listener);
  addEventListener("trouble", (event) => tell(/** @type {CustomEvent} */ (event).detail));
  addEventListener("offline", checkConnection);
  addEventListener("pagehide", storeMoves);
  document.addEventListener("visibilitychange", storeMoves); // A phone may close a hidden page.
}
