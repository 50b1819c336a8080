// Choosing what to bring to a table, in the game's own editor.

import { valueIfSound } from "../form/form.js";
import { get } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { gameInfo, loadScreen } from "../shell/games.js";
import { ensurePlayer } from "../shell/session.js";
import { dialog } from "../shell/ui.js";
import { form } from "./parts.js";

/** @import { Editor, Extension, GameScreen } from "../types.js" */
/** @import { UsualLoadout } from "./types.js" */

/**
 * Null for a game to which nobody brings anything.
 * @param {string} id @param {boolean} [practice] Whether everything is lent.
 * @param {Record<string, any>} [start] In place of the player's usual one.
 * @returns {Promise<Editor | null>}
 */
export async function loadoutEditor(id, practice = false, start) {
  const game = await gameInfo(id);
  if (!game.loadouts) return null;
  await ensurePlayer();
  /** @type {[GameScreen, UsualLoadout]} */
  const [screen, mine] = await Promise.all([
    loadScreen(game),
    get(`/api/club/loadouts/${game.id}`),
  ]);
  const editor = await screen.loadout?.({
    game,
    owned: practice ? null : mine.owned,
    value: start ?? mine.loadout,
  });
  const plain = h(
    "ul",
    { class: "brought" },
    mine.lines.map((line) => h("li", null, line)),
  );
  return {
    element: h("div", { class: `loadout game-${game.id}` }, editor?.element ?? plain),
    value: () => editor?.value() ?? mine.loadout,
  };
}

/** @type {NonNullable<Extension["tableFields"]>} */
export async function tableFields(game, draft) {
  const editor = await loadoutEditor(game.id, false, draft?.loadout);
  const [rated, own] = [
    h("input", { type: "checkbox", checked: draft?.rated }),
    h("input", { type: "checkbox", checked: draft?.own, onchange: draw }),
  ];
  const ratedField = h(
    "label",
    { class: "check" },
    rated,
    "Rated: for accounts, with standard options and a clock",
  );
  const ownField = h("label", { class: "check" }, own, "Bring a team from my collection");
  const lending = h(
    "p",
    { class: "muted small" },
    "Otherwise this is a practice table, which lends anything and earns nothing.",
  );
  /** @type {string[]} */
  let seats = draft?.seats ?? [];

  function draw() {
    ratedField.hidden = !seats.includes("open");
    ownField.hidden = !editor || seats.filter((seat) => seat === "me").length !== 1;
    lending.hidden = ownField.hidden || own.checked;
    if (editor) editor.element.hidden = ownField.hidden || !own.checked;
  }
  draw();
  return {
    element: h("div", { class: "stack" }, ratedField, ownField, lending, editor?.element),
    update(request) {
      if (request.seats.includes("open") !== seats.includes("open"))
        own.checked = request.seats.includes("open");
      seats = [...request.seats];
      draw();
    },
    draft: () => ({ rated: rated.checked, own: own.checked, seats, loadout: valueIfSound(editor) }),
    value: () => ({
      rated: rated.checked && !ratedField.hidden,
      ...(editor && (editor.element.hidden ? { practice: true } : { loadout: editor.value() })),
    }),
  };
}

/** @type {NonNullable<Extension["beforeJoin"]>} */
export async function beforeJoin(table) {
  if (table.data.extra.playtest) return {}; // the designer has chosen the sides
  const editor = await loadoutEditor(table.game.id, table.data.practice);
  if (!editor) return {};
  return new Promise((resolve) => {
    async function sit() {
      resolve({ loadout: editor?.value() });
      opened.close();
    }
    const { rated, extra } = table.data;
    const rule = rated ? " A rated game needs equal sides." : "";
    const size = extra.bracket && h("p", null, `Already at the table: ${extra.bracket}.${rule}`);
    const opened = dialog("Choose your team", form("Sit down", sit, size, editor.element), {
      wide: true,
    });
    opened.addEventListener("close", () => resolve(null));
  });
}
