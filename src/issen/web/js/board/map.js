// A point-to-point map: places joined by links, with any number of pieces on each.

import { fill, h, svg, uniqueId } from "../shell/dom.js";
import { ARROWS, Camera, clamp } from "./camera.js";

/** @import { Board, Cell, Layout, Link, Mark, Piece, Table } from "../types.js" */

/** A row of more pieces than this shrinks to the same width. */
const FULL_ROW = 3;

/** @param {Table} table @returns {Board} */
export function mapBoard(table) {
  const { layout } = table;
  const cells = new Map(layout.cells.map((cell) => [cell.id, cell]));
  const points = new Map(layout.cells.map((cell) => [cell.id, point(table, cell, cells)]));
  const links = (layout.links ?? []).map((link) => ({ link, element: line(link, cells) }));
  const ground = svg(
    "svg",
    { class: "map-ground", viewBox: `0 0 ${layout.width} ${layout.height}`, "aria-hidden": true },
    links.map(({ element }) => element),
  );
  const sizes = {
    "--width": layout.width,
    "--height": layout.height,
    "--fitting-piece": pieceSize(layout),
  };
  const world = h(
    "div",
    { class: "map-world" },
    ground,
    [...points.values()].map(({ element }) => element),
  );
  const help = h(
    "p",
    { id: uniqueId(), hidden: true },
    "Arrow keys go from place to place. Plus and minus zoom, 0 shows the whole map, and Shift with an arrow pans.",
  );
  const view = h(
    "div",
    { class: "map-view", role: "group", "aria-label": "Map", "aria-describedby": help.id },
    world,
    help,
  );
  const camera = new Camera(view, world, layout, table.signal);
  const lens = h("div", { class: "map-lens", "aria-hidden": true });
  const element = h("div", { class: "map", style: sizes }, view, zoomButtons(camera), lens);

  /** @type {Cell | undefined} */
  let inspected;
  /** @param {Event} event */
  const cellOf = ({ target }) =>
    cells.get(
      (target instanceof Element && target.closest(".point")?.getAttribute("data-place")) || "",
    );

  /** @param {Cell | undefined} cell */
  function inspect(cell) {
    inspected = cell;
    lens.classList.toggle("is-empty", !cell);
    lens.classList.toggle("on-right", cell !== undefined && cell.x < layout.width / 2);
    lens.classList.toggle("on-top", cell !== undefined && cell.y > layout.height / 2);
    fill(
      lens,
      cell ? closeUp(table, cell) : h("p", null, "Tap a place to read it. Pinch to zoom."),
    );
  }

  /** The map is one stop for the Tab key. @param {string | undefined} id */
  function tabTo(id) {
    for (const [other, { element }] of points) element.tabIndex = other === id ? 0 : -1;
  }

  view.addEventListener(
    "pointerover",
    (event) =>
      event.pointerType === "mouse" && cellOf(event) !== inspected && inspect(cellOf(event)),
  );
  view.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "mouse" && inspect(undefined),
  );
  view.addEventListener("click", (event) => {
    inspect(cellOf(event));
    // Under the map, a crowded close-up would run behind the prompt's bar.
    if (lens.querySelector("li + li") && getComputedStyle(lens).position === "static")
      requestAnimationFrame(() => setTimeout(() => lens.scrollIntoView({ block: "nearest" })));
  });
  view.addEventListener("focusin", (event) => {
    const cell = cellOf(event);
    if (!cell || !(event.target instanceof Element)) return;
    tabTo(cell.id);
    if (!event.target.matches(":focus-visible")) return;
    camera.reveal(event.target);
    inspect(cell);
  });
  view.addEventListener("keydown", (event) => {
    const [from, way] = [cellOf(event), ARROWS[event.key]];
    if (!from || !way || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    points.get(nextTowards(from, way, layout.cells).id)?.element.focus({ preventScroll: true });
  });
  tabTo(layout.cells[0]?.id);

  return {
    element,
    draw() {
      for (const { draw } of points.values()) draw();
      const from = table.selection.at(-1);
      for (const { link, element } of links)
        element.classList.toggle("is-lit", from === link.a || from === link.b);
      inspect(inspected);
    },
    reveal(place) {
      const found = points.get(place);
      if (found) camera.reveal(found.element);
    },
  };
}

/** @param {Camera} camera */
export const zoomButtons = (camera) =>
  h(
    "div",
    { class: "map-controls" },
    control("+", "Zoom in", camera.zoomIn),
    control("−", "Zoom out", camera.zoomOut),
    control("▣", "Show the whole map", camera.fit),
  );

/** @param {string} sign @param {string} label @param {() => void} onclick */
function control(sign, label, onclick) {
  return h("button", { type: "button", title: label, "aria-label": label, onclick }, sign);
}

/** A piece's width in the map's units, such that full rows on the two nearest places just clear. @param {Layout} layout */
function pieceSize({ cells, width, height }) {
  let nearest = Infinity;
  for (const [index, a] of cells.entries()) {
    for (const b of cells.slice(0, index))
      nearest = Math.min(nearest, Math.hypot(a.x - b.x, a.y - b.y));
  }
  const span = Math.max(width, height);
  return clamp(nearest / (FULL_ROW + 0.8), span / 40, span / 13);
}

/** @param {Link} link @param {Map<string, Cell>} cells */
function line(link, cells) {
  const [a, b] = [cells.get(link.a), cells.get(link.b)];
  const ends = { x1: a?.x, y1: a?.y, x2: b?.x, y2: b?.y };
  return svg(
    "g",
    { class: ["link", link.kind] },
    svg("line", { class: "casing", ...ends }),
    svg("line", { class: "core", ...ends }),
  );
}

/** @param {Table} table @param {Cell} cell @param {Map<string, Cell>} cells */
function point(table, cell, cells) {
  const pieces = h("span", { class: "point-pieces", "aria-hidden": true });
  const marks = h("span", { class: "point-marks", "aria-hidden": true });
  const words = h("span", { class: "sr-only" });
  const element = h(
    "button",
    {
      type: "button",
      class: ["point", cell.kind],
      "data-place": cell.id,
      "aria-description": neighboursInWords(cell, table.layout.links ?? [], cells),
      style: { "--x": cell.x, "--y": cell.y },
    },
    cell.art &&
      h("img", { class: "point-art", src: table.art(cell.art), alt: "", draggable: "false" }),
    h("span", { class: "point-name", "aria-hidden": true }, cell.name),
    pieces,
    marks,
    words,
  );
  /** @type {unknown} */
  let drawn;

  function draw() {
    // Only a new scene replaces the pieces: one of them may be under a finger, or in mid-flight.
    if (drawn !== table.scene) {
      drawn = table.scene;
      const here = table.scene.pieces.filter(({ at }) => at === cell.id);
      const abreast = Math.max(
        Math.min(here.length, FULL_ROW + 1),
        Math.ceil(Math.sqrt(2 * here.length)),
        1,
      );
      pieces.style.setProperty("--abreast", String(abreast));
      pieces.style.setProperty("--shrink", String(Math.min(1, FULL_ROW / abreast)));
      fill(
        pieces,
        here.map((piece) => slot(table, piece)),
      );
    }
    fill(marks, table.marks.filter(({ at }) => at === cell.id).map(mark));
    const description = table.describe(cell.id);
    if (words.textContent !== description) words.textContent = description;
  }
  return { element, draw };
}

/** @param {Table} table @param {Piece} piece */
const slot = (table, piece) => h("span", { class: "map-slot" }, table.drawPiece(piece));

/** @param {Mark} mark */
const mark = ({ kind, text }) => h("span", { class: ["mark", kind] }, text);

/** A place at a size that can be read however far out the map is. @param {Table} table @param {Cell} cell */
function closeUp(table, cell) {
  const facts = table.marks
    .filter(({ at, name }) => at === cell.id && name)
    .map(({ name }) => name);
  const pieces = table.scene.pieces.filter(({ at }) => at === cell.id);
  return [
    h(
      "p",
      null,
      h("strong", null, cell.name),
      facts.map((fact) => ` · ${fact}`),
    ),
    h(
      "ul",
      null,
      pieces.map((piece) =>
        h(
          "li",
          null,
          slot(table, piece),
          h("span", null, h("b", null, piece.name), h("small", null, piece.details)),
        ),
      ),
    ),
  ];
}

/** @param {Cell} cell @param {Link[]} links @param {Map<string, Cell>} cells */
function neighboursInWords(cell, links, cells) {
  const names = links
    .filter(({ a, b }) => a === cell.id || b === cell.id)
    .map(
      ({ a, b, kind }) => `${cells.get(a === cell.id ? b : a)?.name}${kind ? ` (${kind})` : ""}`,
    );
  return names.length > 0 ? `Next to ${names.join(", ")}` : null;
}

/**
 * The first place met within 45° of a direction, or else the least astray. Four such cones make a
 * theta graph, in which every place can be reached from every other, whatever the layout.
 * @param {Cell} from @param {[number, number]} way @param {Cell[]} cells
 */
export function nextTowards(from, [wayX, wayY], cells) {
  let [best, least] = [from, Infinity];
  for (const cell of cells) {
    const [dx, dy] = [cell.x - from.x, cell.y - from.y];
    const along = dx * wayX + dy * wayY;
    const aside = Math.abs(dx * wayY - dy * wayX);
    const cost = aside <= along ? along + aside / 1e3 : 1e6 + aside - along;
    if (along > 0 && cost < least) [best, least] = [cell, cost];
  }
  return best;
}
