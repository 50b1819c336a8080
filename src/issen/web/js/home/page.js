// The home page: games to continue, and games to start.

import { learnLink } from "../lessons/progress.js";
import { get, post } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { coverOf, fullestFirst, offersOf } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { navigate } from "../shell/router.js";
import { ensurePlayer, me } from "../shell/session.js";
import { button, fileButton } from "../shell/ui.js";
import { openStartDialog } from "./start.js";

/** @import { Catalogue, GameSummary, TableSummary } from "../types.js" */

const MOST_TO_CONTINUE = 6;

/** @param {import("../shell/games.js").Offer} game @param {Catalogue} catalogue */
function gameCard(game, catalogue) {
  const counts = [game, ...game.presets].map((version) => version.seat_names.length);
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  return h(
    "li",
    { class: "game-card" },
    coverOf(game),
    h(
      "div",
      { class: "about" },
      h("h3", null, game.title),
      h("p", { class: "muted" }, game.blurb),
      h(
        "div",
        { class: "row" },
        h("span", { class: "tag" }, icon("clock"), `${game.minutes} min`),
        h(
          "span",
          { class: "tag" },
          icon("people"),
          fewest === most ? most : `${fewest}–${most}`,
          h("span", { class: "sr-only" }, " players"),
        ),
        learnLink(game, "Learn"),
        button("Play", () => openStartDialog(game, catalogue), {
          class: "primary play",
          "aria-label": `Play ${game.title}`,
        }),
      ),
    ),
  );
}

/** @param {GameSummary} kit */
function makerCard(kit) {
  return h(
    "li",
    { class: "game-card" },
    coverOf({ ...kit, cover: "covers/make-your-own.svg" }),
    h(
      "div",
      { class: "about" },
      h("h3", null, "Make your own"),
      h(
        "p",
        { class: "muted" },
        "Your board, your units and your rules, with no programming. Then play it, and let the bots test it.",
      ),
      h(
        "div",
        { class: "row" },
        h(
          "a",
          { class: "button gold play", href: `/workshop/new/${kit.id}?from=blank`, "aria-label": "Make your own" },
          "Make",
        ),
      ),
    ),
  );
}

/** @param {TableSummary} table @param {Catalogue} catalogue */
function tableCard({ id, game, title, variant, players, mine, my_turn, status }, { games }) {
  const known = games.find((each) => each.id === game);
  const others = players.filter((name, seat) => name && !mine.includes(seat));
  const company =
    status === "waiting"
      ? "Waiting for players"
      : others.length === 0
        ? "On this screen"
        : `${mine.length > 0 ? "Against" : "Watching"} ${others.join(", ")}`;
  return h(
    "li",
    null,
    h(
      "a",
      { class: "table-card", href: `/tables/${id}` },
      coverOf(known),
      h("span", null, h("b", null, (known?.own_games.length && variant) || title), h("small", { class: "muted" }, company)),
      my_turn && h("span", { class: "tag gold" }, "Your turn"),
    ),
  );
}

/** @param {File} file */
async function loadRecord(file) {
  await ensurePlayer();
  const table = await post("/api/records", file);
  await navigate(`/tables/${table.id}`);
}

/** @returns {Promise<TableSummary[]>} */
async function unfinishedTables() {
  /** @type {TableSummary[]} */
  const tables = (await me()) ? (await get("/api/me/tables")).tables : [];
  return tables
    .filter((table) => table.status !== "finished")
    .sort((a, b) => Number(b.my_turn) - Number(a.my_turn) || b.active_at - a.active_at);
}

export async function homePage() {
  /** @type {[Catalogue, TableSummary[]]} */
  const [catalogue, tables] = await Promise.all([get("/api/games"), unfinishedTables()]);
  const cards = tables.map((table) => tableCard(table, catalogue));
  return h(
    "div",
    { class: "home" },
    h(
      "div",
      { class: "hero" },
      h(
        "div",
        { class: "page" },
        h("h1", null, "Issen he! ", h("span", null, "To battle.")),
        h(
          "p",
          null,
          "Battle games by amateur designers. Play a bot, a friend beside you, or anyone with the link.",
        ),
      ),
    ),
    h(
      "div",
      { class: "page" },
      cards.length > 0 && [
        h("h2", null, "Continue"),
        h("ul", { class: "tiles tables" }, cards.slice(0, MOST_TO_CONTINUE)),
      ],
      cards.length > MOST_TO_CONTINUE &&
        h(
          "details",
          null,
          h("summary", null, `${cards.length - MOST_TO_CONTINUE} more`),
          h("ul", { class: "tiles tables" }, cards.slice(MOST_TO_CONTINUE)),
        ),
      h("h2", { class: cards.length === 0 && "sr-only" }, "Choose a game"),
      h(
        "ul",
        { class: "tiles games" },
        fullestFirst(catalogue.games)
          .flatMap(offersOf)
          .map((game) => gameCard(game, catalogue)),
        catalogue.games.filter((game) => game.own_games.length > 0).map(makerCard),
      ),
      h(
        "div",
        { class: "row spread" },
        fileButton([icon("upload"), "Load a record"], loadRecord),
        !catalogue.compiled &&
          h(
            "p",
            { class: "muted small" },
            "This server runs without its compiled engine, so its bots are weaker.",
          ),
      ),
    ),
  );
}
