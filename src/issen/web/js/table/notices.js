// What needs the player's attention beside the game: open seats, absent players, offers, and a lost connection.

import { extensions } from "../extensions.js";
import { post } from "../shell/api.js";
import { clockName } from "../shell/clocks.js";
import { h, refill } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { navigate, show } from "../shell/router.js";
import { ensurePlayer } from "../shell/session.js";
import { shareLink } from "../shell/share.js";
import { button, toast } from "../shell/ui.js";

/** @import { TableData } from "../types.js" */
/** @import { LiveTable } from "./table.js" */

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
async function leave(table) {
  await post(`/api/tables/${table.data.id}/resign`);
  toast("You have left the table.");
  await navigate("/");
}

/** What whoever sits down agrees to. @param {TableData} data */
function terms({ clock, rated, practice, changed, extra, seats }) {
  const words = [
    clockName(clock?.seconds ?? null),
    rated ? "Rated" : "Unrated",
    extra.playtest ? "Playtest" : practice && "Practice",
    changed && !extra.playtest && "Changed rules",
    extra.bracket && `Bringing: ${extra.bracket}`,
  ];
  const company = seats
    .filter((seat) => seat.label)
    .map(({ label, extra }) => (extra.rank ? `${label} (${extra.rank} ${extra.rating})` : label));
  return [
    company.length > 0 && h("p", null, `At the table: ${company.join(", ")}`),
    h(
      "div",
      { class: "row terms" },
      words.map((word) => word && h("span", { class: "tag" }, word)),
    ),
  ];
}

/** @param {TableData} data */
function absence({ seats, awaited }) {
  const names = awaited.map((seat) => seats[seat].label).join(" and ");
  return [
    h("h2", null, `Waiting for ${names}`),
    h(
      "p",
      { class: "muted" },
      "The clock starts when everyone is at the table. After five minutes the game is called off, and counts for nobody.",
    ),
  ];
}

/** @param {LiveTable} table */
function invitation(table) {
  const { seats, mine, host } = table.data;
  const open = seats.filter((seat) => seat.kind === "open").length;
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  if (mine.length === 0 && !host) {
    return [
      h("h2", null, "A seat is open"),
      ...terms(table.data),
      button([icon("swords"), "Join the game"], () => join(table), { class: "primary" }),
    ];
  }
  return [
    h("h2", null, open === 1 ? "Waiting for a player" : `Waiting for ${open} players`),
    ...terms(table.data),
    h("p", { class: "muted" }, "Whoever opens this link can sit down."),
    shareLink("Link to this table"),
    local &&
      h(
        "p",
        { class: "muted small" },
        "It works only on this computer. For other devices, start the server with ",
        h("code", null, "issen serve --lan"),
        ".",
      ),
    host
      ? button("Call it off", () => table.feed.command("/resign"), { class: "quiet" })
      : button("Leave the table", () => leave(table), { class: "quiet" }),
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
    const { status, draw, seats, mine, awaited } = table.data;
    const company = seats.map((seat) => seat.label);
    refill(element, [status, draw, mine, awaited, company, table.trouble], () => [
      table.trouble && h("p", { class: "card trouble" }, icon("warning"), table.trouble),
      status === "waiting" && h("div", { class: "card stack attention" }, invitation(table)),
      awaited.some((seat) => !mine.includes(seat)) &&
        h("div", { class: "card stack attention" }, absence(table.data)),
      status === "playing" &&
        draw &&
        h("div", { class: "card stack attention" }, drawOffer(table, draw)),
    ]);
  }

  return { element, update };
}
