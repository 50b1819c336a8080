// A value inside the options, and the way to change it.

import { blank, labelOf, resolve, withoutNull } from "./schema.js";

/** @import { Schema } from "./schema.js" */
/**
 * One value to edit.
 * @typedef {object} Slot
 * @property {string} label
 * @property {(string | number)[]} path The keys that lead to it.
 * @property {Schema} schema
 * @property {any} value As it was when the slot was made.
 * @property {boolean} [optional] Whether it may be null, which `schema` then does not say.
 * @property {boolean} [inClause] Whether words around it already say what it is.
 * @property {import("./menu.js").Offer[]} [offers] What its list adds to its own menu.
 * @property {(value: any) => void} set
 * @property {Form} form
 */
/**
 * What all the slots of a form share.
 * @typedef {object} Form
 * @property {Schema} root
 * @property {string} game
 * @property {Record<string, any>} values All the options, as they stand now.
 * @property {() => void} changed Tells the form's owner of an edit that no input made.
 * @property {(focus?: (string | number)[]) => Promise<void>} redraw Builds every field again, once
 *   the click or key press is over. `focus` is the path of a field to go to.
 * @property {(work: () => void) => void} watch Runs after each edit, before the form's owner hears
 *   of it, until the next drawing.
 * @property {<T extends object>(slot: Slot, initial: T) => T} memory What a widget keeps from one
 *   drawing to the next, such as its brush. It is no part of the options.
 */
/** @typedef {(slot: Slot) => HTMLElement} Control Makes the editor of any value. */

/**
 * @param {Slot} parent
 * @param {string | number} key
 * @param {Schema} schema
 * @param {string} label
 * @returns {Slot}
 */
export function child(parent, key, schema, label) {
  const { form, value: container } = parent;
  /** @param {unknown} value */
  function set(value) {
    container[key] = value;
    parent.set(container);
  }
  return {
    label,
    path: [...parent.path, key],
    form,
    set,
    schema: resolve(schema, form.root),
    value: Object.hasOwn(container, key) ? container[key] : blank(schema, form.root),
  };
}

/** The slot of all the options. @param {Form} form @returns {Slot} */
export const topSlot = (form) => ({
  label: "Options",
  path: [],
  schema: form.root,
  value: form.values,
  set() {},
  form,
});

/** @param {Form} form @param {(string | number)[]} path Of fields only. */
export const slotAt = (form, path) =>
  path.reduce((outer, key) => {
    const schema = outer.schema.properties[key];
    return child(outer, key, schema, labelOf(String(key), schema));
  }, topSlot(form));

/** The slot with its null choice as `optional`, and no longer in its schema. @param {Slot} slot @returns {Slot} */
export function required(slot) {
  const schema = withoutNull(slot.schema);
  return schema ? { ...slot, optional: true, schema: resolve(schema, slot.form.root) } : slot;
}
