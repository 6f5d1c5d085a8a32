// The screen itself: whether things may move on it, and whether it is narrow.
import { createStore } from "./store.js";

export const still = () => matchMedia("(prefers-reduced-motion)").matches;

const narrow = createStore(false);
const query = globalThis.matchMedia?.("(max-width: 760px)");
query?.addEventListener("change", () => narrow.set(query.matches));
narrow.set(query?.matches);

/** Whether a game's page is laid out for a phone, as in table.css. */
export const useNarrow = narrow.use;
