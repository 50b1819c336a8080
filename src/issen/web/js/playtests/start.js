// The ways into a playtest, on a shared game's page.

import { capitalised } from "../home/start.js";
import { ApiError, post } from "../shell/api.js";
import { clockName } from "../shell/clocks.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { recall, remember } from "../shell/prefs.js";
import { navigate, show } from "../shell/router.js";
import { ensurePlayer } from "../shell/session.js";
import { button, field, select } from "../shell/ui.js";
import { API, disclosure } from "./parts.js";

/** @import { NewPlaytest, SharedGame } from "../openapi.js" */
/** @import { Catalogue, GameSummary } from "../types.js" */

const OUTDATED = 409;

/** @param {SharedGame} shared @param {GameSummary} game @param {Catalogue} catalogue */
export function waysToPlay({ id, version, seat_names, designer, showcase }, game, { bots, clocks }) {
  // Lots spread people over the seats. But whoever comes for a new figurine wants to hold it.
  const side = select(
    [["", "By lot"], ...seat_names.map((name, seat) => /** @type {[string, string]} */ ([`${seat}`, name]))],
    showcase ? "0" : "",
  );
  const level = select(
    bots.map((bot) => [bot, capitalised(bot)]),
    recall("level", bots[0]),
    { onchange: () => remember("level", level.value) },
  );
  const clock = select(
    [0, ...clocks].map((seconds) => [`${seconds}`, clockName(seconds).replace(" a turn", "")]),
    `${game.shot_clock ?? 0}`,
  );
  let opening = false;

  /** @param {string} others Who takes every other seat. */
  async function open(others, listed = false) {
    if (opening) return;
    const mine = side.value ? Number(side.value) : Math.floor(Math.random() * seat_names.length);
    /** @type {NewPlaytest} */
    const wanted = {
      seats: seat_names.map((_, seat) => (seat === mine ? "me" : others)),
      clock: (others === "open" && Number(clock.value)) || null,
      version,
      listed,
    };
    opening = true;
    try {
      await ensurePlayer();
      await navigate(`/tables/${(await post(`${API}/games/${id}/tables`, wanted)).id}`);
    } catch (error) {
      if (error instanceof ApiError && error.status === OUTDATED) await show();
      throw error;
    } finally {
      opening = false;
    }
  }

  return h(
    "section",
    { class: "card stack ways-to-play", "aria-label": "Play" },
    button([icon("swords"), "Play against a bot"], () => open(level.value), { class: "primary big" }),
    h(
      "div",
      { class: "with-people" },
      button([icon("link"), "Invite a friend"], () => open("open")),
      button([icon("people"), "List in the lobby"], () => open("open", true)),
      button([icon("flip"), "Same screen"], () => open("me")),
    ),
    h("div", { class: "terms" }, field("Your side", side), field("Bot", level), field("Turn clock", clock, "Online only")),
    h("p", { class: "muted small" }, disclosure(designer)),
  );
}
