// Squares or hexes to paint on, by mouse, touch or keyboard.

import { h, refill, stylesheet } from "../../shell/dom.js";

/** @import { Child } from "../../shell/dom.js" */
/** @typedef {[column: number, row: number]} Cell From 0, at the bottom left. */
/** @typedef {"squares" | "hexes" | "hex columns"} Grid */

await stylesheet("/static/css/painter.css");

const HOP_PX = 12;
const PITCH = Math.sqrt(3) / 2;
/** @type {Record<string, Cell>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * With y upwards, and neighbours 1 apart.
 * @param {Grid} grid @param {Cell} cell @returns {[x: number, y: number]}
 */
export function centreOf(grid, [column, row]) {
  if (grid === "hexes") return [column + (row & 1) / 2, row * PITCH];
  return grid === "squares" ? [column, row] : [column * PITCH, row + (column & 1) / 2];
}

/** @param {number[]} numbers */
export const extent = (numbers) => [Math.min(...numbers), Math.max(...numbers)];

/**
 * @template Look
 * @param {object} settings
 * @param {string} settings.label
 * @param {Grid} settings.grid
 * @param {Cell[]} settings.cells
 * @param {{ cursor: string }} settings.memory The cell that the keyboard is on.
 * @param {() => (cell: Cell) => Look} settings.looks Plain data, so that only what changed is drawn.
 * @param {(look: Look) => { name: string, kind?: string, content?: Child }} settings.draw
 * @param {(cell: Cell) => (cell: Cell) => void} settings.stroke Given its first cell, what a stroke does to each.
 * @param {() => void} settings.done Called as a stroke ends.
 */
export function canvas({ label, grid, cells, memory, looks, draw, stroke, done }) {
  const centres = cells.map((cell) => centreOf(grid, cell));
  const [[west, east], [south, north]] = [0, 1].map((axis) =>
    extent(centres.map((at) => at[axis])),
  );
  const [wide, high] = [grid === "hex columns" ? 1 / PITCH : 1, grid === "hexes" ? 1 / PITCH : 1];
  const [width, height] = [east - west + wide, north - south + high];
  const share = (/** @type {number} */ part, /** @type {number} */ whole) =>
    `${(100 * part) / whole}%`;
  if (!cells.some((cell) => String(cell) === memory.cursor)) memory.cursor = String(cells[0]);
  const buttons = centres.map(([x, y], index) =>
    h("button", {
      type: "button",
      tabindex: String(cells[index]) === memory.cursor ? 0 : -1,
      "data-key": cells[index],
      style: {
        left: share(x - west, width),
        bottom: share(y - south, height),
        width: share(wide, width),
        height: share(high, height),
      },
    }),
  );
  const board = h(
    "div",
    { class: "cells", role: "group", "aria-label": label, "data-grid": grid },
    buttons,
  );
  board.style.setProperty("--across", String(width));
  board.style.setProperty("--ratio", String(width / height));

  function refresh() {
    const lookOf = looks();
    for (const [index, button] of buttons.entries()) {
      const look = lookOf(cells[index]);
      refill(button, look, () => {
        const { name, kind = "", content } = draw(look);
        [button.ariaLabel, button.className] = [name, kind];
        return content;
      });
    }
  }

  /** @param {EventTarget | null} target @returns {Cell | undefined} */
  const cellOf = (target) => cells[buttons.findIndex((button) => button === target)];
  /** @param {Cell} cell */
  const buttonAt = (cell) => buttons[cells.findIndex((other) => String(other) === String(cell))];
  /** @type {{ first: Cell, paint?: (cell: Cell) => void, painted: Set<Cell> } | null} */
  let going = null;
  let pointer = [0, 0];

  /** @param {Cell} cell */
  function reach(cell) {
    if (!going) return;
    going.paint ??= stroke(going.first);
    const fresh = [...new Set([going.first, cell])].filter((each) => !going?.painted.has(each));
    for (const each of fresh) {
      going.painted.add(each);
      going.paint(each);
    }
    if (fresh.length > 0) refresh();
  }

  function end() {
    if (going?.paint) done();
    going = null;
  }

  board.addEventListener("pointerdown", (event) => {
    const first = cellOf(event.target);
    if (!first || event.button !== 0 || !event.isPrimary) return;
    going = { first, painted: new Set() };
    pointer = [event.clientX, event.clientY];
    buttonAt(first).setPointerCapture(event.pointerId);
    // A finger may be about to scroll.
    if (event.pointerType !== "touch") reach(first);
  });
  board.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!going) return;
    // A quick hand crosses several cells between two events.
    const [x, y] = pointer;
    const hops = Math.ceil(Math.hypot(clientX - x, clientY - y) / HOP_PX);
    pointer = [clientX, clientY];
    for (let hop = 1; hop <= hops; hop++) {
      const part = hop / hops;
      const cell = cellOf(
        document.elementFromPoint(x + (clientX - x) * part, y + (clientY - y) * part),
      );
      if (cell && cell !== going.first) reach(cell);
    }
  });
  board.addEventListener("pointerup", () => {
    if (going) reach(going.first);
    end();
  });
  board.addEventListener("pointercancel", end);
  // Enter, the space bar and screen readers click without a pointer.
  board.addEventListener("click", (event) => {
    const first = cellOf(event.target);
    if (!first || event.detail > 0) return;
    going = { first, painted: new Set() };
    reach(first);
    end();
  });
  board.addEventListener("focusin", ({ target }) => {
    memory.cursor = String(cellOf(target));
    for (const button of buttons) button.tabIndex = button === target ? 0 : -1;
  });
  board.addEventListener("keydown", (event) => {
    const [cell, step] = [cellOf(event.target), ARROWS[event.key]];
    if (!cell || !step) return;
    event.preventDefault();
    buttonAt([cell[0] + step[0], cell[1] + step[1]])?.focus();
  });

  refresh();
  return { element: h("div", { class: "canvas", "data-scrolls": label }, board), refresh };
}
