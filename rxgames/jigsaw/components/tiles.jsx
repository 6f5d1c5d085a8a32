// The tile puzzle's input: dragging, or choosing a tile and then a place by tap or by key.
import { DndContext, DragOverlay, PointerSensor, TouchSensor, useDraggable, useDroppable, useSensor, useSensors } from "@dnd-kit/core";
import { createContext, useContext, useLayoutEffect, useRef, useState } from "react";
import { useCursor } from "../../ui/scripts/grid.js";
import { useEvent } from "../../ui/scripts/effects.js";
import { usePredictions } from "../../ui/scripts/predictions.js";
import { imageUrl } from "./backend.js";

const BOX = -1;
const DRAG = { activationConstraint: { distance: 5 } };
const HOLD = { activationConstraint: { delay: 200, tolerance: 8 } };

const Puzzle = createContext(null);

const inRows = (tiles, cols) => Array.from({ length: tiles.length / cols }, (_, row) => tiles.slice(row * cols, (row + 1) * cols));

export function useSlots() {
  const { slots, cols } = useContext(Puzzle);
  return inRows(slots, cols);
}

export function useBox() {
  const { slots, box, cols } = useContext(Puzzle);
  return inRows(box.map((tile) => (slots.includes(tile) ? BOX : tile)), cols);
}

const predicted = (slots, { tile, slot }) =>
  slots.map((present, at) => (at === slot ? tile : present === tile ? BOX : present));

/** The slot or the box at a point. Slots that are panned out of sight do not count. */
const placeAt = ({ x, y }) => document.elementsFromPoint(x, y).find((one) => one.matches(".tiles :is([data-slot], .box)"));

function underThePointer({ pointerCoordinates, droppableContainers }) {
  const place = pointerCoordinates && placeAt(pointerCoordinates);
  return droppableContainers.filter(({ node }) => node.current === place);
}

/** Whether a grid's rows are larger than it is. */
function usePans(gridRef, shape) {
  const [pans, setPans] = useState(false);
  useLayoutEffect(() => {
    const grid = gridRef.current;
    const observer = new ResizeObserver(() => {
      const [whole, last] = [grid, grid.lastChild].map((element) => element.getBoundingClientRect());
      setPans(last.width > whole.width + 1 || last.height * grid.children.length > whole.height + 1);
    });
    for (const element of [grid, grid.firstChild]) observer.observe(element);
    return () => observer.disconnect();
  }, [gridRef, shape]);
  return pans;
}

export function Tiles({ gameId, cols, box, answered, scene, locked, onPlace, children, ...props }) {
  const [predictions, predict] = usePredictions(answered, scene);
  const slots = locked ? props.slots : predictions.reduce(predicted, props.slots);
  const [choice, setChoice] = useState(null);
  const [dragged, setDragged] = useState(null);
  const chosen = !locked && choice?.gameId === gameId ? choice.tile : null;
  const sensors = useSensors(useSensor(PointerSensor, DRAG), useSensor(TouchSensor, HOLD));
  // Where the pointer was last let go. What dnd-kit knows is a render behind a quick hand.
  const release = useRef(null);
  useEvent("pointerup", (event) => (release.current = event), { capture: true });
  const cursors = useRef({}).current;
  // The grids have keys and spoken names of their own, so dnd-kit's English goes off the page.
  const [offstage] = useState(() => ({ container: document.createElement("div") }));
  const focus = (name, at) => cursors[name].moveTo([Math.floor(at / cols), at % cols]);

  function place(tile, slot) {
    setChoice(null);
    const source = slots.indexOf(tile);
    if (locked || source === slot) return;
    onPlace(tile, slot, [source, slots[slot] ?? BOX]);
    predict({ tile, slot });
  }

  /** With the keyboard, the cursor then goes to where the next press is likely to be. */
  function press(slot, tile, byKey) {
    if (locked) return;
    if (chosen !== null && (slot !== BOX || tile === BOX)) {
      place(chosen, slot);
      const next = box.findIndex((one) => one !== chosen && (one === tile || !slots.includes(one)));
      if (byKey && next >= 0) focus("box", next);
    } else if (tile === BOX || tile === chosen) setChoice(null);
    else {
      setChoice({ gameId, tile });
      if (byKey && slot === BOX) focus("slots", slots.indexOf(BOX));
    }
  }

  function onDragStart({ active }) {
    setChoice(null);
    setDragged(active.data.current.tile);
  }

  function onDragEnd({ active }) {
    const target = release.current && placeAt(release.current);
    if (target) place(active.data.current.tile, Number(target.dataset.slot ?? BOX));
    setDragged(null);
  }

  const shared = { gameId, cols, slots, box, locked, chosen, dragged, cursors, press, place };
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={underThePointer}
      accessibility={offstage}
      autoScroll={false}
      onDragStart={onDragStart}
      onDragEnd={onDragEnd}
      onDragCancel={() => setDragged(null)}
    >
      <div className="tiles" data-choosing={chosen !== null} onKeyDown={({ key }) => key === "Escape" && setChoice(null)}>
        <Puzzle value={shared}>{children}</Puzzle>
      </div>
      <DragOverlay dropAnimation={null} className="lifted-tile">
        {dragged !== null && !locked && <img src={imageUrl(gameId, `${dragged}.webp`)} alt="" />}
      </DragOverlay>
    </DndContext>
  );
}

export function TileGrid({ name, label, children }) {
  const { cols, slots, locked, cursors } = useContext(Puzzle);
  const grid = useRef(null);
  const shape = `${cols} ${slots.length}`;
  const cursor = useCursor(grid, shape);
  const pans = usePans(grid, shape);
  const { setNodeRef, isOver } = useDroppable({ id: name, disabled: name !== "box" });
  useLayoutEffect(() => {
    cursors[name] = cursor;
    setNodeRef(grid.current);
  });
  return (
    <div
      ref={grid}
      role="grid"
      className={pans ? `${name} scrolls` : name}
      aria-label={label}
      aria-readonly={locked}
      data-over={isOver}
      data-pans={pans}
      onFocus={cursor.onFocus}
      onKeyDown={cursor.onKeyDown}
    >
      {children}
    </div>
  );
}

export function TileCell({ slot, tile, label }) {
  const { chosen, press, place } = useContext(Puzzle);
  const { setNodeRef, isOver } = useDroppable({ id: `slot ${slot}`, disabled: slot === BOX });

  function onKeyDown(event) {
    if (event.key === "Enter" || event.key === " ") event.repeat || press(slot, tile, true);
    else if (["Delete", "Backspace"].includes(event.key) && tile !== BOX) place(tile, BOX);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={setNodeRef}
      role="gridcell"
      aria-label={label}
      aria-selected={tile === chosen}
      data-slot={slot === BOX ? undefined : slot}
      data-over={isOver}
      onClick={() => press(slot, tile, false)}
      onKeyDown={onKeyDown}
    >
      {tile !== BOX && <Tile key={tile} tile={tile} />}
    </div>
  );
}

function Tile({ tile }) {
  const { gameId, locked, dragged } = useContext(Puzzle);
  const { setNodeRef, listeners } = useDraggable({ id: `tile ${tile}`, data: { tile }, disabled: locked });
  // In a grid that pans, a finger lifts a tile by resting on it.
  const pans = ({ target }) => target.closest("[data-pans=true]");
  return (
    <img
      ref={setNodeRef}
      src={imageUrl(gameId, `${tile}.webp`)}
      alt=""
      decoding="sync"
      draggable={false}
      data-piece={tile}
      data-lifted={tile === dragged}
      onPointerDown={(event) => (event.pointerType === "touch" && pans(event)) || listeners?.onPointerDown(event)}
      onTouchStart={(event) => pans(event) && listeners?.onTouchStart(event)}
    />
  );
}
