// Asks what to do next, and says it in the table's words.

import { post } from "../shell/api.js";
import { nameOf } from "./describe.js";

/** @import { Action } from "../types.js" */
/** @import { LiveTable } from "./table.js" */

/**
 * A label takes its clicks as read, so this adds the piece and the places that it leaves out.
 * @param {LiveTable} table @param {Action} action
 */
function inFull(table, { clicks, group, label }) {
  const unsaid = clicks.map((place) => nameOf(table, place)).filter((name) => !label.includes(name));
  if (clicks.length === 0) return group ? `${group}: ${label}` : label;
  if (unsaid.length === 0 || table.layout.kind === "cards") return label;
  const there = table.scene.pieces.filter(({ at }) => at === clicks[0]);
  const piece = there.length === 1 && !label.includes(there[0].name) ? `${there[0].name}, ` : "";
  return `${label} (${piece}${clicks.map((place) => nameOf(table, place)).join(" to ")})`;
}

/** @param {LiveTable} table */
export async function askForHint(table) {
  table.notify("Thinking…");
  const { move, version } = await post(table.feed.url("/hint")).catch((error) => {
    table.notify("");
    throw error;
  });
  if (version !== table.data.version) return;
  const [action] = table.scene.actions
    .filter(({ moves, blocked }) => moves.includes(move) && !blocked)
    .sort(
      (a, b) => a.moves.indexOf(move) - b.moves.indexOf(move) || a.moves.length - b.moves.length,
    );
  table.hinted = action ?? null;
  if (!action) return table.notify("There is no hint for this move.");
  table.notify(`Hint: ${inFull(table, action)}. ${action.preview ?? ""}`.trim());
}
