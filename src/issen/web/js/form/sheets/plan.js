// What a sheet would do to a table. It works on a copy, so that the person can look first.

import { afterRemoving } from "../references.js";
import { folded, isSingle } from "../table.js";
import { BadCell, isNothing, OWN_PICTURE, read, same, written } from "./cells.js";

/** @import { Column, Key, Table } from "../table.js" */
/** @import { Layout } from "./layout.js" */
/** @typedef {{ label: string, from: string, to: string }} Change */
/**
 * @typedef {object} Plan
 * @property {Record<string, any>} values All the options afterwards.
 * @property {{ name: string, isNew: boolean, changes: Change[] }[]} rows Those that change.
 * @property {number} unchanged
 * @property {string[]} absent The names of the table's rows that the sheet lacks.
 * @property {string[]} effects What else changes.
 * @property {string[]} problems What cannot be read, and what is done in its place.
 * @property {string[]} obstacles Why none of it can be done.
 */

const LONGEST_QUOTE = 40;
const SUMS = ["total", "totals", "sum", "average", "合計"];

/** @param {string} text */
const quoted = (text) =>
  `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;

/**
 * The value of an empty cell, or `BadCell` if there must be one.
 * @param {Column} column
 */
function emptied({ schema, optional, own }) {
  if (own) return undefined;
  if (optional) return null;
  if (schema.type === "boolean") return false;
  const mayBeEmpty = !schema.minLength && !schema.minItems && !schema["x-needed"];
  const isText = schema.type === "string" && !schema.enum && !schema.pattern;
  if (mayBeEmpty && isText) return "";
  if (mayBeEmpty && !isSingle(schema) && !schema.properties) return schema.items ? [] : {};
  throw new BadCell("is empty");
}

/**
 * Pairs each name with a row, or with none. Rows of one name are taken in turn.
 * @param {Table} table @param {string[]} names
 */
function paired(table, names) {
  const free = new Map(table.keys().map((key) => [key, table.name(key)]));
  /** @type {(Key | undefined)[]} */
  const keys = names.map(() => undefined);
  const loosely = (/** @type {string} */ name) =>
    name.normalize("NFKC").toLowerCase().replaceAll(/[\s_-]+/g, " ");
  for (const spelled of [String, loosely]) {
    /** @type {Map<string, Key[]>} */
    const rows = new Map();
    for (const [key, name] of free) rows.set(spelled(name), [...(rows.get(spelled(name)) ?? []), key]);
    names.forEach((name, at) => {
      keys[at] ??= rows.get(spelled(name))?.shift();
      free.delete(/** @type {Key} */ (keys[at]));
    });
  }
  return { keys, absent: [...free.keys()] };
}

/** @param {Table} original @param {Layout} layout @param {boolean} replaces Whether the rows that the sheet lacks go. @returns {Plan} */
export function planOf(original, { targets, rows: given }, replaces) {
  const table = original.in(structuredClone(original.draft.values));
  const nameAt = targets.indexOf("name");
  const columns = targets.flatMap((column, at) => (column && column !== "name" ? [{ column, at }] : []));
  const unlisted = table
    .columnsInView()
    .filter(({ path }) => !columns.some(({ column }) => String(column.path) === String(path)));
  const lines = nameAt < 0 ? [] : given;
  const names = lines.map(({ cells }) => (cells[nameAt] ?? "").replaceAll(/[\t\n]+/g, " "));
  const { keys, absent } = paired(table, names);
  /** @type {Plan} */
  const plan = {
    values: table.draft.values,
    rows: [],
    unchanged: 0,
    absent: absent.map((key) => table.name(key)),
    effects: [],
    problems: [],
    obstacles: nameAt < 0 ? ["Choose the column that has the names."] : [],
  };
  if (lines.length > table.most * 2 + 20) {
    plan.obstacles.push(`The sheet has ${lines.length} rows, and there is room for ${table.most}.`);
    return plan;
  }

  /** A new row, or why there is none. @param {string} name @param {string[]} cells @returns {{ key?: Key, refusal?: string }} */
  function added(name, cells) {
    if (!name) return { refusal: "it has no name" };
    if (columns.length > 0 && columns.every(({ at }) => !cells[at]))
      return { refusal: `${quoted(name)} has no values, so it is taken for a heading or a note` };
    if (SUMS.includes(folded(name))) return { refusal: `${quoted(name)} is taken for a sum` };
    if ([...name].length > table.longestName)
      return { refusal: `its name is longer than ${table.longestName} letters` };
    if (!table.fixed && !table.keysTo) return { key: table.add(name) };
    const vacancy = table.vacancies().find(([, other]) => folded(other) === folded(name));
    return vacancy ? { key: table.add(vacancy[0]) } : { refusal: `the game has no ${quoted(name)}` };
  }

  // All are added before any is filled in, since a row may name a later one.
  const fresh = new Set();
  lines.forEach(({ line, cells }, index) => {
    if (keys[index] !== undefined) return;
    const { key, refusal } = added(names[index], cells);
    fresh.add((keys[index] = key));
    const first = names.indexOf(names[index]);
    if (refusal) plan.problems.push(`Row ${line} is left out: ${refusal}.`);
    else if (first < index)
      plan.problems.push(
        `Rows ${lines[first].line} and ${line} are both called ${quoted(names[index])}, and both are kept.`,
      );
    else if (/^\d{4}-\d\d-\d\d$/.test(names[index]))
      plan.problems.push(`Row ${line}: the spreadsheet may have made a date of ${quoted(names[index])}.`);
  });

  lines.forEach(({ line, cells }, index) => {
    const key = keys[index];
    if (key === undefined) return;
    const [name, isNew] = [table.name(key), fresh.has(key)];
    /** @type {Change[]} */
    const changes = [];
    for (const { column, at } of columns) {
      const [text, before] = [cells[at] ?? "", table.get(key, column)];
      const { schema, label } = column;
      const from = written(before, schema, table.draft);
      try {
        if (text === OWN_PICTURE && from !== text) throw new BadCell("cannot travel in a sheet");
        if (text !== from) {
          const isText = schema.type === "string" && !schema.enum && !schema.pattern;
          const isChoice = schema.enum?.includes(text.toLowerCase());
          const isEmpty = isText ? !text : isNothing(text) && !isChoice;
          const value = isEmpty ? emptied(column) : read(text, schema, table.draft);
          if (!same(value, before)) table.set(key, column, value);
        }
        const to = written(table.get(key, column), schema, table.draft);
        if (isNew ? to : to !== from) changes.push({ label, from: isNew ? "" : from, to });
      } catch (error) {
        if (!(error instanceof BadCell)) throw error;
        const instead = `It ${isNew ? "will be" : "stays"} ${from ? quoted(from) : "empty"}.`;
        const cell = text ? `${label} ${quoted(text)}` : label;
        plan.problems.push(`Row ${line}, ${name}: ${cell} ${error.message}. ${instead}`);
      }
    }
    for (const column of isNew ? unlisted : []) {
      const to = written(table.get(key, column), column.schema, table.draft);
      if (to) changes.push({ label: `${column.label} (not in the sheet)`, from: "", to });
    }
    if (isNew || changes.length > 0) plan.rows.push({ name, isNew, changes });
    else plan.unchanged++;
  });

  const kept = keys.filter((key) => key !== undefined);
  const removes = replaces && !table.fixed;
  const count = kept.length + (removes ? 0 : absent.length);
  if (count > table.most)
    plan.obstacles.push(`That makes ${count} rows, and there is room for ${table.most}.`);
  if (count < table.least) plan.obstacles.push(`There must be at least ${table.least}.`);
  // Even with no row gone, a class or a stat may be.
  const outcome = afterRemoving(original.draft, (values) => {
    Object.assign(values, structuredClone(plan.values));
    if (removes) table.in(values).order(kept);
  });
  const moved = removes && String(kept) !== String(table.keys().filter((key) => kept.includes(key)));
  plan.effects = [...(moved ? ["The rows take the sheet's order."] : []), ...outcome.effects];
  plan.obstacles.push(...outcome.stuck.map((place) => `${place} needs a row that would go. Change that first.`));
  return { ...plan, values: outcome.values };
}
