// Edits a map of places and links, and who starts where. core/editing/maps.py asks for it.

import { fill, h, stylesheet, svg } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { pageSignal } from "../../shell/router.js";
import { announce, button, dialog, field, messageOf, toast } from "../../shell/ui.js";
import { afterThePress } from "../redrawing.js";
import { removeRow } from "../removal.js";
import { inWords } from "../schema.js";
import { MapCanvas, strokeOf } from "./map-canvas.js";
import { linkDetails, placeDetails } from "./map-details.js";
import { MapModel } from "./map-model.js";

/** @import { Control, Slot } from "../slot.js" */
/** @import { Desk } from "./map-details.js" */
/** @import { Table } from "../table.js" */
/** @import { Spot } from "./map-placing.js" */

await stylesheet("/static/css/map-editor.css");

/** Empty if the person thinks better of it. @param {Table} table @returns {Promise<string>} */
function askName({ noun, longestName: maxlength }) {
  const name = h("input", { type: "text", required: true, pattern: ".*\\S.*", maxlength });
  const add = h("div", null, h("button", { class: "button primary", value: "yes" }, "Add"));
  const form = h("form", { class: "stack", method: "dialog" }, field("Name", name), add);
  const element = dialog(`New ${noun}`, form);
  name.focus();
  return new Promise((resolve) =>
    element.addEventListener("close", () => resolve(element.returnValue && name.value.trim())),
  );
}

/** @param {Slot} slot @param {Control} control */
function mapEditor(slot, control) {
  const { form } = slot;
  const model = new MapModel(slot);
  const { places, linkNoun } = model;
  const signal = pageSignal();
  /** A place, or a link's two ends. @type {string[]} */
  let chosen = [];
  /** The kind of link that is being drawn, or null while things are moved. @type {string | null} */
  let pen = null;

  /** @type {Desk} */
  const desk = {
    model,
    control,
    edit,
    async remove(table, key) {
      if (!(await removeRow(form, table.path, key))) return;
      edited();
      if (table === places) canvas.focus();
    },
    async addCounter(table, place) {
      const name = await askName(table);
      if (name) edit(() => model.addCounter(table, name, place));
    },
  };
  const canvas = new MapCanvas(
    model,
    {
      drawing: () => pen !== null,
      choose,
      join,
      add: addPlace,
      move: (place, spot) => edit(() => model.move(place, spot), [place]),
      put: (counter, place) => edit(() => model.put(counter, place), [place]),
      exchange: (counter, member, place, rival) =>
        edit(() => model.exchange(counter, member, place, rival), [place]),
      remove: (place) => desk.remove(places, place),
    },
    signal,
  );

  function edited() {
    drawMap();
    form.changed();
    form.redraw();
  }

  /** @param {() => unknown} change @param {string[]} [next] What is chosen afterwards. */
  function edit(change, next) {
    try {
      change();
    } catch (error) {
      return toast(messageOf(error), "bad");
    }
    chosen = next ?? chosen;
    edited();
  }

  /** @param {string[]} parts */
  function choose(...parts) {
    const isSecondEnd = pen !== null && chosen.length === 1 && parts.length === 1;
    if (isSecondEnd && parts[0] !== chosen[0]) return join(chosen[0], parts[0]);
    chosen = parts;
    draw();
  }

  /** @param {string} a @param {string} b */
  function join(a, b) {
    edit(() => {
      model.join(a, b, pen || undefined);
      announce(`${inWords(pen || linkNoun)} from ${model.name(a)} to ${model.name(b)}.`);
    }, [a, b]);
  }

  /** @param {Spot} spot */
  async function addPlace(spot) {
    const name = await askName(places);
    if (!name) return;
    edit(() => (chosen = [model.addPlace(name, spot)]));
    canvas.focus(chosen[0]);
  }

  /** @param {string | null} kind */
  function tool(kind) {
    const line = svg("line", { x1: 8, y1: 15, x2: 62, y2: 15, style: strokeOf(model, kind ?? "") });
    const sample = svg("svg", { class: "map-sample", viewBox: "0 0 70 30", "aria-hidden": true }, line);
    const label = kind === null ? "Move" : inWords(kind || linkNoun);
    function take() {
      // What was chosen to be edited is not thereby the end of a link.
      if (pen === null) chosen = [];
      pen = kind;
      draw();
    }
    const props = { class: "small", "data-key": `tool ${label}` };
    return { kind, element: button([kind !== null && sample, label], take, props) };
  }

  function hint() {
    if (pen === null) {
      const counters = model.standing.length > 0 ? " or counter" : "";
      return `Drag any ${places.noun}${counters}. Choose any ${places.noun} or ${linkNoun} to edit it.`;
    }
    return chosen.length === 1
      ? `Now choose where the ${linkNoun} from ${model.name(chosen[0])} leads.`
      : `Choose the two ends of a ${linkNoun}, or drag from one to the other.`;
  }

  const tools = [null, ...(model.kinds.length > 0 ? model.kinds : [""])].map(tool);
  const toolbox = h(
    "div",
    { class: "row map-tools", role: "group", "aria-label": "Tool" },
    tools.map((each) => each.element),
  );
  const add = button(
    [icon("plus"), `New ${places.noun}`],
    () => addPlace(model.spotBeside(chosen[0])),
    { class: "small", "data-key": "add" },
  );
  const prompt = h("p", { class: "muted small map-hint" });
  const details = h("div", { class: "stack map-details", role: "group", "aria-label": "Chosen" });
  const element = h(
    "section",
    { class: "whole stack map-editor", "aria-label": "Map" },
    h("div", { class: "row" }, h("h3", null, "Map"), toolbox, add),
    prompt,
    canvas.element,
    details,
  );

  function drawMap() {
    const [a, b] = chosen;
    if (!chosen.every(model.has) || (b && !model.linkBetween(a, b))) chosen = [];
    for (const each of tools) each.element.setAttribute("aria-pressed", String(each.kind === pen));
    element.classList.toggle("is-drawing", pen !== null);
    prompt.textContent = hint();
    canvas.draw(chosen);
  }

  function draw() {
    drawMap();
    const [a, b] = chosen;
    fill(details, b ? linkDetails(desk, a, b) : a && placeDetails(desk, a));
  }

  /** The same rows are in tables elsewhere in the form, and each must follow the other. @param {Event} event */
  async function follow({ target }) {
    if (!(target instanceof Element) || !target.closest(".options-form")?.contains(element)) return;
    if (chosen.length > 0 && !target.matches(".options-form")) return form.redraw();
    await afterThePress();
    drawMap();
  }

  details.addEventListener("input", drawMap);
  document.addEventListener("change", follow, { signal });
  return { element, draw };
}

/** @param {Slot} slot @param {Control} control */
export default function map(slot, control) {
  // It outlives each drawing of the form, so that its zoom and its tool do.
  const editor = /** @type {ReturnType<typeof mapEditor> | null} */ (null);
  const memory = slot.form.memory(slot, { editor });
  memory.editor ??= mapEditor(slot, control);
  memory.editor.draw();
  return memory.editor.element;
}
