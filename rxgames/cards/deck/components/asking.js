// What waits for the player's word: a game chosen in the settings, or a move to be confirmed.
import { createStore } from "../../../ui/scripts/store.js";

const draft = createStore({});

/** @param {object} choice */
export const choose = (choice) => draft.set({ ...draft.get(), ...choice });
export const forget = () => draft.set({});
export const useDraft = () => draft.use();

/** On a phone the settings cover the cloth, and a form's button cannot close them by itself. */
export const closeSettings = () => document.getElementById("settings")?.hidePopover();
