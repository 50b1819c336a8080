// The editor for both armies and the terrain.

import { fill, h } from "/static/js/shell/dom.js";
import { field, select } from "/static/js/shell/ui.js";
import { picture, VALUES } from "./board.js";

/** @import { Editor, GameInfo } from "/static/js/types.js" */
/** @typedef {{ name?: string | null, charge: number, fire: number, melee: number }} UnitType */
/** @typedef {{ name: string, leadership: number, cunning: number, army: Record<string, number> }} Leader */

const MOST_UNITS = 12;
/** @type {[string, string][]} */
const TERRAINS = [
  ["clear", "Clear ground"],
  ["light", "Light vegetation"],
  ["heavy", "Heavy vegetation"],
];

/** An empty box is passed on as it is, so that the server names the field. @param {HTMLInputElement} box */
const numberIn = (box) => (box.value === "" ? "" : box.valueAsNumber);

/** @param {UnitType} unit */
const valuesOf = ({ charge, fire, melee }) => [charge, fire, melee];

/** @param {string} role @param {number} seat @param {Leader} leader @param {Record<string, UnitType>} units @param {Record<string, UnitType>} pictured */
function armyEditor(role, seat, leader, units, pictured) {
  const army = { ...leader.army };
  const name = h("input", { value: leader.name, maxlength: 60, required: true });
  const [leadership, cunning] = [leader.leadership, leader.cunning].map((value) =>
    h("input", { type: "number", min: 0, max: 9, required: true, value }),
  );
  const list = h("ul", { class: "roster" });
  const totals = h("p", { class: "totals", role: "status" });
  const size = () => Object.values(army).reduce((sum, count) => sum + count, 0);

  /** @param {string} id @param {number} step @param {boolean} allowed */
  function stepper(id, step, allowed) {
    function onclick() {
      if (!allowed) return;
      army[id] = (army[id] ?? 0) + step;
      if (army[id] === 0) delete army[id];
      draw();
      list.dispatchEvent(new Event("change", { bubbles: true }));
    }
    const label = `${role}: one ${step > 0 ? "more" : "fewer"} ${units[id].name || id}`;
    return h(
      "button",
      {
        type: "button",
        class: "button small",
        "data-key": label,
        "aria-label": label,
        "aria-disabled": !allowed,
        onclick,
      },
      step > 0 ? "+" : "−",
    );
  }

  function draw() {
    const rows = Object.entries(units).map(([id, unit]) =>
      h(
        "li",
        { class: army[id] > 0 && "present" },
        picture(id in pictured ? `unit-${id}.svg` : "unit-militia.svg"),
        h(
          "span",
          null,
          unit.name || id,
          h(
            "small",
            null,
            valuesOf(unit)
              .map((value, at) => `${VALUES[at]} ${value}`)
              .join(" · "),
          ),
        ),
        stepper(id, -1, army[id] > 0 && size() > 1),
        h("b", null, army[id] ?? 0),
        stepper(id, 1, size() < MOST_UNITS),
      ),
    );
    fill(list, rows);
    const sums = VALUES.map(
      (label, at) =>
        `${label} ${Object.entries(army).reduce((sum, [id, count]) => sum + count * valuesOf(units[id])[at], 0)}`,
    );
    totals.textContent = `${size()} of ${MOST_UNITS} units · ${sums.join(" · ")}`;
  }

  draw();
  const fields = {
    name: field("Leader", name),
    leadership: field("Leadership", leadership),
    cunning: field("Cunning", cunning),
  };
  for (const [key, element] of Object.entries(fields))
    element.dataset.path = `${role.toLowerCase()}.${key}`;
  const facts = h("div", { class: "leader" }, Object.values(fields));
  return {
    element: h(
      "fieldset",
      { class: ["stack", `seat-${seat}`], "data-path": role.toLowerCase() },
      h("legend", { class: "eyebrow" }, role),
      facts,
      totals,
      list,
    ),
    value: () => ({
      name: name.value,
      leadership: numberIn(leadership),
      cunning: numberIn(cunning),
      army: { ...army },
    }),
  };
}

/** @param {{ game: GameInfo, options: Record<string, any> }} context @returns {Editor} */
export function musterEditor({ game, options }) {
  const { units } = options;
  const terrain = select(TERRAINS, options.terrain);
  const attacker = armyEditor("Attacker", 0, options.attacker, units, game.defaults.units);
  const defender = armyEditor("Defender", 1, options.defender, units, game.defaults.units);
  return {
    element: h(
      "div",
      { class: "muster stack" },
      field("Terrain", terrain),
      h("div", { class: "armies" }, attacker.element, defender.element),
    ),
    value: () => ({
      terrain: terrain.value,
      attacker: attacker.value(),
      defender: defender.value(),
    }),
  };
}
