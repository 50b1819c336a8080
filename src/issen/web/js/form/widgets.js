// Loads the editors that a schema asks for by `x-editor`.

import { h } from "../shell/dom.js";

/** @import { Schema } from "./schema.js" */
/** @import { Control, Slot } from "./slot.js" */
/** @typedef {(slot: Slot, control: Control) => HTMLElement} Widget */

/** @type {Map<string, Widget | null>} Null for one that could not be loaded. */
const loaded = new Map();

/** @param {unknown} part @returns {string[]} */
function namesIn(part) {
  if (typeof part !== "object" || !part) return [];
  return Object.entries(part).flatMap(([key, inner]) =>
    key === "x-editor" ? [String(inner)] : namesIn(inner),
  );
}

/**
 * Null if all of a schema's widgets are here already.
 * @param {Schema} root
 */
export function loadWidgets(root) {
  const missing = [...new Set(namesIn(root))].filter((name) => !loaded.get(name));
  /** @param {string} name */
  async function load(name) {
    const module = await import(`./widgets/${encodeURIComponent(name)}.js`).catch(reportError);
    loaded.set(name, module?.default ?? null);
  }
  return missing.length > 0 ? Promise.all(missing.map(load)) : null;
}

/**
 * Null if the plain field must serve.
 * @param {Slot} slot @param {Control} control
 */
export function widgetFor(slot, control) {
  const { "x-editor": name, ...schema } = slot.schema;
  if (!name) return null;
  if (!loaded.has(name)) return h("div", { class: "whole", "aria-busy": true });
  // Without the request, so that a widget can hand its own slot back for the plain field.
  return loaded.get(name)?.({ ...slot, schema }, control) ?? null;
}
