// One version's figures: a column for each kind of company, and one for the lab's bots.

import { h } from "../shell/dom.js";
import { counted } from "./parts.js";

/** @import { Estimate, Spread, Stars, Totals, VersionResults } from "../openapi.js" */
/** @import { Child } from "../shell/dom.js" */

export const COMPANY = {
  people: "Between people",
  screen: "On one screen",
  bots: "Against bots",
  lab: "Bots in the lab",
};
const MOST_ENDINGS = 8;

/** @param {number} share */
const percent = (share) => Math.round(share * 100);

/** @param {number} minutes */
export const inMinutes = (minutes) => (minutes < 1 ? "under 1" : `${Math.round(minutes)}`);

/** @param {Estimate} share @param {number} even The share of a seat in a fair game. */
function interval({ value, low, high, games }, even) {
  if (!games) return null;
  const style = { "--low": low, "--high": high, "--value": value, "--even": even };
  return [
    h("b", null, `${percent(value)}%`),
    h("small", { class: "muted" }, ` ${percent(low)}–${percent(high)}%`),
    h("span", { class: "interval", style, "aria-hidden": true }, h("i")),
    h("small", { class: "muted" }, `${Math.round(value * games)} of ${games.toLocaleString()}`),
  ];
}

/** @param {Spread} spread */
function minutes({ median, least, most }) {
  const range = inMinutes(least) !== inMinutes(most) && ` ${inMinutes(least)} to ${inMinutes(most)}`;
  return [inMinutes(median), range && h("small", { class: "muted" }, range)];
}

/** @param {Stars} given */
const stars = ({ mean, players }) => [
  h("b", null, mean.toFixed(1)),
  h("small", { class: "muted" }, ` of 5, from ${counted(players, "player")}`),
];

/** People's endings come first, however rare they are among the lab's games. @param {Totals[]} totals */
const endingsOf = (totals) => [
  ...new Set(totals.flatMap(({ endings }) => endings.slice(0, MOST_ENDINGS).map(({ reason }) => reason))),
];

/** @param {VersionResults} version @param {string} turnName */
export function totalsTable({ totals, sides }, turnName) {
  /**
   * A row that no column has a figure for is left out.
   * @param {Child} label @param {(column: Totals) => Child} figure @param {string} [kind]
   */
  function row(label, figure, kind) {
    const cells = totals.map(figure);
    if (cells.every((cell) => cell === null || cell === undefined)) return null;
    const filled = cells.map((cell) => h("td", null, cell ?? h("span", { class: "muted" }, "–")));
    return h("tr", { class: kind }, h("th", { scope: "row" }, label), filled);
  }

  /** @param {string} reason @param {Totals} column */
  function ended(reason, { endings, games }) {
    const count = endings.find((each) => each.reason === reason)?.games;
    if (!count) return null;
    return [count.toLocaleString(), h("small", { class: "muted" }, ` (${percent(count / games) || "<1"}%)`)];
  }

  const even = 1 / sides.length;
  const head = totals.map(({ company }) => h("th", { scope: "col" }, COMPANY[company]));
  return h(
    "table",
    { class: "data totals", style: { "--columns": totals.length } },
    h("thead", null, h("tr", null, h("td"), head)),
    h(
      "tbody",
      null,
      row("Games", ({ games }) => games.toLocaleString()),
      sides.map((side, seat) =>
        row([h("span", { class: "emblem" }), ` Won by ${side}`], ({ shares }) => interval(shares[seat], even), `seat-${seat}`),
      ),
      row("Won by people", ({ people_won }) => people_won && interval(people_won, even)),
      row("Draws", ({ draws }) => draws.toLocaleString()),
      row("Minutes", (column) => column.minutes && minutes(column.minutes)),
      row(`Length in ${turnName}s`, ({ length }) => length && Math.round(length)),
      row("Fun", ({ fun }) => fun && stars(fun)),
      row("Clarity", ({ clarity }) => clarity && stars(clarity)),
    ),
    h(
      "tbody",
      null,
      h("tr", null, h("th", { scope: "rowgroup", colspan: totals.length + 1, class: "eyebrow" }, "Endings")),
      endingsOf(totals).map((reason) => row(reason, (column) => ended(reason, column))),
    ),
  );
}
