// A form for any game's options, made from their schema. It edits a copy of the values in place,
// so whatever is never opened comes back as it was, in its order. Every edit fires `change`.

import { fill, h } from "../shell/dom.js";
import { labelledBlank } from "./blanks.js";
import { choicesOf } from "./choices.js";
import { dictionary, list } from "./collections.js";
import {
  changed,
  choiceInput,
  freeInput,
  numberInput,
  textInput,
  tickBox,
  tickBoxes,
} from "./inputs.js";
import { pictureInput } from "./picture.js";
import { inFull, problemIn, problemMarker } from "./problems.js";
import { afterThePress, rebuild } from "./redrawing.js";
import { keysReferTo } from "./references.js";
import { blank, inWords, labelOf, resolve, valuesOf } from "./schema.js";
import { goTo, section } from "./sections.js";
import { child, required, topSlot } from "./slot.js";
import { loadWidgets, widgetFor } from "./widgets.js";

/** @import { Editor } from "../types.js" */
/** @import { Schema } from "./schema.js" */
/** @import { Form, Slot } from "./slot.js" */

/** @param {Slot} slot */
function fields(slot) {
  const entries = Object.entries(
    /** @type {Record<string, Schema>} */ (slot.schema.properties ?? {}),
  ).filter(([, schema]) => !schema["x-hidden"]);
  const controls = entries.map(([key, schema]) =>
    control(child(slot, key, schema, labelOf(key, schema))),
  );
  const isSection = (/** @type {HTMLElement} */ element) =>
    Number(element.matches("details, .rule-list, .sentences"));
  return h(
    "div",
    { class: "form-grid" },
    controls.sort((a, b) => isSection(a) - isSection(b)),
  );
}

/**
 * A table or list that may be left out altogether.
 * @param {Slot} slot
 */
function switchable(slot) {
  const holder = h("div");
  let kept = slot.value ?? blank(slot.schema, slot.form.root);
  const draw = () =>
    fill(
      holder,
      box.checked &&
        control({
          ...slot,
          optional: false,
          value: kept,
          set: (value) => slot.set((kept = value)),
        }),
    );
  const box = h("input", { type: "checkbox", checked: slot.value !== null });
  box.addEventListener("change", () => {
    slot.set(box.checked ? kept : null);
    draw();
  });
  draw();
  return h(
    "div",
    { class: "field whole" },
    h("label", { class: "check" }, box, `Set ${slot.label.toLowerCase()}`),
    holder,
  );
}

/** @param {Slot} slot */
function control(slot) {
  const element = editorFor(slot);
  element.dataset.path = slot.path.join(".");
  return element;
}

/** A number or a word, a list of names, or a number for each of some names. @param {Slot} slot */
function isPhrase({ schema, optional, form }) {
  /** @type {string[] | undefined} */
  const types = schema.anyOf?.map((/** @type {Schema} */ kind) => kind.type);
  if (types) return types.includes("integer") && types.every((type) => /integer|string/.test(type));
  const counts =
    keysReferTo(schema) && resolve(valuesOf(schema) ?? {}, form.root).type === "integer";
  return !optional && Boolean(counts || schema.items?.["x-refers"]);
}

/** @param {Slot} given @returns {HTMLElement} */
function editorFor(given) {
  const slot = required(given);
  const { schema, value, optional = false } = slot;
  const widget = widgetFor(slot, control);
  if (widget) return widget;
  if (slot.path.length === 0) return fields(slot);
  if (schema.type === "boolean" && !optional) return tickBox(slot);
  const choices = choicesOf(schema, slot.form);
  if (choices) return choiceInput(slot, choices);
  if (schema.type === "integer" || schema.type === "number") return numberInput(slot);
  if (isPhrase(slot)) return labelledBlank(slot, control);
  if (schema.type === "string")
    return (schema.format === "picture" ? pictureInput : textInput)(slot, optional);
  if (schema.type !== "array" && schema.type !== "object") return freeInput(slot);
  if (optional) return switchable(slot);
  if (schema.prefixItems) {
    const parts = schema.prefixItems.map(
      (/** @type {Schema} */ item, /** @type {number} */ index) =>
        control(child(slot, index, item, item.title ?? `${slot.label}, part ${index + 1}`)),
    );
    return h("div", { class: "form-grid whole" }, parts);
  }
  if (schema.type === "array") {
    const allowed = resolve(schema.items ?? {}, slot.form.root).enum;
    const isSet =
      allowed &&
      (schema.uniqueItems ||
        (new Set(value).size === value.length && !(schema.maxItems > allowed.length)));
    return isSet ? tickBoxes(slot, allowed) : section(slot, () => list(slot, control));
  }
  const values = valuesOf(schema);
  const name =
    typeof value.name === "string" && inWords(value.name).toLowerCase() !== slot.label.toLowerCase()
      ? value.name
      : undefined;
  return values
    ? section(slot, () => dictionary(slot, values, control))
    : section(slot, () => fields(slot), name);
}

/**
 * @typedef {object} OptionsForm
 * @property {HTMLElement} element
 * @property {() => Record<string, any>} value
 * @property {(values: Record<string, any>) => void} assign Takes in options that it omits.
 * @property {(values: Record<string, any>) => void} load Shows other values, and keeps what is open
 *   and the focus. It fires no `change`.
 * @property {(message: string, settings?: { go?: boolean }) => Promise<string>} showProblem Puts the
 *   server's refusal at its field, or clears it for "". `go` takes the person there. Resolves to the
 *   refusal in the form's words.
 */

/**
 * @param {Schema} schema
 * @param {Record<string, any>} values
 * @param {{ omit?: string[], game?: string }} [settings] Fields to leave as they are, and whose pictures to show.
 * @returns {OptionsForm}
 */
export function optionsForm(schema, values, { omit, game = "" } = {}) {
  const element = h("div", { class: "options-form" });
  const shown = Object.entries(schema.properties ?? {}).filter(([key]) => !omit?.includes(key));
  const properties = Object.fromEntries(shown);
  const memories = new Map();
  const markProblem = problemMarker(element);
  /** @type {(() => void)[]} */
  let watchers = [];
  element.addEventListener("change", () => watchers.forEach((work) => work()));
  /** @type {Form} */
  const form = {
    root: schema,
    game,
    values: structuredClone(values),
    changed: () => changed(element),
    async redraw(focus) {
      await afterThePress();
      draw();
      if (focus) goTo(element, focus, "nearest");
    },
    watch: (work) => void watchers.push(work),
    memory({ path }, initial) {
      const key = JSON.stringify([path, Object.keys(initial)]);
      if (!memories.has(key)) memories.set(key, initial);
      return memories.get(key);
    },
  };

  function draw() {
    watchers = [];
    rebuild(element, () => control({ ...topSlot(form), schema: { ...schema, properties } }));
  }

  const ready = loadWidgets(schema)
    ?.then(() => form.redraw())
    .finally(() => (element.ariaBusy = null));
  if (ready) element.ariaBusy = "true";
  draw();
  return {
    element,
    value: () => structuredClone(form.values),
    assign: (others) => void Object.assign(form.values, structuredClone(others)),
    load(others) {
      form.values = structuredClone(others);
      draw();
    },
    async showProblem(message, { go = false } = {}) {
      await ready;
      const problem = message ? problemIn(message, schema, form.values) : null;
      if (problem && go) goTo(element, problem.keys);
      markProblem(problem);
      if (go) element.querySelector(".field-problem")?.scrollIntoView({ block: "nearest" });
      return problem ? inFull(problem) : "";
    },
  };
}

/** An editor has no value while it is half filled in. @param {Editor | null} editor */
export function valueIfSound(editor) {
  try {
    return editor?.value();
  } catch {
    return undefined;
  }
}
