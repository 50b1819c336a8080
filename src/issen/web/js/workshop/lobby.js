// The way in: your games, a new one, a game to change, or a file.

import { get } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { coverOf, gameTiles } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { show } from "../shell/router.js";
import { button, confirm } from "../shell/ui.js";
import { discard } from "./keeper.js";
import { API, BLANK, edit, fileOpener, when } from "./parts.js";

/** @import { Catalogue, GameSummary } from "../wire.js" */
/** @import { CheckedDraft, ListedVariant } from "./types.js" */

/** @param {ListedVariant} variant @param {GameSummary | undefined} game */
function variantRow({ id, name, saved_at, version, shared }, game) {
  async function remove() {
    const loss = "Its link will stop working, and its versions, reports and playtests will go too.";
    if (!(await confirm(`Delete ${name}?`, loss, "Delete"))) return;
    await discard(id);
    await show();
  }
  const facts = [game?.title ?? "Not on this server", version && `version ${version}`, shared && "shared", when(saved_at)];
  return h(
    "li",
    { class: "card variant-row" },
    h(
      "a",
      { href: `/workshop/${id}` },
      h("b", null, name),
      h("small", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    ),
    button(icon("close"), remove, { class: "quiet small", "aria-label": `Delete ${name}` }),
  );
}

/** An empty board first, then each template. @param {GameSummary} kit */
function kitTiles(kit) {
  /** @param {string} preset @param {Node} cover @param {string} title @param {string} note */
  const tile = (preset, cover, title, note) =>
    h(
      "li",
      null,
      h(
        "a",
        { class: "game-tile", href: `/workshop/new/${kit.id}${preset && `?from=${preset}`}` },
        cover,
        h("b", null, title),
        h("small", { class: "muted" }, note),
      ),
    );
  const plus = h("span", { class: "blank-cover" }, icon("plus"));
  const shown = kit.own_games.map(({ title }) => title);
  const rest = kit.presets
    .filter(({ title }) => !shown.includes(title))
    .map(({ id, title }) => h("a", { href: `/workshop/new/${kit.id}?from=${id}` }, `Like ${title}`));
  const tiles = h(
    "ul",
    { class: "tiles game-tiles" },
    tile(BLANK, plus, "An empty board", "Draw a map, list your units, and say how they fight and who wins."),
    kit.own_games.map((own) => tile(own.variant, coverOf({ ...kit, ...own }), own.title, own.blurb)),
  );
  const more = h("p", { class: "row more-templates" }, h("span", { class: "muted" }, "More templates:"), rest);
  return h("div", { class: "stack" }, tiles, rest.length > 0 && more);
}

/** @param {string} title @param {string} about @param {Node | Node[]} body */
const section = (title, about, body) =>
  h("section", { class: "stack" }, h("h2", null, title), about && h("p", { class: "muted" }, about), body);

export async function lobbyPage() {
  /** @type {[Catalogue, { variants: ListedVariant[] }]} */
  const [{ games }, { variants }] = await Promise.all([get("/api/games"), get(`${API}/variants`)]);
  const problem = h("p", { class: "error", role: "alert" });
  const kits = games.filter((game) => game.own_games.length > 0);
  const others = games.filter((game) => !kits.includes(game));
  const rows = variants.map((variant) =>
    variantRow(variant, games.find((game) => game.id === variant.game)),
  );

  /** @param {CheckedDraft} read @param {File} file */
  async function open(read, file) {
    const name = read.name || read.options.title || file.name.split(".")[0].slice(0, 100);
    await edit({ ...read, name });
  }

  return h(
    "div",
    { class: "page workshop lobby" },
    h(
      "header",
      { class: "stack" },
      h("div", { class: "row spread" }, h("h1", null, "Workshop"), fileOpener("Open a file", open, problem)),
      h("p", { class: "muted" }, "Make a battle game, or change one. Try it against a bot, let the lab say whether it is fair, and share it by a link."),
      problem,
    ),
    rows.length > 0 && section("Your games", "", h("ul", { class: "tiles" }, rows)),
    kits.length > 0 &&
      section("Make your own", "Start from an empty board, or from a template that is like your game.", kits.map(kitTiles)),
    others.length > 0 &&
      section("Change a game", "Give it other rules, prices, pieces or maps.", gameTiles(others, (id) => `/workshop/new/${id}`)),
  );
}
