// Plays a review (review.py) back. The position is the browser's own, so scrubbing costs nothing.
import { useEffect, useState } from "react";
import { Button } from "../../ui/scripts/controls.jsx";
import { useTimeout } from "../../ui/scripts/effects.js";
import { createStore } from "../../ui/scripts/store.js";
import { patched } from "./layers.js";

const LONGEST_WAIT_SECONDS = 2;
const SPEEDS = [1, 2, 4, 0.5];

const { set: show, use } = createStore(null);

/** The moment of the review that is on show, or null. */
export const useReplay = use;

const wanted = createStore(null);

/** Stops the review at a position, also if it is only about to open. */
export const goTo = wanted.set;

const isGuess = (step) => step.verdict.endsWith("guess");

export function Replay({ review: { board, steps, pauses }, labels }) {
  const lost = steps.at(-1).changes.includes("X");
  const [position, setPosition] = useState(lost ? steps.length : 0);
  const [playing, setPlaying] = useState(!lost);
  const [speed, setSpeed] = useState(1);
  const running = playing && position < steps.length;

  useEffect(() => {
    const step = steps[position - 1] ?? { verdict: "before", seconds: 0 };
    const atEnd = position === steps.length;
    const pause = playing || (lost && atEnd) ? undefined : pauses[position - 1]?.toFixed(1);
    // A pause and a guess are about the board that the player saw before the move.
    const early = pause || (step.lesson && !atEnd);
    const done = early ? position - 1 : position;
    const faces = steps.slice(0, done).map((each) => each.changes).reduce(patched, board);
    const lights = position ? { [step.cell]: "played" } : {};
    show({ ...step, lights, ...step.lesson, pause, running, board: faces });
  }, [board, steps, pauses, position, playing, running, lost]);

  const goal = wanted.use();
  useEffect(() => {
    if (goal === null) return;
    seek(goal);
    wanted.set(null);
  });

  useEffect(() => {
    // Where the review lies below the board, the two need the whole screen.
    const [field, side] = [".board", ".side"].map((part) => document.querySelector(part));
    const below = side.getBoundingClientRect().top >= field.getBoundingClientRect().bottom;
    field.scrollIntoView({ block: below ? "start" : "nearest" });
    return () => show(null);
  }, []);

  const gap = running && position ? steps[position].seconds - steps[position - 1].seconds : 0.5;
  const wait = (1000 * Math.min(gap, LONGEST_WAIT_SECONDS)) / speed;
  useTimeout(() => setPosition(position + 1), running && wait, position);

  function seek(to) {
    setPlaying(false);
    setPosition(to);
  }

  function toggle() {
    if (position === steps.length) setPosition(0);
    setPlaying(!running);
  }

  const guesses = steps.flatMap((step, index) => (isGuess(step) ? [index + 1] : []));
  return (
    <div className="replay">
      <div className="scrubber">
        {guesses.map((at) => (
          <i key={at} data-verdict={steps[at - 1].verdict} style={{ left: `${(100 * at) / steps.length}%` }} />
        ))}
        <input type="range" aria-label={labels.position} max={steps.length} value={position}
          onChange={(event) => seek(event.target.valueAsNumber)} />
      </div>
      <div className="buttons">
        <Button onClick={toggle}>{running ? labels.pause : labels.play}</Button>
        <Button disabled={guesses.length === 0}
          onClick={() => seek(guesses.find((at) => at > position) ?? guesses[0])}>{labels.guess}</Button>
        <Button aria-label={`${labels.speed}: ${speed}×`}
          onClick={() => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}>{speed}×</Button>
      </div>
    </div>
  );
}
