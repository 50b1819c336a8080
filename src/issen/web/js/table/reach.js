// On a phone the table is taller than the screen. This keeps the next move within reach.

/** @import { LiveTable } from "./table.js" */

/** As in css/table/layout.css. */
export const ONE_COLUMN = matchMedia(
  "(max-width: 559px), (max-width: 799px) and (min-height: 481px)",
);

const OFFERS = ":is(.is-ready, .is-target, [data-moves]):not(.prompt-bar *)";

/** @param {LiveTable} table */
export function reach(table) {
  const { root, signal } = table;
  const page = document.documentElement;
  /** @type {unknown} */
  let shownScene;
  /** @type {unknown} */
  let shownHint;
  /** A result, an invitation or an offer of a draw. @type {unknown} */
  let shownCall;

  const barHeight = () => root.querySelector(".prompt-bar")?.clientHeight ?? 0;

  /** @param {Element} element */
  function inView(element) {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight - barHeight();
  }

  /** @param {string} selector */
  function bring(selector) {
    if (signal.aborted || document.activeElement?.matches("input")) return;
    const found = [...root.querySelectorAll(selector)].filter((each) => each.clientHeight > 0);
    // A group of choices that is cut off looks complete, so it is shown whole.
    const wanted = found.map(
      (each) => each.closest(".dock") ?? each.closest("[role=group]") ?? each,
    );
    if (!wanted.some(inView)) wanted[0]?.scrollIntoView({ block: "nearest" });
  }

  // The page leaves room for the bar, whose height changes with what it says.
  const watcher = new ResizeObserver(() => page.style.setProperty("--bar", `${barHeight()}px`));
  signal.addEventListener("abort", () => watcher.disconnect());

  /** By then the places are highlighted, and the bar is measured. @param {string} selector */
  const bringSoon = (selector) => requestAnimationFrame(() => setTimeout(bring, 0, selector));

  function update() {
    const call = root.querySelector(".attention:not([hidden])");
    if (call && call !== shownCall && ONE_COLUMN.matches) bringSoon(".attention");
    shownCall = call;
    const bar = root.querySelector(".prompt-bar");
    if (bar) watcher.observe(bar);
    if (!bar || table.actions.length === 0) return;
    const { scene, hinted } = table;
    if (scene === shownScene && hinted === shownHint) return;
    [shownScene, shownHint] = [scene, hinted];
    // A lesson is read from the top, before its first move.
    if (!hinted && table.data.version === 0 && root.querySelector(".lesson")) return;
    bringSoon(hinted ? ".is-hinted" : OFFERS);
  }

  return { update };
}
