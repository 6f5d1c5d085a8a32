// What the page shows for a move while the server's answer is on its way.
import { useEffect, useState } from "react";

/**
 * Returns the predictions that still stand, oldest first, and a function that adds one.
 *
 * Add exactly one for each intent sent. The server deals with intents in order and counts them in
 * `answers`, so a prediction ends in the very render that brings its outcome. `scene` changes with
 * the game and after a reconnection, when answers that are still owed will never come.
 */
export function usePredictions(answers, scene) {
  const [made, setMade] = useState([]);
  const open = (all) => all.filter((one) => one.scene === scene && one.until > answers);

  useEffect(() => {
    const forget = () => setMade([]);
    window.addEventListener("trouble", forget);
    return () => {
      window.removeEventListener("trouble", forget);
      forget();
    };
  }, [scene]);

  function predict(prediction) {
    setMade((all) => {
      const standing = open(all);
      return [...standing, { prediction, scene, until: (standing.at(-1)?.until ?? answers) + 1 }];
    });
  }

  return [open(made).map((one) => one.prediction), predict];
}
