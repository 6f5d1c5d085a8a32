// The pieces as the server has described them (Change, in tabletop.py). Nothing is decided here.
//
// A group has a pose, {x, y, turn}, and each of its pieces an offset within it.

const LOCKED = -2;

export function turned(x, y, quarters) {
  return [[x, y], [-y, x], [-x, -y], [y, -x]][quarters & 3];
}

/** Where a piece lies when its group has this pose. */
export function spotOf(piece, pose) {
  const [x, y] = turned(piece.x, piece.y, pose.turn);
  return { x: pose.x + x, y: pose.y + y, turn: (pose.turn + piece.turn) & 3 };
}

/** The pose of a group whose piece lies at this spot. */
export function poseFor(piece, spot) {
  const turn = (spot.turn - piece.turn) & 3;
  const [x, y] = turned(piece.x, piece.y, turn);
  return { x: spot.x - x, y: spot.y - y, turn };
}

/** A point of the table, as an offset within a group that has this pose. */
export const within = (pose, { x, y }) => turned(x - pose.x, y - pose.y, -pose.turn);

export class Pieces {
  #moves = 0;

  constructor({ layout, edgePieces }) {
    const edges = new Set(edgePieces);
    this.all = Array.from({ length: layout.cols * layout.rows }, (_, id) => {
      const piece = { id, x: 0, y: 0, turn: 0, edge: edges.has(id) };
      piece.group = { pieces: [piece], span: [0, 0, 0, 0], pose: { x: 0, y: 0, turn: 0 }, locked: false, tray: 0 };
      return piece;
    });
  }

  /** Returns the groups that this touched, with those that are no more, and what befell them. */
  apply(changes) {
    const outcome = { groups: new Set(), joined: null, locked: null };
    for (const [id, x, y, turn, to] of changes) {
      const piece = this.all[id];
      const { group } = piece;
      group.pose = poseFor(piece, { x, y, turn });
      group.tray = Math.max(0, LOCKED - to);
      this.raise(group);
      outcome.groups.add(group);
      if (to === LOCKED && !group.locked) [group.locked, outcome.locked] = [true, piece];
      if (to >= 0 && this.all[to].group !== group) {
        outcome.groups.add(this.all[to].group);
        outcome.joined = piece;
        this.#merge(group, this.all[to].group);
      }
    }
    return outcome;
  }

  raise(group) {
    group.movedAt = ++this.#moves;
  }

  #merge(one, other) {
    const [large, small] = one.pieces.length > other.pieces.length ? [one, other] : [other, one];
    for (const piece of small.pieces) {
      const spot = spotOf(piece, small.pose);
      const [x, y] = within(large.pose, spot);
      Object.assign(piece, { x, y, turn: (spot.turn - large.pose.turn) & 3, group: large });
      large.pieces.push(piece);
      const [left, top, right, bottom] = large.span;
      large.span = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
    large.locked ||= small.locked;
    small.pieces = [];
  }
}
