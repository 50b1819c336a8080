// The stage: two corners, the dice between them, and the line of narration below.

import { fill, h, svg } from "/static/js/shell/dom.js";
import { sound } from "/static/js/table/sound.js";
import { Corner } from "./corner.js";

/** @import { Board, Cue, Stage, Table } from "/static/js/types.js" */

const SHAPES = {
  20: [
    "M0-30L26-15V15L0 30L-26 15V-15Z",
    "M0-19L18 12H-18ZM0-30V-19L26-15L18 12L26 15M0-19L-26-15L-18 12L-26 15M-18 12L0 30L18 12",
  ],
  10: ["M0-29L27-2V9L0 28L-27 9V-2Z", "M0-29L16 8L0 17L-16 8ZM16 8L27 9M-16 8L-27 9M0 17V28"],
};

/** @param {Cue} die */
function drawDie({ sides, face, seat, good, extra }) {
  const [outline, facets] = SHAPES[sides === 20 ? 20 : 10];
  return h(
    "span",
    { class: ["polyhedron", `seat-${seat}`, good && "lucky"] },
    svg(
      "svg",
      { viewBox: "-31 -31 62 62", role: "img", "aria-label": `d${sides}: ${face}` },
      svg("path", { d: outline }),
      svg("path", { d: facets, class: "facets" }),
      svg("text", { y: 8 }, face),
    ),
    extra?.bonus > 0 && h("small", null, `+${extra?.bonus}`),
  );
}

/** @implements {Board} */
export class Arena {
  #round = h("p", { class: "round" });
  #dice = h("div", { class: "rolls" });
  #line = h("p", { class: "emote" });
  /** The round of the dice on show. */
  #rolledIn = 0;
  #version = 0;
  /** By seat: a typed line, which takes the place of that seat's next emote. @type {Map<number, string>} */
  #typed = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.corners = [0, 1].map((seat) => new Corner(table, seat));
    const parts = this.corners.flatMap(({ gauges, spot, bench }) => [gauges, spot, bench]);
    this.element = h(
      "div",
      { class: "duel" },
      h("div", { class: "ring" }, parts, this.#round, this.#dice),
      this.#line,
    );
  }

  draw() {
    const { scene, data } = this.table;
    for (const corner of this.corners) corner.draw();
    this.#round.textContent = `Round ${scene.extra?.view.round}`;
    if (data.version < this.#version) this.#clear();
    this.#version = data.version;
    if (!this.#line.hasChildNodes()) this.#clear();
  }

  /** On arrival, or on going back in a replay, there is no roll or emote to show. */
  #clear() {
    fill(this.#dice);
    this.#line.className = "emote quiet";
    fill(this.#line, "Tap a figurine to read its moves.");
  }

  /** @param {string} place */
  piece(place) {
    return this.element.querySelector(`[data-stand="${place}"] .model`);
  }

  /** The dice stay on the stage until the next round's are rolled. @param {Cue[]} dice @param {Stage} stage */
  async roll(dice, stage) {
    for (const [index, cue] of dice.entries()) {
      const { round, role } = cue.extra ?? {};
      if (round !== this.#rolledIn) fill(this.#dice);
      let row = this.#dice.querySelector(`[data-roll="${role}"] > span`);
      if (row?.childElementCount === 2) fill(row);
      if (!row) {
        row = h("span");
        this.#dice.append(
          h(
            "div",
            { "data-roll": role },
            h("small", null, role === "point" ? "Action point" : cue.handful),
            row,
          ),
        );
      }
      this.#rolledIn = round;
      const die = drawDie(cue);
      row[cue.seat === 0 ? "prepend" : "append"](die);
      const thrown = {
        translate: `${cue.seat === 0 ? -70 : 70}px -30px`,
        rotate: `${cue.seat === 0 ? -420 : 420}deg`,
        opacity: 0,
      };
      const tumble = stage.animate(die, [thrown, { opacity: 1, offset: 0.3 }, {}], 380);
      if (index === dice.length - 1) {
        if (!document.hidden) sound("dice");
        await tumble;
        await stage.wait(role === "point" || row.childElementCount === 2 ? 320 : 0);
      }
    }
  }

  /** @param {Cue} cue @param {Stage} stage */
  async say({ seat = 0, text = "" }, stage) {
    const line = this.#typed.get(seat) ?? text;
    this.#typed.delete(seat);
    this.#show(seat, line);
    await stage.animate(this.#line, [{ opacity: 0.2, scale: 0.96 }, {}], 180);
    // A player knows what they have just chosen, but needs time to read the other side's move.
    await stage.wait(
      this.table.data.mine.includes(seat) ? 250 : Math.min(300 + 14 * line.length, 1300),
    );
  }

  /** @param {number} seat @param {string} text */
  hear(seat, text) {
    this.#typed.set(seat, text);
    this.#show(seat, text);
  }

  /** @param {number} seat @param {string} text */
  #show(seat, text) {
    this.#line.className = `emote seat-${seat}`;
    fill(this.#line, text);
  }

  /** @param {Cue} cue @param {Stage} stage */
  async strike(cue, stage) {
    const blow = stage.standard(cue);
    await stage.wait(200);
    this.corners[1 - (cue.seat ?? 0)].showHealth(cue.extra?.health);
    await blow;
    await stage.wait(250);
  }

  /** @param {Cue} cue @param {Stage} stage */
  async enter({ at = "", seat = 0 }, stage) {
    const [leaving, coming] = [this.corners[seat].spot.querySelector(".model"), this.piece(at)];
    if (leaving) stage.animate(leaving, [{}, { opacity: 0, scale: 0.5 }], 300);
    if (coming)
      await stage.animate(coming, [{}, { translate: "0 -3rem", scale: 2, opacity: 0 }], 300);
  }

  /** @param {Cue} cue @param {Stage} stage */
  async topple({ at = "", seat }, stage) {
    const fallen = this.piece(at);
    if (fallen)
      await stage.animate(
        fallen,
        [{}, { rotate: `${seat === 0 ? -75 : 75}deg`, scale: 0.8, filter: "grayscale(1)" }],
        500,
      );
  }
}
