// The socket over which teammates see each other's pieces move (hands.py).
import { backendUrl, playerSecret } from "../../ui/scripts/backend.js";
import { route } from "./backend.js";

const RETRY_MS = 2000;
const SEND_MS = 50;
// A drop comes by another socket. Waiting for it spares the piece a trip back to where it lay.
const LINGER_MS = 300;

export class Hands {
  /** The other hands that hold something, by id. */
  others = new Map();
  #socket = null;
  #wanted = false;
  #grip = "{}";
  #sent = "{}";
  #timer = 0;

  constructor(gameId, signal, onChange, onRefused) {
    Object.assign(this, { gameId, signal, onChange, onRefused });
    signal.addEventListener("abort", () => this.connect(false));
  }

  /** Someone who plays alone needs no socket. */
  connect(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    if (wanted) this.#open();
    else this.#socket?.close();
  }

  hold(spots) {
    const [first] = spots;
    const place = first && { x: Math.round(first.x), y: Math.round(first.y), turn: first.turn };
    this.#grip = JSON.stringify(first ? { pieces: spots.map((spot) => spot.piece), ...place } : {});
    if (!first || !this.#timer) this.#send();
  }

  #send() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#grip === this.#sent || this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send((this.#sent = this.#grip));
    this.#timer = setTimeout(() => this.#send(), SEND_MS + this.#sent.length / 20);
  }

  #open() {
    if (!this.#wanted || this.#socket) return;
    const socket = (this.#socket = new WebSocket(backendUrl(route(this.gameId, "hands")).href.replace("http", "ws")));
    socket.onopen = () => {
      socket.send(playerSecret());
      this.#sent = "{}";
      this.#send();
    };
    socket.onmessage = ({ data }) => this.signal.aborted || this.#hear(JSON.parse(data));
    socket.onclose = () => {
      this.#socket = null;
      for (const hand of this.others.values()) this.#forget(hand);
      setTimeout(() => this.#open(), RETRY_MS);
    };
  }

  #hear(hand) {
    if (!hand) this.onRefused();
    else if (hand.grip.pieces.length) {
      this.others.set(hand.id, hand);
      this.onChange();
    } else if (this.others.has(hand.id)) {
      const last = this.others.get(hand.id);
      setTimeout(() => this.#forget(last), LINGER_MS);
    }
  }

  #forget(hand) {
    if (this.signal.aborted || this.others.get(hand.id) !== hand) return;
    this.others.delete(hand.id);
    this.onChange();
  }
}
