// What the card table's scripts share. The view's types follow view.py.

export type Point = { x: number; y: number };
/** Around its centre. */
export type Box = Point & { width: number; height: number };
/** A box, and the width of the cards in it. */
export type Area = Box & { card: number };
export type Pose = Point & { turn: number; width: number; z: number };

export type Seen = { handle: number; face: string; x?: number; y?: number; seat?: number };
export type Hand = { cards: Seen[]; pile: Seen[]; reachable: boolean };
export type Setup = {
  discards?: "source" | "trick";
  melds?: boolean;
};
export type View = {
  deck: Seen[];
  table: Seen[];
  discards: Seen[];
  hands: Hand[];
  spreads: { number: number; cards: Seen[] }[];
  own: number;
  seats: number;
  layout: "stack" | "fan" | "spread";
  shuffles: number;
  game: string;
  setup: Setup;
  refereed: boolean;
  gestures: { taps: Partial<Record<Kind, string>>; gives_to: Kind; draws_one: boolean };
  mine: { choosing: boolean; passed: number[]; playable: number[]; passes: number };
};

export type Kind = "deck" | "table" | "hand" | "discards" | "pile" | "spread";
export type Place = { kind: Kind; index: number };
export type Target = Place & { position?: number; x?: number; y?: number };

/** A card on the cloth. `pile` names its place; a `buried` one lies under another `inStack`. */
export type Card = Seen &
  Place & { pile: string; pose: Pose; locked: boolean; inStack: boolean; buried: boolean; key?: number };
export type CardElement = HTMLElement & { pose: Pose; dropped?: boolean };

export type Cloth = {
  card: number;
  /** All that lies between the hands. */
  table: Box;
  /** The part of it for a deck that is laid out, and the part for spreads. */
  display: Box;
  melds: Box;
  deck: Area;
  discards: Area;
  seats: Box[];
  hands: (Area & { rows: number })[];
  piles: Area[];
  spreads: Area[];
};

/** Cards picked one by one, or else a whole `pile`. While `on`, a tap picks a card. */
export type Selection = { on: boolean; handles: number[]; pile?: Place; passing?: boolean };
export type Intent =
  | { move: number[]; to: Target }
  | { turn: number[]; up: boolean }
  | { draw: true }
  | { select: Selection };
/** The table as the player sees it now. */
export type Scene = { view: View; cards: Card[]; selection: Selection };
