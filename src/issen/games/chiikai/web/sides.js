// A practice table's two teams.

import { fill, h } from "/static/js/shell/dom.js";
import { teamBuilder } from "./builder.js";

/** @import { Editor, GameInfo } from "/static/js/types.js" */

/** The editor is built again when a figurine changes, and stays on the side that it showed. @type {WeakMap<GameInfo, number>} */
const shown = new WeakMap();

/** @param {{ game: GameInfo, options: Record<string, any> }} context @returns {Editor} */
export function sidesEditor({ game, options }) {
  const holder = h("div");
  const tabs = game.seat_names.map((name, seat) =>
    h(
      "button",
      {
        type: "button",
        class: `button seat-${seat}`,
        "aria-label": `${name}'s team`,
        onclick: () => show(seat),
      },
      h("span", { class: "emblem" }),
      name,
    ),
  );
  const builders = [0, 1].map((seat) => teamBuilder(game, options, null, options.sides[seat]));

  /** @param {number} seat */
  function show(seat) {
    shown.set(game, seat);
    fill(holder, builders[seat].element);
    tabs.forEach((tab, index) => (tab.ariaPressed = String(index === seat)));
  }

  show(shown.get(game) ?? 0);
  return {
    element: h("div", { class: "stack" }, h("div", { class: "row" }, tabs), holder),
    value: () => ({ sides: builders.map((builder) => builder.value()) }),
  };
}
