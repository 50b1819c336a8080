// What a share link opens.

import { openingOf, stillBoard } from "../board/still.js";
import { rulebookFor } from "../home/rulebook.js";
import { shareControls } from "../playtests/listing.js";
import { newcomers } from "../playtests/newcomers.js";
import { copyGame, coverFor, credit, playsInWords, reportButton, sharedGame } from "../playtests/parts.js";
import { waysToPlay } from "../playtests/start.js";
import { printButton } from "../print/button.js";
import { get } from "../shell/api.js";
import { fill, h, stylesheet } from "../shell/dom.js";
import { gameInfo } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { setTitle } from "../shell/router.js";
import { button, messageOf } from "../shell/ui.js";
import { changeList, downloadVariant, findings, savedVariant } from "./parts.js";

/** @import { SharedGame } from "../openapi.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { GameInfo } from "../types.js" */
/** @import { Saved } from "./types.js" */

await stylesheet("/static/css/preview.css");

const MOST_PORTRAITS = 24;

/** @param {string} title @param {Child[]} body */
const card = (title, ...body) => h("section", { class: "card stack" }, h("h2", null, title), ...body);

/** Its body is built when it is first open. @param {string} title @param {boolean} open @param {() => Child | Promise<Child>} build */
function fold(title, open, build) {
  const body = h("div");
  async function ontoggle() {
    if (body.firstChild && !body.querySelector(":scope > .error")) return;
    try {
      fill(body, await build());
    } catch (error) {
      fill(body, h("p", { class: "error" }, messageOf(error)));
    }
  }
  return h("details", { class: "card fold", open, ontoggle }, h("summary", null, h("h2", null, title)), body);
}

/** @param {SharedGame} shared @param {Saved} variant @param {GameInfo} game */
function heading(shared, { name, notes }, game) {
  const { designer, version, plays, origin, blurb } = shared;
  return h(
    "header",
    { class: "stack" },
    h("p", { class: "eyebrow" }, game.own_games.length > 0 ? "A battle game" : `A variant of ${game.title}`),
    h("h1", null, name),
    h(
      "p",
      { class: "row" },
      `by ${designer}`,
      h("span", { class: "tag" }, `Version ${version}`),
      h("span", { class: "tag" }, playsInWords(plays)),
    ),
    (notes || blurb) && h("p", { class: "notes" }, notes || blurb),
    (origin || shared.credit) &&
      h("p", { class: "muted small credits" }, origin && credit(origin), shared.credit && h("span", null, game.own_games.length > 0 ? shared.credit : `${game.title}: ${shared.credit}`)),
  );
}

/** The opening position, or failing that the cover. @param {SharedGame} shared @param {GameInfo} game @param {AbortSignal} signal */
async function picture(shared, game, signal) {
  const board = await openingOf(game, shared.options)
    .then((opening) => stillBoard(game, opening, signal))
    .catch(() => coverFor(shared, game));
  // Cards can be read by a tap. A grid or a map would only catch the finger that scrolls.
  board.inert = !board.classList.contains("layout-cards");
  return h("div", { class: "shared-board" }, board);
}

/** @param {SharedGame} shared @param {GameInfo} game */
function portraits({ options }, game) {
  const found = game.own_games.length > 0 ? [] : newcomers(game, options).slice(0, MOST_PORTRAITS);
  const items = found.map(({ name, picture, src }) =>
    h("li", null, src ? h("img", { src, alt: "" }) : h("span", { "aria-hidden": true }, picture), h("b", null, name)),
  );
  return items.length > 0 && h("ul", { class: "portraits" }, items);
}

/** @param {SharedGame} shared @param {Saved} variant */
function actions({ id, listed, options }, variant) {
  return h(
    "div",
    { class: "row" },
    variant.mine && [
      h("a", { class: "button gold", href: `/variants/${id}/playtests` }, icon("chart"), "Playtests"),
      h("a", { class: "button", href: `/workshop/${id}` }, icon("sliders"), "Edit"),
    ],
    !variant.mine && button([icon("sliders"), "Edit a copy"], () => copyGame(id)),
    button([icon("download"), "Download"], () => downloadVariant(variant)),
    printButton(() => ({ ...variant, options: { _replace: true, ...options } })),
    listed && !variant.mine && reportButton("Report this game", `/api/gallery/${id}`),
  );
}

/** @param {string} id @param {AbortSignal} signal */
export async function sharedPage(id, signal) {
  const [variant, shared, catalogue] = await Promise.all([savedVariant(id), sharedGame(id), get("/api/games")]);
  const game = await gameInfo(variant.game);
  const run = variant.runs.find((each) => each.status === "done" && each.current);
  const changes = () => changeList(variant.changes);
  const rules = () => rulebookFor(game, shared.options);
  const isOwnGame = game.own_games.length > 0;
  setTitle(variant.name);
  return h(
    "div",
    { class: "page workshop shared-game" },
    h(
      "div",
      { class: "shared-top" },
      heading(shared, variant, game),
      await picture(shared, game, signal),
      h("div", { class: "stack" }, waysToPlay(shared, game, catalogue), actions(shared, variant)),
    ),
    variant.mine && card("The gallery", shareControls(variant)),
    isOwnGame ? fold("The rules", true, rules) : card("What it changes", portraits(shared, game), changes()),
    shared.unused.length > 0 &&
      fold("Loose ends", variant.mine, () => h("ul", null, shared.unused.map((text) => h("li", null, text)))),
    run && card("What the lab found", findings(run)),
    isOwnGame ? variant.origin && fold(`What it changes in ${variant.origin}`, false, changes) : fold("The rules", false, rules),
  );
}
