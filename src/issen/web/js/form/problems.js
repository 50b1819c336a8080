// The server names a bad option by its keys, as in `heroes.zed.might: should be…`. A person knows it
// by the form's labels, and needs to be taken to it.

import { inWords, labelOf, resolve, valuesOf, withoutNull } from "./schema.js";
import { goTo } from "./sections.js";

/** @import { Schema } from "./schema.js" */

/** @param {string} message @param {Schema} root */
function parse(message, root) {
  const [, place = "", problem = ""] = /^([\w.-]+): (.*)$/s.exec(message) ?? [];
  const keys = place.replace(/^./, (letter) => letter.toLowerCase()).split(".");
  return Object.hasOwn(root.properties ?? {}, keys[0])
    ? { keys, problem }
    : { keys: [], problem: message };
}

/** @param {string} message @param {Schema} root The options' schema. */
export function inFormWords(message, root) {
  const { keys, problem } = parse(message, root);
  /** @type {string[]} */
  const labels = [];
  let schema = root;
  for (const key of keys) {
    const named = schema.properties?.[key];
    if (schema.type === "array") labels.push(`${labels.pop()} ${Number(key) + 1}`);
    else labels.push(named ? labelOf(key, named) : inWords(key));
    const inner = named ?? schema.items ?? valuesOf(schema) ?? {};
    schema = resolve(withoutNull(inner) ?? inner, root);
  }
  // Words in quotes are the person's own.
  const words = problem
    .replaceAll(/'[^']*'|\w+_\w+/g, (word) => (word[0] === "'" ? word : word.replaceAll("_", " ")))
    .replace(/\.?$/, ".");
  if (labels.length === 0) return words;
  return `${labels.join(" › ")}${words.startsWith("should") ? "" : ":"} ${words}`;
}

/**
 * Opens the sections around the option that a message names, and focuses it.
 * @param {Element} form @param {string} message @param {Schema} root
 */
export function goToProblem(form, message, root) {
  goTo(form, parse(message, root).keys);
}
