// A board of squares. It is one stop for the Tab key, and the arrow keys move within it.

import { fill, h, refill } from "../shell/dom.js";
import { byPlace, drawMark } from "./piece.js";

/** @import { Board, Cell, Table } from "../types.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Cell} cell @param {Table} table */
function square(cell, table) {
  const pieces = h("span", { class: "pieces" });
  const marks = h("span", { class: "marks" });
  const words = h("span", { class: "sr-only" });
  const element = h(
    "button",
    { type: "button", class: ["cell", cell.kind], "data-place": cell.id, tabindex: -1 },
    cell.art &&
      h("img", { class: "scenery", src: table.art(cell.art), alt: "", draggable: "false" }),
    pieces,
    marks,
    words,
  );
  return { cell, element, pieces, marks, words, column: 0, row: 0 };
}

/** @param {Table} table @returns {Board} */
export function gridBoard(table) {
  const { width, height, cells } = table.layout;
  const squares = cells.map((cell) => square(cell, table));
  const files = h("div", { class: "files", "aria-hidden": true });
  const ranks = h("div", { class: "ranks", "aria-hidden": true });
  const grid = h("div", {
    class: "squares",
    role: "group",
    "aria-label": "Board. Arrow keys move, and Enter chooses.",
  });
  const frame = h("div", { class: "frame" }, ranks, grid, files);
  const element = h(
    "div",
    { class: "board grid", style: { "--files": width, "--ranks": height } },
    frame,
  );
  /** @type {boolean | undefined} */
  let turned;

  function arrange() {
    turned = table.turned;
    const fileNames = Array(width).fill("");
    const rankNames = Array(height).fill("");
    for (const each of squares) {
      each.column = turned ? width - 1 - each.cell.x : each.cell.x;
      each.row = turned ? height - 1 - each.cell.y : each.cell.y;
      each.element.style.gridArea = `${each.row + 1} / ${each.column + 1}`;
      const named = /^([a-z])(\d+)$/.exec(each.cell.id);
      if (named) [, fileNames[each.column], rankNames[each.row]] = named;
    }
    squares.sort((a, b) => a.row - b.row || a.column - b.column);
    fill(
      grid,
      squares.map((each) => each.element),
    );
    fill(
      files,
      fileNames.map((name) => h("span", null, name)),
    );
    fill(
      ranks,
      rankNames.map((name) => h("span", null, name)),
    );
  }

  /** @param {EventTarget | null} stop */
  function setTabStop(stop) {
    for (const each of squares) each.element.tabIndex = each.element === stop ? 0 : -1;
  }

  grid.addEventListener("focusin", (event) => setTabStop(event.target));
  grid.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    const from = squares.find((each) => each.element === event.target);
    if (!step || !from) return;
    event.preventDefault();
    // A board may have holes, which the cursor jumps.
    for (let distance = 1; distance < Math.max(width, height); distance++) {
      const [column, row] = [from.column + step[0] * distance, from.row + step[1] * distance];
      const to = squares.find((each) => each.column === column && each.row === row);
      if (to) return to.element.focus();
    }
  });

  function draw() {
    if (turned !== table.turned) arrange();
    const pieces = byPlace(table.scene.pieces);
    const marks = byPlace(table.marks);
    for (const each of squares) {
      const [piecesHere, marksHere] = [
        pieces.get(each.cell.id) ?? [],
        marks.get(each.cell.id) ?? [],
      ];
      refill(each.pieces, [turned, table.seat, piecesHere], () =>
        piecesHere.map((piece) => table.drawPiece(piece)),
      );
      refill(each.marks, marksHere, () => marksHere.map(drawMark));
      const words = table.describe(each.cell.id);
      refill(each.words, words, () => words);
    }
    if (!grid.contains(document.activeElement)) {
      const useful = new Set(table.actions.map((action) => action.clicks[table.selection.length]));
      setTabStop((squares.find((each) => useful.has(each.cell.id)) ?? squares[0])?.element);
    }
  }

  return { element, draw };
}
