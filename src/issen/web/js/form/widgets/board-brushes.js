// What the board's painter can paint with. A stroke that begins on the brush's own work takes it away.

import { cellName, NO_CELL, PLAIN } from "./board-plan.js";

/** @import { Plan } from "./board-plan.js" */
/** @import { Cell } from "./cells.js" */
/** @typedef {{ kind: "plain" | "hole" | "terrain" | "zones" | "units" | "eraser", key: string }} Brush */
/**
 * @typedef {object} Hand
 * @property {Brush} brush
 * @property {number} seat Whose units and zones are painted, where there is no mirror.
 * @property {boolean} mirrorsGround Whether the mirror takes in terrain and zones.
 */

/** @param {Plan} plan @param {Hand} hand @param {Cell} first @returns {(cell: Cell) => void} */
export function strokeOf(plan, { brush: { kind, key }, seat, mirrorsGround }, first) {
  const twinOf = plan.twins();
  const isMirrored = plan.mirror !== "none";
  const isHole = (/** @type {Cell} */ cell) => plan.letterAt(cell) === NO_CELL;
  /** @param {Cell} cell */
  function both(cell) {
    const twin = mirrorsGround && twinOf(cell);
    return twin ? [cell, twin] : [cell];
  }

  if (kind === "eraser") return (cell) => plan.lift(cell);
  if (kind === "units") {
    const there = plan.figures.get(cellName(first));
    const takesAway = there?.unit === key && (isMirrored || there.seat === seat);
    return (cell) => {
      const twin = twinOf(cell);
      // Its image would have nowhere to stand.
      const isLone = isMirrored && (!twin || isHole(twin) || String(twin) === String(cell));
      if (!takesAway && (isHole(cell) || isLone)) return;
      plan.lift(cell);
      if (takesAway) return;
      if (twin) plan.lift(twin);
      plan.put(twin && plan.halfOf(cell) === 1 ? twin : cell, key, isMirrored ? 0 : seat);
    };
  }
  if (kind === "zones") {
    const byHalf = isMirrored && mirrorsGround;
    const sides = plan.zoneCells(key);
    const takesAway = (byHalf ? sides : [sides[seat]]).some((names) => names.has(cellName(first)));
    return (cell) => {
      const owner = byHalf ? plan.halfOf(cell) : seat;
      for (const [index, each] of both(cell).entries())
        if (takesAway) plan.takeFromZone(each, key);
        else if (!isHole(each)) plan.addToZone(each, key, index ? 1 - owner : owner);
    };
  }
  const own = { plain: PLAIN, hole: NO_CELL, terrain: plan.table("terrain")[key]?.letter }[kind];
  const letter = plan.letterAt(first) === own ? PLAIN : own;
  return (cell) => {
    // A board has at least two cells.
    if (letter === NO_CELL && plan.cells.length <= 3) return;
    for (const each of both(cell)) plan.paint(each, letter);
  };
}
