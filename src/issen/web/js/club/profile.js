// Leaderboards, and one player's ranks and history.

import { get } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { setTitle } from "../shell/router.js";
import { me } from "../shell/session.js";
import { button } from "../shell/ui.js";
import { shelves, tile } from "./items.js";
import {
  capital,
  cover,
  empty,
  entries,
  entry,
  heading,
  joined,
  learnGames,
  linkButton,
  mina,
  person,
  ratingChange,
  relative,
  section,
  signed,
  titleOf,
  titles,
} from "./parts.js";

/** @import { Route } from "../types.js" */
/** @import { Leader, Leaderboards, PastGame, Profile, Standing } from "./types.js" */

/** @param {Standing} standing */
const tally = ({ wins, draws, losses }) => `${wins} won, ${draws} drawn, ${losses} lost`;

/** @param {PastGame} past */
function pastEntry(past) {
  const opponents =
    past.opponents.length > 0 && h("span", null, "v ", joined(past.opponents.map(person), ", "));
  return entry(
    past.game,
    [
      h("span", { class: `outcome ${past.outcome}` }, capital(past.outcome)),
      " ",
      titleOf(past.game),
    ],
    [opponents, capital(past.reason), relative(past.at)],
    ratingChange(past),
    past.mina > 0 && mina(signed(past.mina)),
    linkButton(`/tables/${past.table}`, "Replay", "small"),
  );
}

/** @param {Profile} profile */
export function history(profile) {
  const list = entries(profile.history.map(pastEntry), "No finished games yet.");
  let { older } = profile;
  async function loadMore() {
    /** @type {Profile} */
    const next = await get(`/api/profiles/${profile.id}?before=${older}`);
    list.append(...next.history.map(pastEntry));
    older = next.older;
    more.hidden = !older;
  }
  const more = button("Older games", loadMore, { hidden: !older });
  return [list, more];
}

/** @type {Route["page"]} */
export async function profilePage({ params }) {
  /** @type {[Profile, void]} */
  const [profile] = await Promise.all([
    get(`/api/profiles/${encodeURIComponent(params.id)}`),
    learnGames(),
  ]);
  setTitle(profile.name);
  const ranks = profile.standings.map((standing) =>
    h(
      "li",
      { class: "card rank-card" },
      h("a", { class: "eyebrow", href: `/ranks/${standing.game}` }, titleOf(standing.game)),
      h(
        "p",
        { class: "row spread" },
        h("strong", null, standing.rank),
        h("span", { class: "points" }, standing.points),
      ),
      h("p", { class: "muted small" }, tally(standing)),
    ),
  );
  return h(
    "div",
    { class: "page narrow" },
    heading(
      profile.name,
      profile.title ? h("em", { class: "honorific" }, profile.title) : profile.guest && "A guest",
    ),
    ranks.length ? h("ul", { class: "tiles" }, ranks) : empty("No rated games yet."),
    section("History", history(profile)),
    shelves(
      profile.showcase,
      (copy) =>
        tile({ ...copy, description: "" }, h("span", { class: "tag" }, `No. ${copy.serial}`)),
      true,
    ),
  );
}

/** @param {Leader[]} leaders @param {string | number | undefined} playerId */
function standings(leaders, playerId) {
  if (!leaders.length) return empty("Nobody is rated yet. The first win takes the lead.");
  const rows = leaders.map((leader, at) =>
    h(
      "tr",
      { class: "id" in leader.player && leader.player.id === playerId && "own" },
      h("td", { class: "place" }, at + 1),
      h("td", null, person(leader.player), h("div", { class: "muted small" }, tally(leader))),
      h(
        "td",
        { class: "figure" },
        h("span", { class: "points" }, leader.points),
        h("div", { class: "muted small" }, leader.rank),
      ),
    ),
  );
  const head = h(
    "tr",
    null,
    h("th", null, "No."),
    h("th", null, "Player"),
    h("th", { class: "figure" }, "Rating"),
  );
  return h("table", { class: "data leaders" }, h("thead", null, head), h("tbody", null, rows));
}

/** @type {Route["page"]} */
export async function ranksPage({ params }) {
  const path = params.game
    ? `/api/leaderboards/${encodeURIComponent(params.game)}`
    : "/api/leaderboards";
  const [answer, player] = await Promise.all([get(path), me(), learnGames()]);
  /** @type {Leaderboards} */
  const { ranks, boards } = answer;
  const order = [...titles.keys()];
  boards.sort((a, b) => order.indexOf(a.game) - order.indexOf(b.game));
  const cards = boards.map(({ game, leaders }) =>
    h(
      "li",
      { class: "card stack" },
      h("div", { class: "board-cover", style: cover(game) }),
      h(
        "div",
        { class: "row spread" },
        h("h2", null, h("a", { href: `/ranks/${game}` }, titleOf(game))),
        linkButton(`/queue/${game}`, "Queue", "small"),
      ),
      standings(leaders, player?.id),
    ),
  );
  const ladder = ranks.map(({ name, points }) =>
    h(
      "li",
      null,
      h("strong", null, name),
      h("span", { class: "muted small" }, points ? `from ${points}` : "to start"),
    ),
  );
  return h(
    "div",
    { class: ["page", params.game && "narrow"] },
    heading(
      "Ranks",
      "Each game has its own rating, which moves when accounts meet in the queue or at a rated table.",
    ),
    h("ol", { class: "ladder" }, ladder),
    h("ul", { class: "tiles boards" }, cards),
  );
}
