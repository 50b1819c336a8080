// Opens a practice table against bots, at a position of a finished game.

import { capitalised } from "../home/start.js";
import { get, post } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { recall, remember } from "../shell/prefs.js";
import { navigate } from "../shell/router.js";
import { ensurePlayer } from "../shell/session.js";
import { button, dialog, field, select } from "../shell/ui.js";

/** @import { Catalogue } from "../types.js" */
/** @import { LiveTable } from "./table.js" */

/**
 * @param {LiveTable} table
 * @param {{ version: number, side?: number, moves?: string[] }} from With a side, there is no choice of one.
 */
export async function playOn(table, { version, side, moves = [] }) {
  /** @type {Catalogue} */
  const { bots } = await get("/api/games");
  const { seats, mine } = table.data;
  const next = table.feed.log.slice(version).find(({ seat }) => seat !== null && seat >= 0);
  const sides = select(
    seats.map(({ name }, seat) => [String(seat), name]),
    String(side ?? (mine.length === 1 ? mine[0] : (next?.seat ?? 0))),
  );
  const met = seats.map(({ bot }) => bot ?? "").find((bot) => bots.includes(bot));
  const level = select(
    bots.map((bot) => [bot, capitalised(bot)]),
    met ?? recall("level", bots[0]),
  );

  async function start() {
    await ensurePlayer();
    remember("level", level.value);
    const body = { version, moves, side: Number(sides.value), bot: level.value };
    await navigate(`/tables/${(await post(table.feed.url("/branch"), body)).id}`);
  }

  dialog("Play on from here", [
    h("p", { class: "muted" }, "This opens a practice table, with fresh dice. It is never rated, and this game stays as it is."),
    side === undefined && field("Your side", sides),
    field("Bot", level),
    button([icon("swords"), "Start"], start, { class: "primary big", autofocus: true }),
  ]);
}
