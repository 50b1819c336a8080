// The regions, drawn under the roads: each point claims the ground that is nearest to it.

import { svg } from "/static/js/shell/dom.js";

/** @import { Cell, Layout } from "/static/js/types.js" */
/** @typedef {{ x: number, y: number }} Spot */

const TINTS = 4;
// Past the map's edge, so that the roughened outline never shows there.
const OVERHANG = 400;

/** The part of a polygon that is nearer to one point than to another. @param {Spot[]} polygon @param {Spot} own @param {Spot} other */
function nearerPart(polygon, own, other) {
  /** @param {Spot} spot */
  const lean = ({ x, y }) =>
    (x - other.x) ** 2 + (y - other.y) ** 2 - (x - own.x) ** 2 - (y - own.y) ** 2;
  return polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length];
    const share = lean(from) / (lean(from) - lean(to));
    const crossing = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
    return [
      ...(lean(from) >= 0 ? [from] : []),
      ...(lean(from) >= 0 !== lean(to) >= 0 ? [crossing] : []),
    ];
  });
}

/** @param {Cell} cell @param {Layout} layout */
function territory(cell, { cells, width, height }) {
  const [left, right, bottom] = [-OVERHANG, width + OVERHANG, height + OVERHANG];
  let polygon = [
    { x: left, y: left },
    { x: right, y: left },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  for (const other of cells) if (other !== cell) polygon = nearerPart(polygon, cell, other);
  return svg("polygon", { points: polygon.map(({ x, y }) => `${x},${y}`).join(" ") });
}

/** @param {Layout} layout */
export function scenery(layout) {
  /** @type {{ name: string, points: string[] }[]} */
  const regions = layout.extra?.regions ?? [];
  const lands = regions
    .map(({ name, points }) => ({
      name,
      cells: layout.cells.filter(({ id }) => points.includes(id)),
    }))
    .filter(({ cells }) => cells.length > 0);
  const rough = svg(
    "filter",
    { id: "rough-borders" },
    svg("feTurbulence", { baseFrequency: 0.012, numOctaves: 2, type: "fractalNoise" }),
    svg("feDisplacementMap", {
      in: "SourceGraphic",
      scale: 70,
      xChannelSelector: "R",
      yChannelSelector: "G",
    }),
  );
  const grounds = lands.map(({ cells }, index) =>
    svg(
      "g",
      { class: `region tint-${index % TINTS}` },
      cells.map((cell) => territory(cell, layout)),
    ),
  );
  const names = lands.map(({ name, cells }) => {
    // At the top or bottom edge, where no road runs.
    const upper = cells.reduce((sum, { y }) => sum + y, 0) / cells.length < layout.height / 2;
    const x = cells.reduce((sum, cell) => sum + cell.x, 0) / cells.length;
    return svg("text", { class: "region-name", x, y: upper ? 32 : layout.height - 14 }, name);
  });
  return svg("g", null, rough, svg("g", { filter: "url(#rough-borders)" }, grounds), names);
}
