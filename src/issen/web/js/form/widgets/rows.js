// A table with a row for each unit, figurine or card. The rest of a row opens beneath it.

import { h, stylesheet, svg } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { announce, button, download, field, select } from "../../shell/ui.js";
import { partAt } from "../redrawing.js";
import { freeKey, rekey } from "../references.js";
import { removeRow } from "../removal.js";
import { inWords, labelOf } from "../schema.js";
import { onReveal, section } from "../sections.js";
import { written } from "../sheets/cells.js";
import { asCsv } from "../sheets/csv.js";
import { importSheet } from "../sheets/importing.js";
import { child } from "../slot.js";
import { folded, isSingle, Table } from "../table.js";
import { addColumnButton, ownCell, ownHeading } from "./rows-columns.js";

/** @import { Control, Slot } from "../slot.js" */
/** @import { Column, Key } from "../table.js" */

await stylesheet("/static/css/rows.css");

const copyIcon = () =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: "M9 9h11v11H9zM5 15H4V4h11v1" }),
  );

/** How wide its cells are drawn. @param {Column} column */
function kindOf({ schema, own }) {
  if (schema.format === "picture") return "is-picture";
  if (own || ["integer", "number", "boolean"].includes(schema.type)) return "is-number";
  return isSingle(schema) ? "is-word" : "is-long";
}

/** Enter goes down a column, and Shift+Enter up, as in a spreadsheet. @param {KeyboardEvent} event */
function stepAlongColumn(event) {
  const { target } = event;
  if (event.key !== "Enter" || event.isComposing || event.defaultPrevented) return;
  const cell = target instanceof HTMLInputElement && target.closest("td, th");
  if (!(cell instanceof HTMLTableCellElement) || !cell.matches(".entry-row > *")) return;
  event.preventDefault();
  const body = cell.closest("tbody");
  const next = event.shiftKey ? body?.previousElementSibling : body?.nextElementSibling;
  const box = next?.querySelector(".entry-row")?.children[cell.cellIndex]?.querySelector("input");
  box?.focus();
  box?.select();
}

class Grid {
  /** @param {Slot} slot @param {Control} control */
  constructor(slot, control) {
    this.slot = slot;
    this.control = control;
    this.form = slot.form;
    this.table = new Table(slot.form, slot.path, slot.schema);
    this.columns = this.table.columnsInView();
    this.memory = slot.form.memory(slot, {
      /** @type {Set<string>} */
      opened: new Set(),
      /** Copies, whose keys can wait for their real names. @type {Set<Key>} */
      unnamed: new Set(),
    });
    /** Each tells its cell afresh. @type {(() => void)[]} */
    this.summaries = [];
    const edited = this.columns.filter(({ schema }) => isSingle(schema));
    const inView = new Set(edited.map(({ path }) => path.join(".")));
    /** @type {(key: string) => boolean} */
    const isWhollyInView = (key) =>
      this.table.columns().every(({ path }) => path[0] !== key || inView.has(path.join(".")));
    this.details = Object.entries(this.table.fields).filter(
      ([key, schema]) => !schema["x-hidden"] && !isWhollyInView(key),
    );
  }

  /** @param {Key} [key] The row to go to. @param {string} [news] */
  async changed(key, news) {
    this.form.changed();
    if (news) announce(news);
    const name = "name" in this.table.fields ? ["name"] : [];
    await this.form.redraw(key === undefined ? undefined : [...this.slot.path, key, ...name]);
  }

  /** @param {Key} key */
  rowSlot(key) {
    return child(this.slot, key, this.table.row, this.table.name(key));
  }

  /** @param {Key} key */
  nameCell(key) {
    const { table, memory, slot } = this;
    const name = table.name(key);
    if (!table.renames) return h("b", { title: slot.schema.properties?.[key].description }, name);
    const row = table.rows[key];
    const box = h("input", {
      type: "text",
      value: typeof row === "string" ? row : row.name,
      placeholder: name,
      maxlength: table.longestName,
      "aria-label": `Name of ${name}`,
      oninput: () => {
        table.rename(key, box.value);
        slot.set(table.rows);
      },
      onchange: () => {
        const isCopy = typeof key === "string" && box.value.trim() && memory.unnamed.delete(key);
        if (isCopy) {
          const better = freeKey(this.form, box.value, table.noun, table.rows);
          rekey(this.form, slot.path.join("."), key, better);
          if (memory.opened.delete(key)) memory.opened.add(better);
        }
        // Menus elsewhere show the name.
        this.form.redraw();
      },
    });
    const path = typeof row === "string" ? undefined : [...slot.path, key, "name"].join(".");
    return h("div", { class: "field", "data-path": path }, box);
  }

  /** @param {Key} key @param {Column} column */
  cell(key, column) {
    const row = this.rowSlot(key);
    const label = `${column.label} of ${row.label}`;
    if (column.own) return ownCell(this.table, row, column, label);
    if (!isSingle(column.schema)) return this.summary(key, column, label);
    /** @param {Slot} outer @param {string} step */
    const into = (outer, step) => child(outer, step, outer.schema.properties[step], label);
    return this.control(column.path.reduce(into, row));
  }

  /** A list is too much for a cell, which tells it and leads to it. @param {Key} key @param {Column} column @param {string} label */
  summary(key, column, label) {
    const go = () => this.form.redraw([...this.slot.path, key, ...column.path]);
    const element = h("button", { type: "button", class: "cell-summary", onclick: go });
    const tell = () => {
      const text = written(this.table.get(key, column), column.schema, this.form);
      element.textContent = /^[[{]/.test(text) ? "Special" : text || "None";
      element.ariaLabel = `${label}: ${element.textContent}`;
    };
    tell();
    this.summaries.push(tell);
    return element;
  }

  /** @param {Key} key @param {number} step */
  move(key, step) {
    const keys = this.table.keys();
    const at = keys.indexOf(key);
    const news = `${this.table.name(key)} is now row ${at + step + 1}.`;
    this.table.order(keys.toSpliced(at, 1).toSpliced(at + step, 0, key));
    if (typeof key === "number") this.memory.opened = new Set([String(key + step)]);
    return this.changed(typeof key === "number" ? key + step : undefined, news);
  }

  /** @param {Key} key */
  detail(key) {
    const row = this.rowSlot(key);
    const fields = this.details.map(([name, schema]) =>
      this.control(child(row, name, schema, labelOf(name, schema))),
    );
    const isSection = (/** @type {HTMLElement} */ element) => Number(element.matches("details"));
    const keys = this.table.keys();
    /** @param {string} label @param {number} step */
    const mover = (label, step) =>
      button(label, () => this.move(key, step), {
        class: "small",
        "data-key": label,
        disabled: keys[keys.indexOf(key) + step] === undefined,
      });
    return h(
      "div",
      { class: "stack row-detail", role: "group", "aria-label": `More about ${row.label}` },
      fields.length > 0 &&
        h(
          "div",
          { class: "form-grid" },
          fields.sort((a, b) => isSection(a) - isSection(b)),
        ),
      !this.table.fixed && h("div", { class: "row" }, mover("Move up", -1), mover("Move down", 1)),
    );
  }

  /** @param {Key} key */
  async copy(key) {
    const name = this.table.nameForCopy(key);
    const copy = this.table.add(name, key);
    if (typeof copy === "number") this.memory.opened.clear();
    else this.memory.unnamed.add(copy);
    await this.changed(copy, `${name} is added.`);
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  }

  /** @param {Key} key */
  async remove(key) {
    const at = this.table.keys().indexOf(key);
    if (!(await removeRow(this.form, this.slot.path, key))) return;
    if (typeof key === "number") this.memory.opened.clear();
    await this.changed();
    const keys = this.table.keys();
    const heir = partAt(document.body, [...this.slot.path, keys[at] ?? keys.at(-1)].join("."));
    heir?.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Key} key */
  actions(key) {
    const { table } = this;
    const [name, count] = [table.name(key), table.keys().length];
    /** @param {string} verb @param {Node} picture @param {() => unknown} work @param {boolean} disabled */
    function action(verb, picture, work, disabled) {
      const props = { class: "quiet small", title: verb, "data-key": verb, disabled };
      const element = button(picture, work, { ...props, "aria-label": `${verb} ${name}` });
      // The next row slides under the pointer, and must not get a double click's second half.
      element.addEventListener("click", (e) => e.detail > 1 && e.stopImmediatePropagation(), true);
      return element;
    }
    return h(
      "td",
      { class: "row-actions" },
      !table.keysTo && action("Copy", copyIcon(), () => this.copy(key), count >= table.most),
      action("Remove", icon("close"), () => this.remove(key), count <= table.least),
    );
  }

  /** @param {Key} key */
  row(key) {
    const { table, memory, columns } = this;
    const opens = this.details.length > 0 || !table.fixed;
    const opener = button(icon("next"), () => show(!memory.opened.has(String(key))), {
      class: "quiet small opener",
      "data-key": "More",
      "aria-label": `More about ${table.name(key)}`,
    });
    const holder = h("td", { colspan: columns.length + (table.fixed ? 1 : 2) });
    const beneath = h("tr", { class: "detail-row" }, holder);
    const show = (/** @type {boolean} */ open) => {
      memory.opened[open ? "add" : "delete"](String(key));
      opener.ariaExpanded = String(open);
      beneath.hidden = !open;
      if (open && !holder.firstChild) holder.append(this.detail(key));
    };
    show(opens && memory.opened.has(String(key)));
    const element = h(
      "tbody",
      { "data-path": [...this.slot.path, key].join(".") },
      h(
        "tr",
        { class: "entry-row" },
        h("th", { scope: "row" }, h("div", { class: "name" }, opens && opener, this.nameCell(key))),
        columns.map((column) => 
          h("td", { class: kindOf(column), "data-label": column.label }, this.cell(key, column)),
        ),
        !table.fixed && this.actions(key),
      ),
      beneath,
    );
    onReveal(element, (keys) => {
      const wanted = keys[this.slot.path.length + 1];
      if (this.details.some(([name]) => name === wanted)) show(true);
    });
    return element;
  }

  grid() {
    const { table } = this;
    const headings = this.columns.map((column) =>
      h(
        "th",
        { scope: "col", title: column.schema.description?.replaceAll("`", "") },
        column.own ? ownHeading(table, this.form, column) : column.label,
      ),
    );
    return h(
      "div",
      { class: "rows-scroll", "data-scrolls": this.slot.path.join(".") },
      h(
        "table",
        {
          "aria-label": this.slot.label,
          style: { "--longest-name": Math.max(...table.keys().map((key) => table.name(key).length)) },
          onkeydown: stepAlongColumn,
          onchange: () => this.summaries.forEach((tell) => tell()),
        },
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            h("th", { scope: "col" }, "Name"),
            headings,
            !table.fixed && h("th", { class: "row-actions" }, h("span", { class: "sr-only" }, "Copy or remove")),
          ),
        ),
        table.keys().map((key) => this.row(key)),
      ),
    );
  }

  adder() {
    const { table } = this;
    if (table.keys().length >= table.most)
      return h("p", { class: "muted small" }, `There is room for no more than ${table.most}.`);
    if (table.keysTo && table.vacancies().length === 0) return null;
    const name = table.keysTo
      ? select(table.vacancies())
      : h("input", { type: "text", maxlength: table.longestName, placeholder: "Its name" });
    name.dataset.key = "New row";
    const problem = h("p", { class: "error small", role: "alert" });
    const add = async () => {
      const typed = name.value.trim();
      const twin = !table.keysTo && table.keys().find((key) => folded(table.name(key)) === folded(typed));
      problem.textContent = !typed
        ? "Give it a name first."
        : twin !== false && twin !== undefined
          ? `There is already one called ${table.name(twin)}.`
          : "";
      name.focus();
      if (problem.textContent) return;
      const key = table.add(typed);
      this.slot.set(table.rows);
      await this.changed(undefined, `${table.name(key)} is added.`);
    };
    name.addEventListener("change", (event) => event.stopPropagation());
    const adding = button([icon("plus"), "Add"], add, { "aria-label": `Add the ${table.noun}` });
    name.addEventListener("keydown", (event) => {
      const { key, isComposing } = /** @type {KeyboardEvent} */ (event);
      if (key !== "Enter" || isComposing || table.keysTo) return;
      event.preventDefault();
      adding.click();
    });
    return h("div", { class: "adder" }, field(`New ${table.noun}`, name), adding, problem);
  }

  /** @param {string} [pasted] */
  async takeSheet(pasted) {
    if (await importSheet(this.table, this.slot.label, pasted))
      await this.changed(undefined, "The sheet's changes are made.");
  }

  /** Several cells, pasted into one, are a sheet. @param {ClipboardEvent} event */
  pasted(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (event.target instanceof HTMLTextAreaElement || !/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    event.stopPropagation();
    this.takeSheet(text);
  }

  element() {
    const { table, slot } = this;
    const file = `${slot.path.length > 1 ? slot.path.join("-") : inWords(slot.label)}.csv`;
    const sheets = h(
      "div",
      { class: "row" },
      table.spread && table.keys().length > 0 && addColumnButton(table, this.form),
      button([icon("upload"), "Paste or import"], () => this.takeSheet(), {
        class: "small",
        "data-key": "Import",
        "aria-label": `Paste or import ${slot.label.toLowerCase()}`,
      }),
      button([icon("download"), "Export CSV"], () => download(file.toLowerCase(), asCsv(table)), {
        class: "small",
        "aria-label": `Export CSV of ${slot.label.toLowerCase()}`,
      }),
    );
    return h(
      "div",
      { class: "rows stack", onpaste: this.pasted.bind(this) },
      table.keys().length > 0 && this.grid(),
      h("div", { class: "rows-tools" }, !table.fixed && this.adder(), sheets),
    );
  }
}

/** @param {Slot} slot @param {Control} control */
export default function rows(slot, control) {
  const count = Object.keys(slot.value ?? {}).length;
  return section(slot, () => new Grid(slot, control).element(), count);
}
