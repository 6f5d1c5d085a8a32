// The interlocking jigsaw's element. All that needs pixi.js is loaded when one is first shown.
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useListeners, useTimeout } from "../../ui/scripts/effects.js";
import { usePredictions } from "../../ui/scripts/predictions.js";
import { createStore } from "../../ui/scripts/store.js";
import { Dock } from "./dock.jsx";

const RETRY_MS = 3000;
const NOTICE_MS = 4000;
const NO_TOOLS = { edges: false, select: false, dock: false, tray: 0, selection: 0, undoable: false, undone: false, emptied: false, contents: {}, full: false };

const toolStore = createStore(NO_TOOLS);
export const useTools = () => toolStore.use();

const setTools = (changes) => toolStore.set({ ...toolStore.get(), ...changes });

const leaveFullScreen = () => setTools({ full: false });

/** Where the browser allows it (an iPhone does not), a table that fills the window fills the screen. */
function fillScreen(signal) {
  document.documentElement.requestFullscreen?.().catch(() => {});
  addEventListener("fullscreenchange", () => document.fullscreenElement || leaveFullScreen(), { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && leaveFullScreen(), { signal });
  signal.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());
}

let obey = () => {};
/** What the toolbar's buttons call. */
export const command = (name) => obey(name);

export function Tabletop({ children, ...props }) {
  const { gameId, words } = props;
  const surface = useRef(null);
  const live = useRef({}).current;
  const [predictions, predict] = usePredictions(props.answered, props.scene);
  const [sitting, setSitting] = useState(null);
  const [failures, setFailures] = useState(0);
  const [loaded, setLoaded] = useState(0);
  const tools = useTools();
  const [spoken, setSpoken] = useState({ text: "" });
  const { full } = tools;

  useListeners((signal) => {
    const speak = (text, shown = false) => setSpoken({ text, shown });
    // A dropped piece must not be drawn even once without its prediction.
    const page = { signal, large: props.large, speak, setTools, setLoaded, predict: (made) => flushSync(() => live.predict(made)) };
    import("./sitting.js")
      .then(({ sitDown }) => sitDown(surface.current, gameId, page))
      .then((opened) => signal.aborted || setSitting(opened))
      .catch(() => setTimeout(() => signal.aborted || setFailures((count) => count + 1), RETRY_MS));
    signal.addEventListener("abort", () => {
      setSitting(null);
      setLoaded(0);
      setTools({ ...NO_TOOLS, full: toolStore.get().full });
    });
  }, [gameId, failures]);

  useLayoutEffect(() => {
    live.predict = predict;
    obey = (name) => (name === "full" ? setTools({ full: !full }) : sitting?.command(name));
    if (sitting?.gameId === gameId) sitting.show({ ...props, predictions });
  });

  useEffect(() => {
    if (props.won) leaveFullScreen();
  }, [props.won]);
  useEffect(() => leaveFullScreen, []);
  useListeners((signal) => full && fillScreen(signal), [full]);
  useTimeout(() => setSpoken({ text: "" }), Boolean(spoken.shown) && NOTICE_MS, spoken);

  return (
    <div className="tabletop" data-full={full} data-mat={props.mat}>
      {children}
      <div ref={surface} className="surface" role="application" aria-label={words.table} aria-busy={!sitting} tabIndex={0} />
      {tools.dock && sitting?.gameId === gameId && !props.won && (
        <Dock sitting={sitting} listed={props.trays} contents={tools.contents} words={words} playing={props.seated} />
      )}
      {!sitting && (
        <label className="waiting">
          {failures ? words.load_failed : words.loading}
          <progress value={loaded} />
        </label>
      )}
      <p className={spoken.shown ? "table-note" : "unseen"} aria-live="polite">
        {spoken.text}
      </p>
    </div>
  );
}
