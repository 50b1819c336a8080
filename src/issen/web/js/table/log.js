// The game so far in words. Only new entries are drawn, so a long game costs no more than a short one.

import { h } from "../shell/dom.js";
import { drawDie } from "./dice.js";

/** @import { Entry } from "../types.js" */
/** @import { LiveTable } from "./table.js" */

const NEAR_END_PX = 48;

/** @param {LiveTable} table */
export function log(table) {
  const list = h("ol");
  const element = h(
    "section",
    { class: "card log" },
    h("h2", { class: "eyebrow" }, "Log"),
    h("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": "Moves so far" }, list),
  );
  const scroller = /** @type {HTMLElement} */ (list.parentElement);
  /**
   * Each drawn entry's lines, by version less one.
   * @type {HTMLElement[][]}
   */
  let drawn = [];
  /** @type {Entry[] | undefined} */
  let source;
  /** @type {{ name: string, dice: HTMLElement } | null} */
  let handful = null;
  /** @type {HTMLElement[]} */
  let current = [];
  /** @type {number | undefined} */
  let lastTurn;

  let following = true;
  let lastTop = 0;

  // Only scrolling up leaves the end. A tip that squeezes the log must not.
  scroller.addEventListener("scroll", () => {
    const { scrollHeight, scrollTop, clientHeight } = scroller;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) following = true;
    else if (scrollTop < lastTop) following = false;
    lastTop = scrollTop;
  });
  const sizes = new ResizeObserver(() => {
    if (current.length > 0) showCurrent();
    else if (following) scroller.scrollTop = scroller.scrollHeight;
  });
  sizes.observe(scroller);
  sizes.observe(list);
  table.signal.addEventListener("abort", () => sizes.disconnect());

  /** @param {Entry} entry */
  function rows(entry) {
    if (entry.kind === "undo") {
      for (const row of drawn[(entry.undoes ?? 0) - 1] ?? []) row.remove();
      return [];
    }
    const made = [];
    for (const cue of entry.cues) {
      if (cue.handful === undefined) continue;
      if (handful?.name !== cue.handful) {
        handful = { name: cue.handful, dice: h("span", { class: "dice" }) };
        made.push(
          h(
            "li",
            { class: cue.seat !== undefined && `seat-${cue.seat}` },
            cue.handful,
            handful.dice,
          ),
        );
      }
      handful.dice.append(drawDie(cue));
    }
    if (entry.lines.length > 0 || entry.seat !== -1) handful = null;
    const side = entry.seat !== null && entry.seat >= 0 && `seat-${entry.seat}`;
    made.push(
      ...entry.lines.map((line) =>
        h("li", { class: [side, entry.kind !== "move" && "event"] }, line),
      ),
    );
    if (made.length > 0 && entry.turn !== lastTurn) {
      made[0].classList.add("new-turn");
      lastTurn = entry.turn;
    }
    return made;
  }

  function update() {
    const { feed, data } = table;
    if (source !== feed.log) {
      [source, drawn, handful, following, lastTop] = [feed.log, [], null, true, 0];
      list.replaceChildren();
    }
    const finished = data.status === "finished";
    const pending = feed.log.slice(drawn.length, finished ? undefined : data.version);
    for (const entry of pending) {
      drawn.push(rows(entry));
      list.append(...drawn[drawn.length - 1]);
    }
    const here =
      (finished &&
        data.version < feed.log.length &&
        drawn.slice(0, data.version).findLast((lines) => lines[0]?.parentNode)) ||
      [];
    if (here[0] === current[0]) return;
    for (const row of current) row.ariaCurrent = null;
    for (const row of (current = here)) row.ariaCurrent = "step";
    showCurrent();
  }

  function showCurrent() {
    if (current[0]) scroller.scrollTop = current[0].offsetTop - scroller.clientHeight / 2;
  }

  return { element, update };
}
