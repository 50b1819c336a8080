// Try on a suggested or a saved army, deploy it, and save one's own.

import { h, refill } from "/static/js/shell/dom.js";
import { button, confirm, dialog, field, messageOf, select, toast } from "/static/js/shell/ui.js";
import { deleteArmy, forSeat, saveArmy, savedArmies } from "./saved.js";

/** @import { Table } from "/static/js/types.js" */
/** @typedef {{ label: string, moves: string[], saved?: boolean }} Draft An army that is shown, and not yet deployed. */

const LONGEST_NAME = 40;

/** @param {string[]} moves As the Navy would place them. @param {() => void} done */
function askToSave(moves, done) {
  const name = h("input", {
    maxlength: LONGEST_NAME,
    required: true,
    value: `Army ${savedArmies().length + 1}`,
  });
  const problem = h("p", { role: "alert" });
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    try {
      saveArmy({ name: name.value.trim(), moves });
    } catch (error) {
      problem.textContent = messageOf(error);
      return;
    }
    asking.close();
    toast("Army saved", "good");
    done();
  }
  const help = "It is kept in this browser, and either side can use it.";
  const form = h(
    "form",
    { class: "stack", onsubmit: submit },
    field("Name", name, help),
    problem,
    h("button", { class: "button primary" }, "Save"),
  );
  const asking = dialog("Save this army", form);
  name.select();
}

/** @param {Table} table */
export function armyControls(table) {
  const [bar, keeper] = [h("div", { class: "armies" }), h("div", { class: "armies" })];
  /** Each seat's army as it was deployed, until it is saved. @type {Map<number, string[] | null>} */
  const deployed = new Map();
  /** @type {Draft | null} */
  let draft = null;
  let shownFor = "";
  let suggested = Math.floor(Math.random() * 1000);
  let saved = savedArmies();

  /** @param {Draft | null} army */
  function tryOn(army) {
    draft = army;
    saved = savedArmies();
    const seat = table.seat ?? 0;
    for (const old of table.root.querySelectorAll(".draft")) old.remove();
    for (const [, kind, square] of (army?.moves ?? []).map((move) => move.split(" "))) {
      const figure = h("img", { class: "draft", src: table.art(`${kind}-${seat}.svg`), alt: "" });
      table.root.querySelector(`[data-place="${square}"]`)?.append(figure);
    }
    update();
  }

  /** @param {Draft} army */
  async function forget(army) {
    if (!(await confirm("Delete this army?", army.label, "Delete"))) return;
    deleteArmy(army.label);
    tryOn(null);
  }

  /** @param {number} seat @param {Draft[]} suggestions */
  function deployment(seat, suggestions) {
    // A saved army is a whole one, so it fits only an empty camp of its own size.
    const size = table.scene.pieces.length === 0 ? suggestions[0].moves.length : 0;
    const fitting = saved.filter(({ moves }) => moves.length === size);
    /** @type {[string, string][]} */
    const names = fitting.map(({ name }) => [name, name]);
    const menu = select([["", "Saved armies…"], ...names], draft?.saved ? draft.label : "", {
      "aria-label": "Saved armies",
      "data-key": "saved",
    });
    menu.addEventListener("change", () => {
      const army = fitting.find(({ name }) => name === menu.value);
      tryOn(army ? { label: army.name, moves: forSeat(army.moves, seat), saved: true } : null);
    });
    const suggest = () => tryOn(suggestions[++suggested % suggestions.length]);
    const shown = draft;
    const offer = size ? "Suggest an army" : "Suggest the rest";
    return [
      button(shown ? "Suggest another" : offer, suggest, {
        class: !shown && "primary",
        "data-key": "suggest",
      }),
      fitting.length > 0 && menu,
      shown?.saved && button("Delete", () => forget(shown)),
      shown &&
        button("Deploy this army", () => table.play(shown.moves), {
          class: "primary",
          "data-moves": shown.moves.join(";"),
        }),
      shown && h("p", { role: "status" }, shown.label),
    ];
  }

  /** @param {number} seat @param {string[]} moves */
  function keepsake(seat, moves) {
    const done = () => {
      deployed.set(seat, null);
      update();
    };
    return button("Save my starting army", () => askToSave(forSeat(moves, seat), done), {
      class: "small",
    });
  }

  function update() {
    const { seat, scene } = table;
    const moment = `${seat} ${table.data.version}`;
    if (moment !== shownFor) {
      shownFor = moment;
      if (seat !== null && scene.extra?.army && deployed.get(seat) !== null)
        deployed.set(seat, scene.extra.army);
      else if (seat !== null && scene.actions.some(({ kind }) => kind === "army"))
        deployed.delete(seat);
      return tryOn(null);
    }
    const suggestions =
      table.data.status === "playing" ? scene.actions.filter(({ kind }) => kind === "army") : [];
    const unsaved = seat === null ? null : deployed.get(seat);
    refill(
      bar,
      [seat, suggestions, draft, saved],
      () => seat !== null && suggestions.length > 0 && deployment(seat, suggestions),
    );
    refill(keeper, [seat, unsaved], () => seat !== null && unsaved && keepsake(seat, unsaved));
  }

  return { bar, keeper, update };
}
