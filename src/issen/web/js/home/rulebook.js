import { extensions } from "../extensions.js";
import { get } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { artUrl, gameInfo } from "../shell/games.js";
import { setTitle } from "../shell/router.js";
import { dialog } from "../shell/ui.js";

/** @import { GameSummary, Route, Table } from "../types.js" */

const FEWEST_FOR_CONTENTS = 5;

/** @param {HTMLElement[]} headings */
function contents(headings) {
  /** @param {HTMLElement} heading */
  function goTo(heading) {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }
  return h(
    "nav",
    { class: "contents", "aria-label": "Contents" },
    headings.map((heading) =>
      h(
        "button",
        { type: "button", onclick: () => goTo(heading) },
        heading.firstChild?.textContent,
      ),
    ),
  );
}

/** @param {GameSummary} game */
async function rulebook({ id, title }) {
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
  if (!body.querySelector("h1")) body.prepend(h("h1", null, title));
  const headings = [...body.querySelectorAll("h2")];
  if (headings.length >= FEWEST_FOR_CONTENTS) headings[0].before(contents(headings));
  return h("article", { class: "rulebook" }, [...body.childNodes]);
}

/** @param {Table} table */
export async function openRulebook(table) {
  const notes = extensions.map((extension) => extension.beforeRules?.(table));
  dialog("Rules", await Promise.all([...notes, rulebook(table.game)]), { wide: true });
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
