// A browser sends the keyboard back to the top of the page when the focused control vanishes.
// This leaves it in the nearest part of the page that remains.

import { byId } from "./dom.js";

/** @param {HTMLElement} element */
const usable = (element) => element.getClientRects().length > 0 && !element.matches(":disabled");

export function keepFocus() {
  /** The last element to have focus, then its ancestors at that time. @type {HTMLElement[]} */
  let line = [];
  let frame = 0;

  function rescue() {
    frame = 0;
    const [lost, ...ancestors] = line;
    const active = document.activeElement;
    if (!lost || (active !== lost && active !== document.body)) return;
    if (usable(lost)) return void (active === lost || (line = []));
    const heir = ancestors.find(usable) ?? byId("page");
    if (!heir.hasAttribute("tabindex")) {
      heir.tabIndex = -1;
      heir.addEventListener("blur", () => heir.removeAttribute("tabindex"), { once: true });
    }
    heir.focus({ preventScroll: true });
  }

  document.addEventListener("focusin", (event) => {
    line = event
      .composedPath()
      .filter((each) => each instanceof HTMLElement)
      .filter((each) => !each.contains(document.body));
  });
  new MutationObserver(() => (frame ||= requestAnimationFrame(rescue))).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "disabled"],
  });
}
