import { useEffect } from "react";
import { useListeners } from "../../../ui/scripts/effects.js";
import { keepAwake } from "./staging.js";

/**
 * Keeps a sign-up's stage awake, and turns it into the draw's stage once that is sealed.
 * @param {{ game: string }} props
 */
export function ToStage({ game }) {
  useListeners(keepAwake);
  useEffect(() => {
    if (game) location.replace(`/draw?game=${game}#stage`);
  }, [game]);
  return null;
}
