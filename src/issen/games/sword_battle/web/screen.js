import { inFormWords } from "/static/js/form/problems.js";
import { openTable } from "/static/js/home/start.js";
import { get, post } from "/static/js/shell/api.js";
import { h, refill } from "/static/js/shell/dom.js";
import { button, dialog, messageOf } from "/static/js/shell/ui.js";
import { combatBoard, isBattleAction } from "./board.js";
import { musterEditor } from "./muster.js";

/** @import { GameScreen, Table } from "/static/js/types.js" */

/** Starts from this table's armies, and opens another table for the same company. @param {Table} table */
async function changeArmies(table) {
  const { options } = await get(`/api/tables/${table.data.id}/options`);
  const editor = musterEditor({ game: table.game, options });
  const { id, mine, clock } = table.data;
  const seats = table.data.seats.map(
    ({ bot }, seat) => bot ?? (mine.length === 0 || mine.includes(seat) ? "me" : "open"),
  );
  const friend = seats.includes("open") && table.data.seats[seats.indexOf("open")].label;

  async function start() {
    await openTable({
      game: table.game.id,
      seats,
      clock: clock?.seconds ?? null,
      listed: false,
      options: { ...options, ...editor.value() },
    }).catch((error) => {
      throw new Error(inFormWords(messageOf(error), table.game.schema));
    });
    const text = `I have set up other armies. Join me at ${location.href}`;
    if (friend) await post(`/api/tables/${id}/chat`, { text });
  }

  const body = h(
    "div",
    { class: "game-sword-battle stack" },
    friend && h("p", null, `A seat stays open for ${friend}, who gets its link in this chat.`),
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
