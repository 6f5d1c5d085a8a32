// The draw as this screen shows it. A pick that deserves suspense is held back from the whole page,
// cards and lists alike, until its card has been turned in the spotlight.
import { createContext, useContext, useEffect, useLayoutEffect, useMemo, useState } from "react";
import { still, useFullScreen } from "../../../ui/scripts/screen.js";

const Shown = createContext(null);
export const useShown = () => useContext(Shown);

const SUSPENSE_MS = { projector: 2000, page: 700 };
const LEAST_APPLAUSE_MS = 1400;
const MOST_APPLAUSE_MS = { projector: 6000, page: 2600 };

/** Of the picks that came since `shown`, the one to make a show of. */
function star(shown, latest, projecting) {
  const { terms, turns, standing } = latest;
  if (terms.fingerprint !== shown.terms.fingerprint) return undefined;
  const fresh = turns.slice(shown.turns.length);
  if (projecting || terms.mode === "names") return fresh.findLast((turn) => turn.prize) ?? fresh.at(-1);
  return terms.mode === "quick" ? undefined : fresh.find((turn) => turn.card === standing.own);
}

export function Room({ terms, standing, earlier, recent, children }) {
  const projecting = useFullScreen();
  const latest = useMemo(
    () => ({ terms, standing, turns: [...earlier.turns, ...recent.turns] }),
    [terms, standing, earlier, recent],
  );
  const [shown, setShown] = useState(latest);
  // { turn, outcome, phase }: "suspense", then "applause", then "over", when another may follow.
  const [spot, setSpot] = useState(null);
  const screen = projecting ? "projector" : "page";

  useLayoutEffect(() => {
    const sameDraw = terms.fingerprint === shown.terms.fingerprint;
    if (latest === shown || (sameDraw && spot?.phase === "suspense")) return;
    const turn = star(shown, latest, projecting);
    if (!turn) setShown(latest);
    else if (spot?.phase !== "applause") setSpot({ turn, outcome: latest, phase: "suspense" });
    if (!sameDraw || standing.ending !== shown.standing.ending) setSpot((now) => (turn ? now : null));
  }, [latest, shown, spot]);

  useEffect(() => {
    if (!spot) return;
    const [wait, next] = {
      suspense: [still() ? 0 : SUSPENSE_MS[screen], { ...spot, phase: "applause" }],
      applause: [LEAST_APPLAUSE_MS, { ...spot, phase: "over" }],
      over: [MOST_APPLAUSE_MS[screen] - LEAST_APPLAUSE_MS, null],
    }[spot.phase];
    const timer = setTimeout(() => {
      if (spot.phase === "suspense") setShown(spot.outcome);
      setSpot(next);
    }, wait);
    return () => clearTimeout(timer);
  }, [spot]);

  const value = useMemo(() => {
    const dismiss = () => setSpot((now) => (now?.phase === "suspense" ? now : null));
    const held = latest.turns.slice(shown.turns.length).map((turn) => turn.card);
    const newest = shown.turns.toReversed();
    return { ...shown, winners: newest.filter((turn) => turn.prize), held, spot, dismiss, projecting };
  }, [shown, latest, spot, projecting]);

  return (
    <div className="draw-room" data-projector={projecting} data-mode={terms.mode}>
      <Shown value={value}>{children}</Shown>
    </div>
  );
}
