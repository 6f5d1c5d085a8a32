import { useEffect, useRef } from "react";
import { play } from "../../ui/scripts/sound.js";

/**
 * Sounds each move and the ending. A game that has only just been opened is silent.
 * @param {{ scene: string, status: string, moves: unknown }} props
 */
export function Sounds({ scene, status, moves }) {
  const heard = useRef({ scene, status, moves });
  useEffect(() => {
    const before = heard.current;
    heard.current = { scene, status, moves };
    if (!scene || scene !== before.scene) return;
    if (moves !== before.moves) play("knock");
    const isOver = status === "won" || status === "lost" || status === "draw";
    if (isOver && status !== before.status) play(status);
  }, [scene, status, moves]);
  return null;
}
