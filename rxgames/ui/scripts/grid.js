// Finding cells in a board, and the keyboard cursor that makes a board one tab stop.
// The cursor lives in the DOM alone, so moving it renders nothing.
import { useEffect, useRef } from "react";
import { clamp } from "./geometry.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const indexOf = (element) => Array.prototype.indexOf.call(element.parentNode.children, element);
const nearest = (list, index) => list?.[clamp(index, 0, list.length - 1)];

export const cellAt = (grid, [row, col]) => grid.children[row]?.children[col];

/** The [row, col] of the cell that holds `target`, or null if that is not on the board. */
export function placeOf(grid, target) {
  const cell = target.closest?.("[role=gridcell]");
  return cell && grid.contains(cell) ? [indexOf(cell.parentNode), indexOf(cell)] : null;
}

/** Handlers for a role=grid element. `shape` changes whenever its cells are replaced. */
export function useCursor(gridRef, shape) {
  const cursor = useRef(null);

  function moveTo([row, col], options) {
    const grid = gridRef.current;
    const cell = nearest(nearest(grid.children, row)?.children, col);
    if (!cell) return;
    const previous = cursor.current;
    cursor.current = cell;
    cell.tabIndex = 0;
    grid.tabIndex = -1;
    cell.focus(options);
    if (previous !== cell) previous?.removeAttribute("tabindex");
  }

  useEffect(() => {
    if (!cursor.current?.isConnected) gridRef.current.tabIndex = 0;
  }, [gridRef, shape]);

  function onFocus({ target, currentTarget: grid }) {
    if (target !== grid || !grid.matches(":focus-visible")) return;
    const middle = (parent) => (parent?.children.length ?? 0) >> 1;
    const last = cursor.current && placeOf(grid, cursor.current);
    moveTo(last ?? [middle(grid), middle(grid.firstChild)]);
  }

  function onKeyDown(event) {
    const grid = gridRef.current;
    if (event.altKey || event.metaKey) return;
    const [row, col] = placeOf(grid, event.target) ?? [0, 0];
    const far = Number.MAX_SAFE_INTEGER;
    // A board that is turned to fit a phone lays its rows out side by side.
    const { display, flexDirection } = getComputedStyle(grid);
    const turned = display === "flex" && flexDirection === "row";
    const jump = { Home: [0, -far], End: [0, far], PageUp: [-far, 0], PageDown: [far, 0] };
    const step = STEPS[event.key] ?? jump[event.key];
    if (!step) return;
    event.preventDefault();
    const [down, right] = turned ? [step[1], step[0]] : step;
    moveTo([row + down, col + right]);
  }

  return { moveTo, onFocus, onKeyDown };
}
