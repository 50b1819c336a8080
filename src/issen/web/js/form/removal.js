// Removes a row, after showing what would go with it.

import { fill, h } from "../shell/dom.js";
import { announce, button, dialog, field, select } from "../shell/ui.js";
import { afterRemoving, choicesFor, nameOf, valueAt } from "./references.js";

/** @import { Draft, Path } from "./references.js" */

/** @param {string[]} effects */
export const effectList = (effects) =>
  h(
    "ul",
    { class: "consequences" },
    effects.map((effect) => h("li", null, effect)),
  );

/**
 * Changes `draft.values`, unless the person thinks better of it. The caller then redraws.
 * @param {Draft} draft @param {Path} path The table's. @param {string | number} key
 * @returns {Promise<boolean>}
 */
export function removeRow(draft, path, key) {
  const table = path.join(".");
  const name = nameOf(draft.values, valueAt(draft.values, [...path, key]), key);
  /** @param {Record<string, any>} values */
  function take(values) {
    const rows = valueAt(values, path);
    if (Array.isArray(rows)) rows.splice(Number(key), 1);
    else delete rows[key];
  }
  /** @param {string} heir */
  const plan = (heir) =>
    afterRemoving(draft, take, heir ? { table, key: String(key), heir } : undefined);
  let outcome = plan("");
  function carryOut() {
    // Worked out afresh, since another tab's edits may have come in behind the dialog.
    Object.assign(draft.values, plan(heirs.value).values);
    announce(`${name} is removed.`);
    return true;
  }
  if (outcome.effects.length + outcome.stuck.length === 0) {
    take(draft.values);
    announce(`${name} is removed.`);
    return Promise.resolve(true);
  }

  const others = choicesFor(table, draft.values).filter(([other]) => other !== key);
  /** @type {[string, string][]} */
  const nothing = outcome.stuck.length > 0 && others.length > 0 ? [] : [["", "Nothing"]];
  const heirs = select([...nothing, ...others], undefined, { onchange: show });
  const consequences = h("div", { class: "stack", "aria-live": "polite" });
  const remove = button(`Remove ${name}`, () => element.close("yes"), { class: "primary" });
  function show() {
    outcome = plan(heirs.value);
    remove.disabled = outcome.stuck.length > 0;
    fill(
      consequences,
      effectList(outcome.effects),
      outcome.stuck.map((place) =>
        h("p", { class: "error" }, `${place} cannot do without it. Change that first.`),
      ),
    );
  }
  const element = dialog(`Remove ${name}?`, [
    outcome.needsHeir && others.length > 0 && field("Where it is needed, put in its place", heirs),
    consequences,
    h(
      "div",
      { class: "row" },
      remove,
      button("Cancel", () => element.close()),
    ),
  ]);
  show();
  remove.focus();
  return new Promise((resolve) =>
    element.addEventListener("close", () => resolve(element.returnValue === "yes" && carryOut())),
  );
}
