// A form for any game's options, made from their schema. It edits a copy of the values in place,
// so whatever is never opened comes back as it was, in its order. Every edit fires `change`.

import { fill, h } from "../shell/dom.js";
import { dictionary, list } from "./collections.js";
import {
  choiceInput,
  freeInput,
  helpOf,
  numberInput,
  pictureInput,
  textInput,
  tickBox,
  tickBoxes,
} from "./inputs.js";
import { blank, inWords, labelOf, resolve, valuesOf, withoutNull } from "./schema.js";
import { child } from "./slot.js";

/** @import { Editor } from "../types.js" */
/** @import { Schema } from "./schema.js" */
/** @import { Slot } from "./slot.js" */

/**
 * A section whose contents are built when it is first opened, since a game's data may be large.
 * @param {Slot} slot
 * @param {() => Node} build
 * @param {unknown} [note]
 */
function section(slot, build, note) {
  const element = h(
    "details",
    { class: "section" },
    h(
      "summary",
      null,
      h("b", null, slot.label),
      note !== undefined && h("span", { class: "muted note" }, String(note)),
    ),
  );
  element.addEventListener(
    "toggle",
    () =>
      element.append(
        h(
          "div",
          { class: "stack" },
          helpOf(slot) && h("p", { class: "muted small" }, helpOf(slot)),
          build(),
        ),
      ),
    { once: true },
  );
  return element;
}

/** @param {Slot} slot @param {string[]} [omit] */
function fields(slot, omit = []) {
  const entries = Object.entries(
    /** @type {Record<string, Schema>} */ (slot.schema.properties ?? {}),
  ).filter(([key]) => !omit.includes(key));
  const controls = entries.map(([key, schema]) =>
    control(child(slot, key, schema, labelOf(key, schema))),
  );
  const isSection = (/** @type {HTMLElement} */ element) => Number(element.matches("details"));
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
      box.checked && control({ ...slot, value: kept, set: (value) => slot.set((kept = value)) }),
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

/** @param {Slot} given @returns {HTMLElement} */
function editorFor(given) {
  const required = withoutNull(given.schema);
  const optional = required !== null;
  const slot = required ? { ...given, schema: resolve(required, given.form.root) } : given;
  const { schema, value } = slot;
  const choices =
    schema.enum ??
    ("const" in schema
      ? [schema.const]
      : optional && schema.type === "boolean"
        ? [true, false]
        : null);
  if (choices) return choiceInput(slot, optional ? [null, ...choices] : choices);
  if (schema.type === "boolean") return tickBox(slot);
  if (schema.type === "integer" || schema.type === "number") return numberInput(slot, optional);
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
 * @param {Schema} schema
 * @param {Record<string, any>} values
 * @param {{ omit?: string[], game?: string }} [settings] Fields to leave as they are, and whose pictures to show.
 * @returns {Editor}
 */
export function optionsForm(schema, values, { omit, game = "" } = {}) {
  const value = structuredClone(values);
  const element = fields(
    { label: "Options", path: [], schema, value, set() {}, form: { root: schema, game } },
    omit,
  );
  return { element, value: () => structuredClone(value) };
}

/** An editor has no value while it is half filled in. @param {Editor | null} editor */
export function valueIfSound(editor) {
  try {
    return editor?.value();
  } catch {
    return undefined;
  }
}
