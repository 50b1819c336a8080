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

/** @param {TableData} data @param {Result} result */
function verdict({ seats, mine }, { winner, aborted }) {
  if (aborted) return "Called off";
  if (mine.length === 1 && seats[mine[0]].out) return "Defeat";
  if (winner === null) return "Draw";
  if (mine.length === 1) return mine[0] === winner ? "Victory" : "Defeat";
  return `Victory for ${seats[winner].name}`;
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
    announce(`${words}. ${result.reason}`);
    if (result.aborted) return;
    const lost = table.data.mine.length === 1 && table.data.mine[0] !== result.winner;
    sound(lost || result.winner === null ? "ended" : "won");
    if (table.data.mine.length > 0) remember(`tips.${table.game.id}`, false);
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
    refill(element, [result, rematch, can], () => [
      h("h2", null, verdict(data, result)),
      h("p", { class: "reason" }, result.reason),
      h(
        "div",
        { class: "next" },
        rematchControl(table),
        !result.aborted && table.feed.log.length > 1 && button([icon("chart"), "Review"], review),
        h("a", { class: "button", href: `/new/${table.game.id}` }, icon("plus"), "New game"),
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
