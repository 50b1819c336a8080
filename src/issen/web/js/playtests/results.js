// What a designer learns from playtests, version by version.

import { relative } from "../club/parts.js";
import { get } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { setTitle } from "../shell/router.js";
import { shareLink } from "../shell/share.js";
import { button, messageOf } from "../shell/ui.js";
import { API, counted, reportButton, sharedGame } from "./parts.js";
import { COMPANY, inMinutes, totalsTable } from "./totals.js";

/** @import { GivenUp, Note, PlayedGame, Results, VersionResults } from "../openapi.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Route } from "../types.js" */

const SHEETS = { summary: "Totals", games: "Games", notes: "Notes" };
const REFRESH_MS = 15_000;

/** @param {Child} main @param {(string | false | null)[]} facts @param {Child[]} actions */
const line = (main, facts, ...actions) =>
  h(
    "li",
    null,
    h("div", null, main, h("p", { class: "muted small" }, facts.filter(Boolean).join(" · "))),
    h("div", { class: "row" }, ...actions),
  );

/** @param {string} href @param {Child} label */
const opener = (href, label) => h("a", { class: "button small", href }, label);

/** @param {Note} note */
const noteLine = ({ id, table, author, side, company, text, pinned, at }) =>
  line(
    h("blockquote", null, text),
    [`${author}, playing ${side}`, COMPANY[company], relative(at)],
    opener(`/playtests/${table}?note=${id}`, pinned ? [icon("pin"), "See the position"] : "See the game"),
    reportButton("Report this note", `${API}/tables/${table}/notes/${id}`),
  );

/** @param {GivenUp} game @param {string} turnName */
const givenUpLine = ({ table, company, how, length, at }, turnName) =>
  line(
    h("p", null, how, length && ` in ${turnName} ${length}`),
    [COMPANY[company], relative(at)],
    opener(`/playtests/${table}`, "See where"),
  );

/** @param {PlayedGame} game @param {string[]} sides @param {string} turnName */
function gameLine({ table, players, winner, ending, length, minutes, at }, sides, turnName) {
  const seated = players.map((player, seat) => `${player} (${sides[seat]})`);
  return line(
    h("p", null, h("b", null, winner === null ? "A draw" : `Won by ${sides[winner]}`), `. ${ending}.`),
    [seated.join(" v "), length !== null && counted(length, turnName), minutes !== null && `${inMinutes(minutes)} min`, relative(at)],
    opener(`/playtests/${table}`, "Replay"),
  );
}

/** @param {string} title @param {HTMLElement[]} lines @param {boolean} open */
const list = (title, lines, open) =>
  lines.length > 0 &&
  h(
    "details",
    { open, "data-key": title },
    h("summary", null, h("b", null, title), " ", h("span", { class: "tag" }, lines.length)),
    h("ul", { class: "playtest-lines" }, lines),
  );

/** @param {VersionResults} found @param {string} turnName */
function versionCard(found, turnName) {
  const { version, label, summary, shared, totals, lab, playing, notes_held: held } = found;
  const played = totals.some(({ company }) => company !== "lab");
  const remarks = [
    !played && "Nobody has finished a game of this version yet.",
    playing > 0 && `${counted(playing, "game")} ${playing === 1 ? "is" : "are"} being played.`,
    held > 0 && `${counted(held, "more note")} will show once play is over, so that nothing is given away.`,
    played && !lab && "Run the lab on this version to see the bots beside the people.",
  ].filter(Boolean);
  return h(
    "section",
    { class: "card stack", "aria-label": `Version ${version}`, "data-version": version },
    h(
      "div",
      null,
      h("h2", null, `Version ${version}`, label && `: ${label}`, " ", shared && h("span", { class: "tag gold" }, "Shared now")),
      summary && h("p", { class: "muted small" }, summary),
    ),
    remarks.length > 0 && h("p", null, remarks.join(" ")),
    totals.length > 0 && totalsTable(found, turnName),
    lab && h("p", { class: "muted small" }, `The lab: ${lab.basis}`),
    list("Notes", found.notes.map(noteLine), true),
    list("Given up", found.given_up.map((game) => givenUpLine(game, turnName)), true),
    list("Latest games", found.games.map((game) => gameLine(game, found.sides, turnName)), false),
  );
}

/** @param {string} id @param {Results} results */
function drawn(id, { versions, turn_name, cut_short }) {
  if (versions.length === 0)
    return h("p", { class: "empty" }, "Share your game, and what its players do and say will gather here.");
  const cards = versions.map((each) => versionCard(each, turn_name));
  if (!versions.some(({ games, given_up, notes }) => games.length + given_up.length + notes.length))
    return [
      h("p", null, "Send this link to people. Every game that they open from it counts here, with their ratings and notes."),
      shareLink("Link for playtesters", `/variants/${id}`),
      cards,
    ];
  const sheets = Object.entries(SHEETS).map(([name, label]) =>
    h("a", { class: "button small", href: `${API}/games/${id}/${name}.csv`, download: true }, icon("download"), `${label} CSV`),
  );
  return [
    h("div", { class: "row" }, sheets),
    cards,
    h(
      "p",
      { class: "muted small" },
      "A side's share is of the games that had a winner, and its bar is a 95% interval. It takes about 100 games to know a share within 10 points, and more if the same few people play them. Minutes and length are medians of the games that were played to their end.",
      cut_short && " Only the latest games and notes are counted.",
    ),
  ];
}

/**
 * It keeps up with new games for as long as it is in view.
 * @param {string} id The variant's. @param {AbortSignal} signal
 */
export function resultsPane(id, signal) {
  const element = h("div", { class: "stack playtest-results" }, h("p", { class: "muted" }, "Loading…"));
  let shown = "";

  async function refresh() {
    try {
      const results = await get(`${API}/games/${encodeURIComponent(id)}/results`);
      if (shown !== (shown = JSON.stringify(results))) redraw(results);
    } catch (error) {
      const again = button("Try again", refresh, { class: "small" });
      if (!shown) fill(element, h("p", { class: "row error", role: "alert" }, messageOf(error), again));
    }
  }

  /** What the designer has opened or folded stays so. @param {Results} results */
  function redraw(results) {
    const folds = () =>
      [...element.querySelectorAll("details")].map((fold) => ({
        fold,
        name: `${fold.parentElement?.dataset.version} ${fold.dataset.key}`,
      }));
    const before = new Map(folds().map(({ fold, name }) => [name, fold.open]));
    fill(element, drawn(id, results));
    for (const { fold, name } of folds()) fold.open = before.get(name) ?? fold.open;
  }

  const look = () => void (!document.hidden && element.offsetParent && refresh());
  const timer = setInterval(look, REFRESH_MS);
  const watcher = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && refresh());
  watcher.observe(element);
  document.addEventListener("visibilitychange", look, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    watcher.disconnect();
  });
  return element;
}

/** @type {Route["page"]} */
export async function resultsPage({ params, signal }) {
  const { id, name } = await sharedGame(params.id);
  setTitle(`Playtests of ${name}`);
  return h(
    "div",
    { class: "page playtests-page" },
    h(
      "header",
      { class: "row spread" },
      h("div", null, h("p", { class: "eyebrow" }, "Playtests"), h("h1", null, name)),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button", href: `/variants/${id}` }, icon("eye"), "Its page"),
        h("a", { class: "button", href: `/workshop/${id}` }, icon("sliders"), "Edit"),
      ),
    ),
    resultsPane(id, signal),
  );
}
