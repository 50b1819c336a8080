// The controls for single values. Each reports a new value through `set`.

import { h, uniqueId } from "../shell/dom.js";
import { field } from "../shell/ui.js";
import { menuOf, numberBox } from "./blanks.js";
import { inWords } from "./schema.js";

/** @import { Choice } from "./choices.js" */
/** @import { Slot } from "./slot.js" */

const LONGEST_ONE_LINE = 120;

/** @param {Slot} slot */
export const helpOf = ({ schema }) => schema.description?.replaceAll("`", "");

/**
 * Tells the form's owner of an edit that no input made.
 * @param {Element} element
 */
export const changed = (element) => element.dispatchEvent(new Event("change", { bubbles: true }));

/** @param {Slot} slot @param {Choice[]} choices */
export const choiceInput = (slot, choices) =>
  field(slot.label, menuOf(slot, choices), helpOf(slot));

/** @param {Slot} slot */
export function tickBox(slot) {
  const help = helpOf(slot) && h("small", { id: uniqueId() }, helpOf(slot));
  const box = h("input", {
    type: "checkbox",
    checked: slot.value === true,
    "aria-describedby": help?.id,
    onchange: () => slot.set(box.checked),
  });
  return h("div", { class: "field" }, h("label", { class: "check" }, box, slot.label), help);
}

/**
 * Several of a few choices.
 * @param {Slot} slot
 * @param {unknown[]} choices
 */
export function tickBoxes(slot, choices) {
  let ticked = /** @type {unknown[]} */ (slot.value);
  const boxes = choices.map((choice) => {
    const toggle = () =>
      slot.set(
        (ticked = box.checked ? [...ticked, choice] : ticked.filter((other) => other !== choice)),
      );
    const box = h("input", {
      type: "checkbox",
      checked: ticked.includes(choice),
      onchange: toggle,
    });
    return h("label", { class: "check" }, box, inWords(choice));
  });
  return h(
    "fieldset",
    { class: "field" },
    h("legend", null, slot.label),
    h("div", { class: "row ticks" }, boxes),
    h("small", null, helpOf(slot)),
  );
}

/** @param {Slot} slot */
export function numberInput(slot) {
  const { minimum: min, maximum: max } = slot.schema;
  const range = min !== undefined && max !== undefined && `${min}\u00a0to\u00a0${max}.`;
  return field(slot.label, numberBox(slot), [helpOf(slot), range].filter(Boolean).join(" "));
}

/** @param {Slot} slot @param {boolean} optional */
export function textInput(slot, optional) {
  const { maxLength } = slot.schema;
  const input =
    maxLength > LONGEST_ONE_LINE ? h("textarea", { rows: 2 }) : h("input", { type: "text" });
  input.value = slot.value ?? "";
  if (maxLength) input.maxLength = maxLength;
  input.addEventListener("input", () =>
    slot.set(optional && input.value === "" ? null : input.value),
  );
  return field(slot.label, input, helpOf(slot));
}

/**
 * For a value of no single type: JSON if it reads as JSON, and otherwise text.
 * @param {Slot} slot
 */
export function freeInput(slot) {
  const input = h("input", {
    type: "text",
    value: typeof slot.value === "string" ? slot.value : JSON.stringify(slot.value),
  });
  input.addEventListener("input", () => {
    try {
      slot.set(JSON.parse(input.value));
    } catch {
      slot.set(input.value);
    }
  });
  return field(slot.label, input, helpOf(slot));
}
