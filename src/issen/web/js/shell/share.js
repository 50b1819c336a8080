// A link to send to someone.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { button } from "./ui.js";

/** @param {HTMLInputElement} box */
async function copyFrom(box) {
  box.focus();
  box.setSelectionRange(0, box.value.length);
  // A room's server has no TLS, and without it there is no clipboard API.
  if (navigator.clipboard) await navigator.clipboard.writeText(box.value);
  else if (!document.execCommand("copy")) throw new Error("Copy the selected link by hand.");
}

/**
 * A page's whole address, with a button that copies it.
 * @param {string} label @param {string} [path]
 */
export function shareLink(label, path = location.pathname) {
  const address = h("input", {
    type: "text",
    readonly: true,
    value: location.origin + path,
    "aria-label": label,
  });
  const copy = button([icon("link"), "Copy"], async () => {
    await copyFrom(address);
    copy.replaceChildren(icon("check"), "Copied");
  });
  return h("div", { class: "say" }, address, copy);
}
