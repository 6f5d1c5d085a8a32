// What the checked scripts use of pieces.js, scene.js and sitting.js.

export type Point = { x: number; y: number };
/** The least x and y, then the greatest. */
export type Box = [number, number, number, number];
export type Words = Record<string, string>;

export type Group = { pieces: Piece[]; locked: boolean; tray: number; movedAt: number };
export type Piece = { id: number; edge: boolean; group: Group };
export type Tray = { id: number; name: string };

/** A move that awaits its answer. */
export type Prediction = {
  spots?: { piece: number }[];
  /** Pieces for trays that are named, and that the server may have yet to make. */
  piles?: [string, number[]][];
  undoable?: boolean;
  /** Whether to look for the pieces afterwards, if none is in sight. */
  seek?: boolean;
};

export type Atlases = {
  cell: [number, number];
  textures: { frame: Point; source: { resource: ImageBitmap } }[];
  paint(canvas: HTMLCanvasElement, id: number, turn: number): void;
};

export type Scene = {
  surface: HTMLElement;
  atlases: Atlases;
  frame: Box;
  side: number;
  fitted: boolean;
  camera: { center: Point; scaled: number };
  tableBox(): Box;
  view(): Box;
  loose(): Group[];
  centres(): (Point & { locked: boolean })[];
  spotOf(piece: Piece): Point & { turn: number };
  lookAt(point: Point): void;
};

export type Sitting = {
  scene: Scene;
  pieces: { all: Piece[] };
  props: { trays: Tray[]; words: Words };
  tools: { dock: boolean; tray: number };
  pending: Prediction[];
  playing: boolean;
  setTools(changes: { dock?: boolean; tray?: number }): void;
  select(pieces: Piece[]): void;
  selected(): Piece[];
  unfilter(pieces: Piece[]): void;
  send(handler: string, values: unknown[], prediction?: Prediction): void;
  say(name: string, values?: object): void;
  words(name: string, values?: object): string;
  dragOut(piece: Piece, event: PointerEvent): void;
  liftOut(piece: Piece): void;
  layOut(piece: Piece): void;
};
