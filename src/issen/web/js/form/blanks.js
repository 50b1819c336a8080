// Controls without a label of their own, which can stand in a line of text.

import { h, uniqueId } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { button, select } from "../shell/ui.js";
import { choicesOf, keysFrom, nothingToName, started, wordsFor, wordsOf } from "./choices.js";
import { choicesFor } from "./references.js";
import { asWord, blank, inWords, resolve, valuesOf } from "./schema.js";
import { child, required } from "./slot.js";

/** @import { Choice } from "./choices.js" */
/** @import { Control, Slot } from "./slot.js" */

const WHOLE = /^\s*[+-]?\d{1,9}\s*$/;

/** @param {Slot} slot @param {Choice[]} given */
export function menuOf(slot, given) {
  const { schema, value, optional } = slot;
  /** @type {Choice[]} */
  const all = [
    ...(optional ? [/** @type {Choice} */ ([null, wordsFor(schema, null)])] : []),
    ...given,
  ];
  // A name that is no longer there must not pass for the first that is.
  if (!all.some(([choice]) => choice === value)) all.unshift([value, inWords(value) || "Choose…"]);
  // Fixed choices that are worded alike mean the same.
  const choices = schema.enum
    ? all.filter(([choice, label]) => {
        const alike = all.filter((other) => other[1] === label);
        return choice === (alike.find((other) => other[0] === value) ?? alike[0])[0];
      })
    : all;
  const menu = select(
    choices.map(([, label], index) => [String(index), label]),
    String(choices.findIndex(([choice]) => choice === value)),
    { onchange: () => slot.set(choices[menu.selectedIndex][0]) },
  );
  return menu;
}

/** @param {Slot} slot */
export function numberBox({ schema, value, optional, set }) {
  const input = h("input", {
    type: "number",
    min: schema.minimum,
    max: schema.maximum,
    step: schema.type === "integer" ? 1 : "any",
    required: !optional,
    placeholder: optional && wordsFor(schema, null),
    value,
  });
  // What is no number is passed on as a blank, which the server refuses by the field's name.
  const nothing = () => (optional && !input.validity.badInput ? null : "");
  input.addEventListener("input", () => set(input.value === "" ? nothing() : input.valueAsNumber));
  return input;
}

/** @param {Slot} slot */
function textBox({ schema, value, optional, set }) {
  const isWord = schema["x-own-name"];
  const input = h("input", { type: "text", class: "free-text", maxlength: schema.maxLength });
  input.value = isWord ? inWords(value) : (value ?? "");
  input.addEventListener("input", () =>
    set(isWord ? asWord(input.value) : input.value || (optional ? null : "")),
  );
  return input;
}

/** A number or dice to type, or else a word to choose. @param {Slot} slot */
function amount(slot) {
  const { schema, value, label, form } = slot;
  const words = wordsOf(schema, form);
  const isWord = words.some(([word]) => word === value);
  const box = h("input", { type: "text", required: !slot.optional, "aria-label": label });
  [box.value, box.hidden] = isWord ? ["1", true] : [value ?? "", false];
  const typed = () =>
    WHOLE.test(box.value) ? Number(box.value) : box.value.trim() || (slot.optional ? null : "");
  box.addEventListener("input", () => slot.set(typed()));
  if (words.length === 0) return box;

  const menu = select([["", schema["x-typed"] ?? "a number"], ...words], isWord ? value : "", {
    "aria-label": `${label} is`,
  });
  menu.addEventListener("change", () => {
    box.hidden = menu.value !== "";
    slot.set(menu.value || typed());
  });
  return h("span", { class: "amount" }, box, menu);
}

/** @param {string} what @param {() => unknown} remove */
export const cross = (what, remove) =>
  button(icon("close"), remove, { class: "quiet tiny", "aria-label": `Remove ${what}` });

/**
 * Applies a change that adds or removes fields.
 * @param {Slot} slot @param {string | number} [focus] The key of the field to go to.
 */
export function reshape(slot, focus) {
  slot.set(slot.value);
  slot.form.changed();
  return slot.form.redraw(focus === undefined ? undefined : [...slot.path, focus]);
}

/**
 * @param {Slot} slot @param {HTMLElement[][]} items
 * @param {(() => unknown) | null} add Null if nothing more can be added.
 * @param {string} [lack] Why there is nothing to add, if so.
 */
function series({ schema, label }, items, add, lack) {
  const join = schema["x-join"] ?? "or";
  const isEmpty = items.length === 0;
  const word = !isEmpty && join !== "+" && `${join}…`;
  const more =
    add &&
    button(word || icon("plus"), add, {
      class: "quiet tiny extend",
      "aria-label": word ? `${word} (add to ${label})` : `Add to ${label}`,
    });
  return h(
    "span",
    { class: "series" },
    isEmpty && h("span", { class: "muted" }, schema["x-labels"]?.null ?? lack ?? "none"),
    items.map((item, index) => [
      index > 0 && ` ${join} `,
      h("span", { class: "series-item" }, item),
    ]),
    more,
  );
}

/** @param {Slot} slot @param {Control} control */
function listBlank(slot, control) {
  const { schema, value: items, form, label } = slot;
  const { null: _, ...labels } = schema["x-labels"] ?? {};
  const kind = resolve(schema.items ?? {}, form.root);
  kind["x-labels"] ??= labels;
  const choices = choicesOf(kind, form)?.map(([choice]) => choice);
  const unused = choices?.find((choice) => !items.includes(choice));
  const fresh = () =>
    unused ?? (kind.anyOf ? 1 : kind.properties ? started({}, kind, form) : blank(kind, form.root));
  const isFull = items.length >= schema.maxItems || (choices && unused === undefined);
  // In a sentence, the last item goes with its clause, unless there are words for having none.
  const mayEmpty = slot.inClause ? schema["x-labels"]?.null : !schema.default?.length;
  const fewest = schema.minItems ?? (mayEmpty ? 0 : 1);
  const add = isFull ? null : () => reshape(slot, items.push(fresh()) - 1);
  // A phrase has a menu already, and one button less is easier to read.
  const another = add &&
    kind["x-more"] && { label: `${inWords(schema["x-join"] ?? "or")} another`, choose: add };
  const drawn = items.map((/** @type {unknown} */ _, /** @type {number} */ index) => {
    const item = child(slot, index, kind, index > 0 ? `${label} ${index + 1}` : label);
    const remove = () => (items.splice(index, 1), reshape(slot));
    return [
      blankFor({ ...item, offers: another ? [another] : [] }, control),
      items.length > fewest && cross(`${label} ${index + 1}`, remove),
    ];
  });
  const lack = choices?.length === 0 ? nothingToName(kind["x-refers"], form.root) : undefined;
  return series(slot, drawn, another && items.length > 0 ? null : add, lack);
}

/** A dictionary whose keys are chosen from a menu. @param {Slot} slot @param {Control} control */
function pairsBlank(slot, control) {
  const { schema, value: entries, form, label } = slot;
  const to = keysFrom(schema) ?? "";
  const names = choicesFor(to, form.values);
  const free = names.filter(([key]) => !Object.hasOwn(entries, key));
  const kind = resolve(valuesOf(schema) ?? {}, form.root);
  /** @param {[string, any][]} pairs @param {string} [focus] */
  const replace = (pairs, focus) => reshape({ ...slot, value: Object.fromEntries(pairs) }, focus);

  const drawn = Object.keys(entries).map((key) => {
    const choices = names.filter((name) => name[0] === key || free.includes(name));
    const name = choices.find(([other]) => other === key)?.[1] ?? inWords(key);
    /** @param {string} other */
    const rename = (other) =>
      replace(Object.entries(entries).map(([at, inner]) => [at === key ? other : at, inner]));
    const menu = menuOf({ ...slot, schema: {}, optional: false, value: key, set: rename }, choices);
    menu.ariaLabel = `${label}: which`;
    const remove = () => replace(Object.entries(entries).filter(([at]) => at !== key));
    const value = blankFor(child(slot, key, kind, `${label}: ${name}`), control);
    return [menu, value, cross(`${name} from ${label}`, remove)];
  });
  const fresh = () =>
    kind.type === "object" ? blank(kind, form.root) : Math.max(1, kind.minimum ?? 1);
  const add = () => replace([...Object.entries(entries), [free[0][0], fresh()]], free[0][0]);
  const lack = names.length === 0 ? nothingToName(to, form.root) : undefined;
  return series(slot, drawn, free.length > 0 ? add : null, lack);
}

/** @param {Slot} slot @param {Control} control @returns {HTMLElement | null} */
function bareBlank(slot, control) {
  const { schema, form } = slot;
  if (schema["x-editor"] || schema.format === "picture") return null;
  const choices = choicesOf(schema, form);
  if (choices) return menuOf(slot, choices);
  if (schema.anyOf) return amount(slot);
  if (schema.type === "array") return listBlank(slot, control);
  if (schema.type === "object") return keysFrom(schema) ? pairsBlank(slot, control) : null;
  return schema.type === "string" ? textBox(slot) : numberBox(slot);
}

/** @param {Slot} given @param {Control} control */
export function blankFor(given, control) {
  const slot = required(given);
  const element = bareBlank(slot, control);
  if (!element) return control(given);
  if (element.matches("input, select")) element.ariaLabel = slot.label;
  element.dataset.path = slot.path.join(".");
  return element;
}

/** A blank under a label, as a field of its own. @param {Slot} slot @param {Control} control */
export function labelledBlank(slot, control) {
  const id = uniqueId();
  const help = slot.schema.description?.replaceAll("`", "");
  return h(
    "div",
    { class: ["field", !slot.schema.anyOf && "broad"], role: "group", "aria-labelledby": id },
    h("label", { id }, slot.label),
    h("div", { class: "phrase" }, blankFor(slot, control)),
    help && h("small", null, help),
  );
}
