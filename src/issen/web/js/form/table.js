// A table of rows, whichever shape the options give it: a dictionary, a list, or a model whose
// fields are alike. Nothing here touches the page.

import { choicesFor, freeKey, keyFor, keysReferTo, leastUsed, nameOf, valueAt } from "./references.js";
import { blank, inWords, labelOf, resolve, valuesOf, withoutNull } from "./schema.js";

/** @import { Draft, Path } from "./references.js" */
/** @import { Schema } from "./schema.js" */
/** @typedef {string | number} Key */
/**
 * @typedef {object} Column
 * @property {string[]} path Within a row.
 * @property {string} label
 * @property {Schema} schema Without its null choice.
 * @property {boolean} optional
 * @property {boolean} [own] The designer added it, and a row may lack it.
 */

const LONGEST_NAME = 60;
const COLUMNS_IN_VIEW = 8;
const LONGEST_CELL = 120;

/** For comparing what people type. @param {string} text */
export const folded = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[\s_\-–:.()*›]+/g, " ")
    .trim();

/** @param {Schema} given @param {Schema} root */
export const required = (given, root) => resolve(withoutNull(given) ?? given, root);

/** @param {Schema} schema */
export const isSingle = (schema) => !["array", "object"].includes(schema.type);

/** A new value with every field that the server would give it. @param {Schema} given @param {Draft} draft @returns {any} */
function starting(given, draft) {
  const schema = resolve(given, draft.root);
  if ("default" in schema) return structuredClone(schema.default);
  if (schema["x-refers"]) return leastUsed(draft, schema["x-refers"])[0] ?? "";
  if (schema.items?.["x-refers"])
    return leastUsed(draft, schema.items["x-refers"]).slice(0, schema.minItems ?? 0);
  const keysTo = keysReferTo(schema);
  if (keysTo && schema["x-needed"])
    return Object.fromEntries(
      choicesFor(keysTo, draft.values)
        .slice(0, 1)
        .map(([key]) => [key, 1]),
    );
  if (!schema.properties) return blank(schema, draft.root);
  return Object.fromEntries(
    Object.entries(schema.properties).map(([key, field]) => [key, starting(field, draft)]),
  );
}

export class Table {
  /** @param {Draft} draft @param {Path} path @param {Schema} schema */
  constructor(draft, path, schema) {
    this.draft = draft;
    this.path = path;
    this.schema = schema;
    /** @type {string} */
    this.noun = schema["x-noun"] ?? "row";
    /** Rows can be neither added nor removed. */
    this.fixed = Boolean(schema.properties);
    this.keysTo = keysReferTo(schema);
    const given = schema.items ?? valuesOf(schema) ?? Object.values(schema.properties)[0];
    const { default: _, description: __, ...row } = resolve(given, draft.root);
    /** @type {Schema} */
    this.row = row;
    /** @type {Record<string, Schema>} */
    this.fields = row.properties ?? {};
    this.renames = !this.fixed && ("name" in this.fields || row.type === "string");
    /** @type {number} */
    this.longestName = required(this.fields.name ?? row, draft.root).maxLength ?? LONGEST_NAME;
    /** @type {number} */
    this.most = schema.maxItems ?? schema.maxProperties ?? Infinity;
    /** @type {number} */
    this.least = schema.minItems ?? schema.minProperties ?? 0;
  }

  /** The same table in other options. @param {Record<string, any>} values */
  in(values) {
    return new Table({ root: this.draft.root, values }, this.path, this.schema);
  }

  /** @returns {any} */
  get rows() {
    return valueAt(this.draft.values, this.path) ?? (this.schema.items ? [] : {});
  }

  /** @returns {Key[]} */
  keys() {
    return Array.isArray(this.rows) ? [...this.rows.keys()] : Object.keys(this.rows);
  }

  /** @param {Key} key */
  name(key) {
    if (this.fixed) return labelOf(String(key), this.schema.properties[key]);
    const row = this.rows[key];
    if (typeof key === "number" && !row.name && !row.id) return `${inWords(this.noun)} ${key + 1}`;
    return nameOf(this.draft.values, row, key);
  }

  /** @param {Key} key @param {string} name */
  rename(key, name) {
    if (this.row.type === "string") this.rows[key] = name;
    else this.rows[key].name = name;
  }

  /** The rows of another table that could have a row here too. */
  vacancies() {
    const choices = this.keysTo ? choicesFor(this.keysTo, this.draft.values) : [];
    return choices.filter(([key]) => !Object.hasOwn(this.rows, key));
  }

  /**
   * @param {string} name Or, where the keys refer, the key.
   * @param {Key} [original] The row to copy, which it then follows.
   * @returns {Key}
   */
  add(name, original) {
    const { rows, draft } = this;
    const row =
      original !== undefined
        ? structuredClone(rows[original])
        : this.row.properties
          ? { ...starting(this.row, draft), ...this.#usual(), ...structuredClone(this.schema["x-new"]) }
          : "";
    /** @type {Key} */
    let key;
    if (Array.isArray(rows)) {
      const field = this.schema["x-key"];
      const isTaken = (/** @type {string} */ id) => rows.some((other) => other[field] === id);
      if (field) row[field] = keyFor(name, isTaken, this.noun);
      key = original === undefined ? rows.length : Number(original) + 1;
      rows.splice(key, 0, row);
    } else {
      key = this.keysTo ? name : freeKey(draft, name, this.noun, rows);
      const keys = this.keys();
      rows[key] = row;
      if (original !== undefined) this.order(keys.toSpliced(keys.indexOf(original) + 1, 0, key));
    }
    if (this.renames) this.rename(key, name);
    return key;
  }

  /** The lists in view that name other rows, as most rows have them: a new unit can attack. */
  #usual() {
    const lists = this.columnsInView().filter(
      ({ path, schema }) => path.length === 1 && schema.items?.["x-refers"] && !schema.minItems,
    );
    return Object.fromEntries(
      lists.map((column) => {
        const all = this.keys().map((key) => JSON.stringify(this.get(key, column) ?? []));
        const count = (/** @type {string} */ one) => all.filter((other) => other === one).length;
        return [column.path[0], JSON.parse(all.toSorted((a, b) => count(b) - count(a))[0] ?? "[]")];
      }),
    );
  }

  /** Keeps these rows, in this order. @param {Key[]} keys */
  order(keys) {
    const { rows } = this;
    const kept = keys.map((key) => rows[key]);
    if (Array.isArray(rows)) return void rows.splice(0, rows.length, ...kept);
    for (const key of Object.keys(rows)) delete rows[key];
    keys.forEach((key, index) => (rows[key] = kept[index]));
  }

  /** "Archer 2", or whichever number is free. @param {Key} key */
  nameForCopy(key) {
    const names = new Set(this.keys().map((other) => this.name(other)));
    const stem = [...this.name(key).replace(/ \d{1,3}$/, "")].slice(0, this.longestName - 4).join("");
    for (let count = 2; ; count++) if (!names.has(`${stem} ${count}`)) return `${stem} ${count}`;
  }

  /** The field, such as `stats`, whose keys are columns that the designer adds. @returns {string | undefined} */
  get spread() {
    const columns = /** @type {string[]} */ (this.schema["x-columns"] ?? []);
    return columns.find((column) => column.endsWith(".*"))?.slice(0, -2);
  }

  /** @param {string} key @returns {Column} */
  ownColumn(key) {
    const spread = String(this.spread);
    const schema = valuesOf(resolve(this.fields[spread], this.draft.root)) ?? {};
    return { path: [spread, key], label: inWords(key), schema, optional: true, own: true };
  }

  /** Every value of a row but its name, those in view first. @returns {Column[]} */
  columns() {
    const { root } = this.draft;
    /** @param {Record<string, Schema>} fields @param {string[]} above @param {string} prefix @returns {Column[]} */
    const within = (fields, above, prefix) =>
      Object.entries(fields).flatMap(([key, field]) => {
        const [schema, path] = [required(field, root), [...above, key]];
        const optional = withoutNull(field) !== null;
        const own = labelOf(key, field);
        const label = prefix ? `${prefix} ${own.toLowerCase()}` : own;
        if (above.length === 0 && ["name", this.schema["x-key"]].includes(key)) return [];
        if (field["x-hidden"]) return [];
        if (above.length === 0 && key === this.spread) {
          const keys = this.keys().flatMap((row) => Object.keys(this.rows[row][key] ?? {}));
          return [...new Set(keys)].map((name) => this.ownColumn(name));
        }
        if (schema.properties && !optional && !schema["x-editor"])
          return within(schema.properties, path, label);
        return [{ path, label, schema: { ...schema, default: field.default }, optional }];
      });
    const all = within(this.fields, [], "");
    const inView = this.#inView(all);
    return [...inView, ...all.filter((column) => !inView.includes(column))];
  }

  columnsInView() {
    return this.#inView(this.columns());
  }

  /** @param {Column[]} all */
  #inView(all) {
    const asked = /** @type {string[]} */ (this.schema["x-columns"] ?? []);
    if (asked.length > 0)
      return asked.flatMap((name) =>
        all.filter(({ path, own }) => (own ? `${path[0]}.*` : path.join(".")) === name),
      );
    const fits = (/** @type {Column} */ { schema }) =>
      isSingle(schema) &&
      (schema.format === "picture" || !(schema.maxLength > LONGEST_CELL));
    return all.filter(fits).slice(0, COLUMNS_IN_VIEW);
  }

  /** @param {Key} key @param {Column} column */
  get(key, { path }) {
    return valueAt(this.rows[key], path);
  }

  /** `undefined` takes the value out. @param {Key} key @param {Column} column @param {unknown} value */
  set(key, { path }, value) {
    const holder = path.slice(0, -1).reduce((outer, step) => (outer[step] ??= {}), this.rows[key]);
    if (value === undefined) delete holder[path[path.length - 1]];
    else holder[path[path.length - 1]] = value;
  }
}
