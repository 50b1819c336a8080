// A board of squares or hexes. It is one stop for the Tab key, and the arrow keys move within it.

import { fill, h, refill } from "../shell/dom.js";
import { ARROWS } from "./camera.js";
import { byPlace, drawMark } from "./piece.js";
import { zoomControl } from "./zoom.js";

/** @import { Board, Cell, Table } from "../types.js" */
/** @typedef {ReturnType<typeof square>} Square */

/** Hexes in a zigzag are half a cell out of line, and still count as in line. */
const IN_LINE = 0.55;

/** @param {Cell} cell @param {Table} table */
function square(cell, table) {
  /** @param {string | undefined} art @param {string} [kind] */
  const picture = (art, kind) =>
    art && h("img", { class: kind, src: table.art(art), alt: "", draggable: "false" });
  const pieces = h("span", { class: "pieces" });
  const marks = h("span", { class: "marks" });
  const words = h("span", { class: "sr-only" });
  const element = h(
    "button",
    { type: "button", class: ["cell", cell.kind], "data-place": cell.id, tabindex: -1 },
    (table.layout.hexes || cell.terrain) && h("span", { class: "ground" }, picture(cell.terrain)),
    picture(cell.art, "scenery"),
    pieces,
    marks,
    words,
  );
  return { cell, element, pieces, marks, words, column: 0, row: 0 };
}

/**
 * Where an arrow key leads. It jumps holes, and leaves its line only where that ends.
 * @param {Square[]} squares @param {Square} from @param {[number, number]} step
 */
function onward(squares, from, [right, down]) {
  /** @param {Square} to */
  function remoteness(to) {
    const along = (to.column - from.column) * right + (to.row - from.row) * down;
    const [here, there] = right ? [from.row, to.row] : [from.column, to.column];
    const aside = Math.abs(there - here);
    if (along < IN_LINE) return Infinity;
    const strays = Math.floor(here + 0.25) !== Math.floor(there + 0.25);
    return along + (aside > IN_LINE ? 100 * aside : Number(strays) / 4);
  }
  const nearest = squares.reduce((best, to) => (remoteness(to) < remoteness(best) ? to : best));
  return remoteness(nearest) < Infinity ? nearest : from;
}

/** @param {Map<string, number>} places @param {"left" | "top"} side @param {number} length */
const labels = (places, side, length) =>
  [...places].map(([name, at]) =>
    h("span", { style: { [side]: `${(100 * (at + 0.5)) / length}%` } }, name),
  );

/** @param {Table} table @returns {Board} */
export function gridBoard(table) {
  const { width, height, cells, hexes } = table.layout;
  const squares = cells.map((cell) => square(cell, table));
  const files = h("div", { class: "files", "aria-hidden": true });
  const ranks = h("div", { class: "ranks", "aria-hidden": true });
  const grid = h("div", { class: "squares" });
  const frame = h(
    "div",
    { class: "frame", role: "group", "aria-label": "Board. Arrow keys move, and Enter chooses." },
    ranks,
    grid,
    files,
  );
  const element = h("div", {
    class: ["board grid", hexes && `hexes hex-${hexes}`],
    style: { "--files": width, "--ranks": height },
  });
  /** @param {string | undefined} id */
  const elementOf = (id) => squares.find((each) => each.cell.id === id)?.element;
  const zoom = zoomControl(element, frame, () => elementOf(placeOfInterest()), table.signal);
  element.append(frame, zoom.element);
  /** @type {boolean | undefined} */
  let turned;
  /** @type {string | undefined} */
  let followed;

  function placeOfInterest() {
    const own = table.scene.pieces.filter(({ seat }) => seat === table.seat);
    return table.selection[0] ?? own[own.length >> 1]?.at;
  }

  function arrange() {
    turned = table.turned;
    element.classList.toggle("is-turned", turned);
    for (const each of squares) {
      each.column = turned ? width - 1 - each.cell.x : each.cell.x;
      each.row = turned ? height - 1 - each.cell.y : each.cell.y;
      Object.assign(
        each.element.style,
        hexes
          ? { left: `${each.column}em`, top: `${each.row}em` }
          : { gridArea: `${each.row + 1} / ${each.column + 1}` },
      );
    }
    squares.sort((a, b) => a.row - b.row || a.column - b.column);
    fill(
      grid,
      squares.map((each) => each.element),
    );
    const [columns, rows] = [new Map(), new Map()];
    // Hexes zigzag, so a label follows the same cell whichever way up the board is.
    const [first, last] = turned ? [Math.max, Math.min] : [Math.min, Math.max];
    for (const { cell, column, row } of squares) {
      const [, letter, number] = /^([a-z])(\d+)$/.exec(cell.id) ?? [];
      if (!letter) continue;
      columns.set(letter, first(column, columns.get(letter) ?? column));
      rows.set(number, last(row, rows.get(number) ?? row));
    }
    fill(files, labels(columns, "left", width));
    fill(ranks, labels(rows, "top", height));
  }

  /** An enlarged board goes to the hint, or to where the item in hand can be put. */
  function follow() {
    const [held] = table.selection;
    const wanted = table.hinted?.clicks.find(elementOf);
    const next = held && !elementOf(held) && table.actions.find(({ clicks }) => clicks[0] === held);
    const place = wanted ?? (next ? next.clicks[1] : undefined);
    const reason = wanted ?? held;
    const inSight = () => !wanted && [...grid.querySelectorAll(".is-target")].some(zoom.shows);
    // By the next frame, the targets are highlighted.
    if (place && reason !== followed)
      requestAnimationFrame(() => inSight() || zoom.reveal(elementOf(place)));
    followed = reason;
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
    onward(squares, from, step).element.focus();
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
    follow();
  }

  return { element, draw, reveal: (place) => zoom.reveal(elementOf(place)) };
}
