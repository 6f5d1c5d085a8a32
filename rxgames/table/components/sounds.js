import { useChange } from "../../ui/scripts/effects.js";
import { play } from "../../ui/scripts/sound.js";

/**
 * Sounds each move and the ending. A game that has only just been opened is silent.
 * @param {{ scene: string, status: string, moves: unknown }} props
 */
export function Sounds({ scene, status, moves }) {
  useChange({ scene, status, moves }, (before) => {
    if (!scene || scene !== before.scene) return;
    if (moves !== before.moves) play("knock");
    const isOver = status === "won" || status === "lost" || status === "draw";
    if (isOver && status !== before.status) play(status);
  });
  return null;
}
