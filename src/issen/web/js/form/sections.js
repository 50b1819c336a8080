// The parts of a form that fold away, and the way to a field inside them.

import { h } from "../shell/dom.js";
import { helpOf } from "./inputs.js";
import { focusables, partAt } from "./redrawing.js";

/** @import { Slot } from "./slot.js" */

/**
 * A section whose contents are built when it is first opened, since a game's data may be large.
 * @param {Slot} slot
 * @param {() => Node} build
 * @param {unknown} [note]
 */
export function section(slot, build, note) {
  const memory = slot.form.memory(slot, { open: false });
  const summary = h(
    "summary",
    null,
    h("b", null, slot.label),
    note !== undefined && h("span", { class: "muted note" }, String(note)),
  );
  const element = h("details", { class: "section", open: memory.open }, summary);

  function show() {
    memory.open = element.open;
    if (!element.open || element.childElementCount > 1) return;
    const help = helpOf(slot) && h("p", { class: "muted small" }, helpOf(slot));
    element.append(h("div", { class: "stack" }, help, build()));
  }

  element.addEventListener("toggle", show);
  // `toggle` comes late, and a redraw may come first.
  summary.addEventListener("click", () => (memory.open = !element.open));
  onReveal(element, () => {
    element.open = true;
    show();
  });
  show();
  return element;
}

/**
 * For a part that hides some of its fields: `show` must build and show the one at `keys`, at once.
 * @param {HTMLElement} element @param {(keys: string[]) => void} show `keys` is the whole path.
 */
export function onReveal(element, show) {
  element.addEventListener("reveal", (event) => show(/** @type {CustomEvent} */ (event).detail));
}

/**
 * The field at a path, or the nearest part around it.
 * @param {Element} form @param {(string | number)[]} path
 * @param {boolean} open Whether to open whatever hides it.
 */
export function nearestPart(form, path, open) {
  const keys = path.map(String);
  /** @type {HTMLElement | null} */
  let nearest = null;
  for (let depth = 0; depth <= keys.length; depth++) {
    const at = keys.slice(0, depth).join(".");
    if (open) partAt(form, at)?.dispatchEvent(new CustomEvent("reveal", { detail: keys }));
    if (depth > 0) nearest = partAt(form, at) ?? nearest;
  }
  return nearest;
}

/**
 * Opens whatever hides a field, and focuses it.
 * @param {Element} form @param {(string | number)[]} path @param {ScrollLogicalPosition} [block]
 */
export function goTo(form, path, block = "center") {
  const part = nearestPart(form, path, true);
  const control = part && focusables(part)[0];
  control?.focus({ preventScroll: true });
  if (control instanceof HTMLInputElement) control.select();
  control?.scrollIntoView({ block });
}
