// A tray's pieces in a row that scrolls. Only those in sight exist, so its length costs nothing.
/** @import { Piece, Sitting } from "./types" */
import { useLayoutEffect, useRef, useState } from "react";
import { useEvent } from "../../ui/scripts/effects.js";
import { clamp } from "../../ui/scripts/geometry.js";
import { useSize } from "../../ui/scripts/size.js";

const SIZE = 72; // as --tray-piece in jigsaw.css
const SPARE = 4; // pieces drawn beyond each end
const TAP = 10;

/** @param {{ sitting: Sitting, piece: Piece }} props */
function Sprite({ sitting: { scene }, piece }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const { turn } = scene.spotOf(piece);
  useLayoutEffect(() => {
    if (canvas.current) scene.atlases.paint(canvas.current, piece.id, turn);
  }, [scene, piece, turn]);
  return <canvas ref={canvas} />;
}

/** @param {{ sitting: Sitting, tray: number, name: string, pieces: Piece[] }} props */
export function Strip({ sitting, tray, name, pieces }) {
  const row = useRef(/** @type {HTMLDivElement | null} */ (null));
  const press = useRef(/** @type {{ piece: Piece, x: number, y: number } | null} */ (null));
  const [scrolled, setScrolled] = useState(0);
  const across = Math.ceil((useSize(row)?.width ?? 0) / SIZE);
  const [chosen, choose] = useState(0);
  const [lifted, setLifted] = useState(/** @type {Piece | null} */ (null));
  const active = Math.min(chosen, pieces.length - 1);

  /** @param {WheelEvent} event */
  function onWheel(event) {
    if (event.ctrlKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
    event.preventDefault();
    row.current?.scrollBy(event.deltaY * (event.deltaMode ? SIZE / 3 : 1), 0);
  }
  useEvent("wheel", onWheel, { on: () => row.current, passive: false });

  /**
   * A finger that moves sideways scrolls the row, and the browser then cancels the press.
   * @param {import("react").PointerEvent} event
   */
  function onPointerMove(event) {
    if (!press.current) return;
    const { piece, x, y } = press.current;
    const [aside, up] = [Math.abs(event.clientX - x), Math.abs(event.clientY - y)];
    if (Math.hypot(aside, up) <= TAP || (event.pointerType !== "mouse" && aside > up)) return;
    press.current = null;
    setLifted(piece);
    sitting.dragOut(piece, event.nativeEvent);
  }

  /** @param {import("react").PointerEvent} event */
  function onPointerEnd({ type, clientX, clientY }) {
    const { current: tap } = press;
    press.current = null;
    setLifted(null);
    if (tap && type === "pointerup" && Math.hypot(clientX - tap.x, clientY - tap.y) <= TAP) {
      sitting.layOut(tap.piece);
    }
  }

  /** @param {import("react").KeyboardEvent<HTMLElement>} event */
  function onKeyDown(event) {
    const { key, currentTarget: element } = event;
    const page = Math.max(1, across - 1);
    /** @type {Record<string, number>} */
    const steps = { ArrowLeft: -1, ArrowRight: 1, PageUp: -page, PageDown: page };
    Object.assign(steps, { Home: -Infinity, End: Infinity });
    if (key in steps) {
      const next = clamp(active + steps[key], 0, pieces.length - 1);
      const least = (next + 1) * SIZE - element.clientWidth;
      element.scrollLeft = clamp(element.scrollLeft, least, next * SIZE);
      choose(next);
    } else if (key === "Enter" || key === " ") {
      if (!event.repeat && sitting.playing && pieces[active]) sitting.liftOut(pieces[active]);
    } else return;
    event.preventDefault();
  }

  const first = Math.max(0, Math.min(scrolled, pieces.length - across) - SPARE);
  const shown = pieces.slice(first, first + across + 2 * SPARE);
  return (
    <div className="strip" data-tray={tray}>
      <div
        ref={row}
        role="listbox"
        aria-label={name}
        aria-orientation="horizontal"
        aria-activedescendant={shown[active - first] && `tray-piece-${pieces[active].id}`}
        tabIndex={0}
        onScroll={({ currentTarget }) => setScrolled(Math.floor(currentTarget.scrollLeft / SIZE))}
        onKeyDown={onKeyDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerEnd}
        onPointerCancel={onPointerEnd}
      >
        <div style={{ width: pieces.length * SIZE }}>
          {shown.map((piece, at) => (
            // biome-ignore lint/a11y/useFocusableInteractive: the list has the focus for it
            <div
              key={piece.id}
              id={`tray-piece-${piece.id}`}
              role="option"
              aria-label={sitting.words("piece", { number: piece.id + 1 })}
              aria-selected={first + at === active}
              aria-posinset={first + at + 1}
              aria-setsize={pieces.length}
              data-lifted={piece === lifted}
              style={{ left: (first + at) * SIZE }}
              onPointerDown={(event) => {
                if (!event.isPrimary || event.button !== 0 || !sitting.playing) return;
                event.currentTarget.setPointerCapture(event.pointerId);
                press.current = { piece, x: event.clientX, y: event.clientY };
                choose(first + at);
              }}
            >
              <Sprite sitting={sitting} piece={piece} />
            </div>
          ))}
        </div>
      </div>
      {!pieces.length && <p>{sitting.words("empty_hint")}</p>}
    </div>
  );
}
