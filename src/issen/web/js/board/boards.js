import { cardsBoard } from "./cards.js";
import { gridBoard } from "./grid.js";
import { mapBoard } from "./map.js";

/** @import { GameScreen, Layout } from "../types.js" */

const BOARDS = { grid: gridBoard, cards: cardsBoard, map: mapBoard };

/** The game's own board, or the standard one. @param {GameScreen} screen @param {Layout | null} [layout] */
export const boardMaker = (screen, layout) => screen.board ?? BOARDS[layout?.kind ?? "cards"];
