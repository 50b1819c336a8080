// What a share link opens.

import { showRulebook } from "../home/rulebook.js";
import { h } from "../shell/dom.js";
import { coverOf, gameInfo } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { setTitle } from "../shell/router.js";
import { button } from "../shell/ui.js";
import { changeList, downloadVariant, edit, findings, play, savedVariant } from "./parts.js";

/** @param {string} id */
export async function sharedPage(id) {
  const variant = await savedVariant(id);
  const game = await gameInfo(variant.game);
  const run = variant.runs.find((each) => each.status === "done" && each.current);
  setTitle(variant.name);
  return h(
    "div",
    { class: "page narrow workshop" },
    h(
      "header",
      { class: "variant-head" },
      coverOf(game),
      h(
        "div",
        { class: "stack" },
        h("p", { class: "eyebrow" }, `A variant of ${game.title}`),
        h("h1", null, variant.name),
        variant.notes && h("p", { class: "notes" }, variant.notes),
      ),
    ),
    h(
      "div",
      { class: "row" },
      button([icon("swords"), "Play"], () => play(variant), { class: "primary" }),
      variant.mine
        ? h("a", { class: "button", href: `/workshop/${variant.id}` }, icon("sliders"), "Edit")
        : button([icon("sliders"), "Edit a copy"], () => edit(variant)),
      button([icon("download"), "Download"], () => downloadVariant(variant)),
      game.own_games.length > 0
        ? button([icon("book"), "Rules"], () => showRulebook(game, variant.options))
        : h("a", { class: "button quiet", href: `/rules/${game.id}` }, icon("book"), "Standard rules"),
    ),
    h(
      "section",
      { class: "card stack" },
      h("h2", null, "What it changes"),
      changeList(variant.changes),
    ),
    run &&
      h("section", { class: "card stack" }, h("h2", null, "What the lab found"), findings(run)),
  );
}
