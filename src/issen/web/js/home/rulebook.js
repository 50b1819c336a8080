import { lessonList } from "../lessons/progress.js";
import { printLink } from "../print/button.js";
import { get, post } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { artUrl, gameInfo } from "../shell/games.js";
import { setTitle } from "../shell/router.js";
import { dialog } from "../shell/ui.js";

/** @import { GameInfo, GameSummary, Route } from "../types.js" */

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

/** @typedef {{ title: string, html: string }} Written */

/** @param {GameSummary} game @param {Record<string, any>} options @returns {Promise<Written>} */
const writtenFor = ({ id }, options) =>
  post(`/api/games/${id}/rulebook`, { options: { _replace: true, ...options } });

/** @param {GameSummary} game @param {Written} written @param {boolean} [offerLessons] */
function rulebook(game, { title, html }, offerLessons = false) {
  const { id } = game;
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
  const lessons = offerLessons && lessonList(game);
  if (lessons)
    body.querySelector("h1")?.after(h("p", null, "Learn by playing, in five minutes:"), lessons);
  return h("article", { class: "rulebook" }, [...body.childNodes]);
}

/** @param {GameInfo} game @param {Record<string, any>} options @param {boolean} offerLessons */
export async function rulebookAtTable(game, options, offerLessons) {
  const standard = JSON.stringify(options) === JSON.stringify(game.defaults);
  const writing = standard ? get(`/api/games/${game.id}/rulebook`) : writtenFor(game, options);
  return rulebook(game, await writing, offerLessons);
}

/** @param {GameSummary} game @param {Record<string, any>} options */
export const rulebookFor = async (game, options) => rulebook(game, await writtenFor(game, options));

/** @param {GameSummary} game @param {Record<string, any>} options */
export async function showRulebook(game, options) {
  dialog("Rules", [await rulebookFor(game, options)], { wide: true });
}

/** @type {Route["page"]} */
export async function rulebookPage({ params, query }) {
  const game = await gameInfo(params.game);
  const variant = query.get("variant");
  const search = variant ? `?variant=${encodeURIComponent(variant)}` : "";
  /** @type {Written} */
  const written = await get(`/api/games/${game.id}/rulebook${search}`);
  setTitle(`Rules of ${written.title}`);
  return h(
    "div",
    { class: "page narrow" },
    rulebook(game, written, !search || game.own_games.length === 0),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button primary", href: `/new/${game.id}${search}` }, `Play ${written.title}`),
      printLink(game.id, search),
    ),
  );
}
