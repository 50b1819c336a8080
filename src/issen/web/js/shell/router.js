// Shows the page that the address names, and follows links without reloading.

import { ApiError } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { button, messageOf } from "./ui.js";

/** @import { Route } from "../types.js" */

/** @type {Route[]} */
let routes = [];
let leaving = new AbortController();

/** Aborted when the page that is on show, or being built, is left. */
export const pageSignal = () => leaving.signal;

const titles = { alert: "", page: "" };

function showTitle() {
  document.title = [titles.alert, titles.page, "Issen"].filter(Boolean).join(" · ");
}

/** @param {string} [title] */
export function setTitle(title = "") {
  titles.page = title;
  showTitle();
}

/** Puts words before every page's title, for a tab that is out of sight. @param {string} alert */
export function setAlert(alert) {
  titles.alert = alert;
  showTitle();
}

/**
 * @param {string} path
 * @param {{ replace?: boolean, state?: unknown }} [settings] `state` becomes `history.state`.
 */
export function navigate(path, { replace = false, state = null } = {}) {
  history[replace ? "replaceState" : "pushState"](state, "", path);
  return show();
}

/** @param {string} pattern @param {string} path */
function match(pattern, path) {
  const found = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`).exec(path);
  if (!found) return null;
  return Object.fromEntries(
    Object.entries(found.groups ?? {}).map(([key, part]) => [key, decodeURIComponent(part)]),
  );
}

/** @param {AbortSignal} signal */
async function build(signal) {
  for (const route of routes) {
    const params = match(route.path, location.pathname);
    if (!params) continue;
    setTitle(route.title);
    return route.page({ params, query: new URLSearchParams(location.search), signal });
  }
  throw new Error("There is no page at this address.");
}

/** @param {unknown} error */
function failure(error) {
  const signedOut = error instanceof ApiError && error.status === 401;
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, signedOut ? "You are signed out" : "That did not work"),
    h("p", { role: "alert" }, signedOut ? "This page needs a player." : messageOf(error)),
    h(
      "div",
      { class: "row" },
      signedOut
        ? h("a", { class: "button primary", href: "/account" }, "Sign in")
        : h("a", { class: "button primary", href: "/" }, "See the games"),
      button(signedOut ? "Go on as a guest" : "Try again", show),
    ),
  );
}

let shownAddress = "";

/** Builds the current page afresh, and fires `issen:page` on the window. */
export async function show() {
  const first = !shownAddress;
  shownAddress = location.pathname + location.search;
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  for (const open of document.querySelectorAll("dialog")) open.close();
  const page = await build(signal).catch(failure);
  if (signal.aborted) return;
  fill(byId("page"), page);
  for (const link of byId("nav").querySelectorAll("a")) {
    const within = link.pathname !== "/" && location.pathname.startsWith(`${link.pathname}/`);
    link.ariaCurrent = link.pathname === location.pathname ? "page" : within ? "true" : null;
  }
  window.dispatchEvent(new Event("issen:page"));
  if (first) return;
  scrollTo(0, 0);
  byId("page").focus({ preventScroll: true });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.origin !== location.origin || link.target || link.hash || link.hasAttribute("download"))
    return;
  if (!routes.some((route) => match(route.path, link.pathname))) return;
  event.preventDefault();
  navigate(link.pathname + link.search);
}

/** @param {Route[]} all */
export function startRouter(all) {
  routes = all;
  document.addEventListener("click", followLink);
  window.addEventListener(
    "popstate",
    () => shownAddress !== location.pathname + location.search && show(),
  );
  return show();
}
