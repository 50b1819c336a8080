// Editors for lists and dictionaries, whose entries may be anything that the form can edit.

import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { button, field, select } from "../shell/ui.js";
import { changed } from "./inputs.js";
import { blank, inWords, resolve } from "./schema.js";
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
    return removable(child(slot, key, values, inWords(key)), control, () => {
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
