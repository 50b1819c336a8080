// What the server says of each game, and the files in a game's `web/` folder.

import { get } from "./api.js";
import { h, stylesheet } from "./dom.js";

/** @import { GameInfo, GameScreen, GameSummary } from "../types.js" */

/** @param {string} id @returns {Promise<GameInfo>} */
export const gameInfo = (id) => get(`/api/games/${encodeURIComponent(id)}`);

/**
 * The address of a picture: a file of the game's, or one that options carry inline.
 * @param {string} game
 * @param {string} art
 */
export const artUrl = (game, art) =>
  art.startsWith("data:image/") ? art : `/games/${game}/${art}`;

/**
 * A game as a card offers it. `variant` is the preset that counts as its standard rules.
 * @typedef {GameSummary & { variant?: string, cover?: string }} Offer
 */

/** The battle kit is offered as the games that were made with it. @param {GameSummary} game @returns {Offer[]} */
export function offersOf(game) {
  if (game.own_games.length === 0) return [game];
  return game.own_games.map((own) => ({
    ...game,
    lessons: own.variant ? [] : game.lessons,
    ...own,
    seat_names: (game.presets.find(({ id }) => id === own.variant) ?? game).seat_names,
    presets: game.presets.filter(({ id, title }) => title === own.title && id !== own.variant),
  }));
}

/** @param {Offer | undefined} game */
export function coverOf(game) {
  const src = game?.files.includes("cover.svg")
    ? artUrl(game.id, game.cover ?? "cover.svg")
    : "/static/img/cover.svg";
  return h("img", { class: "game-cover", src, alt: "", width: 640, height: 360 });
}

/**
 * A game with no preset is an example or a first draft, and should not greet a newcomer.
 * @param {GameSummary[]} games
 */
export const fullestFirst = (games) =>
  [...games].sort((a, b) => Number(b.presets.length > 0) - Number(a.presets.length > 0));

/**
 * A link for each game, with its cover.
 * @param {GameSummary[]} games @param {(id: string) => string} address
 */
export function gameTiles(games, address) {
  /** @param {GameSummary} game */
  const tile = (game) =>
    h("a", { class: "game-tile", href: address(game.id) }, coverOf(game), h("b", null, game.title));
  return h(
    "ul",
    { class: "tiles game-tiles" },
    fullestFirst(games).map((game) => h("li", null, tile(game))),
  );
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * Loads a game's style.css and screen.js, where it has them.
 * @param {GameInfo} game
 * @returns {Promise<GameScreen>}
 */
export async function loadScreen({ id, files }) {
  if (files.includes("style.css") && !styles.has(id))
    styles.set(id, stylesheet(artUrl(id, "style.css")));
  const [module] = await Promise.all([
    files.includes("screen.js") && import(artUrl(id, "screen.js")),
    styles.get(id),
  ]);
  return module ? module.default : {};
}
