// The combat board: both armies, the sums of each stance, and the odds. The campaign draws it too.

import { h, stylesheet } from "/static/js/shell/dom.js";

/** @import { Action, Table } from "/static/js/types.js" */
/**
 * @typedef {{ id: string, name: string, art: string, count: number, values: number[], printed: number[] }} Unit
 * @typedef {{ name: string, seat: number | null, art: string, leadership: number, cunning: number, walls: number, aids: string[], hits: number, due: number, strength: number[], units: Unit[] }} Side
 * @typedef {{ values: number[], strengths: number[], dice: number[], reasons: [number, string][][], status: string }} Round
 * @typedef {{ id: string, caller: number, current: boolean, rounds: Round[], note?: string, way?: string }} Stance
 * @typedef {{ place: string, terrain: string, ground: string, step: string, round: number, side: number, chance: number, chances: string[], sides: Side[], stances: Stance[] }} Battle
 */

await stylesheet("/games/sword-battle/board.css");

export const VALUES = ["Charge", "Fire", "Melee"];
const ROLES = ["Attacker", "Defender"];

/** @param {string} file @param {string} [kind] */
export const picture = (file, kind) =>
  h("img", { class: kind, src: `/games/sword-battle/${file}`, alt: "", draggable: "false" });

/** @param {Side} side */
const colour = ({ seat }) => (seat === null ? "unseated" : `seat-${seat}`);

/** @param {Table} table @param {Action} action @param {string} label @param {string} [note] */
function playButton(table, { moves }, label, note) {
  const props = {
    type: "button",
    class: "button small gold",
    "data-moves": moves.join(";"),
    "data-key": moves[0],
  };
  return h(
    "button",
    { ...props, onclick: () => table.play(moves) },
    label,
    note && h("span", null, note),
  );
}

/** The board has its own button for each of these. @param {Action} action */
export const isBattleAction = (action) => action.kind === "battle";

/** @param {Table} table */
const offered = (table) => (table.data.status === "playing" ? table.scene.actions : []);

/** @param {Battle} battle @param {number} index */
function army(battle, index) {
  const side = battle.sides[index];
  const stance = battle.stances.find(({ current }) => current);
  const used = stance?.rounds.find(({ status }) => status === "ahead")?.values[index];
  /** @param {number[]} values @param {number[]} [printed] */
  const cells = (values, printed = values) =>
    values.map((value, at) =>
      h(
        "td",
        {
          class: [
            at === used && "used",
            value < printed[at] && "less",
            value > printed[at] && "more",
          ],
        },
        value,
      ),
    );
  const rows = side.units.map(({ name, art, count, values, printed }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h("span", null, picture(art), h("b", null, `${count}×`), name)),
      cells(values, printed),
    ),
  );
  const won = battle.step === "decided" && battle.side === index;
  return h(
    "section",
    { class: ["army", colour(side), won && "won"], "aria-label": `${ROLES[index]}: ${side.name}` },
    h(
      "header",
      null,
      picture(side.art, "portrait"),
      h(
        "div",
        null,
        h("p", { class: "eyebrow" }, won ? "Victor" : ROLES[index]),
        h("h3", null, side.name),
        h("p", { class: "muted" }, `Leadership ${side.leadership} · Cunning ${side.cunning}`),
      ),
      h("p", { class: "hits" }, h("b", null, side.hits), side.hits === 1 ? "hit" : "hits"),
    ),
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          h(
            "th",
            { scope: "col" },
            side.due > 0 ? h("span", { class: "error" }, `${side.due} to remove`) : "Units",
          ),
          VALUES.map((name) => h("th", { scope: "col" }, name)),
        ),
      ),
      h(
        "tbody",
        null,
        rows,
        side.walls > 0 &&
          h(
            "tr",
            null,
            h("th", { scope: "row" }, "The city's strength"),
            cells([side.walls, side.walls, side.walls]),
          ),
      ),
      h(
        "tfoot",
        null,
        h(
          "tr",
          null,
          h("th", { scope: "row" }, rows.length > 0 ? "Strength" : "Wiped out"),
          cells(side.strength),
        ),
      ),
    ),
    side.aids.map((aid) => h("p", { class: "aid" }, aid)),
  );
}

/** Where a side's dice come from: `3 basic + 1 leadership`. @param {[number, string][]} parts */
const addition = (parts) =>
  parts
    .map(([dice, why], at) => `${at === 0 ? "" : dice < 0 ? "− " : "+ "}${Math.abs(dice)} ${why}`)
    .join(" ");

/** @param {Battle} battle @param {Round} round @param {number} index */
function sums(battle, { values, strengths, dice, reasons, status }, index) {
  const ahead = status === "ahead";
  const [own, other] = values.map(
    (value, side) => VALUES[value] + (ahead ? ` ${strengths[side]}` : ""),
  );
  const [mine, theirs] = dice.map((count, side) =>
    h("b", { class: ["pool", colour(battle.sides[side])] }, count),
  );
  return h(
    "li",
    { class: status },
    h("span", null, h("small", null, `Round ${index + 1}`), `${own} v ${other}`),
    ahead
      ? h("span", { class: "dice-counts" }, mine, " v ", theirs, h("small", null, " dice"))
      : h("small", null, status === "fought" ? "Fought" : "Not fought"),
    ahead &&
      reasons.map((parts, side) =>
        h(
          "small",
          { class: ["reason-for-dice", colour(battle.sides[side])] },
          h("span", { class: "sr-only" }, `${ROLES[side]}'s dice: `),
          addition(parts),
        ),
      ),
  );
}

/** @param {Table} table @param {Battle} battle @param {Stance} stance */
function stanceCard(table, battle, { id, caller, current, rounds, note, way }) {
  const action = offered(table).find(({ moves }) => moves[0] === `stance ${id}`);
  return h(
    "section",
    { class: ["stance", current && "current"], "aria-label": `The ${id} stance` },
    h("header", null, h("h3", null, id), way && h("small", null, way)),
    h(
      "ol",
      null,
      rounds.map((round, index) => sums(battle, round, index)),
    ),
    h("small", null, `The ${ROLES[caller].toLowerCase()} may call round 2.`),
    note &&
      h("footer", null, h("b", null, note), action && playButton(table, action, `Choose ${id}`)),
  );
}

/** @param {Table} table @param {Battle} battle */
export function combatBoard(table, battle) {
  const { place, terrain, ground, sides, chance, chances, stances } = battle;
  const answers = battle.step === "stance" ? [] : offered(table);
  return h(
    "div",
    { class: ["combat", terrain] },
    h(
      "header",
      { class: "ground" },
      place && h("h2", null, `The battle of ${place}`),
      h("p", null, ground),
    ),
    h("div", { class: "armies" }, army(battle, 0), army(battle, 1)),
    h(
      "div",
      { class: "balance", style: { "--chance": chance } },
      h(
        "p",
        null,
        h("b", null, chances[0]),
        h("span", null, "chance to win, under best play"),
        h("b", null, chances[1]),
      ),
      h(
        "div",
        { "aria-hidden": true },
        sides.map((side) => h("i", { class: colour(side) })),
      ),
    ),
    answers.length > 0 &&
      h(
        "div",
        { class: "answers" },
        h("p", { class: "eyebrow" }, table.scene.prompt),
        answers.map((action) => playButton(table, action, action.label, action.preview)),
      ),
    h(
      "div",
      { class: "stances", role: "group", "aria-label": "Stances" },
      stances.map((stance) => stanceCard(table, battle, stance)),
    ),
  );
}
