// One side's half of the arena: its gauges, its fighter and its bench.

import { h, refill } from "/static/js/shell/dom.js";
import { dialog } from "/static/js/shell/ui.js";
import { counted, effectSummary, model, profile, rarityTag } from "./figurine.js";

/** @import { Table } from "/static/js/types.js" */
/** @import { Card, Figurine } from "./figurine.js" */
/**
 * As the view gives them.
 * @typedef {{ id: string, health: number, full_health: number, potion: boolean, resting: Record<string, number>, spent: string[] }} Member
 * @typedef {{ field: string, team: Member[], point: number, stunned: number, winding: string | null, spare_potions: number, cards: string[] }} Side
 */

const MOST_PIPS = 6;

export class Corner {
  #title = h("p", { class: "fighter-name" });
  #bar = h("span", { class: "fill" });
  #health = h("b");
  #stock = h("div", { class: "stock" });
  #effects = h("div", { class: "chips" });
  #full = 1;
  /** @type {Table["scene"] | null} */
  #drawn = null;

  /** @param {Table} table @param {number} seat */
  constructor(table, seat) {
    this.table = table;
    this.seat = seat;
    /** @type {{ figurines: Record<string, Figurine>, cards: Record<string, Card>, mats: (string | null)[], pointRounds: number }} */
    this.fixed = /** @type {any} */ (table.layout.extra);
    const classes = (/** @type {string} */ name) => ({ class: [name, `seat-${seat}`] });
    this.gauges = h(
      "div",
      classes("gauges"),
      this.#title,
      h("div", { class: "meter" }, this.#bar, this.#health),
      this.#stock,
      this.#effects,
    );
    this.spot = h("div", classes("spot"));
    this.bench = h("div", classes("bench"));
  }

  /** @returns {Side} */
  get side() {
    return this.table.scene.extra?.view.sides[this.seat];
  }

  /** Cues call this too, so that the bar falls with the blow. @param {number} health */
  showHealth(health) {
    this.#bar.style.width = `${(100 * health) / this.#full}%`;
    this.#bar.classList.toggle("low", health <= this.#full / 3);
    this.#health.textContent = `${health} / ${this.#full}`;
  }

  draw() {
    const { side, seat, table } = this;
    const index = side.team.findIndex(({ id }) => id === side.field);
    const [member, figurine] = [side.team[index], this.fixed.figurines[side.field]];
    const place = `figurine-${seat}-${index}`;
    const badges = table.scene.pieces.find(({ at }) => at === place)?.badges ?? [];
    const mat = this.fixed.mats[seat];
    const potions = Number(member.potion) + side.spare_potions;
    this.#full = member.full_health;
    refill(this.#title, side.field, () => [
      h("b", null, figurine.name),
      rarityTag(figurine.rarity),
    ]);
    refill(this.#stock, [side.point, potions, side.cards], () => [
      this.#point(side.point),
      h("span", { class: ["potions", !potions && "none"] }, counted(potions, "potion")),
      side.cards.length > 0 && h("span", null, counted(side.cards.length, "card")),
    ]);
    refill(this.#effects, badges, () =>
      badges.map(({ name, kind }) => h("span", { class: ["chip", kind] }, name)),
    );
    refill(this.spot, side.field, () => [
      mat && h("img", { class: "mat", src: table.art(mat), alt: "" }),
      this.#stand(index),
      h("span", { class: "aim", "data-place": place }),
    ]);
    refill(
      this.bench,
      [side.field, side.team.map(({ health }, at) => at !== index && health)],
      () => side.team.map((_, at) => at !== index && this.#stand(at)),
    );
    // The table also draws while cues play, with the scene from before them.
    if (this.#drawn !== table.scene) this.showHealth(member.health);
    this.#drawn = table.scene;
    this.spot.classList.toggle("stunned", side.stunned > 0);
    this.spot.classList.toggle("winding", side.winding !== null);
    this.spot.classList.toggle("out", member.health === 0);
    this.spot.classList.toggle("attacking", table.scene.extra?.view.attacker === seat);
  }

  /** The action point, with a pip for each round in which it can still be spent. @param {number} left */
  #point(left) {
    const { pointRounds } = this.fixed;
    const pips = Array.from({ length: pointRounds <= MOST_PIPS ? pointRounds : 0 }, (_, pip) =>
      h("i", { class: pip < left && "lit" }),
    );
    const words =
      left === 0 ? "No point" : left === 1 ? "Point: last round" : `Point: ${left} rounds`;
    return h(
      "span",
      {
        class: ["countdown", left === 0 && "none"],
        title: "The action point, and the rounds left to spend it",
      },
      pips,
      words,
    );
  }

  /** @param {number} index */
  #stand(index) {
    const { id, health, full_health: full } = this.side.team[index];
    const benched = id !== this.side.field;
    return h(
      "button",
      {
        type: "button",
        class: ["stand", benched && health === 0 && "out"],
        "data-stand": `figurine-${this.seat}-${index}`,
        onclick: () => this.#inspect(index),
      },
      model(this.table.game, id, this.fixed.figurines[id]),
      h(
        "span",
        { class: "sr-only" },
        `${this.fixed.figurines[id].name}, ${benched ? "on the bench" : "on the field"} `,
      ),
      benched && h("small", null, health > 0 ? `${health}/${full}` : "out"),
    );
  }

  /** Nothing is hidden, so anyone may read any figurine's moves and its side's cards. @param {number} index */
  #inspect(index) {
    const { id, resting, spent } = this.side.team[index];
    const remark = (/** @type {{ id: string }} */ move) =>
      spent.includes(move.id)
        ? "spent"
        : Object.hasOwn(resting, move.id)
          ? `rests for ${counted(resting[move.id], "round")}`
          : "";
    const cards = this.side.cards.map((card) => this.fixed.cards[card]);
    const body = h(
      "div",
      { class: "game-chiikai stack" },
      profile(this.table.game, id, this.fixed.figurines[id], remark),
      cards.length > 0 && h("p", { class: "eyebrow" }, "Cards in hand"),
      cards.map((card) =>
        h("p", { class: "small" }, h("b", null, card.name), ` ${effectSummary(card)}`),
      ),
    );
    dialog(`${this.table.game.seat_names[this.seat]}'s figurine`, body);
  }
}
