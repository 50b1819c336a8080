// The components that every page shares.

import { byId, h, uniqueId } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child, Props } from "./dom.js" */

const TOAST_MS = 4500;
const ANNOUNCEMENTS_KEPT = 20;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} text @param {"bad" | "good"} [tone] */
export function toast(text, tone) {
  const element = h("p", { class: ["toast", tone] }, text);
  byId("toasts").replaceChildren(element);
  setTimeout(() => element.remove(), TOAST_MS);
}

/**
 * Says something to a screen reader only.
 * @param {string} text
 */
export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(h("p", null, text));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}

/** Forgets what was announced, which may be one seat's secret. */
export function clearAnnouncements() {
  byId("announcer").replaceChildren();
}

/**
 * A button that ignores clicks while its work runs, and shows what the work throws.
 * @param {Child} label @param {() => unknown} work @param {Props} [props] `class` adds to "button".
 */
export function button(label, work, props = {}) {
  let working = false;
  async function onclick() {
    if (working) return;
    working = true;
    try {
      await work();
    } catch (error) {
      // An open dialog covers the toasts.
      const problem = element.closest("dialog[open]")?.querySelector(".dialog-error");
      if (problem) {
        problem.textContent = messageOf(error);
        problem.scrollIntoView({ block: "nearest" });
      } else toast(messageOf(error), "bad");
    } finally {
      working = false;
    }
  }
  const element = h(
    "button",
    { type: "button", ...props, class: ["button", props.class].flat(), onclick },
    label,
  );
  return element;
}

/**
 * A labelled control.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  control.id ||= uniqueId();
  const note = help && h("small", { id: uniqueId() }, help);
  if (note) control.setAttribute("aria-describedby", note.id);
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, note);
}

/**
 * @param {[value: string, label: string][]} choices
 * @param {string} [chosen]
 * @param {Props} [props]
 */
export function select(choices, chosen, props) {
  return h(
    "select",
    props,
    choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/**
 * Opens a modal dialog. It is removed when it closes, or when the page changes.
 * @param {string} title @param {Child} body @param {{ wide?: boolean }} [settings]
 */
export function dialog(title, body, { wide = false } = {}) {
  const id = uniqueId();
  const close = button(icon("close"), () => element.close(), {
    class: "quiet small",
    "aria-label": "Close",
  });
  const element = h(
    "dialog",
    { class: wide && "wide", "aria-labelledby": id, onclose: () => element.remove() },
    h("div", { class: "dialog-head" }, h("h2", { id }, title), close),
    h(
      "div",
      { class: "dialog-body stack" },
      body,
      h("p", { class: "error dialog-error", role: "alert" }),
    ),
  );
  element.addEventListener("mousedown", (event) => event.target === element && element.close());
  document.body.append(element);
  element.showModal();
  return element;
}

/** @param {string} title @param {Child} body @param {string} yes @returns {Promise<boolean>} */
export function confirm(title, body, yes) {
  return new Promise((resolve) => {
    const answers = h(
      "div",
      { class: "row" },
      button(yes, () => element.close("yes"), { class: "primary" }),
      button("Cancel", () => element.close()),
    );
    const element = dialog(title, [h("div", null, body), answers]);
    element.addEventListener("close", () => resolve(element.returnValue === "yes"));
  });
}

/**
 * Saves a file.
 * @param {string} name
 * @param {string | Blob} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A button that asks for a file.
 * @param {Child} label
 * @param {(file: File) => unknown} use
 * @param {Props} [props]
 */
export function fileButton(label, use, { accept, ...props } = {}) {
  const input = h("input", { type: "file", hidden: true, accept });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    try {
      if (file) await use(file);
    } catch (error) {
      toast(messageOf(error), "bad");
    }
    input.value = "";
  });
  return h(
    "span",
    null,
    button(label, () => input.click(), props),
    input,
  );
}
