// The designer's replay of a playtest, opened at a note's position.

import { relative } from "../club/parts.js";
import { get } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { button } from "../shell/ui.js";
import { layTable } from "../table/page.js";
import { API } from "./parts.js";

/** @import { Replay } from "../openapi.js" */
/** @import { Line } from "../table/feed.js" */
/** @import { Replay as Steps } from "../table/replay.js" */
/** @import { Route, TableData } from "../types.js" */

/** The game as it stood when the page opened. @implements {Line} */
class Recording {
  /** @param {TableData} data */
  constructor(data) {
    this.latest = data;
    this.log = data.log;
  }

  /** @param {string} route */
  url(route) {
    const { id, seat } = this.latest;
    return `${API}/tables/${id}${route}${seat === null ? "" : `?seat=${seat}`}`;
  }

  async play() {}
  async command() {}
  close() {}
}

/** @param {Replay} replay @param {() => number} shown The version on the board. @param {Steps} steps */
function card({ table, note, position, withheld }, shown, steps) {
  const { variant, version } = table.extra.playtest;
  const back = button([icon("pin"), "Back to the note"], () => steps.goTo(position), { class: "small" });
  const ending = table.result ? `It ended: ${table.result.reason}.` : "This game is not over.";
  const element = h(
    "section",
    { class: "card stack pinned-note", "aria-label": note ? "Note" : "Playtest" },
    h("a", { class: "eyebrow", href: `/variants/${variant}/playtests` }, `‹ Playtests of version ${version}`),
    note && [
      h("blockquote", null, note.text),
      h("p", { class: "muted small" }, `${note.author}, playing ${note.side}, ${relative(note.at)}`),
    ],
    h("p", { class: "muted small" }, ending, withheld && " Whatever is secret stays hidden, as it is from a spectator."),
    back,
  );
  return { element, update: () => void (back.hidden = !note?.pinned || shown() === position) };
}

/** @type {Route["page"]} */
export async function replayPage({ params, query, signal }) {
  const asked = query.has("note") ? `?note=${encodeURIComponent(query.get("note") ?? "")}` : "";
  /** @type {Replay} */
  const replay = await get(`${API}/tables/${encodeURIComponent(params.table)}/replay${asked}`);
  const table = /** @type {TableData} */ (replay.table);
  const seats = table.seats.map((seat) => ({ ...seat, present: true }));
  const frame = await get(new Recording(table).url(`/frames/${replay.position}`));
  return layTable({ ...table, ...frame, seats, status: "finished", actors: [], awaited: [] }, signal, {
    Source: Recording,
    card: (laid, steps) => card(replay, () => laid.data.version, steps),
    replay: true,
  });
}
