// Choosing who can win a prize: everyone, one group, several, or all but some.
import { useState } from "react";
import { usePredictions } from "../../../ui/scripts/predictions.js";

/** @typedef {{ groups?: string[], excluded?: boolean }} Audience */

// No group has a tab in its name.
const SEVERAL = "\tseveral";
const ALL_BUT = "\tall but";

/**
 * @param {{ value: Audience, groups: { name: string, size: number }[], label: string,
 *   words: Record<string, string>, answered: string, scene: string,
 *   onChoose: (groups: string[], excluded: boolean) => void }} props
 */
export function AudienceChooser({ value, groups, label, words, answered, scene, onChoose }) {
  const [waiting, predict] = /** @type {[Audience[], (value: Audience) => void]} */ (
    usePredictions(answered, scene, { irreversible: true })
  );
  const { groups: chosen = [], excluded = false } = waiting.at(-1) ?? value;
  const [opened, setOpened] = useState("");
  let mode = opened === SEVERAL || chosen.length === 0 ? opened : "";
  if (excluded || chosen.length > 1) mode = excluded ? ALL_BUT : SEVERAL;

  /** @type {typeof onChoose} */
  function choose(names, but) {
    onChoose(names, but);
    predict({ groups: names, excluded: but });
  }

  /** @param {string} choice */
  function select(choice) {
    const ticks = choice === SEVERAL || choice === ALL_BUT;
    setOpened(ticks ? choice : "");
    if (!ticks) choose(choice ? [choice] : [], false);
    else if (chosen.length > 0 && excluded !== (choice === ALL_BUT)) choose([], false);
  }

  /** @param {string} name */
  function toggle(name) {
    const others = chosen.filter((group) => group !== name);
    setOpened(mode);
    choose(chosen.includes(name) ? others : [...others, name], mode === ALL_BUT);
  }

  return (
    <>
      <select
        aria-label={label}
        value={mode || (chosen[0] ?? "")}
        onChange={({ target }) => select(target.value)}
      >
        <option value="">{words.everyone}</option>
        <option value={SEVERAL}>{words.several_groups}</option>
        <option value={ALL_BUT}>{words.all_but}</option>
        {groups.map((group) => (
          <option key={group.name} value={group.name}>
            {group.name} ({group.size})
          </option>
        ))}
      </select>
      {mode && (
        <fieldset
          className="audience"
          aria-label={mode === SEVERAL ? words.several_groups : words.all_but}
        >
          {groups.map((group) => (
            <label key={group.name}>
              <input
                type="checkbox"
                checked={chosen.includes(group.name)}
                onChange={() => toggle(group.name)}
              />
              {group.name} ({group.size})
            </label>
          ))}
          {chosen.length === 0 && <p className="note">{words.tick_groups}</p>}
        </fieldset>
      )}
    </>
  );
}
