import { get } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { artUrl, gameInfo } from "../shell/games.js";
import { setTitle } from "../shell/router.js";
import { dialog } from "../shell/ui.js";

/** @import { GameSummary, Route } from "../types.js" */

/** @param {GameSummary} game */
async function rulebook({ id }) {
  const { html } = await get(`/api/games/${id}/rulebook`);
  // The server makes this from Markdown, and escapes any HTML in it.
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const image of body.querySelectorAll("img")) {
    const source = image.getAttribute("src") ?? "";
    if (!source.startsWith("/")) image.setAttribute("src", artUrl(id, source));
  }
  for (const link of body.querySelectorAll("a"))
    Object.assign(link, { target: "_blank", rel: "noreferrer" });
  for (const table of body.querySelectorAll("table")) {
    const scroller = h("div", { class: "wide-table", tabindex: 0 });
    table.replaceWith(scroller);
    scroller.append(table);
  }
  return h("article", { class: "rulebook" }, [...body.childNodes]);
}

/** @param {GameSummary} game */
export async function openRulebook(game) {
  dialog("Rules", await rulebook(game), { wide: true });
}

/** @type {Route["page"]} */
export async function rulebookPage({ params }) {
  const game = await gameInfo(params.game);
  setTitle(`Rules of ${game.title}`);
  return h(
    "div",
    { class: "page narrow" },
    await rulebook(game),
    h("a", { class: "button primary", href: `/new/${game.id}` }, `Play ${game.title}`),
  );
}
