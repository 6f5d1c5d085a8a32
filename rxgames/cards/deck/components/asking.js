// What waits for the player's word: a move that has to be confirmed, and the choice of a game.
import { createStore } from "../../../ui/scripts/store.js";

const NOTHING = { what: "" };
const waiting = createStore(NOTHING);

/** @param {{ what: string }} move With whatever else its handler needs. */
export const ask = (move) => waiting.set(move);
export const dismiss = () => waiting.set(NOTHING);
export const useAsked = () => waiting.use();

/** What the player has chosen in the settings, and has not started yet. */
const draft = createStore({});

/** @param {object} choice */
export const choose = (choice) => draft.set({ ...draft.get(), ...choice });
export const forget = () => draft.set({});
export const useDraft = () => draft.use();

/** On a phone the settings cover the cloth, and a form's button cannot close them by itself. */
export const closeSettings = () => document.getElementById("settings")?.hidePopover();
