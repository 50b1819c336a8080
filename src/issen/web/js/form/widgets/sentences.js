// A table of named rules. Each is its sentences, with who has it and its odds.

import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { button, field } from "../../shell/ui.js";
import { hindranceTo, started } from "../choices.js";
import { addNamed } from "../collections.js";
import { helpOf } from "../inputs.js";
import { menuButton } from "../menu.js";
import { nameOf } from "../references.js";
import { removeRow } from "../removal.js";
import { valuesOf } from "../schema.js";
import { section } from "../sections.js";
import { child } from "../slot.js";
import { oddsPanes } from "./sentence-odds.js";

/** @import { Offer } from "../menu.js" */
/** @import { Control, Slot } from "../slot.js" */

const MOST_OPEN = 4;

/**
 * What a new entry of a table can start as.
 * @param {Slot} table @param {(key: string) => unknown} then
 * @returns {Offer[]}
 */
export function recipeOffers(table, then) {
  const { schema, form } = table;
  return schema["x-recipes"].map((/** @type {[string, object]} */ [label, values]) => {
    const start = () => started(values, valuesOf(schema) ?? {}, form);
    const choose = () => then(addNamed(table, label, start()));
    return { label, hindrance: hindranceTo(start), choose };
  });
}

/** Ticks the rows of another table whose list names this entry. @param {Slot} table @param {string} key */
function holders({ schema, form }, key) {
  const [name, , list] = schema["x-held-by"].split(".");
  const rows = Object.entries(form.values[name]);
  /** @param {any} row @param {boolean} has */
  function give(row, has) {
    const others = (row[list] ?? []).filter((/** @type {string} */ other) => other !== key);
    if (has !== (row[list] ?? []).includes(key)) row[list] = has ? [...others, key] : others;
  }
  const boxes = rows.map(([, row]) => {
    const box = h("input", { type: "checkbox", checked: row[list]?.includes(key) });
    // On `input`, so that it is done before anyone hears of the change.
    box.addEventListener("input", () => give(row, box.checked));
    return box;
  });
  function giveAll() {
    rows.forEach(([, row], index) => give(row, (boxes[index].checked = true)));
    form.changed();
  }
  return h(
    "fieldset",
    { class: "holders" },
    h("legend", null, "Who has it"),
    h(
      "div",
      { class: "row ticks" },
      rows.map(([id, row], index) =>
        h("label", { class: "check" }, boxes[index], nameOf(form.values, row, id)),
      ),
      rows.length > 1 && button("Everyone", giveAll, { class: "small" }),
    ),
  );
}

/** @param {Slot} table @param {Control} control */
export default function sentences(table, control) {
  const { schema, value: entries, form, path } = table;
  const noun = schema["x-noun"];
  const keys = Object.keys(entries);
  const isFull = keys.length >= schema.maxProperties;
  const oddsPane = schema["x-odds"] && oddsPanes(table);

  /** @param {string} key */
  function show(key) {
    form.changed();
    return form.redraw([...path, key, "name"]);
  }

  /** @param {Slot} entry @param {string} key */
  function contents(entry, key) {
    const { label, value } = entry;
    const name = h("input", {
      type: "text",
      value: label,
      maxlength: entry.schema.properties.name.maxLength,
      "data-path": [...entry.path, "name"].join("."),
      oninput: () => (value.name = name.value),
      onchange: () => form.redraw(),
    });
    async function remove() {
      if (!(await removeRow(form, path, key))) return;
      form.changed();
      await form.redraw();
    }
    const copy = () => show(addNamed(table, label, structuredClone(value)));
    const head = h(
      "div",
      { class: "rule-head" },
      field("Name", name),
      button("Copy", copy, { class: "small", disabled: isFull, "aria-label": `Copy ${label}` }),
      button("Remove", remove, { class: "small", "aria-label": `Remove ${label}` }),
    );
    const own = [head, schema["x-held-by"] && holders(table, key), control(entry)];
    return h(
      "div",
      { class: "rule" },
      h("div", { class: "stack" }, own),
      oddsPane && oddsPane(entry),
    );
  }

  const cards = keys.map((key) => {
    const entry = child(table, key, valuesOf(schema) ?? {}, nameOf(form.values, entries[key], key));
    delete entry.schema.description;
    form.memory(entry, { open: keys.length <= MOST_OPEN });
    const card = section(entry, () => contents(entry, key));
    card.dataset.path = entry.path.join(".");
    return card;
  });
  const article = /^[aeiou]/.test(noun) ? "an" : "a";
  const add = menuButton(
    [icon("plus"), `Add ${article} ${noun}`],
    () => recipeOffers(table, show),
    {
      disabled: isFull,
    },
  );
  return h(
    "section",
    { class: "stack whole rule-list", "aria-label": table.label },
    h("div", null, h("h3", null, table.label), h("p", { class: "muted small" }, helpOf(table))),
    cards,
    h("div", null, add),
  );
}
