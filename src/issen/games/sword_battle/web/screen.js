import { openTable } from "/static/js/home/start.js";
import { get } from "/static/js/shell/api.js";
import { h, refill } from "/static/js/shell/dom.js";
import { button, dialog } from "/static/js/shell/ui.js";
import { combatBoard, isBattleAction } from "./board.js";
import { musterEditor } from "./muster.js";

/** @import { GameScreen, Table } from "/static/js/types.js" */

/** Starts from this table's armies, and opens another table with the same bots. @param {Table} table */
async function changeArmies(table) {
  const { options } = await get(`/api/tables/${table.data.id}/options`);
  const editor = musterEditor({ game: table.game, options });
  const seats = table.data.seats.map(({ bot }) => bot ?? "me");
  const start = () =>
    openTable({ game: table.game.id, seats, options: { ...options, ...editor.value() } });
  const body = h(
    "div",
    { class: "game-sword-battle stack" },
    editor.element,
    h("div", { class: "muster-bar" }, button("See the odds", start, { class: "primary" })),
  );
  dialog("Set up a battle", body, { wide: true });
}

/** @type {GameScreen} */
export default {
  board(table) {
    const element = h("div");
    function draw() {
      const battle = table.scene.extra?.battle;
      refill(element, [battle, table.scene.actions, table.data.status], () =>
        combatBoard(table, battle),
      );
    }
    return { element, draw };
  },
  mount(table) {
    table.slots.below.append(
      h(
        "div",
        { class: "row again" },
        button("Set up other armies", () => changeArmies(table)),
      ),
    );
  },
  draws: ["panels"],
  drawsAction: isBattleAction,
  setup: { fields: ["terrain", "attacker", "defender"], editor: musterEditor },
};
