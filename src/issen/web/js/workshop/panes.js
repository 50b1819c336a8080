// The editor's panes. A wide screen shows the form beside one of the others, and a narrow one
// shows one at a time.

import { h, uniqueId } from "../shell/dom.js";

const SIDE_BY_SIDE = matchMedia("(min-width: 1100px)");
const KEYS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * @param {Record<string, HTMLElement>} contents By name. The first is the form.
 * @param {{ pane?: string }} memory
 * @param {AbortSignal} signal
 */
export function panes(contents, memory, signal) {
  const names = Object.keys(contents);
  const all = names.map((name) => {
    const id = uniqueId();
    const tab = h(
      "button",
      { type: "button", role: "tab", "aria-controls": id, onclick: () => show(name) },
      name,
    );
    return { name, tab, pane: h("div", { id, class: "pane", "aria-label": name }, contents[name]) };
  });
  const [form, ...others] = all;
  const tabs = h(
    "div",
    { class: "bench-tabs", role: "tablist", "aria-label": "Panes", onkeydown: step },
    all.map(({ tab }) => tab),
  );
  const side = h("div", { class: "bench-side" }, tabs, others.map(({ pane }) => pane));
  const element = h("div", { class: "workbench" }, form.pane, side);

  const shown = () => {
    const offered = SIDE_BY_SIDE.matches ? others : all;
    return { offered, open: offered.find(({ name }) => name === memory.pane) ?? offered[0] };
  };

  function draw() {
    const { offered, open } = shown();
    for (const each of all) {
      const beside = !offered.includes(each);
      each.pane.hidden = !beside && each !== open;
      each.pane.role = beside ? "region" : "tabpanel";
      each.tab.hidden = beside;
      each.tab.ariaSelected = String(each === open);
      each.tab.tabIndex = each === open ? 0 : -1;
    }
    const place = SIDE_BY_SIDE.matches ? side : element;
    if (tabs.parentElement !== place) place.prepend(tabs);
  }

  /** @param {string} name */
  function show(name) {
    if (name === form.name && SIDE_BY_SIDE.matches) return;
    memory.pane = name;
    draw();
  }

  /** @param {KeyboardEvent} event */
  function step(event) {
    const way = KEYS[/** @type {keyof KEYS} */ (event.key)];
    if (!way) return;
    const { offered, open } = shown();
    const next = offered[(offered.indexOf(open) + way + offered.length) % offered.length];
    show(next.name);
    next.tab.focus();
  }

  SIDE_BY_SIDE.addEventListener("change", draw, { signal });
  draw();
  return { element, show };
}
