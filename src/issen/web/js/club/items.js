// How something that can be owned looks, in the store, a collection or a stake.

import { h } from "../shell/dom.js";
import { artUrl } from "../shell/games.js";
import { capital, section, titleOf } from "./parts.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Copy, Item } from "./types.js" */

/** @type {Record<string, string>} */
const SHELVES = { title: "Titles", pieces: "Piece sets", board: "Boards" };

/** @param {Item} item */
export function picture(item) {
  if (item.art)
    return h(
      "div",
      { class: "ware-picture" },
      h("img", { src: artUrl(item.game, item.art), alt: "", loading: "lazy" }),
    );
  if (item.kind !== "board" && item.kind !== "pieces") {
    return h(
      "div",
      { class: "ware-picture plain", "aria-hidden": true },
      h("span", { class: "ribbon" }, item.name),
    );
  }
  const counters = [0, 1].map((seat) => h("span", { class: `ware-counter seat-${seat}` }));
  return h(
    "div",
    { class: "ware-picture" },
    h("div", { class: "ware-swatch", [`data-${item.kind}`]: item.id }, counters),
  );
}

/** A description of several lines is a list, such as a pack's cards. @param {string} description */
function label(description) {
  const lines = description.split("\n");
  if (lines.length === 1) return h("p", { class: "muted small ware-text" }, description);
  const rows = lines.map((line) => {
    const [, name, rest] = /^([^:.]{1,24}): (.*)$/.exec(line) ?? [];
    return h("li", null, name ? [h("b", null, name), ` ${rest}`] : line);
  });
  return h("ul", { class: "muted ware-text" }, rows);
}

/** @param {Item} item @param {Child[]} footer */
export function tile(item, ...footer) {
  return h(
    "li",
    { class: ["card ware", item.rarity && `rarity-${item.rarity}`], "data-item": item.key },
    picture(item),
    h(
      "div",
      { class: "row spread" },
      h("h3", null, item.name),
      item.rarity && h("span", { class: "rarity" }, item.rarity),
    ),
    label(item.description),
    h("div", { class: "row spread" }, ...footer),
  );
}

/** @param {Copy} copy */
export const copyName = (copy) =>
  `${copy.name} (${[copy.rarity, `no. ${copy.serial}`].filter(Boolean).join(", ")})`;

/** @param {Item} item */
export const shopName = (item) => (item.game === "club" ? "For every table" : titleOf(item.game));

/** @template {Item} T @param {T[]} items @param {(item: T) => Node} draw @param {boolean} [named] Whether to say whose shelf each is. */
export function shelves(items, draw, named = false) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const kinds = `${item.kind}s`;
    const name =
      item.game === "club"
        ? SHELVES[item.kind]
        : named
          ? `${titleOf(item.game)} ${kinds}`
          : capital(kinds);
    groups.set(name, [...(groups.get(name) ?? []), item]);
  }
  return [...groups].map(([name, group]) =>
    section(name, h("ul", { class: "tiles wares" }, group.map(draw))),
  );
}
