// A game's own editor for some options, and the schema's form for the rest, as one editor.

import { h } from "../shell/dom.js";
import { optionsForm, valueIfSound } from "./form.js";
import { afterThePress, rebuild } from "./redrawing.js";

/** @import { Editor, GameInfo, GameScreen } from "../types.js" */

/**
 * Each follows the other: an army editor shows a unit's new stats, and removing a unit in the form
 * takes it out of the army that was just picked.
 * @param {GameInfo} game @param {GameScreen} screen @param {Record<string, any>} options
 * @returns {Editor & Pick<ReturnType<typeof optionsForm>, "showProblem">}
 */
export function optionsEditor(game, { setup }, options) {
  const form = optionsForm(game.schema, options, { omit: setup?.fields, game: game.id });
  if (!setup) return form;
  let own = setup.editor({ game, options });
  let isStale = false;
  const holder = h("div", { onchange: () => form.assign(valueIfSound(own) ?? {}) }, own.element);
  form.element.addEventListener("change", async () => {
    isStale = true;
    await afterThePress();
    rebuild(holder, () => (own = setup.editor({ game, options: form.value() })).element);
    isStale = false;
  });
  return {
    element: h("div", { class: "stack" }, holder, form.element),
    showProblem: form.showProblem,
    value: () => ({ ...form.value(), ...(isStale ? {} : own.value()) }),
  };
}
