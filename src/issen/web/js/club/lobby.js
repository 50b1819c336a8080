// Who is looking for a game, and the player's own games.

import { get } from "../shell/api.js";
import { clockName } from "../shell/clocks.js";
import { fill, h } from "../shell/dom.js";
import { gameTiles } from "../shell/games.js";
import { me } from "../shell/session.js";
import { button, dialog } from "../shell/ui.js";
import { refreshMember } from "./member.js";
import {
  entries,
  entry,
  heading,
  joined,
  learnGames,
  linkButton,
  person,
  relative,
  section,
  titleOf,
  watch,
} from "./parts.js";
import { history } from "./profile.js";
import { stakeLine } from "./stake.js";

/** @import { Route } from "../types.js" */
/** @import { Listing, Lobby, OwnGames, Wager } from "./types.js" */

const POLL_MS = 3000;

/** A shared game goes by its own name. @param {Listing} table */
const nameOf = ({ game, variant, playtest }) => (playtest ? variant : titleOf(game));

/** @param {Listing} table */
function facts(table) {
  const once = [
    ...new Map(table.seated.map((one, seat) => ["id" in one ? one.id : seat, one])).values(),
  ];
  return [
    joined(once.map(person), table.open_seats ? ", " : " v "),
    once.length < table.seated.length && "One screen",
    clockName(table.clock),
    table.rated && "Rated",
    table.bracket,
    table.playtest ? "Playtest" : table.practice ? "Practice" : !table.standard && "House rules",
  ];
}

/** @param {Wager} wager @param {string | number | undefined} playerId */
function wagerEntry(wager, playerId) {
  const answered = wager.status === "answered" && wager.host.id === playerId;
  return entry(
    wager.game,
    [titleOf(wager.game), " · ", stakeLine(wager)],
    [person(wager.host), wager.host.stake?.name, clockName(wager.clock), wager.shortfall],
    linkButton(
      `/wagers/${wager.id}`,
      answered ? "See the answer" : "See the offer",
      answered ? "small primary" : "small",
    ),
  );
}

/** @type {Route["page"]} */
export async function lobbyPage({ signal }) {
  const [player, { games: offered }] = await Promise.all([me(), get("/api/games"), learnGames()]);
  const lists = h("div", { class: "stack sections" });

  /** @param {Lobby} lobby */
  function draw({ open, live, wagers, queues }) {
    const pools = queues.map(({ game, clock, bracket, players }) =>
      entry(
        game,
        titleOf(game),
        [`${players} in the queue`, clockName(clock), bracket],
        linkButton(`/queue/${game}?clock=${clock}`, "Join the queue", "small primary"),
      ),
    );
    const seats = open.map((table) => {
      const own = table.seated.some((one) => "id" in one && one.id === player?.id);
      const link = linkButton(
        `/tables/${table.id}`,
        own ? "Your table" : "Join",
        own ? "small" : "small primary",
      );
      return entry(
        table.game,
        nameOf(table),
        [...facts(table), table.open_seats > 1 && `${table.open_seats} seats free`],
        link,
      );
    });
    const games = live.map((table) =>
      entry(
        table.game,
        nameOf(table),
        facts(table),
        linkButton(`/tables/${table.id}`, "Watch", "small"),
      ),
    );
    fill(
      lists,
      section(
        "Open tables",
        entries(
          [...pools, ...seats],
          "Nobody is waiting. Join a queue, or open a table of your own.",
        ),
      ),
      wagers.length > 0 &&
        section(
          "Stakes on offer",
          entries(
            wagers.map((wager) => wagerEntry(wager, player?.id)),
            "",
          ),
        ),
      games.length > 0 && section("Being played", entries(games, "")),
    );
  }

  await watch("/api/lobby", POLL_MS, signal, draw);
  return h(
    "div",
    { class: "page narrow" },
    heading(
      "Lobby",
      "Sit down at an open table, or let the queue find your match.",
      button(
        "Open a table",
        () =>
          dialog(
            "Open a table of…",
            gameTiles(offered, (id) => `/new/${id}?others=open`),
            { wide: true },
          ),
        { class: "primary" },
      ),
    ),
    lists,
    section(
      "Queue for a rated game",
      gameTiles(offered, (id) => `/queue/${id}`),
    ),
  );
}

/** @param {Listing} table */
function ownEntry(table) {
  const due = table.open_seats ? "Waiting for a player" : `Last move ${relative(table.active_at)}`;
  const link = linkButton(
    `/tables/${table.id}`,
    table.my_turn ? "Play" : "Open",
    table.my_turn ? "small primary" : "small",
  );
  return entry(table.game, nameOf(table), [...facts(table), due], link);
}

/** @param {Listing} table */
function rematchEntry(table) {
  const link = linkButton(`/tables/${table.id}`, "See the offer", "small primary");
  return entry(table.game, nameOf(table), facts({ ...table, rated: false }), link);
}

/** @type {Route["page"]} */
export async function minePage({ signal }) {
  const [player] = await Promise.all([me(), learnGames()]);
  const page = h("div", { class: "page narrow" });
  const top = heading(
    "My games",
    "Every game is saved move by move, so a long one can take days.",
    linkButton("/", "New game"),
  );

  /** @param {OwnGames} mine */
  async function draw({ tables, rematches, wagers }) {
    const [profile] = await Promise.all([
      player && get(`/api/profiles/${player.id}`),
      refreshMember(),
    ]);
    const waiting = tables.filter((table) => !table.my_turn);
    fill(
      page,
      top,
      section(
        "Your turn",
        entries(
          tables.filter((table) => table.my_turn).map(ownEntry),
          "No game is waiting for you.",
        ),
      ),
      rematches.length > 0 &&
        section("Rematches on offer", entries(rematches.map(rematchEntry), "")),
      waiting.length > 0 && section("Their turn", entries(waiting.map(ownEntry), "")),
      wagers.length > 0 &&
        section(
          "Stakes on offer",
          entries(
            wagers.map((wager) => wagerEntry(wager, player?.id)),
            "",
          ),
        ),
      profile?.history.length > 0 && section("Finished", history(profile)),
    );
  }

  await (player
    ? watch("/api/club/games", POLL_MS, signal, draw)
    : draw({ tables: [], rematches: [], wagers: [] }));
  return page;
}
