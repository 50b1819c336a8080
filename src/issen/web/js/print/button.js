// The ways to the print page.

import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { navigate } from "../shell/router.js";
import { button } from "../shell/ui.js";

/** @typedef {{ game: string, name: string, options: Record<string, any> }} Printable */

/**
 * For a variant, saved or not.
 * @param {() => Printable | null | Promise<Printable | null>} variant Null if it has faults.
 */
export function printButton(variant) {
  return button([icon("printer"), "Print"], async () => {
    const found = await variant();
    if (!found) return;
    const { game, name, options } = found;
    await navigate(`/print/${game}?draft`, { state: { name, options } });
  });
}

/** For a game or a preset. @param {string} game @param {string} search Such as `?variant=ID`. */
export const printLink = (game, search) =>
  h("a", { class: "button", href: `/print/${game}${search}` }, icon("printer"), "Print");
