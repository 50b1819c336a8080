// The board that some options begin with, drawn by the table's own code, with no game behind it.

import { post } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { loadScreen } from "../shell/games.js";
import { LiveTable } from "../table/table.js";
import { boardMaker } from "./boards.js";

/** @import { Opening } from "../openapi.js" */
/** @import { Line } from "../table/feed.js" */
/** @import { GameInfo, TableData } from "../types.js" */

/** @implements {Line} */
class DeadLine {
  /** @type {Line["log"]} */
  log = [];

  /** @param {TableData} data */
  constructor(data) {
    this.latest = data;
  }

  url = () => "";
  async play() {}
  async command() {}
  close() {}
}

/** A table at which nobody is to move. @param {GameInfo} game @param {Opening} opening @returns {TableData} */
function tableOf(game, { seat_names, view, layout, scene }) {
  const nobody = { player: null, bot: null, label: null, loadout: null, present: false };
  return {
    ...{ id: "", game: game.id, title: game.title, variant: "", status: "playing" },
    ...{ rated: false, practice: true, secrets: false, host: false, spectators: 0, extra: {} },
    ...{ mine: [0], seat: 0, actors: [], awaited: [], turn: 0, version: 0, since: 0 },
    ...{ log: [], moves: [], chat: [], clock: null, draw: null, rematch: null, result: null },
    can: { undo: false, hint: false, resign: false, draw: false, rematch: false, record: false },
    seats: seat_names.map((name) => ({
      ...nobody,
      ...{ name, kind: "open", warnings: 0, out: false, extra: {} },
    })),
    view,
    layout,
    scene,
  };
}

/** @param {GameInfo} game @param {Record<string, any>} options All of them. @returns {Promise<Opening>} */
export const openingOf = ({ id }, options) =>
  post(`/api/games/${id}/opening`, { options: { _replace: true, ...options } });

/** @param {GameInfo} game @param {Opening} opening @param {AbortSignal} signal */
export async function stillBoard(game, opening, signal) {
  const screen = await loadScreen(game);
  const maker = boardMaker(screen, opening.layout);
  const table = new LiveTable(game, tableOf(game, opening), screen, maker, signal, DeadLine);
  table.root.classList.replace("table", "still-board");
  table.root.append(h("div", { class: "stage" }, table.board.element));
  // A game paints its scenery here. Its panels go into slots that are never shown.
  table.parts = [screen.mount?.(table) ?? {}];
  table.draw();
  return table.root;
}
