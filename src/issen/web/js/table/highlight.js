// Marks every place with what a click there would do.

/** @import { LiveTable } from "./table.js" */

/**
 * The places touched by the last turn's moves.
 * @param {LiveTable} table
 */
function recentPlaces({ feed, data }) {
  const places = new Set();
  let turn;
  for (let index = data.version - 1; index >= 0; index--) {
    const entry = feed.log[index];
    if (!entry || entry.kind === "undo" || (turn !== undefined && entry.turn !== turn)) break;
    for (const { kind, at, to } of entry.cues) {
      if (kind === "say" || !at) continue;
      places.add(at).add(to);
      turn = entry.turn;
    }
  }
  return places;
}

/** @param {LiveTable} table */
export function highlight(table) {
  const { chosen, selection, hinted } = table;
  const live = table.actions.length > 0;
  const starts = live ? chosen.starts : new Set();
  const recent = recentPlaces(table);
  for (const element of table.root.querySelectorAll("[data-place]")) {
    const place = element.getAttribute("data-place") ?? "";
    const leads = live ? (chosen.targets.get(place) ?? []) : [];
    // With nothing selected, a place is a target only if one click there is a whole action.
    const target =
      (selection.length > 0 || leads.every((action) => action.clicks.length === 1)) && leads[0];
    element.classList.toggle("is-ready", starts.has(place) && !target);
    element.classList.toggle("is-selected", selection.includes(place));
    element.classList.toggle("is-target", Boolean(target));
    element.classList.toggle("is-picked", Boolean(table.retractionAt(place)));
    element.classList.toggle("is-hinted", Boolean(hinted?.clicks.includes(place)));
    element.classList.toggle("is-recent", recent.has(place));
    if (target) element.setAttribute("data-action", target.kind ?? "move");
    else element.removeAttribute("data-action");
  }
  for (const element of table.root.querySelectorAll("[data-moves]")) {
    element.classList.toggle(
      "is-hinted",
      element.getAttribute("data-moves") === hinted?.moves.join(";"),
    );
  }
}
