// How far into a finished game the viewer has stepped. Like a cursor, this stays in the browser.
import { clamp } from "../../ui/scripts/geometry.js";
import { createStore } from "../../ui/scripts/store.js";

const step = createStore(null);
const length = createStore(0);

export const useStep = step.use;

/** How many moves the board has, with those that the server has yet to confirm. */
export const useTotal = length.use;
export const setTotal = length.set;

/** Shows the board after so many moves; null shows it as it stands. */
export const stepTo = (moves) => step.set(moves === null ? null : Number(moves));

export const stepBy = (change, total) => stepTo(clamp(Math.min(step.get() ?? total, total) + change, 0, total));
