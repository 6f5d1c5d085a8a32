// How cards travel and turn. A card's style always holds where it belongs, and an animation only
// covers the way there from wherever the card is seen. So any move may interrupt any other.
//
// A pose is { x, y, width, turn, z }: the centre and width in pixels, degrees, and the layer.
import { clamp } from "../../ui/scripts/geometry.js";
import { still } from "../../ui/scripts/screen.js";

export const TALL = 1.4;
const GLIDE = "cubic-bezier(.25, .8, .25, 1)";
const SWING = "cubic-bezier(.5, 0, .25, 1)";

/** A steady number from -1 to 1, for a pile that looks laid by hand. */
export const wobble = (seed) => Math.sin(seed * 78.233 + 1);

const transform = ({ x, y, turn = 0, width }, drawnAt) =>
  `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${width / drawnAt})`;

const alike = (a, b) => ["x", "y", "width", "turn"].every((key) => a[key] === b[key]);

/** Where a card is on the screen at this instant. */
export function seen(card) {
  if (!card.flight || card.flight.playState === "finished") return card.pose;
  const style = getComputedStyle(card);
  const { a, b, e, f } = new DOMMatrix(style.transform);
  const turn = (Math.atan2(b, a) * 180) / Math.PI;
  return { x: e, y: f, turn, width: card.pose.width * Math.hypot(a, b), z: Number(style.zIndex) };
}

export function put(card, pose) {
  card.flight?.cancel();
  card.layering?.cancel();
  card.flight = null;
  card.pose = pose;
  card.style.setProperty("--width", `${pose.width}px`);
  card.style.transform = transform(pose, pose.width);
  card.style.zIndex = pose.z;
}

/** Whether a card has somewhere new to go. If not, only its layer is brought up to date. */
export function mustMove(card, pose) {
  if (!card.pose || !alike(card.pose, pose)) return true;
  card.pose = pose;
  card.style.zIndex = pose.z;
  return false;
}

/** Sends a card along `stops`, which are poses with the time `at` which each is reached. */
export function travel(card, stops, easing = SWING) {
  const last = stops.at(-1);
  put(card, last);
  if (still()) return;
  const frames = stops.map((stop) => ({
    transform: transform(stop, last.width),
    offset: stop.at / last.at,
    easing: stop.easing ?? easing,
  }));
  card.flight = card.animate(frames, last.at);
  if (stops.every((stop) => stop.z === last.z)) return;
  // Apart from the transform, which could not otherwise run off the main thread.
  const layers = stops.map((stop) => ({ zIndex: stop.z, offset: stop.at / last.at, easing: "step-end" }));
  card.layering = card.animate(layers, last.at);
}

export function glide(card, from, to, delay = 0) {
  const stops = [{ ...from, at: 0 }, { ...from, z: to.z, at: delay }, { ...to, at: delay + 460 }];
  travel(card, stops, GLIDE);
}

/** The stops of a card that is tossed through the air: it rises, spins a little and settles. */
export function toss(from, to, start) {
  const between = (key) => from[key] + (to[key] - from[key]) * 0.55;
  const z = 1000 + to.z;
  const spin = clamp((to.x - from.x) / 9, -24, 24);
  const top = { x: between("x"), y: between("y") - 10, width: between("width") * 1.14 };
  return [
    { ...from, z, at: start, easing: "cubic-bezier(.45, 0, .8, .6)" },
    { ...top, turn: between("turn") + spin, z: to.z, at: start + 190, easing: "cubic-bezier(.1, .4, .25, 1)" },
    { ...to, at: start + 540 },
  ];
}

export const RIFFLE_MS = 640;

/** The stops of one card of a pile that is cut, riffled together and squared up. */
export function riffle(pile, index, count, start) {
  const depth = index / Math.max(1, count - 1);
  const side = (index + Math.floor(index / 7)) % 2 ? 1 : -1;
  const aside = (across, up, turn) => ({
    ...pile,
    x: pile.x + side * pile.width * across,
    y: pile.y - pile.width * up,
    turn: side * turn,
  });
  const cut = aside(0.82 + depth * 0.16, depth * 0.3, 6 + depth * 16);
  return [
    { ...pile, at: start },
    { ...cut, at: start + 190 },
    { ...cut, at: start + 195 + depth * 230, easing: "ease-in" },
    { ...aside(0.2, 0, 5 + 3 * wobble(index)), at: start + 285 + depth * 230 },
    { ...pile, at: start + RIFFLE_MS },
  ];
}

/**
 * Call after every render. If React has swapped the side that a card shows, the old side comes
 * back for just as long as the card takes to turn over.
 */
export function turnOver(card, delay = 0, duration = 460) {
  const before = card.side;
  const now = (card.side = [...card.children].find((side) => side !== card.leaving));
  if (!before || before === now) return;
  card.leaving?.remove();
  if (still()) return;
  card.leaving = before;
  card.append(before);
  const spin = (side, angle) => {
    const at = (part, scale) => ({
      transform: `perspective(4em) rotateY(${angle + 180 * part}deg) scale(${scale})`,
      backfaceVisibility: "hidden",
    });
    const timing = { delay, duration, easing: "cubic-bezier(.4, .1, .25, 1)", fill: "backwards" };
    return side.animate([at(0, 1), at(0.5, 1.16), at(1, 1)], timing);
  };
  spin(now, -180);
  const leaving = spin(before, 0);
  leaving.effect.updateTiming({ fill: "both" });
  leaving.onfinish = () => before.remove();
}
