// Waiting for an opponent.

import { ApiError, post, request } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { gameInfo } from "../shell/games.js";
import { navigate, setTitle } from "../shell/router.js";
import { ensurePlayer } from "../shell/session.js";
import { button, field, toast } from "../shell/ui.js";
import { loadoutEditor } from "./loadout.js";
import { clockChoice, clockName, cover, every, form, heading, learnGames } from "./parts.js";

/** @import { Route } from "../types.js" */
/** @import { Ticket } from "./types.js" */

const POLL_MS = 1000;

/**
 * Shows the wait until there is a table, and goes to it.
 * @param {Ticket} first @param {AbortSignal} leaving @param {(problem?: string) => void} giveUp
 */
function wait(first, leaving, giveUp) {
  const done = new AbortController();
  const [elapsed, reach] = [h("p", { class: "elapsed" }), h("p", { class: "muted" })];
  const bot = button("Play a bot instead", () => post("/api/queue/bot").then(draw), {
    class: "primary",
  });
  const offer = h("p", { role: "status" });

  /** Leaving tells of a pairing that came first, so that no opponent waits at a table alone. @param {boolean} follow */
  async function leave(follow) {
    done.abort();
    const { table } = await request("DELETE", "/api/queue");
    if (table && follow) await navigate(`/tables/${table}`, { replace: true });
    else if (table) toast("You were paired as you left. The game is under My games.");
    else giveUp();
  }

  /** @param {Ticket} ticket */
  async function draw(ticket) {
    if (done.signal.aborted) return;
    if (ticket.table) return leave(true);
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

  /** @param {unknown} error */
  function refused(error) {
    if (
      done.signal.aborted ||
      !(error instanceof ApiError) ||
      ![401, 403, 404, 409].includes(error.status)
    )
      throw error;
    done.abort();
    giveUp(error.message);
  }

  leaving.addEventListener("abort", () => leave(false), { signal: done.signal });
  window.addEventListener(
    "pagehide",
    () => fetch("/api/queue", { method: "DELETE", keepalive: true }),
    { signal: done.signal },
  );
  every(POLL_MS, done.signal, () => post("/api/queue/poll").then(draw, refused));
  draw(first);
  return h(
    "div",
    { class: "card stack waiting" },
    h("div", { class: "sonar" }, elapsed),
    h("h2", null, "Looking for an opponent"),
    reach,
    offer,
    h(
      "div",
      { class: "row" },
      bot,
      button("Stop waiting", () => leave(true)),
    ),
  );
}

/** @type {Route["page"]} */
export async function queuePage({ params, query, signal }) {
  const [game, player] = await Promise.all([gameInfo(params.game), ensurePlayer(), learnGames()]);
  setTitle(`${game.title} queue`);
  const editor = await loadoutEditor(game.id);
  const clock = await clockChoice(query.get("clock"));
  const stage = h("div");

  /** @param {string} [problem] */
  function choose(problem) {
    if (problem) toast(problem, "bad");
    fill(stage, choices);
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
