// A value inside the options, and the way to change it.

import { blank, resolve } from "./schema.js";

/** @import { Schema } from "./schema.js" */
/**
 * One value to edit.
 * @typedef {object} Slot
 * @property {string} label
 * @property {(string | number)[]} path The keys that lead to it.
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
