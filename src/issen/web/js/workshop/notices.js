// What the options allow but probably do not mean, such as a hero in no faction: as a list that
// leads to each, and beside each in the form.

import { goTo, nearestPart } from "../form/sections.js";
import { h, refill, stylesheet } from "../shell/dom.js";
import { icon } from "../shell/icons.js";

/** @typedef {{ option: string, text: string }} Warning */

await stylesheet("/static/css/notices.css");

/** @param {HTMLElement} form @param {Warning} warning @returns {Element[]} */
function homesOf(form, { option }) {
  const nearest = nearestPart(form, option.split("."), false)?.dataset.path;
  // A place may be open on the map, and a row of a table too.
  return nearest ? [...form.querySelectorAll(`[data-path="${CSS.escape(nearest)}"]`)] : [];
}

/** @param {Element} part @param {string} text */
function pin(part, text) {
  const note = h("span", { class: "caution" }, icon("warning"), h("span", null, text));
  if (part instanceof HTMLTableSectionElement)
    return part.appendChild(h("tr", null, h("td", { colspan: part.rows[0].cells.length }, note)));
  return (part.querySelector(":scope > summary") ?? part).appendChild(note);
}

/** @param {HTMLElement} form The options' form. @param {AbortSignal} signal */
export function notices(form, signal) {
  const element = h("div", { class: "slot", "aria-live": "polite" });
  /** @type {Warning[]} */
  let warnings = [];
  /** @type {Element[]} */
  let pinned = [];

  function pinAll() {
    for (const note of pinned) note.remove();
    pinned = warnings.flatMap((each) => homesOf(form, each).map((part) => pin(part, each.text)));
    watcher.takeRecords();
  }

  // The form builds its parts as they are opened, and builds them again after many an edit.
  const watcher = new MutationObserver(pinAll);
  watcher.observe(form, { childList: true, subtree: true });
  signal.addEventListener("abort", () => watcher.disconnect());

  /** @param {Warning} warning */
  const item = ({ option, text }) =>
    h(
      "button",
      { type: "button", class: "caution", onclick: () => goTo(form, option.split(".")) },
      icon("warning"),
      h("span", null, text),
    );

  return {
    element,
    /** @param {Warning[]} latest */
    show(latest) {
      warnings = latest;
      refill(element, warnings, () => {
        const heading = h("h2", null, "Did you mean this?");
        const props = { class: "card stack notices" };
        return warnings.length > 0 && h("section", props, heading, warnings.map(item));
      });
      pinAll();
    },
  };
}
