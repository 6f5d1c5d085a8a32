// The trays below the table: a row of their names, then the open one's pieces or the tray tools.
/** @import { Piece, Sitting, Tray, Words } from "./types" */
/** @import { Trays } from "./trays.js" */
import { useEffect, useRef, useState } from "react";
import { Button } from "../../ui/scripts/controls.jsx";
import { useChange } from "../../ui/scripts/effects.js";
import { Strip } from "./strip.jsx";
import { NEW_TRAY } from "./trays.js";

/**
 * It stays until the name has changed, so that a refusal keeps what was typed.
 * @param {{ sitting: Sitting, tray: Tray, words: Words, onDone: () => void }} props
 */
function Renaming({ sitting, tray, words, onDone }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  useChange(tray.name, onDone);

  /** @param {import("react").SyntheticEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    const name = field.current?.value.trim() ?? "";
    if (name === tray.name) onDone();
    else sitting.send("onRenameTray", [tray.id, name], { undoable: true });
  }

  return (
    <form onSubmit={onSubmit} onKeyDown={({ key }) => key === "Escape" && onDone()}>
      <label className="field">
        <span>{words.name}</span>
        <input ref={field} defaultValue={tray.name} autoComplete="off" />
      </label>
      <Button type="submit">{words.save}</Button>
    </form>
  );
}

/**
 * @param {object} props
 * @param {Sitting & { trays: Trays }} props.sitting
 * @param {Tray[]} props.listed
 * @param {Record<number, Piece[]>} props.contents
 * @param {Words} props.words
 * @param {boolean} props.playing
 */
export function Dock({ sitting, listed, contents, words, playing }) {
  const { trays } = sitting;
  const list = trays.list(listed);
  const open = trays.openAmong(list);
  const isMade = (open?.id ?? 0) > 0;
  const names = useRef(/** @type {HTMLDivElement | null} */ (null));
  const menu = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const [showing, show] = useState(/** @type {"pieces" | "tools" | "name"} */ ("pieces"));
  const pieces = (open && contents[open.id]) ?? [];

  useEffect(() => {
    const tab = names.current?.querySelector(`[data-tray="${open?.id}"]`);
    if (!(tab instanceof HTMLElement)) return;
    names.current?.scrollTo(tab.offsetLeft + (tab.offsetWidth - names.current.clientWidth) / 2, 0);
  }, [open?.id]);

  /** @param {() => void} [act] What the control does that had the focus, and is about to go. */
  function back(act) {
    show("pieces");
    menu.current?.focus({ preventScroll: true });
    act?.();
  }

  /**
   * @param {string} name
   * @param {() => void} act
   */
  const tool = (name, act, possible = true) => (
    <Button disabled={!playing || !possible} onClick={() => back(act)}>
      {words[name]}
    </Button>
  );

  return (
    <section className="dock" aria-label={words.trays}>
      <div className="tray-names">
        <div ref={names} className="scrolls">
          {list.map(({ id, name }) => (
            <button
              key={name}
              type="button"
              aria-pressed={id === open?.id}
              data-tray={id}
              onClick={() => {
                trays.choose({ id, name });
                show("pieces");
              }}
            >
              <bdi translate="no">{name}</bdi> <small>{contents[id]?.length ?? 0}</small>
            </button>
          ))}
        </div>
        <Button
          tone="quiet"
          data-tray={NEW_TRAY}
          disabled={!playing}
          onClick={() => {
            trays.add();
            show("pieces");
          }}
        >
          {words.add}
        </Button>
        <Button
          ref={menu}
          tone="quiet"
          aria-expanded={!open || showing !== "pieces"}
          onClick={() => show(showing === "pieces" ? "tools" : "pieces")}
        >
          {words.options}
        </Button>
      </div>
      {open && showing === "pieces" && (
        <Strip key={open.name} sitting={sitting} tray={open.id} name={open.name} pieces={pieces} />
      )}
      {open && showing === "name" && (
        <Renaming key={open.id} sitting={sitting} tray={open} words={words} onDone={() => back()} />
      )}
      {(!open || showing === "tools") && (
        <div className="tray-tools" data-tray={open?.id ?? NEW_TRAY}>
          {tool("sort_edges", () => trays.sort("edge"))}
          {tool("sort_colours", () => trays.sort("colour"))}
          {open && tool("rename", () => show("name"), isMade)}
          {open && tool("empty", () => trays.empty(open.id, false), isMade && pieces.length > 0)}
          {open && tool("remove", () => trays.empty(open.id, true), isMade)}
          {!open && <p className="note">{words.first_hint}</p>}
        </div>
      )}
    </section>
  );
}
