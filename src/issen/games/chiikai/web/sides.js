// A practice table's two teams, with the form for the figurines and cards that they are picked from.

import { optionsForm } from "/static/js/form/form.js";
import { fill, h } from "/static/js/shell/dom.js";
import { teamBuilder } from "./builder.js";

/** @import { Editor, GameInfo } from "/static/js/types.js" */

const DEFINITIONS = ["figurines", "cards"];
export const SIDES_FIELDS = ["sides", ...DEFINITIONS];

/** @param {{ game: GameInfo, options: Record<string, any> }} context @returns {Editor} */
export function sidesEditor({ game, options }) {
  const omit = Object.keys(game.schema.properties).filter((key) => !DEFINITIONS.includes(key));
  const form = optionsForm(
    game.schema,
    { figurines: options.figurines, cards: options.cards },
    { omit, game: game.id },
  );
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
  let builders = build(options.sides);
  let shown = 0;

  /** @param {any[]} sides */
  function build(sides) {
    const defined = form.value();
    const known = DEFINITIONS.map((key) => [key, { ...game.defaults[key], ...defined[key] }]);
    return [0, 1].map((seat) =>
      teamBuilder(game, { ...options, ...Object.fromEntries(known) }, null, sides[seat]),
    );
  }

  /** @param {number} seat */
  function show(seat) {
    shown = seat;
    fill(holder, builders[seat].element);
    tabs.forEach((tab, index) => (tab.ariaPressed = String(index === seat)));
  }

  // A figurine that has just been designed joins the shelf at once.
  form.element.addEventListener("change", () => {
    builders = build(builders.map(({ chosen }) => chosen));
    show(shown);
  });
  show(0);
  return {
    element: h("div", { class: "stack" }, h("div", { class: "row" }, tabs), holder, form.element),
    value() {
      const { figurines, cards } = form.value();
      return { sides: builders.map((builder) => builder.value()), figurines, cards };
    },
  };
}
