// Finds the table in a sheet: where its headings are, and which column is which.

import { asWord } from "../schema.js";
import { folded, isSingle, required } from "../table.js";
import { isNothing, isNumberOrDice } from "./cells.js";
import { headingOf, unguarded } from "./csv.js";

/** @import { Sheet, SheetRow } from "../../openapi.js" */
/** @import { Column, Table } from "../table.js" */
/** @typedef {Column | "name" | null} Target Null leaves a column out. */
/**
 * @typedef {object} Layout
 * @property {string[]} headings Empty texts if it has none.
 * @property {Target[]} targets
 * @property {SheetRow[]} rows
 * @property {number} recognised How many headings were.
 */

const ROWS_SEARCHED = 30;
const NAMES = ["name", "名前", "名称", "名", "nom", "nombre", "nome"];
const ALIKE = [
  ["price", "cost", "points", "pts"],
  ["health", "hp", "hit points", "hitpoints", "life", "wounds"],
  ["move", "moves", "movement", "speed", "steps"],
  ["defence", "defense"],
  ["armour", "armor"],
  ["picture", "icon", "image"],
  ["classes", "class", "tags", "keywords"],
];
const COUNTERS = ["", "#", "no", "nr", "id", "number", "row", "total"];

/** @param {string} heading */
const tight = (heading) => folded(heading).replaceAll(" ", "");

/** @param {Table} table @param {string[]} headings @returns {Target[]} */
function recognise(table, headings) {
  const columns = table.columns();
  /** @type {((heading: string) => Target | undefined)[]} */
  const ways = [
    (heading) => (tight(heading) === "name" ? "name" : undefined),
    (heading) => columns.find((column) => tight(headingOf(column, columns)) === tight(heading)),
    (heading) => columns.find(({ path }) => tight(path.join(" ")) === tight(heading)),
    (heading) => {
      const noun = tight(table.noun);
      const words = [...NAMES, noun, `${noun}s`, `${noun}name`, `${noun}type`];
      return words.includes(tight(heading)) ? "name" : undefined;
    },
    (heading) => {
      const word = folded(heading.replace(/\s*[([].*/s, ""));
      const words = ALIKE.find((alike) => alike.includes(word)) ?? [word];
      return columns.find(({ label, path }) =>
        [label, path.join(" ")].some((own) => words.includes(folded(own))),
      );
    },
  ];
  /** @type {Target[]} */
  const targets = headings.map(() => null);
  for (const way of ways)
    headings.forEach((heading, at) => {
      const target = heading && !targets[at] && way(heading);
      if (target && !targets.includes(target)) targets[at] = target;
    });
  return targets;
}

/** The column that a heading would add, if the table takes new ones. @param {Table} table @param {string} heading */
export function newColumn(table, heading) {
  if (!table.spread || !/^\p{L}/u.test(heading)) return null;
  const name = heading.replace(` (${table.spread})`, "");
  return table.ownColumn(asWord(name).slice(0, 40));
}

/** @param {Table} table @param {SheetRow[]} given @returns {Layout} */
function arranged(table, given) {
  const filled = (/** @type {SheetRow} */ { cells }) => cells.filter(Boolean).length;
  const isWide = given.some((row) => filled(row) > 1);
  const [best] = given
    .slice(0, ROWS_SEARCHED)
    .filter((row) => !isWide || filled(row) > 1)
    .map((row) => ({ row, known: recognise(table, row.cells).filter(Boolean).length }))
    .sort((a, b) => b.known - a.known || filled(b.row) - filled(a.row));
  const hasHeadings = best && (best.known > 0 || (isWide && !best.row.cells.some(isNumberOrDice)));
  const top = hasHeadings ? best.row.cells : [];
  const repeats = (/** @type {SheetRow} */ { cells }) => String(cells) === String(top);
  const rows = given.filter((row) => !hasHeadings || (row.line > best.row.line && !repeats(row)));
  const width = Math.max(top.length, ...rows.map(({ cells }) => cells.length));
  const headings = Array.from({ length: width }, (_, at) => top[at] ?? "");
  const targets = recognise(table, headings);
  const cellsAt = (/** @type {number} */ at) =>
    rows.map(({ cells }) => cells[at] ?? "").filter((cell) => !isNothing(cell));

  if (!targets.includes("name")) {
    const free = [...targets.keys()].filter((at) => !targets[at] && cellsAt(at).length > 0);
    const at = free.find((one) => !cellsAt(one).every(isNumberOrDice)) ?? free[0];
    if (at !== undefined) targets[at] = "name";
  }
  headings.forEach((heading, at) => {
    const [target, cells] = [targets[at], cellsAt(at)];
    const numbers = cells.filter(isNumberOrDice).length;
    if (target === "name" || numbers * 2 <= cells.length) return;
    // "Attacks: 2" is a stat, though a unit also has a list of attacks.
    const isList = target && !isSingle(target.schema) && target.schema.items;
    const takesWords = isList && required(isList, table.draft.root).type === "string";
    if (target ? takesWords && numbers === cells.length : !COUNTERS.includes(folded(heading))) {
      const column = newColumn(table, heading);
      const isTaken = targets.some((other) => String(Object(other).path) === String(column?.path));
      if (column && !isTaken) targets[at] = column;
    }
  });
  return { headings, targets, rows, recognised: hasHeadings ? best.known : 0 };
}

/** @param {Table} table @param {Sheet} sheet */
export function layoutOf(table, sheet) {
  const rows = sheet.rows.map(({ line, cells }) => ({ line, cells: cells.map(unguarded) }));
  const upright = arranged(table, rows);
  if (upright.recognised > 1) return upright;
  // Some keep a column for each unit.
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const wide = rows.filter(({ cells }) => cells.length > 1).slice(0, ROWS_SEARCHED * 2);
  const columns = Array.from({ length: width }, (_, at) => ({
    line: at + 1,
    cells: wide.map(({ cells }) => cells[at] ?? ""),
  }));
  const turned = arranged(table, columns);
  return turned.recognised > 1 ? turned : upright;
}
