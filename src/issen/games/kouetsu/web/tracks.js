// Beside the map: the turn, the phase and the lead, the generals who are off the map, and a key.

import { h, svg } from "/static/js/shell/dom.js";
import { counter } from "./counter.js";
import { terrain } from "./scenery.js";

/** @import { Piece, Table } from "/static/js/types.js" */

const SIDES = ["Takeda", "Uesugi"];

/** @param {Table} table */
export function turnTrack({ scene, layout }) {
  const { turn, turns, years, phase, first, scores, goal } = scene.extra ?? {};
  /** @type {string[]} */
  const phases = layout.extra?.phases;
  const lead = scores[0] - scores[1];
  return [
    h(
      "p",
      { class: "when" },
      h("b", null, `Turn ${turn} of ${turns}`),
      h("span", { class: "years" }, years),
      first && h("span", null, `${first} first`),
    ),
    h(
      "ol",
      { class: "phases", "aria-label": "Phases" },
      phases.map((name, index) =>
        h(
          "li",
          { title: name, "aria-current": index + 1 === phase ? "step" : null },
          index + 1,
          h("span", { class: index + 1 !== phase && "sr-only" }, ` ${name}`),
        ),
      ),
    ),
    h(
      "p",
      { class: "lead" },
      h(
        "b",
        { class: lead !== 0 && `seat-${lead > 0 ? 0 : 1}` },
        lead === 0 ? "Level" : `${SIDES[lead > 0 ? 0 : 1]} +${Math.abs(lead)}`,
      ),
      h("span", null, goal),
    ),
  ];
}

/** @param {Piece} piece */
function absentee(piece) {
  const { why, turn } = piece.extra?.absence;
  const note = why === "killed" ? "killed" : `${why === "escaped" ? "back" : "turn"} ${turn}`;
  const words = `${piece.name}. ${piece.details}. ${why === "killed" ? "Killed" : `Due in turn ${turn}`}.`;
  return h(
    "li",
    { class: why, title: words },
    h("span", { class: "map-slot", role: "img", "aria-label": words }, counter(piece)),
    h("small", { "aria-hidden": true }, note),
  );
}

/** @param {Table} table */
export function offMap({ scene }) {
  /** @type {Piece[]} */
  const absent = [...(scene.extra?.off_map ?? [])].sort(
    (a, b) => a.extra?.absence.turn - b.extra?.absence.turn,
  );
  /** @param {Piece[]} pieces @param {string} name @param {string} [kind] */
  const shelf = (pieces, name, kind) =>
    pieces.length > 0 &&
    h("ul", { class: ["shelf", kind], "aria-label": name }, pieces.map(absentee));
  const boxed = absent.filter(({ extra }) => extra?.absence.why === "box");
  const fallen = absent.filter((piece) => !boxed.includes(piece));
  return [
    boxed.length > 0
      ? SIDES.map((name, side) =>
          shelf(
            boxed.filter(({ seat }) => seat === side),
            `${name}'s half of the box`,
            `seat-${side}`,
          ),
        )
      : h("p", { class: "muted small" }, "Every general has entered."),
    fallen.length > 0 && h("p", { class: "eyebrow" }, "Escaped and killed"),
    shelf(fallen, "Escaped and killed"),
  ];
}

/** @param {Table} table */
export function key({ layout }) {
  /** @type {[string, number][]} */
  const limits = Object.entries(layout.extra?.crossing);
  const [a, b] = [
    { x: 4, y: 18 },
    { x: 96, y: 18 },
  ];
  const sample = (/** @type {string} */ kind) =>
    svg(
      "svg",
      { viewBox: "0 0 100 36", "aria-hidden": true },
      svg(
        "g",
        { class: `link ${kind}` },
        ["casing", "core"].map((part) =>
          svg("line", { class: part, x1: a.x, y1: a.y, x2: b.x, y2: b.y }),
        ),
        terrain(kind, a, b),
      ),
    );
  return h(
    "ul",
    { class: "borders", "aria-label": "Borders" },
    limits.map(([kind, most]) =>
      h("li", null, sample(kind), `${kind}: ${most || "none"} may cross`),
    ),
  );
}
