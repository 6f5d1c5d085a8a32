// What a player does with the trays (rules/trays.py). dock.jsx shows them.
/** @import { Piece, Sitting, Tray } from "./types" */
import { byColour } from "./colours.js";

/** In place of a tray's id: a new one. Below it are the ids of those that await the server. */
export const NEW_TRAY = -1;

export class Trays {
  #sitting;
  /** The name of the tray to open as soon as it exists. */
  #awaited = "";
  /** The held piece, shown above the dock, where the table's canvas ends. */
  #carried = Object.assign(document.createElement("canvas"), { className: "carried" });

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
  }

  /** The server's trays, and then those that it has been asked for. */
  list(listed = this.#sitting.props.trays) {
    const trays = [...listed];
    for (const [name] of this.#sitting.pending.flatMap(({ piles = [] }) => piles)) {
      const id = NEW_TRAY - 1 - trays.length;
      if (!trays.some((tray) => tray.name === name)) trays.push({ id, name });
    }
    return trays;
  }

  /**
   * The tray whose pieces are on show, if there is any tray.
   * @param {Tray[]} list
   */
  openAmong(list) {
    const awaited = list.find(({ name }) => name === this.#awaited);
    return awaited ?? list.find(({ id }) => id === this.#sitting.tools.tray) ?? list.at(0);
  }

  /** Each tray's pieces in the order in which they came, with the moves that await an answer. */
  contents() {
    const { pieces, pending } = this.#sitting;
    const kept = pieces.all.filter(({ group }) => group.tray);
    kept.sort((a, b) => a.group.movedAt - b.group.movedAt);
    const places = new Map(kept.map(({ id, group }) => [id, group.tray]));
    const named = new Map(this.list().map(({ id, name }) => [name, id]));
    for (const { spots = [], piles = [] } of pending) {
      for (const { piece } of spots) places.delete(piece);
      for (const [name, ids] of piles) {
        for (const id of ids) places.delete(id);
        for (const id of ids) places.set(id, named.get(name) ?? NEW_TRAY);
      }
    }
    /** @type {Record<number, Piece[]>} */
    const contents = {};
    for (const [id, tray] of places) {
      contents[tray] ??= [];
      contents[tray].push(pieces.all[id]);
    }
    return contents;
  }

  /** Call when the list of trays has changed. */
  listed() {
    const made = this.#sitting.props.trays.find(({ name }) => name === this.#awaited);
    if (made) this.choose(made);
  }

  /** @param {Tray} tray */
  choose({ id, name }) {
    this.#awaited = id < NEW_TRAY ? name : "";
    this.#sitting.setTools({ tray: id });
  }

  /** Makes a tray, with the selection in it. */
  add() {
    this.#fill([[this.#freeName(), this.#singles(this.#sitting.selected())]]);
  }

  /**
   * Into the open tray, unless another is named.
   * @param {Piece[]} pieces
   */
  store(pieces, tray = this.openAmong(this.list())?.id ?? NEW_TRAY) {
    const sitting = this.#sitting;
    const there = new Set(this.contents()[tray]);
    const singles = this.#singles(pieces).filter((one) => !there.has(one));
    if (!singles.length) return;
    const name = this.list().find(({ id }) => id === tray)?.name;
    this.#fill([[name ?? this.#freeName(), singles]], name ? tray : NEW_TRAY);
    if (singles.length === pieces.length) sitting.say("stored", { count: singles.length });
  }

  /**
   * Sorts the selection, or else the single pieces that are on show on the table.
   * @param {"edge" | "colour"} by
   */
  sort(by) {
    const sitting = this.#sitting;
    const selected = sitting.selected();
    const all = selected.length ? selected : sitting.scene.loose().map(({ pieces }) => pieces[0]);
    const pieces = all.filter(
      (one) => one.group.pieces.length === 1 && (by !== "edge" || one.edge),
    );
    if (!pieces.length) return sitting.say("nothing_to_sort");
    const piles =
      by === "edge" ? new Map([["edge", pieces]]) : byColour(pieces, sitting.scene.atlases);
    this.#fill([...piles].map(([name, pile]) => [sitting.words(`pile_${name}`), pile]));
    sitting.say("stored", { count: pieces.length });
  }

  /**
   * @param {number} tray
   * @param {boolean} remove
   */
  empty(tray, remove) {
    const sitting = this.#sitting;
    const { x, y } = sitting.scene.camera.center;
    const pieces = this.contents()[tray] ?? [];
    const values = [tray, Math.round(x), Math.round(y), remove];
    sitting.unfilter(pieces);
    sitting.send("onEmptyTray", values, { undoable: true, seek: true });
    sitting.select(pieces); // so that they can be told from the rest, and moved as one
  }

  /**
   * Follows a pointer that carries a piece. Returns the tray under it, 0 elsewhere on the dock, and
   * null off the dock. Without arguments, the drag has ended.
   * @param {PointerEvent} [event]
   * @param {Piece} [piece]
   */
  hover(event, piece) {
    const { surface, atlases } = this.#sitting.scene;
    const below = event && event.clientY >= surface.getBoundingClientRect().bottom;
    const under = below ? document.elementFromPoint(event.clientX, event.clientY) : null;
    const dock = under?.closest(".dock");
    const target = under?.closest("[data-tray]");
    document.querySelector(".dock [data-over]")?.removeAttribute("data-over");
    target?.setAttribute("data-over", "true");
    if (!dock || !event || !piece) {
      this.#carried.remove();
      return null;
    }
    if (!this.#carried.isConnected) {
      atlases.paint(this.#carried, piece.id, this.#sitting.scene.spotOf(piece).turn);
      dock.append(this.#carried);
    }
    this.#carried.style.translate = `${event.clientX}px ${event.clientY}px`;
    return Number(target?.getAttribute("data-tray") ?? 0);
  }

  /**
   * The pieces that a tray takes. If there are others, the player is told.
   * @param {Piece[]} pieces
   */
  #singles(pieces) {
    const singles = pieces.filter(({ group }) => group.pieces.length === 1);
    if (singles.length < pieces.length) this.#sitting.say("joined_stay");
    return singles;
  }

  /**
   * Without a `tray`, the piles go to the trays of their names, and the first of those opens.
   * @param {[string, Piece[]][]} piles
   */
  #fill(piles, tray = NEW_TRAY) {
    const sitting = this.#sitting;
    /** @type {[string, number[]][]} */
    const named = piles.map(([name, pieces]) => [name, pieces.map(({ id }) => id)]);
    const prediction = { piles: named, undoable: true, seek: piles.length > 1 };
    if (tray > 0) sitting.send("onPutInTray", [tray, named[0][1]], prediction);
    else sitting.send("onFillTrays", [named], prediction);
    sitting.select([]);
    sitting.setTools({ dock: true });
    const first = this.list().find(({ name }) => name === piles[0][0]);
    if (tray === NEW_TRAY && first) this.choose(first);
  }

  #freeName() {
    const taken = new Set(this.list().map(({ name }) => name));
    for (let number = 1; ; number++) {
      const name = this.#sitting.words("numbered", { number });
      if (!taken.has(name)) return name;
    }
  }
}
