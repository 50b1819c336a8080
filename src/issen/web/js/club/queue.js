// Waiting for an opponent.

import { ApiError, post, request } from "../shell/api.js";
import { clockName } from "../shell/clocks.js";
import { fill, h } from "../shell/dom.js";
import { gameInfo } from "../shell/games.js";
import { navigate, setTitle } from "../shell/router.js";
import { ensurePlayer } from "../shell/session.js";
import { button, field } from "../shell/ui.js";
import { loadoutEditor } from "./loadout.js";
import { clockChoice, cover, every, form, heading, learnGames } from "./parts.js";

/** @import { Route } from "../types.js" */
/** @import { Ticket } from "./types.js" */

const POLL_MS = 1000;
const ANSWER_MS = 8000;
const LOOKING = "Looking for an opponent";
const ELSEWHERE = "Your place in the queue has passed to another tab.";

/**
 * Shows the wait until there is a table, and goes to it.
 * @param {Ticket} first @param {AbortSignal} leaving @param {(problem?: string) => void} giveUp
 */
function wait(first, leaving, giveUp) {
  const done = new AbortController();
  const ticketPath = `/api/queue?joined=${first.joined}`;
  const title = h("h2", { "aria-live": "polite" }, LOOKING);
  const [elapsed, reach] = [h("p", { class: "elapsed" }), h("p", { class: "muted" })];
  const bot = button("Play a bot instead", () => post("/api/queue/bot").then(draw), {
    class: "primary",
  });
  const offer = h("p", { role: "status" });
  let stopping = false;

  /** A ticket that cannot be given back falls silent, and any table it has is announced. */
  function abandon() {
    done.abort();
    fetch(ticketPath, { method: "DELETE", keepalive: true }).catch(() => {});
  }

  /** @param {string} table */
  function goTo(table) {
    abandon();
    return navigate(`/tables/${table}`, { replace: true });
  }

  /** The wait goes on if this fails. Its answer tells of a pairing that came first. */
  async function stop() {
    stopping = true;
    const { table } = await request("DELETE", ticketPath, undefined, ANSWER_MS).finally(
      () => (stopping = false),
    );
    done.abort();
    await (table ? navigate(`/tables/${table}`, { replace: true }) : giveUp());
  }

  /** @param {Ticket} ticket */
  async function draw(ticket) {
    if (done.signal.aborted) return;
    if (ticket.joined > first.joined) return end(ELSEWHERE);
    if (ticket.table) return goTo(ticket.table);
    title.textContent = LOOKING;
    elapsed.textContent = `${Math.floor(ticket.waited / 60)}:${String(ticket.waited % 60).padStart(2, "0")}`;
    const range =
      ticket.reach > 1000
        ? "Any rating"
        : `Rated ${Math.max(0, ticket.points - ticket.reach)} to ${ticket.points + ticket.reach}`;
    reach.textContent = [range, clockName(ticket.clock), ticket.bracket]
      .filter(Boolean)
      .join(" · ");
    bot.hidden = !ticket.bot;
    if (ticket.bot)
      offer.textContent ||= `Nobody yet. Keep waiting, or take on the ${ticket.bot} bot, unrated.`;
  }

  /** Back may bring this very page out of the browser's cache, without its ticket. */
  function hide() {
    abandon();
    giveUp();
  }

  /** @param {string} reason */
  function end(reason) {
    done.abort();
    giveUp(reason);
  }

  /** @param {unknown} error */
  function failed(error) {
    if (!(error instanceof ApiError)) throw error;
    if (done.signal.aborted || stopping) return;
    if (error.status === 404) end(ELSEWHERE);
    else if ([401, 403, 409].includes(error.status)) end(error.message);
    else title.textContent = "The connection is lost. Reconnecting…";
  }

  leaving.addEventListener("abort", abandon, { signal: done.signal });
  window.addEventListener("pagehide", hide, { signal: done.signal });
  every(POLL_MS, done.signal, () => post("/api/queue/poll", {}, ANSWER_MS).then(draw, failed));
  draw(first);
  return h(
    "div",
    { class: "card stack waiting" },
    h("div", { class: "sonar" }, elapsed),
    title,
    reach,
    offer,
    h(
      "div",
      { class: "row" },
      bot,
      button("Stop waiting", stop),
    ),
  );
}

/** @type {Route["page"]} */
export async function queuePage({ params, query, signal }) {
  const [game, player] = await Promise.all([gameInfo(params.game), ensurePlayer(), learnGames()]);
  setTitle(`${game.title} queue`);
  const editor = await loadoutEditor(game.id);
  const clock = await clockChoice(query.get("clock"));
  const stage = h("div", { class: "stack" });

  /** @param {string} [problem] */
  function choose(problem) {
    fill(stage, problem && h("p", { class: "card trouble", role: "alert" }, problem), choices);
  }
  async function join() {
    const ticket = await post("/api/queue", {
      game: game.id,
      clock: Number(clock.value),
      loadout: editor?.value(),
    });
    fill(stage, wait(ticket, signal, choose));
  }
  const choices = h(
    "div",
    { class: "card" },
    form(
      "Find an opponent",
      join,
      field(
        "Shot clock",
        clock,
        "When it runs out, your turn passes with a warning. The third warning loses.",
      ),
      editor && [
        h("p", { class: "muted" }, "You will meet a team of the same size."),
        editor.element,
      ],
    ),
  );
  choose();
  const terms = player.guest
    ? [
        "Guests play unrated. ",
        h("a", { href: "/account" }, "Create an account"),
        " to earn a rank.",
      ]
    : "Standard rules, no hints and no undo. Games between accounts are rated.";
  return h(
    "div",
    { class: "page narrow" },
    h("div", { class: "queue-cover", style: cover(game.id) }),
    heading(`${game.title} queue`, terms),
    stage,
  );
}
