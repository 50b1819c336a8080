// What the server says of each game, and the files in a game's `web/` folder.

import { get } from "./api.js";
import { stylesheet } from "./dom.js";

/** @import { GameInfo, GameScreen } from "../types.js" */

/** @param {string} id @returns {Promise<GameInfo>} */
export const gameInfo = (id) => get(`/api/games/${encodeURIComponent(id)}`);

/**
 * The address of a picture: a file of the game's, or one that options carry inline.
 * @param {string} game
 * @param {string} art
 */
export const artUrl = (game, art) =>
  art.startsWith("data:image/") ? art : `/games/${game}/${art}`;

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
