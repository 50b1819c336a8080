// The end of a game: who won, and what to do next.

import { h, refill } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { remember } from "../shell/prefs.js";
import { navigate } from "../shell/router.js";
import { announce, button } from "../shell/ui.js";
import { sound } from "./sound.js";
import { recordLink } from "./toolbar.js";

/** @import { Result, TableData } from "../types.js" */
/** @import { LiveTable } from "./table.js" */

/** The one seat that the reader played. @param {TableData} data */
const readerOf = ({ mine }) => (mine.length === 1 ? mine[0] : null);

/** @param {string} words */
const sentence = (words) => `${words.charAt(0).toUpperCase()}${words.slice(1).replace(/\.$/, "")}.`;

/** @param {TableData} data @param {Result} result */
function verdict(data, { winner, aborted }) {
  const reader = readerOf(data);
  if (aborted) return "Called off";
  if (reader !== null && data.seats[reader].out) return "Defeat";
  if (winner === null) return "Draw";
  if (reader !== null) return reader === winner ? "Victory" : "Defeat";
  return `Victory for ${data.seats[winner].name}`;
}

/** How a seat that is out came to leave. @param {LiveTable} table @param {number} seat */
function departure({ feed, data }, seat) {
  if (feed.log.some((entry) => entry.kind === "resign" && entry.seat === seat)) return "resigned";
  return data.seats[seat].warnings > 0 ? "ran out of time" : "left the game";
}

/** Who won and why, said to the reader. @param {LiveTable} table @param {Result} result */
function account(table, { winner, reason, by }) {
  const { seats, scene } = table.feed.latest;
  const reader = readerOf(table.data);
  const left = seats.flatMap(({ name, out }, seat) =>
    out ? [`${seat === reader ? "you" : name} ${departure(table, seat)}`] : [],
  );
  const byRules = reader === null ? scene.ending?.why : scene.ending?.why_for_me;
  const said = by === "resignation" || by === "timeout" ? left.length > 0 : false;
  // The rules know nothing of who left, so a seat that is out may lead by them.
  const passedOver = left.length > 0 && /still playing|had left/.test(reason);
  const why = by === "rules" && !passedOver ? byRules || reason : !said && reason;
  const won = reader !== null && winner !== null && winner !== reader;
  return [won && `${seats[winner].name} (${seats[winner].label}) won`, why, ...left]
    .filter((words) => typeof words === "string" && words)
    .map((words) => sentence(String(words)))
    .join(" ");
}

/** The winner first, then the rest by score. @param {TableData} data @param {Result} result */
function standings(data, { winner, aborted }) {
  const score = data.scene.ending?.score;
  if (aborted || !score) return null;
  /** @param {number} seat */
  const tier = (seat) => (seat === winner ? 0 : data.seats[seat].out ? 2 : 1);
  const rows = [...data.seats.keys()]
    .sort((a, b) => tier(a) - tier(b) || score.by_seat[b] - score.by_seat[a])
    .map((seat) => {
      const { name, label, out } = data.seats[seat];
      const who = [seat === readerOf(data) ? "you" : data.mine.includes(seat) || label, out && "out"];
      return h(
        "tr",
        { class: [`seat-${seat}`, seat === winner && "winner"] },
        h(
          "th",
          { scope: "row" },
          h("span", { class: "emblem" }),
          ` ${name} `,
          h("small", null, who.filter((word) => typeof word === "string").join(", ")),
        ),
        h("td", null, score.by_seat[seat]),
      );
    });
  return h("table", { class: "standings" }, h("caption", null, score.what), h("tbody", null, rows));
}

/** @param {LiveTable} table */
function rematchControl(table) {
  const { rematch, can, mine } = table.data;
  if (rematch?.table)
    return h(
      "a",
      { class: "button primary", href: `/tables/${rematch.table}` },
      icon("rematch"),
      "Go to the rematch",
    );
  if (rematch?.seats.some((seat) => mine.includes(seat)))
    return h("p", { class: "muted" }, "You have asked for a rematch.");
  return (
    can.rematch &&
    button(
      [icon("rematch"), rematch ? "Accept the rematch" : "Rematch"],
      () => table.feed.command("/rematch"),
      { class: "primary" },
    )
  );
}

/** What this game had and a rematch has not. @param {TableData} data */
function rematchTerms({ can, rematch, rated, extra }) {
  if (!can.rematch || rematch?.table) return null;
  const words = extra.wager ? "A rematch has no stake." : rated && "A rematch is unrated.";
  return words && h("p", { class: "muted small" }, words);
}

/** @param {LiveTable} table @param {() => Promise<void>} review */
export function ending(table, review) {
  const element = h("section", { class: "card stack result attention", "aria-label": "Result" });
  let over = table.data.result !== null;
  let rematched = Boolean(table.data.rematch?.table);

  /** @param {Result} result */
  function proclaim(result) {
    const words = verdict(table.data, result);
    announce(`${words}. ${account(table, result)}`);
    if (result.aborted) return;
    const lost = table.data.mine.length === 1 && table.data.mine[0] !== result.winner;
    sound(lost || result.winner === null ? "ended" : "won");
    if (table.data.mine.length > 0) remember(table.tipsKey, false);
    const banner = h(
      "div",
      { class: ["proclamation", lost && "lost"], onanimationend: () => banner.remove() },
      words,
    );
    table.stage.element.append(banner);
  }

  function update() {
    const { data } = table;
    const { result, rematch, can } = data;
    element.hidden = !result;
    if (!result) return;
    const { playtest } = data.extra;
    const newGame = playtest ? `/variants/${playtest.variant}` : `/new/${table.game.id}`;
    refill(element, [result, rematch, can], () => [
      h("h2", null, verdict(data, result)),
      h("p", { class: "reason" }, account(table, result)),
      standings(table.feed.latest, result),
      h(
        "div",
        { class: "next" },
        rematchControl(table),
        !result.aborted && table.feed.log.length > 1 && button([icon("chart"), "Review"], review),
        h("a", { class: "button", href: newGame }, icon("plus"), "New game"),
        can.record && recordLink(table),
      ),
      rematchTerms(data),
    ]);
    if (!over) proclaim(result);
    over = true;
    if (rematch?.table && !rematched && (data.mine.length > 0 || data.host))
      navigate(`/tables/${rematch.table}`);
    rematched = Boolean(rematch?.table);
  }

  return { element, update };
}
