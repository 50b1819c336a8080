// Places in words, for the line under the prompt and for screen readers.

import { describePiece } from "../board/piece.js";

/** @import { LiveTable } from "./table.js" */

/** @param {LiveTable} table @param {string} place */
export function trayItem({ scene }, place) {
  return scene.trays?.flatMap((tray) => tray.items).find(({ id }) => id === place);
}

/** @param {LiveTable} table @param {string} place */
export function nameOf(table, place) {
  return (
    (trayItem(table, place) ?? table.layout.cells.find(({ id }) => id === place))?.name ?? place
  );
}

/** @param {LiveTable} table @param {string} place */
export function contents(table, place) {
  const pieces = table.scene.pieces.filter(({ at }) => at === place).map(describePiece);
  const marks = table.marks.filter(({ at }) => at === place).map((mark) => mark.name);
  const ground = table.layout.cells.find(({ id }) => id === place)?.details;
  return [trayItem(table, place)?.details, ...pieces, ...marks, ground].filter(Boolean).join(". ");
}

/** @param {LiveTable} table @param {string} place */
function offer(table, place) {
  const { selection, actions, chosen } = table;
  const retraction = table.retractionAt(place);
  if (retraction) return [retraction.label];
  if (selection.includes(place)) return ["Selected"];
  if (actions.length === 0 || !chosen.targets.has(place)) return [];
  const action = chosen.completedBy(place);
  return action ? [action.label, action.preview] : ["Can be chosen"];
}

/** @param {LiveTable} table @param {string} place */
export function describe(table, place) {
  return [nameOf(table, place), contents(table, place), ...offer(table, place)]
    .filter(Boolean)
    .join(". ");
}
