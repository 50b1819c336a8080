// A table as CSV that no spreadsheet runs as a formula, and that reads back to the same values.

import { folded } from "../table.js";
import { written } from "./cells.js";

/** @import { Column, Table } from "../table.js" */

/** What a spreadsheet would run, or would turn into a number or a date. */
const NOT_TEXT = /^'*(?:[=+\-@\t\r＝＋－＠]|\d[\d\s/.,:%e-]*$|(?:true|false)$)/i;

/** @param {string} text */
const guarded = (text) => (NOT_TEXT.test(text) ? `'${text}` : text);

/** Undoes `guarded`, and the `="007"` of other programs. @param {string} text */
export const unguarded = (text) =>
  text[0] === "'" && NOT_TEXT.test(text) ? text.slice(1) : text.replace(/^="([^"]*)"$/, "$1");

/** A stat may have the name of a field. @param {Column} column @param {Column[]} columns */
export function headingOf(column, columns) {
  const taken = ["name", ...columns.filter(({ own }) => !own).map(({ label }) => folded(label))];
  return column.own && taken.includes(folded(column.label))
    ? `${column.label} (${column.path[0]})`
    : column.label;
}

/** @param {Table} table */
export function asCsv(table) {
  const columns = table.columns();
  /** @param {string | number} key @param {Column} column */
  function cell(key, column) {
    const text = written(table.get(key, column), column.schema, table.draft);
    return column.schema.type !== "string" && /^-?\d+(\.\d+)?$/.test(text) ? text : guarded(text);
  }
  const lines = [
    ["Name", ...columns.map((column) => guarded(headingOf(column, columns)))],
    ...table
      .keys()
      .map((key) => [guarded(table.name(key)), ...columns.map((column) => cell(key, column))]),
  ];
  // Semicolons and tabs are quoted too, since a spreadsheet may split at them.
  const quoted = (/** @type {string} */ text) =>
    /[",;|\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  // Without the mark, Excel does not take it for UTF-8.
  return `\ufeff${lines.map((cells) => `${cells.map(quoted).join(",")}\r\n`).join("")}`;
}
