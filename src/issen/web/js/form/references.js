// Which values name the rows of a table, as the schema's `x-refers` says, and what becomes of them
// when a row goes. Nothing here touches the page.

import { inWords, labelOf, resolve, valuesOf } from "./schema.js";

/** @import { Schema } from "./schema.js" */
/** @typedef {(string | number)[]} Path */
/** @typedef {{ root: Schema, values: Record<string, any> }} Draft */
/**
 * One step from the top of the options towards a value.
 * @typedef {object} Step
 * @property {any} holder
 * @property {string | number} key
 * @property {"field" | "entry" | "item" | "part"} kind Of a model, dictionary, list or tuple.
 * @property {Schema} schema The value's.
 * @property {Schema} within The holder's.
 * @property {boolean} optional
 */
/** @typedef {{ trail: Step[], to: string, word: string, isKey: boolean }} Mention */

const LONGEST_KEY = 30;

/** @param {any} value */
export const isTable = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {any} values @param {Path} path */
export const valueAt = (values, path) =>
  path.reduce((value, key) => (Object.hasOwn(value ?? {}, key) ? value[key] : undefined), values);

/** @param {Schema} schema @returns {string | undefined} */
export const keysReferTo = (schema) => schema["x-keys-refer"] ?? schema.propertyNames?.["x-refers"];

/**
 * What a person calls a row. A row without a name may share its key with one that has.
 * @param {Record<string, any>} values @param {any} row @param {string | number} key
 * @returns {string}
 */
export function nameOf(values, row, key) {
  if (typeof row === "string" || typeof row?.name === "string")
    return (row.name ?? row) || inWords(row.id ?? key);
  const namesake = Object.values(values).find((table) => isTable(table) && table[key]?.name);
  return namesake?.[key].name ?? inWords(key);
}

/** `enemy zones` as its prefix and its path. @param {string} to */
const sourcesOf = (to) =>
  to.split("|").map((source) => {
    const cut = source.lastIndexOf(" ") + 1;
    return { prefix: source.slice(0, cut), path: source.slice(cut) };
  });

/** @param {any} value @param {string[]} path @returns {any[]} */
function gather(value, [step, ...rest]) {
  if (step === undefined && typeof value === "string") return [[value]];
  if (typeof value !== "object" || value === null) return [];
  if (step === undefined) return [value];
  return (step === "*" ? Object.values(value) : [value[step]]).flatMap((inner) =>
    gather(inner, rest),
  );
}

/**
 * What a value may name, and what a person calls each.
 * @param {string} to The value of `x-refers`. @param {Record<string, any>} values
 * @returns {[key: string, name: string][]}
 */
export function choicesFor(to, values) {
  /** @type {Map<string, string>} */
  const choices = new Map();
  for (const { prefix, path } of sourcesOf(to))
    for (const table of gather(values, path.split(".")))
      for (const key of Array.isArray(table) ? table : Object.keys(table)) {
        const name = path.includes("*") ? inWords(key) : nameOf(values, table[key], key);
        if (!choices.has(prefix + key)) choices.set(prefix + key, inWords(prefix) + name);
      }
  return [...choices];
}

/**
 * A word of a–z and digits for a name in any script.
 * @param {string} name @param {(key: string) => boolean} isTaken
 * @param {string} noun Stands in for a name without Latin letters.
 */
export function keyFor(name, isTaken, noun) {
  const plain = (/** @type {string} */ text) =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replaceAll(/[\p{M}'’]/gu, "")
      .replaceAll(/[^a-z0-9]+/g, "-")
      .slice(0, LONGEST_KEY)
      .replaceAll(/^-|-$/g, "");
  const own = plain(name);
  // A script lists keys such as "7" first, and the order of rows can be a rule.
  const stem = /^[a-z]/.test(own) ? own : plain(`${noun} ${own}`) || "row";
  for (let count = 1; ; count++) {
    const key = count === 1 ? stem : `${stem}-${count}`;
    if (!isTaken(key) && !(key in Object.prototype)) return key;
  }
}

/**
 * A key for a new row. No other table has it, since one value may name a row of several.
 * @param {Draft} draft @param {string} name @param {string} noun @param {object} [table]
 */
export function freeKey(draft, name, noun, table = {}) {
  const tables = [table, ...Object.values(draft.values).filter(isTable)];
  const taken = new Set(tables.flatMap(Object.keys));
  for (const to of new Set(mentionsIn(draft).map((mention) => mention.to)))
    for (const [key] of choicesFor(to, draft.values)) taken.add(key);
  return keyFor(name, (key) => taken.has(key), noun);
}

/**
 * The one of a schema's alternatives that this value has.
 * @param {Schema} given @param {any} value @param {Schema} root
 * @returns {Schema}
 */
function fitting(given, value, root) {
  const { anyOf, ...own } = resolve(given, root);
  if (!anyOf) return own;
  const type = Array.isArray(value) ? "array" : typeof value;
  /** @type {Schema[]} */
  const kinds = anyOf.map((/** @type {Schema} */ kind) => fitting(kind, value, root));
  return { ...kinds.find((kind) => kind.type === type), ...own };
}

/** @param {any} holder @param {Schema} within @param {string | number} key @param {Schema} root @returns {Step} */
function stepInto(holder, within, key, root) {
  /** @type {[Step["kind"], Schema | undefined]} */
  const [kind, given = {}] = within.prefixItems
    ? ["part", within.prefixItems[key]]
    : Array.isArray(holder)
      ? ["item", within.items]
      : within.properties
        ? ["field", within.properties[key]]
        : ["entry", valuesOf(within)];
  const optional = given.anyOf?.some((/** @type {Schema} */ one) => one.type === "null") ?? false;
  return { holder, key, kind, within, optional, schema: fitting(given, holder[key], root) };
}

/** @param {Draft} draft @param {Path} path */
export function trailTo({ root, values }, path) {
  /** @type {Step[]} */
  const trail = [];
  for (const key of path) {
    const last = trail.at(-1);
    trail.push(stepInto(last ? last.holder[last.key] : values, last?.schema ?? root, key, root));
  }
  return trail;
}

/** @param {Draft} draft */
function mentionsIn({ root, values }) {
  /** @type {Mention[]} */
  const found = [];
  /** @param {any} holder @param {Schema} within @param {Step[]} above */
  function visit(holder, within, above) {
    const keysTo = keysReferTo(within) ?? within.propertyNames?.["x-may-refer"];
    for (const key of Array.isArray(holder) ? holder.keys() : Object.keys(holder)) {
      const step = stepInto(holder, within, key, root);
      const [trail, value] = [[...above, step], holder[key]];
      const to = step.schema["x-may-refer"] ?? step.schema["x-refers"];
      if (keysTo) found.push({ trail, to: keysTo, word: String(key), isKey: true });
      if (typeof value === "object" && value !== null) visit(value, step.schema, trail);
      else if (to && typeof value === "string") found.push({ trail, to, word: value, isKey: false });
    }
  }
  visit(values, root, []);
  return found;
}

/**
 * The keys that a value may have, the least used first, so that a new row takes nobody's home.
 * @param {Draft} draft @param {string} to
 */
export function leastUsed(draft, to) {
  const words = mentionsIn(draft)
    .filter(({ trail }) => trail.some(({ kind }, depth) => depth > 0 && kind === "field"))
    .map(({ word }) => word);
  const uses = (/** @type {string} */ key) => words.filter((word) => word === key).length;
  return choicesFor(to, draft.values)
    .map(([key]) => key)
    .sort((a, b) => uses(a) - uses(b));
}

/** Keeps the entry's place, since order can be a rule. @param {Record<string, any>} table @param {string} from @param {string} to */
function renameEntry(table, from, to) {
  const entries = Object.entries(table);
  for (const [key] of entries) delete table[key];
  for (const [key, value] of entries) table[key === from ? to : key] = value;
}

/** @param {Mention} mention @param {string} word */
function repoint({ trail, isKey }, word) {
  const { holder, key } = trail[trail.length - 1];
  if (isKey) renameEntry(holder, String(key), word);
  else holder[key] = word;
}

/** What comes before `key` in a mention of it, if it is one. @param {Mention} mention @param {string} table @param {string} key */
const prefixOf = ({ to, word }, table, key) =>
  sourcesOf(to).find(({ prefix, path }) => path === table && word === prefix + key)?.prefix;

/**
 * Gives a row another key, in place, wherever it is named.
 * @param {Draft} draft @param {string} table As in `x-refers`. @param {string} from @param {string} to
 */
export function rekey(draft, table, from, to) {
  /** Tables that share its keys, as cities do those of points. @type {string[]} */
  const sharers = [];
  // Backwards, so that a value is changed before the key that leads to it.
  for (const mention of mentionsIn(draft).reverse()) {
    const prefix = prefixOf(mention, table, from);
    if (prefix === undefined) continue;
    const { holder } = mention.trail[mention.trail.length - 1];
    if (!mention.isKey || Object.hasOwn(holder, from)) repoint(mention, prefix + to);
    if (mention.isKey && mention.trail.length === 2) sharers.push(String(mention.trail[0].key));
  }
  for (const sharer of sharers) rekey(draft, sharer, from, to);
  for (const rows of gather(draft.values, table.split(".")))
    if (Object.hasOwn(rows, from)) renameEntry(rows, from, to);
}

/**
 * The step whose value must go if the last one's does, or -1 if nothing can.
 * @param {Mention} mention
 */
function casualty({ trail }) {
  for (let depth = trail.length - 1; depth >= 0; depth--) {
    const { holder, kind, schema, within, optional } = trail[depth];
    const least = within.minItems ?? within.minProperties ?? 0;
    const spare = Object.keys(holder).length > Math.max(least, within["x-needed"] ? 1 : 0);
    if ((kind === "item" || kind === "entry") && spare) return depth;
    if (kind === "field" && optional && depth === trail.length - 1 && !schema["x-needed"])
      return depth;
  }
  return -1;
}

/** @param {Step} step */
function drop({ holder, key, kind }) {
  if (kind === "item") holder.splice(key, 1);
  else if (kind === "entry") delete holder[key];
  else holder[key] = null;
}

/** @param {Step[]} trail @param {Record<string, any>} values For the names. */
function placeOf(trail, values) {
  const words = trail.map(({ holder, key, kind, schema }) => {
    if (kind === "field") return labelOf(String(key), schema);
    if (kind === "entry" || holder[key]?.name) return nameOf(values, holder[key], key);
    return kind === "item" && typeof holder[key] === "object" && holder.length > 1
      ? `#${Number(key) + 1}`
      : "";
  });
  return words.filter(Boolean).join(" › ").replaceAll(/ › #(?=\d)/g, " ");
}

/**
 * The options after a change that takes rows away, with whatever named them mended.
 * @param {Draft} draft It is left as it is.
 * @param {(values: Record<string, any>) => void} change
 * @param {{ table: string, key: string, heir: string }} [succession] The row that takes over
 * where another row would otherwise go too.
 * @returns {{ values: Record<string, any>, effects: string[], stuck: string[], needsHeir: boolean }}
 * `stuck` are the places that can do neither without the row nor with the heir.
 */
export function afterRemoving({ root, values: before }, change, succession) {
  const values = structuredClone(before);
  change(values);
  const outcome = { values, effects: /** @type {string[]} */ ([]), needsHeir: false };
  /** @type {Set<string>} */
  const stuck = new Set();
  /** @param {Record<string, any>} options */
  function namesIn(options) {
    /** @type {Map<string, Map<string, string>>} */
    const known = new Map();
    return (/** @type {string} */ to) =>
      known.get(to) ?? known.set(to, new Map(choicesFor(to, options))).get(to) ?? new Map();
  }
  const had = namesIn(before);

  /** @param {Mention} mention @returns {boolean} Whether anything changed. */
  function mend(mention) {
    const { trail, to, word, isKey } = mention;
    const depth = casualty(mention);
    const { holder, key, kind } = trail[depth] ?? {};
    const isRow = depth < trail.length - 1 && isTable(holder?.[key]);
    const where = placeOf(trail.slice(0, isKey ? -1 : undefined), before);
    if (depth < 0 || isRow) {
      outcome.needsHeir = true;
      const prefix = succession && prefixOf(mention, succession.table, succession.key);
      const heir = `${prefix}${succession?.heir}`;
      const last = trail[trail.length - 1];
      const beside = isKey ? Object.keys(last.holder) : last.kind === "item" ? last.holder : [];
      if (prefix !== undefined && !beside.includes(heir)) {
        repoint(mention, heir);
        outcome.effects.push(`${where} has ${had(to).get(heir)} instead.`);
        return true;
      }
    }
    if (depth < 0) {
      stuck.add(where);
      return false;
    }
    if (depth === trail.length - 1) outcome.effects.push(`${where} loses ${had(to).get(word)}.`);
    else if (kind === "item" && Array.isArray(holder[key])) {
      const ends = holder[key].flatMap((/** @type {string} */ end) => had(to).get(end) ?? []);
      const list = placeOf(trail.slice(0, depth), before);
      outcome.effects.push(`${list} › ${ends.join(" to ")} goes too.`);
    } else outcome.effects.push(`${placeOf(trail.slice(0, depth + 1), before)} goes too.`);
    drop(trail[depth]);
    return true;
  }

  // What is mended may be named in turn, and moves what comes after it, so each pass mends one.
  for (let changed = true; changed; ) {
    const has = namesIn(values);
    stuck.clear();
    changed = mentionsIn({ root, values })
      .filter(({ to, word }) => had(to).has(word) && !has(to).has(word))
      .some(mend);
  }
  return { ...outcome, stuck: [...stuck] };
}
