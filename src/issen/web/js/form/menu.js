// A button that opens a list of things to do. A `select` would not serve: it acts on every arrow key.

import { h } from "../shell/dom.js";
import { button } from "../shell/ui.js";

/** @import { Child, Props } from "../shell/dom.js" */
/** @typedef {{ label: string, group?: string, hindrance?: string, choose: () => unknown }} Offer */

const MARGIN_PX = 8;

/** @param {HTMLElement} menu @param {DOMRect} anchor */
function place(menu, anchor) {
  const within = (/** @type {number} */ at, /** @type {number} */ most) =>
    `${Math.max(MARGIN_PX, Math.min(at, most - MARGIN_PX))}px`;
  menu.style.left = within(anchor.left, document.documentElement.clientWidth - menu.offsetWidth);
  menu.style.top = within(anchor.bottom + 2, innerHeight - menu.offsetHeight);
}

/** @param {HTMLElement} menu @param {KeyboardEvent} event */
function moveFocus(menu, event) {
  const items = [...menu.querySelectorAll("button")];
  const at = items.findIndex((item) => item === document.activeElement);
  const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  items.at(to % items.length)?.focus();
}

/** @param {HTMLElement} anchor @param {Offer[]} offers */
function openMenu(anchor, offers) {
  /** @param {Offer} offer */
  function item({ label, hindrance, choose }) {
    function onclick() {
      if (hindrance) return;
      menu.close();
      choose();
    }
    const props = { type: "button", role: "menuitem", "aria-disabled": !!hindrance, onclick };
    return h("button", props, label, hindrance && h("small", null, hindrance));
  }
  const groups = [...new Set(offers.map(({ group }) => group))].map((group) =>
    h(
      "div",
      { role: "group", "aria-label": group || undefined },
      group && h("span", { class: "eyebrow", "aria-hidden": true }, group),
      offers.filter((offer) => offer.group === group).map(item),
    ),
  );
  const label = anchor.ariaLabel ?? anchor.textContent;
  /** @type {HTMLDialogElement} */
  const menu = h(
    "dialog",
    { class: ["offer-menu", offers.length > 12 && "many"], "aria-label": label },
    h("div", { role: "menu", "aria-label": label }, groups),
  );
  menu.addEventListener("close", () => menu.remove());
  menu.addEventListener("click", (event) => event.target === menu && menu.close());
  menu.addEventListener("keydown", (event) => moveFocus(menu, event));
  document.body.append(menu);
  menu.showModal();
  place(menu, anchor.getBoundingClientRect());
}

/** @param {Child} label @param {() => Offer[]} offers @param {Props} [props] */
export function menuButton(label, offers, props) {
  /** @type {HTMLButtonElement} */
  const element = button(label, () => openMenu(element, offers()), {
    ...props,
    "aria-haspopup": "menu",
  });
  return element;
}
