// Draws lines of play over the board: an arrow for what goes somewhere, and a ring for what stays.

import { fill, svg } from "../shell/dom.js";
import { centre } from "./geometry.js";

/** @import { Cue } from "../types.js" */
/** @import { LiveTable } from "./table.js" */

/** In pixels, since a map's places and a card game's may be large. */
const LARGEST = 64;

/** @param {LiveTable} table */
export function arrows(table) {
  const element = svg("svg", { class: "arrows", "aria-hidden": true });
  /** @type {Record<string, Cue[]>} */
  let shown = {};
  let drawn = "";
  let frame = 0;

  /** @param {string | undefined} place */
  function find(place) {
    const found = place && table.board.element.querySelector(`[data-place="${CSS.escape(place)}"]`);
    // A battle may lie over the map.
    if (!found || found.closest("[inert]")) return null;
    const [{ x, y, size }, origin] = [centre(found), element.getBoundingClientRect()];
    return size > 0 ? { x: x - origin.x, y: y - origin.y, size: Math.min(size, LARGEST) } : null;
  }

  /** @param {Cue} cue @param {string} kind */
  function shape({ at, to }, kind) {
    const [from, end] = [find(at), find(to)];
    if (!from) return null;
    const width = from.size / (kind === "played" ? 6 : 9);
    if (!end || at === to) {
      const r = from.size * (kind === "played" ? 0.48 : 0.38);
      return svg("circle", { class: kind, cx: from.x, cy: from.y, r });
    }
    const length = Math.hypot(end.x - from.x, end.y - from.y);
    const angle = (Math.atan2(end.y - from.y, end.x - from.x) * 180) / Math.PI;
    const [neck, half] = [length - 3 * width, width / 2];
    return svg("path", {
      class: kind,
      transform: `translate(${from.x} ${from.y}) rotate(${angle})`,
      d: `M${width},${-half}H${neck}V${-3 * half}L${length},0L${neck},${3 * half}V${half}H${width}Z`,
    });
  }

  /** A map pans and zooms without telling anyone, so this looks at every frame while it shows. */
  function follow() {
    const lines = Object.entries(shown);
    const shapes = lines.flatMap(([kind, cues]) => cues.map((cue) => shape(cue, kind)));
    const picture = shapes.map((each) => each?.outerHTML).join();
    if (picture !== drawn) fill(element, shapes);
    drawn = picture;
    if (lines.length > 0 && !table.signal.aborted) frame = requestAnimationFrame(follow);
  }

  /** @param {{ played?: Cue[], better?: Cue[] }} lines */
  return function show(lines) {
    shown = lines;
    cancelAnimationFrame(frame);
    table.stage.element.after(element);
    follow();
  };
}
