// Asks which numbers the lab may try, and what it is to aim for.

import { post } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { button, dialog, field } from "../shell/ui.js";
import { API } from "./parts.js";

/** @import { Dial, Draft, Wishes } from "./types.js" */

const MOST_DIALS = 3;
const GOALS = { fair: "A fair game", decisive: "Games that end in a real win" };

/** @param {number} [value] */
const numberBox = (value) => h("input", { type: "number", step: 1, value });

/** @param {string} what @param {HTMLInputElement[]} boxes */
function span(what, boxes) {
  const [from, to] = boxes.map((box) => box.valueAsNumber);
  const fault = boxes.find((box) => !Number.isInteger(box.valueAsNumber) || !box.validity.valid);
  if (!fault && from < to) return `${from}..${to}`;
  (fault ?? boxes[1]).focus();
  const bounds = boxes[0].min && ` between ${boxes[0].min} and ${boxes[0].max}`;
  throw new Error(`${what}: give two whole numbers${bounds}, the lower one first.`);
}

/** @param {Dial[]} dials @param {number} number */
function dialRow(dials, number) {
  const groups = [...new Set(dials.map(({ group }) => group))].map((label) =>
    h(
      "optgroup",
      { label },
      dials
        .filter(({ group }) => group === label)
        .map((dial) => h("option", { value: dial.option }, `${dial.label} (now ${dial.value})`)),
    ),
  );
  const menu = h("select", { onchange: suggest }, h("option", { value: "" }, "Choose…"), groups);
  const boxes = [numberBox(), numberBox()];
  const chosen = () => dials.find(({ option }) => option === menu.value);

  function suggest() {
    const { value = 0, lowest = 0, highest = 0 } = chosen() ?? {};
    const reach = Math.max(2, Math.round(Math.abs(value) / 2));
    const ends = [Math.max(value - reach, lowest), Math.min(value + reach, highest)];
    for (const [end, box] of boxes.entries())
      Object.assign(box, { min: lowest, max: highest, value: chosen() ? ends[end] : "" });
  }

  return {
    element: h(
      "div",
      { class: "dial" },
      field(number === 1 ? "Number to tune" : `Number ${number}`, menu),
      field("From", boxes[0]),
      field("To", boxes[1]),
    ),
    range() {
      const dial = chosen();
      return dial ? [`${dial.option}=${span(dial.label, boxes)}`] : [];
    },
  };
}

/** @param {Draft} draft @param {string} goal One to tick, or else both. @param {(wishes: Partial<Wishes>) => Promise<void>} start */
export async function tuneDialog(draft, goal, start) {
  /** @type {{ dials: Dial[] }} */
  const { dials } = await post(`${API}/dials`, draft);
  if (dials.length === 0) throw new Error("This game has no numbers to tune.");
  const rows = [dialRow(dials, 1)];
  const holder = h("div", { class: "stack" }, rows[0].element);
  const more = button([icon("plus"), "Another number"], addRow, { class: "small" });
  const ticks = Object.entries(GOALS).map(([value, words]) => {
    const box = h("input", { type: "checkbox", value, checked: !goal || goal === value });
    return { box, element: h("label", { class: "check" }, box, words) };
  });
  const length = [numberBox(), numberBox()];

  function addRow() {
    const row = dialRow(dials, rows.length + 1);
    holder.append(row.element);
    row.element.querySelector("select")?.focus();
    more.hidden = rows.push(row) === MOST_DIALS;
  }

  async function go() {
    const ranges = rows.flatMap((row) => row.range());
    const goals = ticks.filter(({ box }) => box.checked).map(({ box }) => box.value);
    if (length.some((box) => box.value)) goals.push(`length=${span("Turns", length)}`);
    if (ranges.length === 0) throw new Error("Choose a number to tune.");
    if (new Set(ranges.map((range) => range.split("=")[0])).size < ranges.length)
      throw new Error("Choose each number only once.");
    if (goals.length === 0) throw new Error("Choose something to aim for.");
    await start({ tune: { ranges, goals } });
    element.close();
  }

  const element = dialog(
    "Tune",
    [
      h("p", { class: "muted" }, "Bots try up to 12 settings, and judge the best in fresh games. It takes longer than a run, and changes nothing until you say so."),
      holder,
      h("div", null, more),
      h(
        "fieldset",
        { class: "field aims" },
        h("legend", null, "Aim for"),
        ticks.map((tick) => tick.element),
        h("div", { class: "form-grid" }, field("At least so many turns", length[0]), field("At most", length[1])),
      ),
      h("div", null, button([icon("sliders"), "Start tuning"], go, { class: "primary" })),
    ],
    { wide: true },
  );
}
