// The columns that a designer adds to a table, such as a unit's stats.

import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { button, confirm, dialog, field } from "../../shell/ui.js";
import { afterRemoving, rekey } from "../references.js";
import { effectList } from "../removal.js";
import { inWords } from "../schema.js";
import { newColumn } from "../sheets/layout.js";

/** @import { Form, Slot } from "../slot.js" */
/** @import { Column, Table } from "../table.js" */

/** A number or dice, which a row may lack. @param {Table} table @param {Slot} row @param {Column} column @param {string} label */
export function ownCell(table, row, column, label) {
  const key = row.path[row.path.length - 1];
  const box = h("input", {
    type: "text",
    value: table.get(key, column),
    placeholder: "–",
    autocapitalize: "off",
    "aria-label": label,
    oninput() {
      const text = box.value.normalize("NFKC").trim();
      table.set(key, column, /^-?\d{1,9}$/.test(text) ? Number(text) : text || undefined);
    },
  });
  return h("div", { class: "field", "data-path": [...row.path, ...column.path].join(".") }, box);
}

/** "stat" for `stats`. @param {Table} table */
const nounOf = ({ spread }) => inWords(spread).toLowerCase().replace(/s$/, "");

/**
 * Asks for a column's name.
 * @param {Table} table @param {Form} form @param {Column | null} old
 * @param {(column: Column) => void} use @param {Node} [more]
 */
function askForName(table, form, old, use, more) {
  const name = h("input", { type: "text", maxlength: 30, value: old?.label });
  const save = button(old ? "Rename" : "Add", submit, { class: "primary" });
  function submit() {
    const column = newColumn(table, name.value.trim());
    if (!column) throw new Error("Begin its name with a letter.");
    if (column.label !== old?.label) {
      if (table.columns().some(({ own, label }) => own && label === column.label))
        throw new Error(`There is already one called ${column.label}.`);
      use(column);
      form.changed();
    }
    element.close();
    form.redraw();
  }
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    save.click();
  });
  const element = dialog(old?.label ?? `New ${nounOf(table)}`, [
    field("Name", name, table.fields[String(table.spread)].description),
    h("div", { class: "row" }, save, more),
  ]);
  name.focus();
  name.select();
  return element;
}

/** @param {Table} table @param {Form} form */
export function addColumnButton(table, form) {
  /** @param {Column} column */
  const add = (column) => table.keys().forEach((key) => table.set(key, column, 0));
  return button([icon("plus"), `New ${nounOf(table)}`], () => askForName(table, form, null, add), {
    class: "small",
    "data-key": "New column",
  });
}

/** @param {Table} table @param {Form} form @param {Column} column */
export function ownHeading(table, form, column) {
  const [spread, key] = column.path;
  /** @param {Column} renamed */
  const rename = ({ path }) => rekey(form, [...table.path, "*", spread].join("."), key, path[1]);

  function edit() {
    async function remove() {
      const { values, effects, stuck } = afterRemoving(form, (copy) =>
        table.keys().forEach((row) => table.in(copy).set(row, column, undefined)),
      );
      if (stuck.length > 0) throw new Error(`${stuck[0]} cannot do without it. Change that first.`);
      if (effects.length > 0 && !(await confirm(`Remove ${column.label}?`, effectList(effects), "Remove")))
        return;
      Object.assign(form.values, values);
      element.close();
      form.changed();
      form.redraw();
    }
    const element = askForName(table, form, column, rename, button("Remove the column", remove));
  }
  return button(column.label, edit, {
    class: "quiet small own-column",
    "aria-label": `${column.label}: rename or remove`,
  });
}
