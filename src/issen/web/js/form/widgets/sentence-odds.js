// The exact odds beside each rule of a table. The game works them out, and says what they depend on.

import { post } from "../../shell/api.js";
import { fill, h } from "../../shell/dom.js";
import { field, select } from "../../shell/ui.js";

/** @import { Odds, OddsFound, Outcomes } from "../../openapi.js" */
/** @import { Slot } from "../slot.js" */

const ASK_MS = 300;
const MOST_RULES = 12;

/** @param {Outcomes} spread */
function spreadTable({ title, chances }) {
  const rows = chances.map(({ what, share, percent, fraction }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, what),
      h("td", { class: "odds-bar" }, h("span", { style: { width: `${100 * share}%` } })),
      h("td", null, percent),
      h("td", { class: "muted fraction", title: fraction }, share < 1 && fraction),
    ),
  );
  return h("table", null, h("caption", null, title), h("tbody", null, rows));
}

/**
 * Returns the function that makes one rule's pane. All of a table's panes share a request.
 * @param {Slot} table
 */
export function oddsPanes(table) {
  const { form } = table;
  const memory = form.memory(table, {
    /** @type {Record<string, Record<string, string>>} */
    wishes: {},
    /** @type {Record<string, Odds>} */
    found: {},
    /** @type {Map<string, HTMLElement>} */
    panes: new Map(),
    asked: "",
    refused: false,
    timer: 0,
  });
  memory.panes = new Map();

  /** @param {string} rule */
  function show(rule) {
    const [pane, odds] = [memory.panes.get(rule), memory.found[rule]];
    if (!pane) return;
    const menus = odds?.menus.map(({ key, label, choices, chosen }) => {
      const menu = select(choices, chosen, { "data-key": `${rule} ${key}` });
      menu.addEventListener("change", (event) => {
        // It is a question, and no edit.
        event.stopPropagation();
        memory.wishes[rule] = { ...memory.wishes[rule], [key]: menu.value };
        askSoon(0);
      });
      return field(label, menu);
    });
    const waiting = memory.refused ? "They are shown once the game has no mistake." : "…";
    fill(
      pane,
      h("span", { class: "eyebrow" }, "Exact odds"),
      menus && h("div", { class: "odds-menus" }, menus),
      h("p", { class: odds ? "odds-summary" : "muted" }, odds?.summary ?? waiting),
      odds?.spreads?.map(spreadTable),
      h("p", { class: "muted small" }, odds?.notes?.join(" ")),
    );
  }

  async function ask() {
    const open = [...memory.panes].filter(([, pane]) => pane.closest("details[open]")?.isConnected);
    const rules = open.slice(-MOST_RULES).map(([rule]) => [rule, memory.wishes[rule] ?? {}]);
    const body = { options: { _replace: true, ...form.values }, rules: Object.fromEntries(rules) };
    const asked = JSON.stringify(body);
    if (rules.length === 0 || asked === memory.asked) return;
    memory.asked = asked;
    /** @type {OddsFound | null} */
    const answer = await post(`/api/games/${form.game}/odds`, body).catch(() => null);
    if (asked !== memory.asked) return;
    if (!answer) memory.asked = "";
    [memory.found, memory.refused] = [answer?.rules ?? {}, !answer];
    for (const rule of memory.panes.keys()) show(rule);
  }

  function askSoon(delay = ASK_MS) {
    clearTimeout(memory.timer);
    memory.timer = window.setTimeout(ask, delay);
  }

  form.watch(() => askSoon());
  /** @param {Slot} entry */
  return (entry) => {
    const rule = entry.path.join(".");
    const pane = h("section", { class: "rule-odds", "aria-label": `Odds of ${entry.label}` });
    memory.panes.set(rule, pane);
    show(rule);
    askSoon();
    return pane;
  };
}
