// The move that waits for the player's answer to "Take back everyone's cards?".
import { createStore } from "../../../ui/scripts/store.js";

const NOTHING = { what: "" };
const waiting = createStore(NOTHING);

/** @param {{ what: string }} move With whatever else its handler needs. */
export const ask = (move) => waiting.set(move);
export const dismiss = () => waiting.set(NOTHING);
export const useAsked = () => waiting.use();
