// The land under the counters. It is drawn from the layout, so that any scenario gets a landscape.

import { svg } from "/static/js/shell/dom.js";

/** @import { Layout } from "/static/js/types.js" */
/** @typedef {{x: number, y: number}} Spot */

/** A number from 0 to 1 that depends only on where it is asked for. @param {number} x @param {number} y */
const noise = (x, y) => Math.abs(Math.sin(x * 12.9898 + y * 78.233) * 43758.5453) % 1;

/** @param {Spot} a @param {Spot} b @param {number} share @param {number} [aside] */
function along(a, b, share, aside = 0) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const length = Math.hypot(dx, dy) || 1;
  return {
    x: a.x + dx * share - (dy / length) * aside,
    y: a.y + dy * share + (dx / length) * aside,
  };
}

/** @param {Spot} spot @param {Spot} a @param {Spot} b */
function distanceToLine(spot, a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = ((spot.x - a.x) * dx + (spot.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  const nearest = along(a, b, Math.max(0, Math.min(1, share)));
  return Math.hypot(spot.x - nearest.x, spot.y - nearest.y);
}

/** @param {Spot} spot @param {number} size @param {string} kind */
function peak({ x, y }, size, kind) {
  return svg(
    "g",
    { class: kind, transform: `translate(${x} ${y}) scale(${size / 20})` },
    svg("path", { d: "M-22 10Q-12 2-7-6L0-15 6-7Q12 3 22 10Z" }),
    svg("path", { class: "shade", d: "M0-15 6-7Q12 3 22 10H3L6 2 0-4Z" }),
  );
}

/** @param {Spot} a @param {Spot} b @param {number} spacing */
function stepsBetween(a, b, spacing) {
  const count = Math.max(2, Math.round(Math.hypot(b.x - a.x, b.y - a.y) / spacing));
  return Array.from({ length: count }, (_, index) => ({
    middle: (index + 0.5) / count,
    end: (index + 1) / count,
  }));
}

/** What a kind of border adds to its line. @param {string | undefined} kind @param {Spot} a @param {Spot} b */
export function terrain(kind, a, b) {
  if (kind === "mountain")
    return stepsBetween(a, b, 34).map(({ middle }) => peak(along(a, b, middle), 13, "ridge"));
  if (kind !== "river") return [];
  const bends = stepsBetween(a, b, 30).map(({ middle, end }, index) => {
    const [pull, to] = [along(a, b, middle, index % 2 ? 9 : -9), along(a, b, end)];
    return `Q${pull.x} ${pull.y} ${to.x} ${to.y}`;
  });
  return ["bank", "water"].map((part) =>
    svg("path", { class: part, d: `M${a.x} ${a.y}${bends.join("")}` }),
  );
}

/** Hills wherever no area or border needs the room. @param {Layout} layout @param {[Spot, Spot][]} borders */
function hills({ width, height, cells }, borders) {
  const step = Math.max(62, Math.max(width, height) / 30);
  const found = [];
  for (let row = -4; row * step * 0.7 < height + 3 * step; row++) {
    for (let column = -4; column * step < width + 4 * step; column++) {
      const spot = {
        x: (column + noise(row, column)) * step,
        y: (row + noise(column, row)) * step * 0.7,
      };
      const clear = cells.every(({ x, y }) => Math.hypot((spot.x - x) / 1.4, spot.y - y) > 105);
      if (
        clear &&
        noise(spot.x, spot.y) < 0.55 &&
        borders.every(([a, b]) => distanceToLine(spot, a, b) > 48)
      )
        found.push(spot);
    }
  }
  return found
    .sort((a, b) => a.y - b.y)
    .map((spot) => peak(spot, step * (0.3 + 0.35 * noise(spot.y, spot.x)), "hill"));
}

/** @param {Element} ground @param {Layout} layout */
export function paint(ground, layout) {
  const cells = new Map(layout.cells.map((cell) => [cell.id, cell]));
  const links = layout.links ?? [];
  const borders = links.map(
    ({ a, b }) =>
      /** @type {[Spot, Spot]} */ (/** @type {unknown} */ ([cells.get(a), cells.get(b)])),
  );
  for (const [index, line] of ground.querySelectorAll(".link").entries())
    line.append(...terrain(links[index].kind, ...borders[index]));
  const valleys = layout.cells.map(({ x, y }) =>
    svg("ellipse", { cx: x, cy: y, rx: 210, ry: 140, fill: "url(#kouetsu-valley)" }),
  );
  const green = [0.85, 0].map((opacity, index) =>
    svg("stop", { offset: 0.45 + 0.55 * index, "stop-color": "#c5cd98", "stop-opacity": opacity }),
  );
  ground.prepend(
    svg("radialGradient", { id: "kouetsu-valley" }, green),
    ...valleys,
    ...hills(layout, borders),
  );
}
