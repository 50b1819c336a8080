// Editors for lists and dictionaries, whose entries may be anything that the form can edit.

import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { button, field, select } from "../shell/ui.js";
import { choicesOf } from "./choices.js";
import { changed } from "./inputs.js";
import { choicesFor, freeKey, keyFor, keysReferTo, nameOf } from "./references.js";
import { asWord, blank, inWords, resolve } from "./schema.js";
import { child } from "./slot.js";

/** @import { Schema } from "./schema.js" */
/** @import { Control, Slot } from "./slot.js" */

/** @param {Slot} slot @param {Control} control @param {() => void} remove @param {Node} [more] */
function removable(slot, control, remove, more) {
  const cross = button(icon("close"), remove, {
    class: "quiet small",
    "aria-label": `Remove ${slot.label}`,
  });
  return h("div", { class: "entry" }, control(slot), more, cross);
}

/** @param {Slot} slot @param {Control} control */
export function list(slot, control) {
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
        return removable(item, control, () => edit(() => items.splice(index, 1)), up);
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

/** @param {Slot} slot @param {Schema} values @param {Control} control */
export function dictionary(slot, values, control) {
  const { value: entries, schema, form } = slot;
  const keys = resolve(schema.propertyNames ?? {}, form.root);
  const keysTo = keysReferTo(schema);
  const known = keysTo ? choicesFor(keysTo, form.values) : keys.enum && choicesOf(keys, form);
  const nameField = resolve(values, form.root).properties?.name;
  /** A name that was left at its default tells no two entries apart. @param {string} key */
  const named = (key) =>
    nameField && entries[key].name === nameField.default
      ? inWords(key)
      : nameOf(form.values, nameField && entries[key], key);
  const name = known
    ? select(known)
    : h("input", { type: "text", maxlength: schema.propertyNames?.maxLength });
  const model = select([]);
  const copying = field("As a copy of", model);
  const problem = h("p", { class: "error", role: "alert" });
  const rows = new Map(Object.keys(entries).map((key) => [key, row(key)]));
  const holder = h("div", { class: "entries" }, [...rows.values()]);

  /** @param {string} key */
  function row(key) {
    return removable(child(slot, key, values, named(key)), control, () => {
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
      keys.map((key) => h("option", { value: key }, named(key))),
    );
    copying.hidden = keys.length === 0;
  }

  /** @param {string} typed */
  function keyOf(typed) {
    if (keys["x-own-name"]) return asWord(typed);
    // A name in another script makes no key of its own, and so is numbered.
    const isTaken = (/** @type {string} */ key) => key.startsWith("entry") && key in entries;
    return schema.patternProperties ? keyFor(typed, isTaken, "entry") : typed;
  }

  function add() {
    const typed = name.value.trim();
    const key = known || !typed ? typed : keyOf(typed);
    problem.textContent =
      !key || key === "__proto__"
        ? "Give it a name first."
        : Object.hasOwn(entries, key)
          ? `There is already one called ${named(key)}.`
          : "";
    if (problem.textContent) return;
    entries[key] = Object.hasOwn(entries, model.value)
      ? structuredClone(entries[model.value])
      : blank(values, form.root);
    if (!known && nameField) entries[key].name = typed;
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
 * Adds an entry to a dictionary, under a name and a key that no other has. Returns the key.
 * @param {Slot} table @param {string} name @param {Record<string, any>} entry
 */
export function addNamed({ value: entries, schema, form, set }, name, entry) {
  const names = Object.values(entries).map((other) => other.name);
  const stem = name.replace(/ \d+$/, "").slice(0, 50);
  entry.name = name;
  for (let count = 2; names.includes(entry.name); count++) entry.name = `${stem} ${count}`;
  const key = freeKey(form, entry.name, schema["x-noun"], entries);
  entries[key] = entry;
  set(entries);
  return key;
}
