// What needs the player's attention beside the game: open seats, offers, and a lost connection.

import { extensions } from "../extensions.js";
import { post } from "../shell/api.js";
import { h, refill } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { show } from "../shell/router.js";
import { ensurePlayer } from "../shell/session.js";
import { button } from "../shell/ui.js";

/** @import { LiveTable } from "./table.js" */

/** The table's address, with a button that copies it. */
export function shareLink() {
  const address = h("input", {
    type: "text",
    readonly: true,
    value: location.origin + location.pathname,
    "aria-label": "Link to this table",
  });
  const copy = button([icon("link"), "Copy"], async () => {
    address.select();
    // Plain HTTP has no clipboard API.
    if (navigator.clipboard) await navigator.clipboard.writeText(address.value);
    else if (!document.execCommand("copy")) return;
    copy.replaceChildren(icon("check"), "Copied");
  });
  return h("div", { class: "say" }, address, copy);
}

/** @param {LiveTable} table */
async function join(table) {
  await ensurePlayer();
  const body = {};
  for (const extension of extensions) {
    const more = await extension.beforeJoin?.(table);
    if (more === null) return;
    Object.assign(body, more);
  }
  await post(`/api/tables/${table.data.id}/join`, body);
  await show();
}

/** @param {LiveTable} table */
function invitation(table) {
  const { seats, mine, host } = table.data;
  const open = seats.filter((seat) => seat.kind === "open").length;
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  if (mine.length === 0 && !host) {
    return [
      h("h2", null, "A seat is open"),
      button([icon("swords"), "Join the game"], () => join(table), { class: "primary" }),
    ];
  }
  return [
    h("h2", null, open === 1 ? "Waiting for a player" : `Waiting for ${open} players`),
    h("p", { class: "muted" }, "Whoever opens this link can sit down."),
    shareLink(),
    local &&
      h(
        "p",
        { class: "muted small" },
        "It works only on this computer. For other devices, start the server with ",
        h("code", null, "issen serve --lan"),
        ".",
      ),
    button("Call it off", () => table.feed.command("/resign"), { class: "quiet" }),
  ];
}

/** @param {LiveTable} table @param {{ offer: number, seats: number[] }} draw */
function drawOffer(table, { offer, seats }) {
  const { mine } = table.data;
  const names = seats.map((seat) => table.data.seats[seat].name).join(" and ");
  if (mine.every((seat) => seats.includes(seat)))
    return h("p", null, mine.length > 0 ? "You have offered a draw." : `${names} offered a draw.`);
  /** @param {string} action */
  const answer = (action) => () => table.feed.command("/draw", { action, offer });
  return [
    h("h2", null, `${names} offered a draw`),
    h(
      "div",
      { class: "row" },
      button("Accept", answer("accept"), { class: "primary" }),
      button("Decline", answer("decline")),
    ),
  ];
}

/** @param {LiveTable} table */
export function notices(table) {
  const element = h("div", { class: "slot stack", "aria-live": "polite" });

  function update() {
    const { status, draw, seats, mine } = table.data;
    refill(element, [status, draw, mine, seats.map((seat) => seat.kind), table.trouble], () => [
      table.trouble && h("p", { class: "card trouble" }, icon("warning"), table.trouble),
      status === "waiting" && h("div", { class: "card stack attention" }, invitation(table)),
      status === "playing" &&
        draw &&
        h("div", { class: "card stack attention" }, drawOffer(table, draw)),
    ]);
  }

  return { element, update };
}
