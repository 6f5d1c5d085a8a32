// The interlocking jigsaw's element. All that needs pixi.js is loaded when one is first shown.
import { createContext, useContext, useEffect, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { usePredictions } from "../../ui/scripts/predictions.js";
import { leaveFullScreen, toggleFullScreen, useFullScreen } from "../../ui/scripts/screen.js";

const RETRY_MS = 3000;
const NO_TOOLS = { edges: false, select: false, selection: false };

const Tools = createContext(null);
export const useTools = () => useContext(Tools);

let obey = () => {};
/** What the toolbar's buttons call. */
export const command = (name) => obey(name);

export function Tabletop({ children, ...props }) {
  const { gameId, words } = props;
  const surface = useRef(null);
  const live = useRef({}).current;
  const [predictions, predict] = usePredictions(props.answers, props.scene);
  const [sitting, setSitting] = useState(null);
  const [failures, setFailures] = useState(0);
  const [loaded, setLoaded] = useState(0);
  const [tools, setTools] = useState(NO_TOOLS);
  const [spoken, speak] = useState("");
  const full = useFullScreen();

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    // A dropped piece must not be drawn even once without its prediction.
    const page = { signal, speak, setTools, setLoaded, predict: (made) => flushSync(() => live.predict(made)) };
    import("./sitting.js")
      .then(({ sitDown }) => sitDown(surface.current, gameId, page))
      .then((opened) => signal.aborted || setSitting(opened))
      .catch(() => setTimeout(() => signal.aborted || setFailures((count) => count + 1), RETRY_MS));
    return () => {
      leaving.abort();
      setSitting(null);
      setLoaded(0);
      setTools(NO_TOOLS);
    };
  }, [gameId, failures]);

  useLayoutEffect(() => {
    live.predict = predict;
    obey = (name) => (name === "full" ? toggleFullScreen() : sitting?.command(name));
    if (sitting?.gameId === gameId) sitting.show({ ...props, predictions });
  });

  useEffect(() => {
    if (props.won) leaveFullScreen();
  }, [props.won]);

  return (
    <div className="tabletop" data-full={full} data-mat={props.mat}>
      <Tools value={{ ...tools, full }}>{children}</Tools>
      <div ref={surface} className="surface" role="application" aria-label={words.table} aria-busy={!sitting} tabIndex={0} />
      {!sitting && (
        <label className="waiting">
          {failures ? words.load_failed : words.loading}
          <progress value={loaded} />
        </label>
      )}
      <p className="unseen" aria-live="polite">
        {spoken}
      </p>
    </div>
  );
}
