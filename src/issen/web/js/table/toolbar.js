// The game's title, its rulebook, and the menu.

import { h, refill } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { recall, remember } from "../shell/prefs.js";
import { shareLink } from "../shell/share.js";
import { button, confirm, dialog } from "../shell/ui.js";
import { openRulebook } from "./rules.js";

/** @import { LiveTable } from "./table.js" */

/** @param {LiveTable} table */
export function recordLink({ data }) {
  return h(
    "a",
    {
      class: "button",
      href: `/api/tables/${data.id}/record`,
      download: `${data.game}-${data.id}.json`,
    },
    icon("download"),
    "Save record",
  );
}

/** @param {LiveTable} table */
function openMenu(table) {
  const { can, mine, status } = table.data;

  /** @param {string} label @param {string} key @param {boolean} usual */
  function setting(label, key, usual) {
    const box = h("input", { type: "checkbox", checked: recall(key, usual) });
    box.addEventListener("change", () => {
      remember(key, box.checked);
      table.draw();
    });
    return h("label", { class: "check" }, box, label);
  }

  function flip() {
    table.flipped = !table.flipped;
    table.draw();
    menu.close();
  }

  async function offerDraw() {
    await table.feed.command("/draw", { action: "offer" });
    menu.close();
  }

  async function resign() {
    const question = mine.length > 0 ? "You will lose this game." : "The bots will stop playing.";
    if (
      await confirm(
        mine.length > 0 ? "Resign?" : "Stop the game?",
        question,
        mine.length > 0 ? "Resign" : "Stop",
      )
    )
      await table.feed.command("/resign");
    menu.close();
  }

  const menu = dialog("This table", [
    can.draw && button([icon("draw"), "Offer a draw"], offerDraw),
    can.resign &&
      status === "playing" &&
      button([icon("flag"), mine.length > 0 ? "Resign" : "Stop the game"], resign),
    table.layout.kind === "grid" && button([icon("flip"), "Turn the board"], flip),
    can.record && recordLink(table),
    h("p", { class: "eyebrow" }, "Invite someone to watch"),
    shareLink("Link to this table"),
    h("p", { class: "eyebrow" }, "Settings"),
    h(
      "div",
      { class: "settings" },
      setting("Sound", "sound", true),
      setting("Tips", table.tipsKey, true),
      setting("Play forced moves for me", "forced", false),
    ),
    h(
      "p",
      { class: "muted small" },
      "Keyboard: Tab reaches the board, arrow keys move over it, and Enter chooses. Escape cancels a choice, or skips an animation.",
    ),
  ]);
}

/** @param {LiveTable} table */
export function toolbar(table) {
  const tags = h("div", { class: "row tags" });
  const element = h(
    "div",
    { class: "toolbar" },
    h(
      "a",
      { class: "button quiet small leave", href: "/", "aria-label": "All games" },
      icon("back"),
    ),
    h("h1", null, table.data.title),
    button([icon("book"), "Rules"], () => openRulebook(table), { class: "small" }),
    button([icon("more"), h("span", { class: "roomy" }, "Menu")], () => openMenu(table), {
      class: "small",
      "aria-label": "Menu",
    }),
    h("div", { class: "row under" }, table.slots.tools, tags),
  );

  function update() {
    const { rated, variant, changed, spectators, mine, status, awaited, seats } = table.data;
    const words = [
      rated && "Rated",
      variant !== table.data.title && variant,
      ...awaited.map((seat) => !mine.includes(seat) && `The clock waits for ${seats[seat].label}`),
      mine.length === 0 && status === "playing" && "You are watching",
      spectators > 0 && mine.length > 0 && `${spectators} watching`,
    ];
    refill(tags, [words, changed], () => [
      ...words.map((word) => word && h("span", { class: "tag" }, word)),
      // A kit game's rules are its own, and differ from nothing that its players know.
      changed &&
        !(table.data.extra.playtest && table.game.own_games.length > 0) &&
        h(
          "button",
          { type: "button", class: "tag changed", onclick: () => openRulebook(table) },
          "Changed rules",
        ),
    ]);
  }

  return { element, update };
}
