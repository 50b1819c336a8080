// The second half of a double tap was meant for what the first half saw. With a fast server that is
// already gone, and the tap would end the next player's turn, or lift the cover from their secrets.

/** @import { LiveTable } from "./table.js" */

const SAME_SPOT_PX = 28;
/** Within a turn a player may well repeat a move, such as a purchase, so there the wait is short. */
const DOUBLE_TAP_MS = { sameTurn: 350, newTurn: 700 };

/** @param {LiveTable} table */
export function ignoreDoubleTaps(table) {
  const { root, signal } = table;
  /** @type {ReturnType<typeof describe> | null} */
  let first = null;

  /** @param {MouseEvent} event @param {Element} target */
  function describe({ timeStamp, clientX, clientY }, target) {
    const { version, turn, status } = table.data;
    const control = target.closest("button, a, [data-place]");
    return {
      time: timeStamp,
      x: clientX,
      y: clientY,
      version,
      turn: [turn, status, table.seat, table.myTurn, root.matches(".covered")].join(),
      place: control?.getAttribute("data-place"),
      label: control?.textContent,
    };
  }

  /** @param {NonNullable<typeof first>} tap */
  function isEcho(tap) {
    if (!first || Math.hypot(tap.x - first.x, tap.y - first.y) > SAME_SPOT_PX) return false;
    const ms = tap.time - first.time;
    if (tap.turn !== first.turn) return ms < DOUBLE_TAP_MS.newTurn;
    if (ms >= DOUBLE_TAP_MS.sameTurn) return false;
    const movedOn = tap.version !== first.version;
    // A button may also have slid under the finger.
    if (!tap.place) return movedOn || tap.label !== first.label;
    return movedOn && Boolean(table.chosen.completedBy(tap.place) ?? table.retractionAt(tap.place));
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (!event.isTrusted || !(event.target instanceof Element)) return;
    const tap = describe(event, event.target);
    if (root.contains(event.target) && isEcho(tap)) {
      event.preventDefault();
      event.stopPropagation();
    } else first = table.data.status === "playing" ? tap : null;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!["Enter", " "].includes(event.key)) first = null;
    else if (event.repeat && table.data.status === "playing" && root.querySelector("button:focus"))
      event.preventDefault();
  }

  window.addEventListener("click", onClick, { capture: true, signal });
  window.addEventListener("keydown", onKey, { capture: true, signal });
}
