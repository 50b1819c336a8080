// The viewer's two heroes: their armies, their actions, and what the city they stand in offers.

import { h, refill } from "/static/js/shell/dom.js";
import { picture, VALUES } from "/games/sword-battle/board.js";

/** @import { Table } from "/static/js/types.js" */
/** @import { Child } from "/static/js/shell/dom.js" */
/**
 * @typedef {{ name: string, art: string, values: number[], cost: number }} Unit
 * @typedef {{ move: string, blocked: string, name: string, cost: number }} Offer
 * @typedef {{ units: (Unit & Offer)[], technologies: (Offer & { effect: string })[], stock: number }} Shop
 * @typedef {{ id: string, name: string, art: string, seat: number, place: string, leadership: number, cunning: number, strength: number[], actions: number[], limit: number, gold: number, recruiting: boolean, units: Unit[], shop: Shop | null }} Hero
 */

/** @param {number[]} values */
const inWords = (values) => values.map((value, at) => `${VALUES[at]} ${value}`).join(" · ");

/** @param {Table} table @param {Offer} offer @param {Child} art @param {string} note */
function offerButton(table, { move, blocked, name, cost }, art, note) {
  const onclick = () => (blocked ? table.notify(blocked) : table.play([move]));
  return h(
    "button",
    {
      type: "button",
      class: "offer button",
      "data-moves": !blocked && move,
      "data-key": move,
      "aria-disabled": blocked ? true : null,
      title: blocked || null,
      onclick,
    },
    art,
    h("span", null, h("b", null, name), h("small", null, note)),
    h("span", { class: "cost" }, cost, h("span", { class: "sr-only" }, " gold")),
  );
}

/** @param {Table} table @param {Hero} hero @param {Shop} shop @param {string} shelf */
function drawShelf(table, hero, { units, technologies, stock }, shelf) {
  const action = hero.recruiting
    ? "More recruits now cost no action."
    : "Any number of recruits in a row is one action.";
  const [note, offers] =
    shelf === "recruit"
      ? [
          `${hero.place} has ${stock} of its own people left. ${action}`,
          units.map((unit) => offerButton(table, unit, picture(unit.art), inWords(unit.values))),
        ]
      : [
          "Each takes an action, and serves both heroes for the rest of the game.",
          technologies.map((card) => offerButton(table, card, null, card.effect)),
        ];
  return [
    h("p", { class: "muted small" }, h("b", null, `${hero.name}, with ${hero.gold} gold: `), note),
    h("div", { class: "offers" }, offers),
  ];
}

/** @param {Table} table */
export function heroesPanel(table) {
  const cards = h("div", { class: "hero-cards" });
  const shelves = h("div", { class: "shelf card" });
  const element = h("div", { class: "heroes" }, cards, shelves);
  /** The shelf that is open, as the first two words of its moves. */
  let open = "";
  /** @type {unknown} */
  let hinted = null;
  let introduced = false;

  /** @param {Hero} hero @param {string} verb @param {string} label */
  function opener(hero, verb, label) {
    const shelf = `${verb} ${hero.id}`;
    function onclick() {
      open = open === shelf ? "" : shelf;
      update();
      shelves.scrollIntoView({ block: "nearest" });
    }
    return h(
      "button",
      {
        type: "button",
        class: "button small",
        "data-key": shelf,
        "aria-pressed": open === shelf,
        "aria-label": `${label}: ${hero.name}`,
        onclick,
      },
      label,
    );
  }

  /** @param {Hero} hero */
  function card(hero) {
    const [left, all] = hero.actions;
    const pips = Array.from({ length: all }, (_, index) =>
      h("i", { class: index < left && "left" }),
    );
    const ranks = hero.units.map(({ name, art, values }) =>
      h(
        "li",
        { title: `${name}: ${inWords(values)}` },
        picture(art),
        h("span", { class: "sr-only" }, name),
      ),
    );
    return h(
      "section",
      { class: ["hero-card", `seat-${hero.seat}`], "aria-label": hero.name },
      picture(hero.art, "portrait"),
      h("h3", null, hero.name, h("small", null, ` at ${hero.place}`)),
      h(
        "span",
        {
          class: "orders-left",
          role: "img",
          title: "Actions left",
          "aria-label": `${left} of ${all} actions left`,
        },
        pips,
      ),
      h(
        "p",
        { class: "numbers" },
        h("b", null, inWords(hero.strength)),
        h("span", null, ` Leadership ${hero.leadership} · Cunning ${hero.cunning}`),
      ),
      h(
        "ul",
        { class: "ranks-of", style: { "--limit": hero.limit } },
        ranks,
        Array.from({ length: hero.limit - ranks.length }, () => h("li", { "aria-hidden": true })),
      ),
      hero.shop &&
        h(
          "div",
          { class: "openers" },
          opener(hero, "recruit", "Recruit"),
          opener(hero, "build", "Build"),
        ),
    );
  }

  function update() {
    /** @type {Hero[]} */
    const heroes = table.scene.extra?.heroes ?? [];
    if (table.hinted && table.hinted !== hinted)
      open = table.hinted.moves[0].split(" ", 2).join(" ");
    hinted = table.hinted;
    const [verb, id] = open.split(" ");
    const buyer = heroes.find(
      (hero) => hero.id === id && hero.shop && ["recruit", "build"].includes(verb),
    );
    if (!buyer || table.selection.length > 0) open = "";
    element.hidden = Boolean(table.scene.extra?.battle);
    shelves.hidden = !open;
    refill(cards, [heroes, open], () => heroes.map(card));
    refill(shelves, [buyer, open], () => buyer?.shop && drawShelf(table, buyer, buyer.shop, verb));
    const openers = !introduced && table.actions.length > 0 && cards.querySelector(".openers");
    if (!openers) return;
    // On a phone, a second row of plates pushes these under the bar, which is measured next frame.
    introduced = true;
    requestAnimationFrame(() => setTimeout(() => openers.scrollIntoView({ block: "nearest" })));
  }

  return { element, update };
}
