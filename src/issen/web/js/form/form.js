// A form for any game's options, made from their schema. It edits a copy of the values in place,
// so whatever is never opened comes back as it was, in its order. Every edit fires `change`.

import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { button, field, select } from "../shell/ui.js";
import {
  changed,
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

/** @import { Editor } from "../types.js" */
/** @import { Schema } from "./schema.js" */
/**
 * One value to edit.
 * @typedef {object} Slot
 * @property {string} label
 * @property {Schema} schema
 * @property {any} value
 * @property {(value: any) => void} set
 * @property {{ root: Schema, game: string }} form
 */

/**
 * @param {Slot} parent
 * @param {string | number} key
 * @param {Schema} schema
 * @param {string} label
 * @returns {Slot}
 */
function child(parent, key, schema, label) {
  const { form, value: container } = parent;
  /** @param {unknown} value */
  function set(value) {
    container[key] = value;
    parent.set(container);
  }
  return {
    label,
    form,
    set,
    schema: resolve(schema, form.root),
    value: Object.hasOwn(container, key) ? container[key] : blank(schema, form.root),
  };
}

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

/** @param {Slot} slot @param {() => void} remove @param {Node | false} [more] */
function removable(slot, remove, more) {
  const cross = button(icon("close"), remove, {
    class: "quiet small",
    "aria-label": `Remove ${slot.label}`,
  });
  return h("div", { class: "entry" }, control(slot), more, cross);
}

/** @param {Slot} slot */
function list(slot) {
  const { value: items, schema, form } = slot;
  const rows = h("div", { class: "stack" });
  const add = button(
    [icon("plus"), "Add"],
    () => edit(() => items.push(blank(schema.items ?? {}, form.root))),
    { class: "small", "aria-label": `Add to ${slot.label}` },
  );

  function draw() {
    fill(
      rows,
      items.map((/** @type {unknown} */ _, /** @type {number} */ index) => {
        const item = child(slot, index, schema.items ?? {}, `${slot.label} ${index + 1}`);
        const raise = () => edit(() => items.splice(index - 1, 0, ...items.splice(index, 1)));
        const up = button(icon("up"), raise, {
          class: "quiet small",
          disabled: index === 0,
          "aria-label": `Move ${item.label} up`,
        });
        return removable(item, () => edit(() => items.splice(index, 1)), up);
      }),
    );
    add.disabled = items.length >= schema.maxItems;
  }

  /** @param {() => void} change */
  function edit(change) {
    change();
    slot.set(items);
    draw();
    add.focus();
    changed(rows);
  }

  draw();
  return h("div", { class: "stack" }, rows, h("div", null, add));
}

/** @param {Slot} slot @param {Schema} values */
function dictionary(slot, values) {
  const { value: entries, schema, form } = slot;
  /** @type {string[] | undefined} */
  const known = resolve(schema.propertyNames ?? {}, form.root).enum;
  const name = known
    ? select(known.map((key) => [key, inWords(key)]))
    : h("input", { type: "text", maxlength: schema.propertyNames?.maxLength });
  const model = select([]);
  const copying = field("As a copy of", model);
  const problem = h("p", { class: "error", role: "alert" });
  const rows = new Map(Object.keys(entries).map((key) => [key, row(key)]));
  const holder = h("div", { class: "entries" }, [...rows.values()]);

  /** @param {string} key */
  function row(key) {
    return removable(child(slot, key, values, inWords(key)), () => {
      delete entries[key];
      rows.get(key)?.remove();
      slot.set(entries);
      name.focus();
      listModels();
      changed(holder);
    });
  }

  function listModels() {
    const keys = resolve(values, form.root).type === "object" ? Object.keys(entries) : [];
    fill(
      model,
      h("option", { value: "" }, "Nothing"),
      keys.map((key) => h("option", { value: key }, inWords(key))),
    );
    copying.hidden = keys.length === 0;
  }

  function add() {
    const key = schema.patternProperties
      ? name.value.trim().toLowerCase().replaceAll(/\s+/g, "-")
      : name.value.trim();
    problem.textContent =
      !key || key === "__proto__"
        ? "Give it a name first."
        : Object.hasOwn(entries, key)
          ? `There is already one called ${key}.`
          : "";
    if (problem.textContent) return;
    entries[key] = Object.hasOwn(entries, model.value)
      ? structuredClone(entries[model.value])
      : blank(values, form.root);
    slot.set(entries);
    const added = row(key);
    rows.set(key, added);
    holder.append(added);
    added.querySelector("details")?.setAttribute("open", "");
    if (!known) name.value = "";
    listModels();
    changed(holder);
  }

  listModels();
  const adder = h(
    "div",
    { class: "adder" },
    field("New entry", name),
    copying,
    button([icon("plus"), "Add"], add, { "aria-label": `Add to ${slot.label}` }),
  );
  return h("div", { class: "stack" }, holder, adder, problem);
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

/** @param {Slot} given @returns {HTMLElement} */
function control(given) {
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
    return isSet ? tickBoxes(slot, allowed) : section(slot, () => list(slot));
  }
  const values = valuesOf(schema);
  const name =
    typeof value.name === "string" && inWords(value.name).toLowerCase() !== slot.label.toLowerCase()
      ? value.name
      : undefined;
  return values
    ? section(slot, () => dictionary(slot, values))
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
    { label: "Options", schema, value, set() {}, form: { root: schema, game } },
    omit,
  );
  return { element, value: () => structuredClone(value) };
}
