// The server names a bad option by its keys, as in `heroes.zed.might: should be…`. A person knows it
// by its labels and names, and needs to see it at its field.

import { h } from "../shell/dom.js";
import { isTable, nameOf } from "./references.js";
import { labelOf, resolve, valuesOf, withoutNull } from "./schema.js";
import { nearestPart } from "./sections.js";

/** @import { Schema } from "./schema.js" */
/** @typedef {{ keys: string[], labels: string[], text: string }} Problem */

const FOR_A_FILE = /; in a file,.*/s;

/** @param {Schema} schema @param {Schema} root */
const plain = (schema, root) => resolve(withoutNull(schema) ?? schema, root);

/**
 * An item of a list, by its name, by the names in it, or by its number.
 * @param {any} item @param {number} index @param {Schema} schema @param {Record<string, any>} values
 */
function itemName(item, index, schema, values) {
  if (item?.name) return String(item.name);
  /** @type {Schema[]} */
  const parts = schema.prefixItems ?? [];
  const ends = parts.flatMap((part, at) =>
    part["x-refers"] && item?.[at] ? nameOf(values, null, item[at]) : [],
  );
  return ends.length > 0 ? ends.join(" to ") : index + 1;
}

/**
 * Follows a message's keys as far as the schema knows them.
 * @param {string} message @param {Schema} root @param {Record<string, any>} values
 */
function locate(message, root, values) {
  const found = { keys: /** @type {string[]} */ ([]), labels: /** @type {string[]} */ ([]) };
  let [schema, value, text] = [root, /** @type {any} */ (values), message];

  /** @param {string} key */
  function enter(key) {
    const isList = schema.type === "array";
    // The index of a list's only item may be left out.
    if (isList && !/^\d+$/.test(key) && !enter("0")) return false;
    const named = Object.hasOwn(schema.properties ?? {}, key) && schema.properties[key];
    const inner = named || (schema.prefixItems?.[key] ?? schema.items ?? valuesOf(schema));
    if (!inner) return false;
    const [outer, holder] = [schema, value];
    [schema, value] = [plain(inner, root), holder?.[key]];
    found.keys.push(key);
    if (named) found.labels.push(labelOf(key, named));
    else if (outer.prefixItems) found.labels.push(...(inner.title ? [inner.title] : []));
    else if (outer.type !== "array")
      found.labels.push(nameOf(values, isTable(value) && value, key));
    else {
      const name = itemName(value, Number(key), schema, values);
      if (typeof name === "string") found.labels.push(name);
      else if (holder?.length !== 1) found.labels.push(`${found.labels.pop()} ${name}`);
    }
    return true;
  }

  // A model's own check names a field of it, after the model's place.
  for (let match; (match = /^([^\s:]+): (.*)$/s.exec(text)); text = match[2]) {
    const [first, ...rest] = match[1].replace(/^./, (letter) => letter.toLowerCase()).split(".");
    if (!enter(first)) break;
    rest.every(enter);
  }
  return { ...found, text };
}

/** What a person calls the row with this key, if there is one. @param {Record<string, any>} values @param {string} key */
function rowName(values, key) {
  const table = Object.values(values).find((each) => isTable(each) && isTable(each[key]));
  return table && nameOf(values, table[key], key);
}

/**
 * @param {string} message @param {Schema} root The options' schema.
 * @param {Record<string, any>} values For the names.
 * @returns {Problem}
 */
export function problemIn(message, root, values) {
  const { keys, labels, text } = locate(message, root, values);
  const words = text
    .replace(FOR_A_FILE, "")
    .replaceAll(/(?<!\w)'([^']*)'|\b[a-z]+(?:_[a-z]+)+\b/g, (word, quoted) =>
      // Words in quotes are the person's own, or the keys of rows.
      quoted === undefined ? word.replaceAll("_", " ") : (rowName(values, quoted) ?? `“${quoted}”`),
    )
    .replace(/^(?:should be .*, not empty|should not be empty)$/, "should not be left blank")
    .replace(/(?<![.?])$/, ".");
  return { keys, labels, text: words };
}

/** @param {Problem} problem */
export function inFull({ labels, text }) {
  if (labels.length === 0) return text;
  return `${labels.join(" › ")}${text.startsWith("should") ? "" : ":"} ${text}`;
}

/** @param {string} message @param {Schema} root @param {Record<string, any>} [values] */
export const inFormWords = (message, root, values = {}) => inFull(problemIn(message, root, values));

/**
 * For a part that shows in its own way that something inside it is wrong.
 * @param {HTMLElement} element
 * @param {(keys: string[]) => boolean} mark Says whether the field is in view. `keys` may be empty.
 */
export function onProblem(element, mark) {
  element.dataset.marks = "";
  element.addEventListener("problem", (event) => {
    if (!mark(/** @type {CustomEvent} */ (event).detail)) event.preventDefault();
  });
}

/** Where a message about a part goes. @param {HTMLElement} part */
function holderOf(part) {
  if (part.matches("details")) return part.querySelector("summary");
  if (part.matches("tbody, tr")) return part.querySelector("th, td");
  return part.matches("input, select, span") ? part.closest("li, .field, div") : part;
}

/**
 * Keeps a problem's words at its field, however the form is opened or redrawn.
 * @param {HTMLElement} form
 * @returns {(problem: Problem | null) => void}
 */
export function problemMarker(form) {
  const note = h("small", { class: "error field-problem" });
  /** @type {Problem | null} */
  let problem = null;
  /** @type {Element | null | undefined} */
  let marked = null;

  function mark() {
    const detail = problem?.keys ?? [];
    const inView = [...form.querySelectorAll("[data-marks]")]
      .map((part) => part.dispatchEvent(new CustomEvent("problem", { detail, cancelable: true })))
      .every(Boolean);
    const part = inView ? nearestPart(form, detail, false) : null;
    const isOwn = part?.dataset.path === detail.join(".");
    marked?.removeAttribute("aria-invalid");
    marked?.removeAttribute("aria-description");
    const boxes = part?.matches("input, select")
      ? [part]
      : [...(part?.querySelectorAll("input, select, textarea") ?? [])];
    marked = isOwn && boxes.length === 1 && part.matches(".field, input, select") ? boxes[0] : null;
    marked?.setAttribute("aria-invalid", "true");
    marked?.setAttribute("aria-description", problem?.text ?? "");
    const holder = part && holderOf(part);
    if (!problem || !holder) return note.remove();
    const labels = isOwn && !problem.text.startsWith("should") ? [] : problem.labels.slice(-1);
    const words = inFull({ ...problem, labels }).replace(/^./, (letter) => letter.toUpperCase());
    if (note.textContent !== words) note.textContent = words;
    // The end of a large part may be far from where the person is taken.
    const isLarge = !holder.matches(".field, li, summary, th, td");
    if (note.parentElement !== holder) holder[isLarge ? "prepend" : "append"](note);
  }

  new MutationObserver(() => problem && mark()).observe(form, { childList: true, subtree: true });
  return (latest) => {
    problem = latest;
    mark();
  };
}
