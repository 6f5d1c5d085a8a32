// A box of a draft's form or of the name picker, which is saved as it is typed in.
//
// Each save names the version that it started from. If another tab has written since, the server
// keeps that tab's text, and the box shows both so that the host can choose.
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { Alert, Button } from "../../../ui/scripts/controls.jsx";
import { isAnswered, lastPress } from "../../../ui/scripts/press-ids.js";
import { boxes, kept, useObstacle, useSheet } from "./draft-sheet.jsx";

const SAVE_EVERY_MS = 300;

/**
 * @typedef {{ text: string, version: number, writer: string }} Saved
 * @typedef {{ text: string, seen: number, writer: string }} Typed
 */

/**
 * @param {{ box: string, label: string, saved: Saved, rows?: number,
 *   onWrite: (text: string, seen: number, writer: string) => void }} props
 */
export function DraftBox({ box, label, saved, onWrite, ...field }) {
  const { draft, connected, answered, most, words } = useSheet();
  const key = `${draft} ${box}`;
  // Null while the box shows what is saved.
  const [typed, setTyped] = useState(() => /** @type {Typed | null} */ (kept.get(key)));
  const [writer] = useState(() => typed?.writer ?? Math.random().toString(36).slice(2));
  const unsent = useRef(/** @type {Typed | null} */ (null));
  const awaited = useRef("");
  const timer = useRef(0);

  const text = typed?.text ?? saved.text;
  const differs = text !== saved.text;
  const conflict =
    typed !== null && differs && saved.version > typed.seen && saved.writer !== writer;
  const tooLong = text.length > most;
  useObstacle(conflict || tooLong);

  function send() {
    clearTimeout(timer.current);
    timer.current = 0;
    if (unsent.current && unsent.current.text.length <= most) {
      onWrite(unsent.current.text, unsent.current.seen, writer);
      awaited.current = lastPress();
    }
    unsent.current = null;
  }

  /** @param {Typed | null} next */
  function change(next) {
    setTyped(next);
    kept.set(key, next);
    unsent.current = next;
    timer.current ||= setTimeout(send, SAVE_EVERY_MS);
  }

  // An earlier text may still be on its way, so being equal to the saved one is not enough.
  useEffect(() => {
    if (typed?.text !== saved.text || unsent.current) return;
    if (awaited.current && !isAnswered(awaited.current, answered)) return;
    setTyped(null);
    kept.set(key, null);
  }, [typed, saved, key, answered]);

  const sendAll = useEffectEvent(() => {
    if (differs) unsent.current = typed;
    send();
    return text;
  });
  useEffect(() => {
    awaited.current = "";
    if (connected) sendAll();
  }, [connected]);
  useEffect(() => {
    boxes.set(box, () => sendAll());
    return () => void boxes.delete(box);
  }, [box]);

  const Control = field.rows ? "textarea" : "input";
  return (
    <div className="box" data-unsaved={differs}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: Control is an input or a textarea */}
      <label className="field">
        <span>{label}</span>
        <Control
          {...field}
          name={box}
          value={text}
          autoComplete="off"
          spellCheck={false}
          onChange={({ target }) =>
            change({ text: target.value, seen: typed?.seen ?? saved.version, writer })
          }
          onBlur={send}
        />
      </label>
      <Alert text={tooLong && words.too_much_text} />
      {conflict && (
        <div role="alert" className="alert conflict">
          {words.conflict}
          <blockquote>{saved.text}</blockquote>
          <div className="buttons">
            <Button onClick={() => change(null)}>{words.take_theirs}</Button>
            <Button onClick={() => change({ text, seen: saved.version, writer })}>
              {words.keep_mine}
            </Button>
          </div>
        </div>
      )}
    </div>
  );
}
