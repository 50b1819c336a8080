// Tables that are opened from the workshop: a try against a bot, and a game from a report.

import { get, post } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { recall, remember } from "../shell/prefs.js";
import { navigate } from "../shell/router.js";
import { ensurePlayer } from "../shell/session.js";
import { API } from "./parts.js";

/** @import { Catalogue, Mounted, Table } from "../types.js" */
/** @import { CheckedDraft, Draft } from "./types.js" */

const WAYS_BACK = "workshop.ways-back";
const MOST_WAYS_BACK = 20;

/** Tables' ids, each with the page that it was opened from. @returns {[string, string][]} */
const waysBack = () => recall(WAYS_BACK, /** @type {[string, string][]} */ ([]));

/** @param {string} table @param {string} path */
function leadBack(table, path) {
  const others = waysBack().filter(([id]) => id !== table);
  remember(WAYS_BACK, [...others, [table, path]].slice(-MOST_WAYS_BACK));
}

/** @param {Draft} draft */
export async function tryOut(draft) {
  /** @type {[CheckedDraft, Catalogue, unknown]} */
  const [{ game, options, seat_names }, { bots }] = await Promise.all([
    post(`${API}/showcase`, draft),
    get("/api/games"),
    ensurePlayer(),
  ]);
  const bot = bots.find((level) => level === recall("level", "")) ?? bots[0];
  const seats = seat_names.map((_, seat) => (seat === 0 ? "me" : bot));
  const { id } = await post("/api/tables", { game, options, seats });
  leadBack(id, location.pathname + location.search);
  await navigate(`/tables/${id}`);
}

/** @param {string} run @param {string} name */
export async function replayPage(run, name) {
  const address = `${API}/runs/${encodeURIComponent(run)}`;
  const record = await get(`${address}/games/${encodeURIComponent(name)}`);
  const [{ variant }] = await Promise.all([get(address), ensurePlayer()]);
  const { id } = await post("/api/records", record);
  leadBack(id, `/workshop/${variant}`);
  if (location.pathname.startsWith("/reports/")) navigate(`/tables/${id}`, { replace: true });
  return h("div");
}

/** Gives such a table a way back. @param {Table} table @returns {Mounted | void} */
export function offerWayBack(table) {
  const [, path] = waysBack().find(([id]) => id === table.data.id) ?? [];
  if (!path) return;
  const link = h("a", { class: "button gold way-back", href: path }, icon("back"), "Back to the workshop");
  table.slots.side.prepend(link);
  table.root.querySelector("a.leave")?.setAttribute("href", path);
  table.root.querySelector("a.leave")?.setAttribute("aria-label", "Go on editing");
  return {
    update() {
      if (table.data.rematch?.table) leadBack(table.data.rematch.table, path);
    },
  };
}
