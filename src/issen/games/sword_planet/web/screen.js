import { mapBoard } from "/static/js/board/map.js";
import { h, refill } from "/static/js/shell/dom.js";
import { centre, shift } from "/static/js/table/geometry.js";
import { combatBoard, isBattleAction, picture } from "/games/sword-battle/board.js";
import { heroesPanel } from "./heroes.js";
import { scenery } from "./scenery.js";

/** @import { Cue, GameScreen, Stage } from "/static/js/types.js" */
/** @typedef {{ number: number, last: number, target: number, card: { name: string, region: string } | null, deck: Record<string, number> }} Round */

const MARCH_MS = 420;
const VERDICT_MS = 1500;

/** @param {Round} round */
function roundBar({ number, last, target, card, deck }) {
  const toCome = Object.entries(deck).map(([region, count]) => `${region} ${count}`);
  return [
    h("p", null, h("b", null, `Round ${number} of ${last}`), ` · ${target} points end the game`),
    card &&
      h(
        "details",
        null,
        h("summary", null, h("b", null, card.name), ` · ${card.region}`),
        h(
          "p",
          null,
          toCome.length > 0
            ? `Still in the deck: ${toCome.join(", ")}.`
            : "The deck is reshuffled next round.",
        ),
      ),
  ];
}

/** Moves one leader, where the standard cue would take whichever piece is on top. @param {Cue} cue @param {Stage} stage */
async function march({ at = "", to = "", extra }, stage) {
  const piece = stage.place(at)?.querySelector(`[data-leader="${CSS.escape(extra?.leader)}"]`);
  const goal = stage.place(to);
  if (!piece || !goal || stage.table.scene.extra?.battle) return;
  const [from, onto] = [centre(piece), centre(goal)];
  piece.classList.add("is-lifted");
  await stage.animate(
    piece,
    [{ translate: "0 0" }, { translate: shift(piece, onto.x - from.x, onto.y - from.y) }],
    MARCH_MS,
  );
}

/** @param {Cue} cue @param {Stage} stage */
async function verdict({ text }, stage) {
  const banner = h("p", { class: "verdict" }, text);
  stage.table.root.querySelector(".campaign")?.append(banner);
  await stage.wait(VERDICT_MS);
  banner.remove();
}

/** @type {GameScreen} */
export default {
  board(table) {
    const map = mapBoard(table);
    map.element.querySelector(".map-ground")?.prepend(scenery(table.layout));
    const field = h("div", { class: "battlefield" });
    function draw() {
      const battle = table.scene.extra?.battle;
      map.draw();
      map.element.inert = Boolean(battle);
      refill(
        field,
        battle && [battle, table.scene.actions, table.data.status],
        () => battle && combatBoard(table, battle),
      );
    }
    return { ...map, element: h("div", { class: "campaign" }, map.element, field), draw };
  },
  piece({ extra = {} }, element) {
    element.dataset.leader = extra.id;
    element.replaceChildren(picture(extra.art), h("b", { class: "size", "data-size": extra.size }));
  },
  mount(table) {
    const bar = h("div", { class: "round-bar" });
    const heroes = heroesPanel(table);
    table.slots.above.append(bar);
    table.slots.below.append(heroes.element);
    return {
      update() {
        const round = table.scene.extra?.round;
        refill(bar, round, () => roundBar(round));
        heroes.update();
      },
    };
  },
  cues: { march, verdict },
  drawsAction: (action) =>
    action.kind === "recruit" || action.kind === "build" || isBattleAction(action),
};
