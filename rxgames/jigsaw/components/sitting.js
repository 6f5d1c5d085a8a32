// One browser's sitting at a jigsaw. Each group is shown where the server has it, unless it is in
// a teammate's hand, or was dropped here and awaits its answer, or is in this player's hand.
import { fetched } from "../../ui/scripts/backend.js";
import { Follower } from "../../ui/scripts/changes.js";
import { currentLanguage } from "../../ui/scripts/preferences.js";
import { bitmapOf, route } from "./backend.js";
import { play } from "../../ui/scripts/sound.js";
import { bookmarkOf, saveBookmark } from "./bookmark.js";
import { Hands } from "./hands.js";
import { listenToKeys } from "./keys.js";
import { addMinimap } from "./minimap.js";
import { Pieces, poseFor, spotOf } from "./pieces.js";
import { listenToPointer } from "./pointer.js";
import { Scene } from "./scene.js";
import { Trays } from "./trays.js";

const RETRY_MS = 1000;
const ZOOM_STEP = 1.4;
const SELECTED = "#ffd75e";
const NOTICES = ["joined_stay", "nothing_to_sort"]; // shown as well as spoken

/** A player's colour, as the style sheet has it. */
const colourOf = ({ colour }) => getComputedStyle(document.querySelector(`[data-colour="${colour}"]`)).getPropertyValue("--colour");

export async function sitDown(surface, gameId, page) {
  const { signal } = page;
  const overview = await (await fetched(route(gameId, "table"), signal)).json();
  const count = Math.ceil(overview.changes.length / overview.perAtlas);
  let loaded = 0;
  const bitmaps = await Promise.all(
    Array.from({ length: count }, async (_, number) => {
      const bitmap = await bitmapOf(gameId, `${number}.webp`, signal);
      page.setLoaded(++loaded / count);
      return bitmap;
    }),
  );
  const scene = await Scene.create(surface, overview, bitmaps);
  if (signal.aborted) return scene.destroy();
  signal.addEventListener("abort", () => scene.destroy());
  return new Sitting(gameId, scene, overview, page);
}

class Sitting {
  props = { predictions: [], people: [], trays: [] };
  /** `dock` is null until the player has opened or closed the trays. */
  tools = { edges: false, select: false, dock: null, tray: 0 };
  /** The moves that await their answers. */
  pending = [];
  trays = new Trays(this);
  /** The pieces whose groups are selected, the keyboard's piece, and the box being dragged out. */
  selection = new Set();
  cursor = null;
  lasso = null;
  /** What this player holds: a spot, {piece, x, y, turn}, for one piece of each group. */
  hand = null;

  #page;
  #displaced = new Map();
  #follower;
  #picture = null;
  #minimap;
  #pointer;
  #keys;
  /** The piece that was last put in its place for the player, and how many hints that made. */
  #helped = { piece: null, hints: null };

  constructor(gameId, scene, overview, page) {
    Object.assign(this, { gameId, scene, pieces: new Pieces(overview) });
    this.#page = page;
    this.speak = page.speak;
    this.hands = new Hands(gameId, page.signal, () => this.refresh(), () => this.#outdone());
    const { camera, ...tools } = bookmarkOf(gameId);
    Object.assign(this.tools, tools);
    if (camera?.every?.(Number.isFinite)) scene.startAt(camera);
    scene.startsLarge = page.large && camera === undefined;
    this.#minimap = addMinimap(scene, page.signal);
    scene.onCameraMoved = () => {
      this.#minimap.cameraMoved();
      this.#remember();
    };
    this.#follower = new Follower(route(gameId, "table"), () => page.signal.aborted || this.show(this.props), overview.version);
    this.refresh(this.pieces.apply(overview.changes).groups);
    this.#pointer = listenToPointer(this, page.signal);
    this.#keys = listenToKeys(this, page.signal);
  }

  get playing() {
    return this.props.seated && !this.props.won;
  }

  /** Takes in the page's props, after every render. */
  show(props) {
    const before = this.props;
    this.props = props;
    this.hands.connect(props.people.length > 0);
    if (props.won !== before.won || props.guide !== before.guide) this.#showPicture();
    if (props.trays !== before.trays) {
      this.trays.listed();
      this.#showTools();
    }
    if (!this.#follower.follow(props.news, (changes) => this.#hear(changes))) return;
    this.#helped.hints = props.hints;
    if (props.predictions.length !== this.pending.length || props.predictions[0] !== this.pending[0]) this.#hear([]);
  }

  command(name) {
    if (name === "fit") this.scene.fit();
    else if (name === "in" || name === "out") this.scene.zoom(name === "in" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else if (name === "gather") this.send("onGather", [this.tools.edges], { undoable: true, seek: true });
    else if (name === "tidy") this.send("onTidy", [this.selected().map((piece) => piece.id)], { undoable: true });
    else if (name === "undo") this.send("onUndo", [], { seek: true });
    else if (name === "redo") this.send("onRedo", [], { seek: true });
    else if (name === "store") this.trays.store(this.selected());
    else if (name === "trays") this.setTools({ dock: !this.#docked });
    else if (name === "edges") this.#filter(!this.tools.edges);
    else {
      this.tools.select = name === "select" && !this.tools.select;
      this.select([]);
    }
  }

  setTools(changes) {
    Object.assign(this.tools, changes);
    this.#showTools();
    this.#remember();
  }

  select(pieces, alsoRedraw = []) {
    this.selection = new Set(pieces);
    this.refresh(alsoRedraw);
    this.#showTools();
  }

  /** Three ways out of a tray: with a pointer, into the keyboard's hand, and straight to the table. */
  dragOut(piece, event) {
    if (this.#takeOut(piece, this.scene.pointOf(event))) this.#pointer.takeOver(piece, event);
  }

  liftOut(piece) {
    this.scene.surface.focus();
    if (this.#takeOut(piece, this.scene.freeSpot())) this.#keys.takeOver(piece);
  }

  layOut(piece) {
    if (this.#takeOut(piece, this.scene.freeSpot())) this.putDown();
  }

  /** Puts what is in the hand into a tray: the open one, unless another is named. */
  putAway(tray) {
    const pieces = this.hand.map(({ piece }) => this.pieces.all[piece]);
    this.letGo();
    this.trays.store(pieces, tray);
  }

  toggle(piece) {
    const others = [...this.selection].filter((one) => one.group !== piece.group);
    this.select(others.length < this.selection.size ? others : [...others, piece]);
    this.say("selected", { count: this.selected().length });
  }

  /** Lifts a piece's group, and with it the whole selection if it is part of that. */
  pickUp(piece) {
    if (!this.#isFree(piece.group)) return this.say("held");
    this.#helped.piece = null;
    const selected = this.selected();
    const along = selected.filter((one) => one.group !== piece.group);
    if (along.length === selected.length && selected.length) this.select([]);
    const lifted = along.length < selected.length ? [piece, ...along] : [piece];
    this.hand = lifted.map((one) => ({ piece: one.id, ...this.scene.spotOf(one) }));
    return this.carry(0, 0);
  }

  carry(across, down, quarters = 0) {
    const turning = this.props.turned && this.hand.length === 1 ? quarters : 0;
    this.hand = this.hand.map(({ piece, x, y, turn }) => ({ piece, x: x + across, y: y + down, turn: (turn + turning) & 3 }));
    this.hands.hold(this.hand);
    this.refresh();
  }

  putDown() {
    const spots = this.hand.map((spot) => ({ ...spot, x: Math.round(spot.x), y: Math.round(spot.y) }));
    const [{ piece, x, y, turn }] = spots;
    this.hand = null;
    for (const spot of spots) this.pieces.raise(this.pieces.all[spot.piece].group);
    if (spots.length === 1) this.send("onDrop", [piece, x, y, turn], { spots });
    else this.send("onShift", [spots.map((spot) => [spot.piece, spot.x, spot.y])], { spots, undoable: true });
  }

  /** Turns what is in the hand, or else this piece where it lies. */
  turn(piece, quarters) {
    const resting = !this.hand;
    if (this.props.turned && resting && piece) this.pickUp(piece);
    if (!this.hand) return;
    this.carry(0, 0, quarters);
    if (resting) this.putDown();
  }

  letGo() {
    this.hand = null;
    this.refresh();
  }

  say(name, values = {}) {
    this.speak(this.words(name, values), NOTICES.includes(name));
  }

  words(name, values = {}) {
    return this.props.words[name].replace(/{(\w+)}/g, (_, blank) => values[blank]);
  }

  /** Shows these groups anew, and those that are or were away from where the server has them. */
  refresh(changed = []) {
    const { all } = this.pieces;
    if (this.hand && (!this.playing || all[this.hand[0].piece].group.locked)) this.hand = null;
    if (!this.hand) this.hands.hold([]);
    const displaced = new Map();
    const displace = (spots, how) => {
      for (const spot of spots) {
        const piece = all[spot.piece];
        if (!piece.group.locked) displaced.set(piece.group, { pose: poseFor(piece, spot), ...how });
      }
    };
    for (const { player, grip } of this.hands.others.values()) displace(this.#spotsOf(grip), { lifted: true, player });
    for (const { spots = [], piles = [] } of this.pending) {
      displace(spots, { atOnce: true });
      for (const id of piles.flatMap(([, ids]) => ids)) displaced.set(all[id].group, { pose: all[id].group.pose, tray: true });
    }
    displace(this.hand ?? [], { lifted: true, atOnce: true });
    for (const group of new Set([...changed, ...this.#displaced.keys(), ...displaced.keys()])) {
      const { pose, ...how } = displaced.get(group) ?? group;
      const hidden = Boolean(how.tray) || this.#isFiltered(group);
      if (hidden && this.cursor?.group === group) this.cursor = null;
      this.scene.place(group, pose, { lifted: how.lifted, atOnce: how.atOnce, hidden });
    }
    this.#displaced = displaced;
    const marks = this.#marks();
    if (marks.length || this.scene.marks.length) this.scene.redraw();
    this.scene.marks = marks;
  }

  #spotsOf({ pieces: ids, x, y, turn }) {
    const spots = ids.flatMap((id) => {
      const piece = this.pieces.all[id];
      return piece ? [{ piece: id, ...spotOf(piece, piece.group.pose) }] : [];
    });
    return spots.map((spot, at) => ({ ...spot, x: spot.x + x - spots[0].x, y: spot.y + y - spots[0].y, turn: at ? spot.turn : turn }));
  }

  #marks() {
    const mark = (group, colour, name) => ({ box: this.scene.boxOf(group), colour, name });
    const marks = this.selected().map(({ group }) => mark(group, SELECTED));
    for (const [group, { player }] of this.#displaced) {
      const person = player && this.props.people.find(({ id }) => id === player);
      if (person) marks.push(mark(group, colourOf(person), person.name[currentLanguage()]));
    }
    if (this.cursor && this.playing) marks.push(mark(this.cursor.group, "#fff"));
    if (this.#helped.piece && this.playing) marks.push({ box: this.scene.boxAround(this.#helped.piece), colour: SELECTED });
    if (this.lasso) marks.push({ box: this.lasso, colour: SELECTED });
    return marks;
  }

  #isFiltered({ locked, pieces }) {
    return this.tools.edges && !locked && pieces.length === 1 && !pieces[0].edge;
  }

  #isFree(group) {
    return !group.locked && !this.#displaced.get(group)?.player;
  }

  /** One piece of each selected group that can be moved. */
  selected() {
    const byGroup = new Map([...this.selection].map((piece) => [piece.group, piece]));
    return [...byGroup.values()].filter(({ group }) => this.#isFree(group) && this.scene.shows(group));
  }

  send(handler, values, prediction = {}) {
    this.tools.undone = handler === "onUndo" || handler === "onRedo";
    this.props[handler](...values);
    this.#page.predict(prediction);
  }

  get #docked() {
    return this.tools.dock ?? this.props.trays.length > 0;
  }

  #showTools() {
    const undoable = this.pending.some((one) => one.undoable);
    const hides = this.tools.edges && this.pieces.all.some(({ group }) => !group.tray && this.#isFiltered(group));
    const emptied = hides && this.scene.loose().every(({ pieces }) => pieces.length > 1);
    this.#page.setTools({ ...this.tools, dock: this.#docked, selection: this.selected().length, undoable, emptied, contents: this.trays.contents() });
  }

  #remember() {
    const { fitted, camera: { center, scaled } } = this.scene;
    const { edges, dock, tray } = this.tools;
    saveBookmark(this.gameId, { camera: fitted ? null : [center.x, center.y, scaled], edges, dock, tray });
  }

  #filter(edges) {
    this.setTools({ edges });
    this.select([], this.pieces.all.map(({ group }) => group));
    this.#minimap.piecesMoved();
    if (edges) this.scene.seek();
  }

  /** For pieces that are coming onto the table, where the edge filter would make them vanish. */
  unfilter(pieces) {
    if (this.tools.edges && pieces.some(({ edge }) => !edge)) this.#filter(false);
  }

  #takeOut(piece, { x, y }) {
    if (!this.#isFree(piece.group)) return this.say("held");
    this.unfilter([piece]);
    this.select([]);
    this.hand = [{ piece: piece.id, x, y, turn: this.scene.spotOf(piece).turn }];
    this.carry(0, 0);
    return true;
  }

  #hear(changes) {
    const { groups, joined, locked } = this.pieces.apply(changes);
    const answered = this.pending.filter((one) => !this.props.predictions.includes(one));
    this.pending = this.props.predictions;
    for (const [id, { grip }] of this.hands.others) {
      if (groups.has(this.pieces.all[grip.pieces[0]]?.group)) this.hands.others.delete(id); // it has landed
    }
    if (locked && this.props.hints > (this.#helped.hints ?? Infinity)) {
      this.#helped.piece = locked;
      if (!this.hand && !this.scene.fitted) this.scene.follow(spotOf(locked, locked.group.pose));
    }
    this.refresh(groups);
    this.#showTools();
    this.#minimap.piecesMoved();
    if (answered.some((one) => one.seek) && !this.hand) {
      const selected = this.selected().map(this.scene.spotOf);
      if (this.scene.fitted || !this.scene.centres().length) this.scene.fit();
      else this.scene.seek(selected.length ? selected : undefined);
    }
    if (!joined && !locked) return;
    play("knock");
    this.say(locked ? "locked" : "joined", { count: (joined ?? locked).group.pieces.length });
  }

  #outdone() {
    if (this.hand) this.say("held");
    this.letGo();
  }

  async #showPicture() {
    const role = () => (this.props.won ? "whole" : this.props.guide === "ghost" ? "ghost" : null);
    if (!role() && !this.#picture) return;
    try {
      this.#picture ??= bitmapOf(this.gameId, "picture.jpg", this.#page.signal);
      const bitmap = await this.#picture;
      if (!this.#page.signal.aborted) this.scene.showPicture(bitmap, role());
    } catch {
      this.#picture = null;
      setTimeout(() => this.#page.signal.aborted || this.#showPicture(), RETRY_MS);
    }
  }
}
