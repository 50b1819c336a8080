// Paints the steps of a pattern around its unit. They are kept as rows of letters: o is the unit, x a step.

import { h } from "../../shell/dom.js";
import { button, select } from "../../shell/ui.js";
import { valueAt } from "../references.js";
import { canvas, centreOf } from "./cells.js";

/** @import { Slot } from "../slot.js" */
/** @import { Cell, Grid } from "./cells.js" */

const LEAST_REACH = 3;
const MOST_REACH = 25;

/** @param {string[]} rows @returns {Cell[]} */
function stepsIn(rows) {
  const marks = rows.flatMap((row, y) => [...row].map((letter, x) => ({ letter, x, y })));
  const unit = marks.find(({ letter }) => letter === "o") ?? { x: 0, y: 0 };
  return marks.filter(({ letter }) => letter === "x").map(({ x, y }) => [x - unit.x, unit.y - y]);
}

/** @param {Cell[]} steps */
const reachOf = (steps) => Math.max(0, ...steps.flat().map(Math.abs));

/** @param {number} reach */
const span = (reach) => Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);

/** @param {Cell[]} steps */
function rowsOf(steps) {
  const [painted, line] = [new Set(steps.map(String)), span(reachOf(steps))];
  return line.map((down) =>
    line.map((x) => (x || down ? (painted.has(`${x},${-down}`) ? "x" : ".") : "o")).join(""),
  );
}

/**
 * Whether two cells are the same step, mirrored or turned.
 * @param {Grid} grid @param {string} symmetry @param {Cell} one @param {Cell} other
 */
function areAlike(grid, symmetry, one, other) {
  const [[x, y], [u, v]] = [centreOf(grid, one), centreOf(grid, other)];
  const near = (/** @type {number} */ a, /** @type {number} */ b) => Math.abs(a - b) < 1e-6;
  if (symmetry === "none") return near(x, u) && near(y, v);
  if (symmetry === "sides") return near(Math.abs(x), Math.abs(u)) && near(y, v);
  const turns = grid === "squares" ? 4 : 6;
  const angle = (/** @type {number} */ a, /** @type {number} */ b) =>
    Math.cos(turns * Math.atan2(a, b));
  return near(Math.hypot(x, y), Math.hypot(u, v)) && near(angle(x, y), angle(u, v));
}

/** @param {Grid} grid @param {Cell} cell */
function stepName(grid, cell) {
  const [x, y] = centreOf(grid, cell);
  const [across, up] = grid === "hexes" ? [x, cell[1]] : [cell[0], y];
  const parts = [
    up && `${Math.abs(up)} ${up > 0 ? "up" : "down"}`,
    across && `${Math.abs(across)} ${across > 0 ? "right" : "left"}`,
  ];
  return parts.filter(Boolean).join(", ") || "The unit";
}

/** @param {Slot} slot */
export default function pattern(slot) {
  const { form, label } = slot;
  /** @type {Grid} */
  const grid = valueAt(form.values, slot.schema["x-grid"].split("."));
  const memory = form.memory(slot, { cursor: "0,0", reach: LEAST_REACH, symmetry: "none" });
  let steps = stepsIn(slot.value);
  memory.reach = Math.max(memory.reach, reachOf(steps));
  /** @type {Cell[]} */
  const cells = span(memory.reach).flatMap((x) =>
    span(memory.reach).map((y) => /** @type {Cell} */ ([x, y])),
  );
  const has = (/** @type {Cell} */ cell) => steps.some((step) => String(step) === String(cell));

  /** @param {Cell} first */
  function stroke(first) {
    const adding = !has(first);
    return (/** @type {Cell} */ cell) => {
      if (!cell[0] && !cell[1]) return;
      const isImage = (/** @type {Cell} */ other) => areAlike(grid, memory.symmetry, cell, other);
      steps = [...steps.filter((step) => !isImage(step)), ...(adding ? cells.filter(isImage) : [])];
      slot.set(rowsOf(steps));
    };
  }

  const { element } = canvas({
    label,
    grid,
    cells,
    memory,
    looks: () => (cell) => ({
      name: stepName(grid, cell),
      isUnit: !cell[0] && !cell[1],
      on: has(cell),
    }),
    draw: ({ name, isUnit, on }) => ({
      name: on ? `${name}, painted` : name,
      kind: on ? "step" : "",
      content: isUnit && h("span", { class: "counter-disc seat-0" }, "▲"),
    }),
    stroke,
    done: form.changed,
  });
  const symmetry = select(
    [
      ["none", "One cell at a time"],
      ["sides", "Left and right alike"],
      ["round", "All round"],
    ],
    memory.symmetry,
    { "aria-label": "Paint" },
  );
  symmetry.addEventListener("change", (event) => {
    event.stopPropagation();
    memory.symmetry = symmetry.value;
  });
  function widen() {
    memory.reach += 1;
    return form.redraw();
  }
  function clear() {
    slot.set(rowsOf([]));
    form.changed();
    return form.redraw();
  }
  return h(
    "span",
    { class: "pattern-painter" },
    element,
    h(
      "span",
      { class: "row" },
      symmetry,
      button("Larger", widen, { class: "small", disabled: memory.reach >= MOST_REACH }),
      button("Clear", clear, { class: "small" }),
    ),
  );
}
