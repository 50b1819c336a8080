// All about the place or link that is chosen on the map. Whatever a drag can do, a menu here does too.

import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { button, field, select } from "../../shell/ui.js";
import { inWords, labelOf } from "../schema.js";
import { section } from "../sections.js";
import { child } from "../slot.js";
import { chip } from "./map-canvas.js";

/** @import { Control, Slot } from "../slot.js" */
/** @import { Table } from "../table.js" */
/** @import { Counter, MapModel, Standing } from "./map-model.js" */
/** @typedef {[value: string, name: string][]} Choices */
/**
 * @typedef {object} Desk
 * @property {MapModel} model
 * @property {Control} control
 * @property {(change: () => void, chosen?: string[]) => void} edit
 * @property {(table: Table, key: string | number) => Promise<void>} remove
 * @property {(table: Standing, place: string) => void} addCounter
 */

/** @param {MapModel} model @param {Table} table @param {string | number} key @param {string} label */
function rowSlot({ form }, table, key, label) {
  const { path, schema, rows } = table;
  const parent = { label, path, schema, value: rows, set() {}, form };
  return child(parent, key, table.row, label);
}

/** @param {Desk} desk @param {Slot} slot @param {string[]} omit */
function fieldsOf({ control }, slot, omit = []) {
  const shown = Object.entries(slot.schema.properties).filter(
    ([key, schema]) => !omit.includes(key) && !schema["x-hidden"],
  );
  return h(
    "div",
    { class: "form-grid" },
    shown.map(([key, schema]) => control(child(slot, key, schema, labelOf(key, schema)))),
  );
}

/**
 * A menu whose own `change` is no edit of the options.
 * @param {string} label @param {Choices} choices @param {string} chosen
 * @param {(value: string) => void} [picked]
 */
function menu(label, choices, chosen, picked) {
  const element = select(choices, chosen, { "aria-label": label, "data-key": label });
  element.addEventListener("change", (event) => {
    event.stopPropagation();
    picked?.(element.value);
  });
  return element;
}

/**
 * It has a button, since the arrow keys would otherwise add each choice that they pass.
 * @param {Desk} desk @param {string} label @param {Choices} choices @param {string} verb
 * @param {(value: string) => void} add
 */
function adder({ edit }, label, choices, verb, add) {
  if (choices.length === 0) return null;
  const chooser = menu(label, [["", "Choose…"], ...choices], "");
  const work = () => (chooser.value ? edit(() => add(chooser.value)) : chooser.focus());
  const go = button(verb, work, { "data-key": verb });
  return h("div", { class: "adder" }, field(label, chooser), go);
}

/** @param {Desk} desk @param {string} a @param {string} b @param {string} title */
function linkRow({ model, edit }, a, b, title) {
  const what = `${model.linkNoun} from ${model.name(a)} to ${model.name(b)}`;
  /** @type {Choices} */
  const kinds = model.kinds.map((kind) => [kind, inWords(kind)]);
  const kind = model.linkBetween(a, b)?.[2] ?? "";
  return h(
    "li",
    null,
    h("span", null, title),
    kinds.length > 0 &&
      menu(`Kind of the ${what}`, kinds, kind, (next) => edit(() => model.join(a, b, next))),
    button(icon("close"), () => edit(() => model.part(a, b)), {
      class: "quiet small",
      "aria-label": `Remove the ${what}`,
    }),
  );
}

/** @param {Desk} desk @param {string} a @param {string} b */
export function linkDetails(desk, a, b) {
  const { model } = desk;
  const row = linkRow(desk, a, b, `${model.name(a)} to ${model.name(b)}`);
  return [h("h3", null, inWords(model.linkNoun)), h("ul", { class: "map-list" }, row)];
}

/** @param {Desk} desk @param {string} place */
function linksOf(desk, place) {
  const { model } = desk;
  const others = model.choices().filter(([other]) => other !== place);
  const joined = others.filter(([other]) => model.linkBetween(place, other));
  const unjoined = others.filter((other) => !joined.includes(other));
  const rows = joined.map(([other, name]) => linkRow(desk, place, other, name));
  return h(
    "div",
    { class: "stack" },
    h("h4", null, `${inWords(model.linkNoun)}s`),
    h("ul", { class: "map-list" }, rows),
    adder(desk, `New ${model.linkNoun} to`, unjoined, "Draw", (other) => model.join(place, other)),
  );
}

/** @param {Counter} counter */
const membersOf = ({ members }) => members.join(", ") || undefined;

/** @param {Desk} desk @param {Counter} counter */
function counterRow(desk, counter) {
  const { model, remove } = desk;
  const { table, key, name, colour } = counter;
  const slot = rowSlot(model, table, key, name);
  const build = () =>
    h(
      "div",
      { class: "stack" },
      fieldsOf(desk, slot),
      h("div", null, button(`Remove ${name}`, () => remove(table, key), { class: "small" })),
    );
  // The same row in its table opens and closes by itself.
  const folded = section({ ...slot, path: ["map", ...slot.path] }, build, membersOf(counter));
  folded.querySelector("summary")?.prepend(chip(name, colour, counter.members.length > 0));
  return folded;
}

/** @param {Desk} desk @param {string} place */
function countersOn(desk, place) {
  const { model } = desk;
  const all = model.counters();
  /** @type {Choices} */
  const elsewhere = all.flatMap((counter, index) => {
    const name = [counter.name, membersOf(counter)].filter(Boolean).join(": ");
    return counter.at === place ? [] : [[String(index), name]];
  });
  elsewhere.sort((a, b) => a[1].localeCompare(b[1]));
  const here = all.filter(({ at }) => at === place).map((counter) => counterRow(desk, counter));
  const makers = model.standing
    .filter((table) => !Array.isArray(table.rows))
    .map((table) =>
      button([icon("plus"), `New ${table.noun} here`], () => desk.addCounter(table, place), {
        class: "small",
        "data-key": `new ${table.noun}`,
      }),
    );
  return h(
    "div",
    { class: "stack" },
    h("h4", null, "Who starts here"),
    here.length > 0 ? here : h("p", { class: "muted" }, "Nobody."),
    adder(desk, "From elsewhere", elsewhere, "Put here", (at) => model.put(all[Number(at)], place)),
    h("div", { class: "row" }, makers),
  );
}

/** @param {Desk} desk @param {Table} feature @param {string} place */
function featureOf(desk, feature, place) {
  const { model, edit, remove } = desk;
  const has = model.featuresOf(place).includes(feature);
  const box = h("input", { type: "checkbox", checked: has, "data-key": feature.noun });
  box.addEventListener("change", async (event) => {
    event.stopPropagation();
    if (has) await remove(feature, place);
    else edit(() => model.addFeature(feature, place));
    box.checked = model.featuresOf(place).includes(feature);
  });
  return [
    h("label", { class: "check" }, box, h("b", null, inWords(feature.noun))),
    has && fieldsOf(desk, rowSlot(model, feature, place, model.name(place))),
  ];
}

/** @param {Desk} desk @param {string} place */
export function placeDetails(desk, place) {
  const { model } = desk;
  const name = model.name(place);
  const remove = button("Remove", () => desk.remove(model.places, place), {
    class: "small",
    "aria-label": `Remove ${name} from the map`,
  });
  const own = h(
    "div",
    { class: "stack" },
    fieldsOf(desk, rowSlot(model, model.places, place, name), ["x", "y"]),
    model.features.flatMap((feature) => featureOf(desk, feature, place)),
  );
  const around = [linksOf(desk, place), model.standing.length > 0 && countersOn(desk, place)];
  return [
    h("div", { class: "row spread", "data-path": [...model.places.path, place].join(".") }, h("h3", null, name), remove),
    h("div", { class: "map-columns" }, own, h("div", { class: "stack" }, around)),
  ];
}
