// A value as the text of a spreadsheet's cell, and back.

import { choicesFor, isTable, keyFor, keysReferTo } from "../references.js";
import { asWord, inWords, valuesOf } from "../schema.js";
import { folded, isSingle, required } from "../table.js";

/** @import { Draft } from "../references.js" */
/** @import { Schema } from "../schema.js" */

/** A cell that means nothing in its column. The message follows the cell's text. */
export class BadCell extends Error {}

/** An uploaded picture is too long for a cell. Read back, this leaves it as it is. */
export const OWN_PICTURE = "(own picture)";

const YES = ["yes", "y", "true", "1", "x", "✓", "✔", "○", "はい", "wahr", "ja", "vrai", "oui", "sí", "si"];
const NO = ["no", "n", "false", "0", "✗", "×", "いいえ", "falsch", "nein", "faux", "non"];
const NOTHING = /^([-–—−]*|n\/a|none)$/i;
const DICE = /^\d*\s*d\s*\d+\s*([+-]\s*\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([,.' ])\d{3}(\1\d{3})*$/;
const CHOICES_NAMED = 8;

/** Wide digits as plain ones, without the marks of `4+`, `6"` and `30%`. @param {string} text */
const bare = (text) =>
  text
    .normalize("NFKC")
    .replace(/^[−–]/, "-")
    .replace(/(\d)\s*(?:[+%"”]|′′)$/, "$1");

/** @param {string} text */
export const isNothing = (text) => NOTHING.test(text);

/** @param {string} text */
export const isNumberOrDice = (text) =>
  /^[+-]?\d[\d,.' ]*$/.test(bare(text)) || DICE.test(bare(text));

/** @param {string} text @param {boolean} whole @param {Schema} schema */
function numberIn(text, whole, { minimum = -Infinity, maximum = Infinity }) {
  const typed = bare(text);
  const decimal = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(typed)
    ? [Number(typed.replace(",", "."))]
    : [];
  // A point is a decimal point wherever a fraction can be meant, since that is what is exported.
  const grouped =
    GROUPED.test(typed) && (whole || !typed.includes("."))
      ? [Number(typed.replaceAll(/[,.' ]/g, ""))]
      : [];
  const readings = [...decimal, ...grouped].filter(Number.isFinite);
  if (readings.length === 0) throw new BadCell("is not a number");
  const possible = readings.filter((number) => !whole || Number.isSafeInteger(number));
  if (possible.length === 0) throw new BadCell("is not a whole number");
  const allowed = possible.filter((number) => number >= minimum && number <= maximum);
  if (allowed.length > 1)
    throw new BadCell(`may mean ${allowed.join(" or ")}: write one of those in its place`);
  if (allowed.length === 1) return allowed[0];
  throw new BadCell(possible[0] < minimum ? `is less than ${minimum}` : `is more than ${maximum}`);
}

/** @param {Schema} schema @param {Draft} draft @returns {[value: any, name: string][] | undefined} */
function choicesOf(schema, { values }) {
  if (schema.enum)
    return schema.enum.map((/** @type {unknown} */ choice) => [
      choice,
      schema["x-labels"]?.[String(choice)] ?? inWords(choice),
    ]);
  return schema["x-refers"] && schema.type === "string"
    ? choicesFor(schema["x-refers"], values)
    : undefined;
}

/** @param {string} text @param {[value: any, name: string][]} choices */
const matching = (text, choices) =>
  choices.find(([, name]) => name === text) ??
  choices.find(([value]) => String(value) === text) ??
  choices.find((choice) => choice.some((word) => folded(String(word)) === folded(text)));

/** @param {string} text @param {[value: any, name: string][]} choices */
function chosen(text, choices) {
  const found = matching(text, choices);
  if (found) return found[0];
  const names = choices.slice(0, CHOICES_NAMED).map(([, name]) => name);
  if (choices.length > CHOICES_NAMED) names.push("…");
  throw new BadCell(
    names.length > 0 ? `is not one of ${names.join(", ")}` : "is not in the game yet",
  );
}

/** Its name, unless that would be read as another. @param {any} value @param {[value: any, name: string][]} choices */
function named(value, choices) {
  const name = choices.find(([choice]) => choice === value)?.[1];
  return name && matching(name, choices)?.[0] === value && !isNothing(name) ? name : String(value);
}

/** The items of a list. One with a comma in it is in quotation marks. @param {string} text */
const itemsIn = (text) =>
  [...text.matchAll(/\s*(?:"((?:[^"]|"")*)"|([^,;、，\n]+))/g)]
    .map(([, quoted, plain]) => quoted?.replaceAll('""', '"') ?? plain.trim())
    .filter(Boolean);

/** @param {string[]} items */
const listed = (items) =>
  items.map((item) => (/[,;、，\n"]|^[[{]/.test(item) ? `"${item.replaceAll('"', '""')}"` : item)).join(", ");

/** An army, as "2 Axeman, 4 Dragoon". @param {Schema} schema */
const isCounts = (schema) => keysReferTo(schema) && valuesOf(schema)?.type === "integer";

/** An item that is all defaults but for the field that a bare number stands for. @param {Schema} schema @param {unknown} number */
const fromBare = (schema, number) => ({
  ...Object.fromEntries(
    Object.entries(schema.properties).map(([key, field]) => [key, structuredClone(field.default)]),
  ),
  [schema["x-bare"]]: number,
});

/** @param {any} a @param {any} b @returns {boolean} */
export function same(a, b) {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return (a ?? null) === (b ?? null);
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/** @param {any} value @param {Schema} schema @param {Draft} draft @returns {string} */
export function written(value, schema, draft) {
  if (value === null || value === undefined) return "";
  if (schema.format === "picture" && value.startsWith("data:")) return OWN_PICTURE;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object") {
    const choices = choicesOf(schema, draft);
    return choices ? named(value, choices) : String(value);
  }
  if (Array.isArray(value) && schema.items) {
    const item = required(schema.items, draft.root);
    if (isSingle(item)) return listed(value.map((each) => written(each, item, draft)));
    const short = item["x-bare"] && value.length === 1 && value[0][item["x-bare"]];
    if (short !== false && short !== undefined && same(value[0], fromBare(item, short)))
      return String(short);
  }
  if (isCounts(schema)) {
    const choices = choicesFor(String(keysReferTo(schema)), draft.values);
    return listed(Object.entries(value).map(([key, count]) => `${count} ${named(key, choices)}`));
  }
  return Object.keys(value).length === 0 && !schema.properties ? "" : JSON.stringify(value);
}

/** Whether a value from JSON has the shape that the form's fields rely on. @param {any} value @param {Schema} given @param {Schema} root @returns {boolean} */
function fits(value, given, root) {
  if (value === null) return Boolean(given.anyOf?.some((/** @type {Schema} */ one) => one.type === "null"));
  const schema = required(given, root);
  if (schema.type === "array")
    return (
      Array.isArray(value) &&
      value.every((item, at) => fits(item, schema.prefixItems?.[at] ?? schema.items ?? {}, root))
    );
  if (schema.type === "string") return typeof value === "string";
  if (schema.type !== "object") return typeof value !== "object";
  return (
    isTable(value) &&
    Object.entries(value).every(([key, inner]) => {
      const field = key in Object.prototype ? null : (valuesOf(schema) ?? schema.properties[key]);
      return field && fits(inner, field, root);
    })
  );
}

/** @param {string} text @param {Schema} schema @param {Draft} draft */
function structured(text, schema, draft) {
  const item = schema.items && required(schema.items, draft.root);
  if (item && isSingle(item)) return itemsIn(text).map((each) => read(each, item, draft));
  if (item?.["x-bare"] && !/^[[{]/.test(text))
    return [fromBare(item, read(text, item.properties[item["x-bare"]], draft))];
  if (isCounts(schema)) {
    const choices = choicesFor(String(keysReferTo(schema)), draft.values);
    /** @type {Record<string, number>} */
    const counts = {};
    for (const each of itemsIn(text)) {
      const readings = [
        /^(?<count>\d+) (?<name>.+)$/s.exec(each)?.groups,
        { count: "1", name: each },
        /^(?<count>\d+) ?[x×] ?(?<name>.+)$/s.exec(each)?.groups,
        /^(?<name>.+?) ?[x×:] ?(?<count>\d+)$/s.exec(each)?.groups,
        /^(?<name>.+) (?<count>\d+)$/s.exec(each)?.groups,
      ];
      const { count, name } = readings.find((one) => one && matching(one.name, choices)) ?? {};
      const key = chosen(name ?? each, choices);
      counts[key] = (Object.hasOwn(counts, key) ? counts[key] : 0) + Number(count);
    }
    return counts;
  }
  try {
    const value = JSON.parse(text);
    if (fits(value, schema, draft.root)) return value;
  } catch {
    // Said below.
  }
  throw new BadCell("is more than a cell can say: set it in the row's details");
}

/** @param {string} text Not empty. @param {Schema} schema @param {Draft} draft @returns {any} */
export function read(text, schema, draft) {
  if (!isSingle(schema)) return structured(text, schema, draft);
  const choices = choicesOf(schema, draft);
  if (choices) return chosen(text, choices);
  if (schema.type === "boolean") {
    if (![...YES, ...NO].includes(folded(text))) throw new BadCell("is neither yes nor no");
    return YES.includes(folded(text));
  }
  if (schema.type === "integer" || schema.type === "number")
    return numberIn(text, schema.type === "integer", schema);
  if (schema.anyOf) {
    if (DICE.test(bare(text))) return bare(text).toLowerCase().replaceAll(" ", "");
    return isNumberOrDice(text) ? numberIn(text, true, schema) : text.toLowerCase();
  }
  if (schema["x-own-name"]) return /^[a-z0-9_-]+$/.test(text) ? text : asWord(text);
  if (schema.pattern && !new RegExp(schema.pattern).test(text)) {
    if (!/[a-z0-9]/i.test(text.normalize("NFKD"))) throw new BadCell("needs letters from a to z");
    return keyFor(text, () => false, "");
  }
  if ([...text].length > schema.maxLength)
    throw new BadCell(`is longer than ${schema.maxLength} letters`);
  return text;
}
