import { Arena } from "./arena.js";
import { teamBuilder } from "./builder.js";
import { menu } from "./menu.js";
import { sidesEditor } from "./sides.js";

/** @import { GameScreen, Table } from "/static/js/types.js" */

/** @type {WeakMap<Table, Arena>} */
const arenas = new WeakMap();

/** @param {Table} table */
function arenaOf(table) {
  const arena = arenas.get(table) ?? new Arena(table);
  arenas.set(table, arena);
  return arena;
}

/** @type {GameScreen} */
export default {
  board: arenaOf,
  mount(table) {
    const { element, update } = menu(table);
    table.slots.below.append(element);
    return {
      update,
      chat: ({ seat, text, emote }) => void (emote && arenaOf(table).hear(seat, text)),
    };
  },
  dice: (dice, stage) => arenaOf(stage.table).roll(dice, stage),
  cues: {
    say: (cue, stage) => arenaOf(stage.table).say(cue, stage),
    strike: (cue, stage) => arenaOf(stage.table).strike(cue, stage),
    enter: (cue, stage) => arenaOf(stage.table).enter(cue, stage),
    remove: (cue, stage) => arenaOf(stage.table).topple(cue, stage),
  },
  drawsAction: () => true,
  draws: ["panels"],
  setup: { fields: ["sides"], editor: sidesEditor },
  loadout: ({ game, owned, value }) => teamBuilder(game, game.defaults, owned, value),
};
