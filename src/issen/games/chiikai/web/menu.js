// The player's moves, always in the same places, and the field for an emote of their own.

import { h, refill } from "/static/js/shell/dom.js";
import { button, messageOf, toast } from "/static/js/shell/ui.js";

/** @import { Table } from "/static/js/types.js" */
/** @typedef {{ move: string, group: string, kind: string, title: string, figure: string, note: string, blocked: string }} Entry */

const LONGEST_EMOTE = 200;

/** @param {Table} table */
export function menu(table) {
  const groups = h("div", { class: "groups" });
  const input = h("input", {
    type: "text",
    maxlength: LONGEST_EMOTE,
    autocomplete: "off",
    "aria-label": "Your own emote",
    placeholder: "Type your own emote…",
  });
  const send = button("Emote", sendEmote);
  input.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && !event.isComposing && send.click(),
  );
  const element = h("div", { class: "menu" }, groups, h("div", { class: "say" }, input, send));

  async function sendEmote() {
    const text = input.value.trim();
    if (text) await table.emote(text);
    input.value = "";
  }

  /** @param {Entry} entry */
  async function choose({ move, blocked }) {
    if (blocked) return table.notify(blocked);
    if (table.actions.length === 0) return table.notify("Wait until it is your turn to attack");
    // A line still in the field goes with the attack. If it cannot be sent, the attack is still made.
    if (move.startsWith("attack") && input.value)
      await sendEmote().catch((error) => toast(messageOf(error), "bad"));
    await table.play([move]);
  }

  /** A reason that bars several of a group is given once, in its heading. @param {string} group @param {Entry[]} entries */
  function drawGroup(group, entries) {
    const own = entries.filter((entry) => entry.group === group);
    const reason = own[0].blocked;
    const shared = own.filter(({ blocked }) => blocked === reason).length > 1 ? reason : "";
    return h(
      "div",
      { class: "group", role: "group", "aria-label": group },
      h("p", { class: "heading" }, h("span", { class: "eyebrow" }, group), " ", shared),
      own.map((entry) => drawEntry(entry, shared)),
    );
  }

  /** @param {Entry} entry @param {string} said */
  function drawEntry(entry, said) {
    const { move, kind, title, figure, note, blocked } = entry;
    return h(
      "button",
      {
        type: "button",
        class: ["option", kind, blocked && "blocked"],
        "data-key": move,
        "data-moves": !blocked && move,
        onclick: () => choose(entry),
      },
      figure && h("span", { class: "figure" }, figure),
      " ",
      h(
        "span",
        { class: "words" },
        h("b", null, title),
        " ",
        h("small", null, note || "damage"),
        blocked && h("small", { class: blocked === said ? "sr-only" : "reason" }, ` ${blocked}`),
      ),
    );
  }

  function update() {
    /** @type {Entry[]} */
    const entries = table.scene.extra?.menu ?? [];
    const live = table.actions.length > 0;
    element.hidden = entries.length === 0 || table.data.status !== "playing";
    element.classList.toggle("live", live);
    refill(groups, entries, () =>
      [...new Set(entries.map(({ group }) => group))].map((group) => drawGroup(group, entries)),
    );
    for (const option of groups.querySelectorAll("button"))
      option.ariaDisabled = String(!live || option.matches(".blocked"));
  }

  return { element, update };
}
