// The draw as this screen shows it. A pick that deserves suspense is held back from the whole page,
// cards and lists alike, until its card has been turned in the spotlight.
import { createContext, useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { still } from "../../../ui/scripts/screen.js";
import { noteSent, useForgetSent } from "./picker.js";
import { usePresenter } from "./presenter.js";
import { useStaging } from "./staging.js";
import { lastDrawn, useTurns } from "./turns.js";

const Shown = createContext(null);
export const useShown = () => useContext(Shown);

const SUSPENSE_MS = { projector: 2000, page: 700 };
const LEAST_APPLAUSE_MS = 1400;
const MOST_APPLAUSE_MS = { projector: 6000, page: 2600 };

/** Of the picks that came since `shown`, those to make a show of. */
function stars(shown, latest, projecting) {
  const { terms, turns, standing } = latest;
  const fresh = terms.fingerprint === shown.terms.fingerprint ? turns.slice(shown.turns.length) : [];
  if (terms.mode === "names") return fresh.length ? lastDrawn(fresh) : undefined;
  const own = terms.mode === "quick" ? undefined : fresh.find((turn) => turn.card === standing.own);
  const turn = projecting ? (fresh.findLast((turn) => turn.prize) ?? fresh.at(-1)) : own;
  return turn && [turn];
}

export function Room({ terms, standing, gameId, told, onAdvance, onPick, children }) {
  const projecting = useStaging();
  const turns = useTurns(gameId, told);
  const whole = useRef({ terms: { ...terms, fingerprint: "" }, standing, turns: [] });
  const latest = useMemo(
    // After a restart the State is blank for a moment, which the room must not see.
    () => (turns && terms.cards ? (whole.current = { terms, standing, turns }) : whole.current),
    [terms, standing, turns],
  );
  useForgetSent(terms.hosting ? standing.own : -1);
  const [shown, setShown] = useState(latest);
  // { turns, outcome, phase }: "suspense", then "applause", then "over", when another may follow.
  const [spot, setSpot] = useState(null);
  const screen = projecting ? "projector" : "page";

  useLayoutEffect(() => {
    const sameDraw = terms.fingerprint === shown.terms.fingerprint;
    if (latest === shown || (sameDraw && spot?.phase === "suspense")) return;
    const turns = stars(shown, latest, projecting);
    if (!turns) setShown(latest);
    else if (spot?.phase !== "applause") setSpot({ turns, outcome: latest, phase: "suspense" });
    if (!sameDraw || standing.ending !== shown.standing.ending) setSpot((now) => (turns ? now : null));
  }, [latest, shown, spot]);

  useEffect(() => {
    if (!spot) return;
    // Names take as long on every screen, so that no phone gives the stage away.
    const suspense = SUSPENSE_MS[terms.mode === "names" ? "projector" : screen];
    const [wait, next] = {
      suspense: [still() || shown.standing.cue === "roll" ? 0 : suspense, { ...spot, phase: "applause" }],
      applause: [LEAST_APPLAUSE_MS, { ...spot, phase: "over" }],
      over: [MOST_APPLAUSE_MS[screen] - LEAST_APPLAUSE_MS, null],
    }[spot.phase];
    const timer = setTimeout(() => {
      if (spot.phase === "suspense") setShown(spot.outcome);
      setSpot(next);
    }, wait);
    return () => clearTimeout(timer);
  }, [spot]);

  const busy = latest.turns.length > shown.turns.length;
  const digits = usePresenter({
    enabled: terms.hosting && terms.mode !== "quick" && terms.pickers === "host" && !standing.ending,
    staged: projecting,
    busy,
    mayPick: standing.may_pick,
    byNumber: terms.mode === "names",
    onAdvance: () => onAdvance(standing.step, noteSent()),
    onPick,
  });

  const value = useMemo(() => {
    const dismiss = () => setSpot((now) => (now?.phase === "suspense" ? now : null));
    const held = latest.turns.slice(shown.turns.length).map((turn) => turn.card);
    const winners = shown.turns.filter((turn) => turn.prize).reverse();
    const won = winners.filter((turn) => !turn.passed).length;
    return { ...shown, winners, won, held, spot, dismiss, projecting, busy, digits };
  }, [shown, latest, spot, projecting, digits]);

  return (
    <div className="draw-room" data-projector={projecting} data-mode={latest.terms.mode} data-turns={terms.hosting && terms.pickers === "host"}>
      <Shown value={value}>{children}</Shown>
    </div>
  );
}
