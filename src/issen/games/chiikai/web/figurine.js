// A figurine as the arena and the team builder both show it.

import { h } from "/static/js/shell/dom.js";
import { artUrl } from "/static/js/shell/games.js";

/** @import { GameInfo } from "/static/js/types.js" */
/**
 * As the options define them. A variant file may leave out whatever has a default.
 * @typedef {{ id: string, name: string, kind: string, damage?: number, emotes?: number, effect?: string, amount?: number, rounds?: number }} Move
 * @typedef {{ name: string, rarity: string, health?: number, picture?: string, character?: string, moves: Move[] }} Figurine
 * @typedef {{ name: string, effect: string, amount: number, rounds?: number, pack?: string }} Card
 */

/** @type {Record<string, string>} */
const EFFECTS = { might: "damage", haste: "to the d20", ward: "against stuns" };

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** What a power or a card does. @param {Move | Card} source */
export function effectSummary({ effect = "", amount, rounds = 1 }) {
  return effect === "heal"
    ? `Heals ${amount}`
    : `+${amount} ${EFFECTS[effect]} for ${counted(rounds, "round")}`;
}

/** @param {Move} move */
function moveSummary(move) {
  if (move.kind === "power") return effectSummary(move);
  const damage = `${move.damage} damage`;
  if (move.kind === "attack") return move.emotes === 2 ? `${damage}, after a wind-up` : damage;
  return move.kind === "special"
    ? `${damage}, once a fight`
    : `${damage}, may ${move.kind} for ${counted(move.rounds ?? 1, "round")}`;
}

/** @param {Move} move */
const titleOf = ({ id, name }) =>
  name || id.replace(/[-_]/g, " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

/**
 * On a base in its rarity's colour. With no picture of its own it has its namesake's, or its initial.
 * @param {GameInfo} game @param {string} id @param {Figurine} figurine
 */
export function model(game, id, { name, rarity, picture }) {
  const art = picture || game.defaults.figurines[id]?.picture || [...name][0] || "?";
  const own = art.startsWith("data:image/");
  const body =
    own || art.endsWith(".svg")
      ? h("img", { class: own && "own", src: artUrl(game.id, art), alt: "", draggable: "false" })
      : h("span", { class: "symbol", "aria-hidden": true }, art);
  return h("span", { class: ["model", rarity] }, body);
}

/** @param {string} rarity */
export const rarityTag = (rarity) => h("span", { class: ["rarity", rarity] }, rarity);

/** Its character and its moves. @param {GameInfo} game @param {string} id @param {Figurine} figurine @param {(move: Move) => string} [remark] */
export function profile(game, id, figurine, remark) {
  const moves = figurine.moves.map((move) =>
    h(
      "li",
      { class: move.effect ?? (move.emotes === 2 ? "heavy" : move.kind) },
      h("b", null, titleOf(move)),
      " ",
      moveSummary(move),
      " ",
      h("i", null, remark?.(move)),
    ),
  );
  return h(
    "div",
    { class: "profile" },
    model(game, id, figurine),
    h(
      "div",
      null,
      h(
        "p",
        { class: "row" },
        h("b", null, figurine.name),
        rarityTag(figurine.rarity),
        h(
          "span",
          { class: "muted small" },
          `${figurine.health ?? game.schema.$defs.Figurine.properties.health.default} health`,
        ),
      ),
      h("p", { class: "muted small" }, figurine.character),
    ),
    h("ul", null, moves),
  );
}
