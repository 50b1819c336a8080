// A long form as tabs. Only the page in view is built.

import { h, uniqueId } from "../../shell/dom.js";
import { onProblem } from "../problems.js";
import { onReveal } from "../sections.js";

/** @import { Control, Slot } from "../slot.js" */
/** @typedef {{ name: string, fields: string[], paths?: string[] }} Page `paths` are edited there too. */

/** The page last shown at each address, so that a game against a bot leads back to it. */
const lastShown = new Map();

/** @param {Page[]} pages @param {string[]} keys */
function pageOf(pages, keys) {
  const path = `${keys.join(".")}.`;
  return (
    pages.find(({ paths }) => paths?.some((start) => path.startsWith(`${start}.`))) ??
    pages.find(({ fields }) => fields.includes(keys[0]))
  );
}

/** @param {Slot} slot @param {Control} control */
export default function pages(slot, control) {
  const { schema, form } = slot;
  /** @type {Page[]} */
  const all = schema["x-pages"];
  const memory = form.memory(slot, { page: all[lastShown.get(location.pathname) ?? 0] ?? all[0] });
  const panel = h("div", { role: "tabpanel", id: uniqueId() });
  const tabs = all.map((page) =>
    h(
      "button",
      {
        type: "button",
        role: "tab",
        "aria-controls": panel.id,
        "data-key": page.name,
        onclick: () => turnTo(page),
      },
      page.name,
    ),
  );

  /** @param {Page} page */
  function show(page) {
    memory.page = page;
    // A new game has no address of its own yet.
    if (!location.pathname.includes("/new/")) lastShown.set(location.pathname, all.indexOf(page));
    for (const [index, tab] of tabs.entries()) {
      tab.ariaSelected = String(all[index] === page);
      tab.tabIndex = all[index] === page ? 0 : -1;
    }
    const present = page.fields.filter((key) => key in schema.properties);
    const properties = Object.fromEntries(present.map((key) => [key, schema.properties[key]]));
    for (const key of present) form.memory({ ...slot, path: [key] }, { open: true });
    panel.ariaLabel = page.name;
    panel.replaceChildren(control({ ...slot, schema: { ...schema, properties } }));
  }

  /** @param {Page} page */
  function turnTo(page) {
    memory.page = page;
    return form.redraw();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const at = all.indexOf(memory.page);
    const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    tabs.at(to % all.length)?.focus();
    turnTo(all.at(to % all.length) ?? memory.page);
  }

  const list = h("div", { role: "tablist", "aria-label": "Parts of the game", onkeydown }, tabs);
  const element = h("div", { class: "pages" }, list, panel);
  onReveal(element, (keys) => {
    const page = pageOf(all, keys);
    if (page && page !== memory.page) show(page);
  });
  onProblem(element, (keys) => {
    const page = pageOf(all, keys);
    tabs.forEach((tab, index) => tab.classList.toggle("has-problem", all[index] === page));
    return page === memory.page;
  });
  show(memory.page);
  return element;
}
