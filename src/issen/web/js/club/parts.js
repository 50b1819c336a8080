// Small pieces that the club's pages share.

import { ApiError, get } from "../shell/api.js";
import { clockName } from "../shell/clocks.js";
import { h } from "../shell/dom.js";
import { fullestFirst } from "../shell/games.js";
import { messageOf, select } from "../shell/ui.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Catalogue } from "../types.js" */
/** @import { Earnings } from "./types.js" */

const USUAL_CLOCK = 90;

/** A choice among the server's shot clocks. @param {string | null} [chosen] */
export async function clockChoice(chosen) {
  /** @type {Catalogue} */
  const { clocks } = await get("/api/games");
  return select(
    clocks.map((seconds) => [String(seconds), clockName(seconds)]),
    chosen ?? String(USUAL_CLOCK),
  );
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} change */
export const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/** @param {number | string} amount */
export function mina(amount) {
  return h(
    "span",
    { class: "mina" },
    amount.toLocaleString(),
    h("span", { class: "sr-only" }, " Mina"),
  );
}

/** @param {{ name: string, id?: string | null, title?: string | null }} who */
export function person(who) {
  if (!who.id) return h("span", null, who.name);
  return h(
    "span",
    { class: "person" },
    h("a", { href: `/players/${who.id}` }, who.name),
    who.title && [" ", h("em", { class: "honorific" }, who.title)],
  );
}

/** @param {Child[]} parts @param {string} separator */
export const joined = (parts, separator) =>
  h("span", null, ...parts.flatMap((part, at) => (at ? [separator, part] : [part])));

/** @param {Earnings} earnings */
export function ratingChange({ points_before: before, points_after: after }) {
  if (before === null || after === null) return null;
  return h(
    "span",
    {
      class: ["rating-change", after < before ? "down" : "up"],
      title: `Rating ${before} to ${after}`,
    },
    signed(after - before),
  );
}

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** A moment as "3 hours ago" or "in 2 days". @param {number} seconds Since 1970. */
export function relative(seconds) {
  const ahead = seconds - Date.now() / 1000;
  if (ahead <= 0 && ahead > -60) return "just now";
  const [unit, size] = UNITS.find(([, size]) => Math.abs(ahead) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat("en").format(Math.trunc(ahead / size), unit);
}

/** @param {string} title @param {Child} lead @param {Child[]} actions */
export function heading(title, lead, ...actions) {
  return h(
    "div",
    { class: "row spread" },
    h(
      "div",
      { class: "club-heading" },
      h("h1", null, title),
      lead && h("p", { class: "muted" }, lead),
    ),
    h("div", { class: "row" }, ...actions),
  );
}

/** @param {string} title @param {Child[]} body */
export const section = (title, ...body) =>
  h("section", { class: "stack" }, h("h2", null, title), ...body);

/** @param {string} text */
export const empty = (text) => h("p", { class: "empty" }, text);

/** @param {string} href @param {Child} label @param {string} [kind] */
export const linkButton = (href, label, kind) => h("a", { href, class: ["button", kind] }, label);

/** A line of a list of games. @param {string} game @param {Child} title @param {Child[]} facts @param {Child[]} end */
export function entry(game, title, facts, ...end) {
  return h(
    "li",
    { class: "listing" },
    h("span", { class: "listing-cover", style: cover(game) }),
    h(
      "div",
      { class: "listing-text" },
      h("strong", null, title),
      h("span", { class: "muted small" }, joined(facts.filter(Boolean), " · ")),
    ),
    h("div", { class: "row listing-end" }, ...end),
  );
}

/** @param {Node[]} items @param {string} otherwise */
export const entries = (items, otherwise) =>
  items.length ? h("ul", { class: "listings" }, items) : empty(otherwise);

/** @type {Set<string>} */
const covers = new Set();
/** @type {Map<string, string>} */
export const titles = new Map();

/** Learns the games' titles, which `titleOf` then knows. */
export async function learnGames() {
  if (titles.size) return;
  for (const game of fullestFirst((await get("/api/games")).games)) {
    titles.set(game.id, game.title);
    if (game.files.includes("cover.svg")) covers.add(game.id);
  }
}

/** A game's picture, as a background. @param {string} game */
export const cover = (game) => ({
  "background-image": `url("${covers.has(game) ? `/games/${game}` : "/static/img"}/cover.svg")`,
});

/** @param {string} game */
export const titleOf = (game) => titles.get(game) ?? game;

/** A form that shows what its work throws. @param {string} submit @param {() => Promise<unknown>} work @param {Child[]} fields */
export function form(submit, work, ...fields) {
  const problem = h("p", { class: "error", role: "alert" });
  const send = h("button", { class: "button primary" }, submit);
  async function onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    send.disabled = true;
    problem.textContent = "";
    await work().catch((error) => (problem.textContent = messageOf(error)));
    send.disabled = false;
    if (problem.textContent) problem.scrollIntoView({ block: "nearest" });
  }
  return h("form", { class: "stack", onsubmit }, ...fields, problem, h("div", null, send));
}

/**
 * Repeats some work until the signal aborts. A server that is away for a moment is asked again.
 * @param {number} ms @param {AbortSignal} signal @param {() => Promise<unknown>} work
 */
export async function every(ms, signal, work) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, ms));
    if (signal.aborted) return;
    await work().catch((error) => {
      if (!(error instanceof ApiError)) throw error;
    });
  }
}

/**
 * Draws what an address answers, now and whenever that changes.
 * @param {string} path @param {number} ms @param {AbortSignal} signal @param {(answer: any) => unknown} draw
 * @returns {Promise<() => Promise<void>>} Asks at once.
 */
export async function watch(path, ms, signal, draw) {
  let drawn = "";
  async function refresh() {
    const answer = await get(path);
    const text = JSON.stringify(answer);
    if (text === drawn || signal.aborted) return;
    drawn = text;
    await draw(answer);
  }
  await refresh();
  every(ms, signal, refresh);
  return refresh;
}
