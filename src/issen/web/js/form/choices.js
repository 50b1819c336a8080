// What a value may be, in a designer's words.

import { choicesFor, keysReferTo } from "./references.js";
import { blank, inWords, labelOf, resolve, valuesOf, withoutNull } from "./schema.js";

/** @import { Schema } from "./schema.js" */
/** @import { Form } from "./slot.js" */
/** @typedef {[value: any, label: string]} Choice */

/** In a starting value, the first thing that the option can name. */
const FIRST = "?";

/** @param {Schema} schema @param {unknown} value @returns {string} */
export function wordsFor(schema, value) {
  const usual = { null: "Not set", true: "Yes", false: "No" }[String(value)];
  return schema["x-labels"]?.[String(value)] ?? usual ?? inWords(value);
}

/**
 * Null if the value is not one of a few.
 * @param {Schema} schema @param {Form} form
 * @returns {Choice[] | null}
 */
export function choicesOf(schema, form) {
  if (schema.type === "string" && schema["x-refers"])
    return choicesFor(schema["x-refers"], form.values);
  /** @type {unknown[] | undefined} */
  const values =
    "const" in schema ? [schema.const] : schema.type === "boolean" ? [true, false] : schema.enum;
  return values?.map((value) => [value, wordsFor(schema, value)]) ?? null;
}

/**
 * The words that may stand in place of a number.
 * @param {Schema} schema @param {Form} form
 * @returns {Choice[]}
 */
export function wordsOf(schema, form) {
  const named = schema["x-may-refer"] ? choicesFor(schema["x-may-refer"], form.values) : [];
  const fixed = schema.anyOf.flatMap((/** @type {Schema} */ kind) => kind.enum ?? kind.const ?? []);
  /** @param {Choice} choice @returns {Choice} */
  function owned([key, name]) {
    const [owner, stat] = key.split(" ");
    return [key, stat ? `the ${owner}'s ${inWords(stat)}` : name];
  }
  /** @type {Choice[]} */
  const labelled = [...new Set([...fixed, ...Object.keys(schema["x-labels"] ?? {})])]
    .filter((word) => word !== "null")
    .map((word) => [word, wordsFor(schema, word)]);
  const owner = (/** @type {Choice} */ [key]) =>
    /^(\S+) /.exec(key) && named.length ? key.split(" ")[0] : "";
  return [...named.map(owned), ...labelled].sort((a, b) => owner(a).localeCompare(owner(b)));
}

/** @param {Schema} schema A dictionary's. @returns {string | undefined} */
export const keysFrom = (schema) => keysReferTo(schema) ?? schema.propertyNames?.["x-may-refer"];

/** @param {string} to As in `x-refers`. @param {Schema} root */
export function nothingToName(to, root) {
  const tables = to.split("|").map((source) => source.split(" ").at(-1) ?? "");
  const names = tables.map((path) => {
    const key = path.split(".").at(-1) ?? "";
    return labelOf(key, root.properties[key] ?? {}).toLowerCase();
  });
  return `The game has no ${[...new Set(names)].join(" or ")} yet.`;
}

/**
 * A starting value with real names in it. It throws if there is nothing to name.
 * @param {any} value @param {Schema} given @param {Form} form
 * @returns {any}
 */
export function started(value, given, form) {
  const schema = resolve(withoutNull(given) ?? given, form.root);
  /** @param {string} to */
  function first(to) {
    const [choice] = choicesFor(to, form.values);
    if (!choice) throw new RangeError(nothingToName(to, form.root));
    return choice[0];
  }
  if (value === FIRST) return first(schema["x-refers"]);
  if (Array.isArray(value)) return value.map((item) => started(item, schema.items ?? {}, form));
  if (typeof value !== "object" || value === null) return value;
  /** @type {[string, Schema][]} */
  const fields = Object.entries(schema.properties ?? {});
  return Object.fromEntries([
    ...fields.map(([key, field]) => [key, blank(field, form.root)]),
    ...Object.entries(value).map(([key, inner]) => [
      key === FIRST ? first(keysFrom(schema) ?? "") : key,
      started(inner, schema.properties?.[key] ?? valuesOf(schema) ?? {}, form),
    ]),
  ]);
}

/** Why a starting value cannot be used yet, if so. @param {() => unknown} start */
export function hindranceTo(start) {
  try {
    start();
    return undefined;
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}
