import { h, svg } from "../shell/dom.js";

/** @import { Cue } from "../types.js" */

/** The pips of each face of a six-sided die, on a three by three grid read row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number[]} spots */
function pips(spots) {
  const dots = spots.map((spot) =>
    svg("circle", { cx: 5 + 5 * (spot % 3), cy: 5 + 5 * Math.floor(spot / 3), r: 1.8 }),
  );
  return svg("svg", { viewBox: "0 0 20 20" }, dots);
}

/** @param {Cue} die */
export function drawDie({ sides, face = 0, good, seat }) {
  const spots = sides === 6 ? PIPS[face - 1] : undefined;
  return h(
    "span",
    {
      class: [
        "die",
        !spots && "many-sided",
        good === true && "good",
        good === false && "bad",
        seat !== undefined && `seat-${seat}`,
      ],
      role: "img",
      "aria-label": good ? `${face}, a success` : String(face),
    },
    spots ? pips(spots) : String(face),
  );
}

/**
 * Splits cues into beats: each is one cue, or all the dice of a handful.
 * @param {Cue[]} cues
 */
export function beats(cues) {
  /** @type {Cue[][]} */
  const all = [];
  for (const cue of cues) {
    const last = all.at(-1);
    if (last && cue.handful !== undefined && last[0].handful === cue.handful) last.push(cue);
    else all.push([cue]);
  }
  return all;
}
