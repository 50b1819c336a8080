// What happens as turns come and go: the call to move, forced moves, and passing a shared screen.

import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { recall } from "../shell/prefs.js";
import { setTitle } from "../shell/router.js";
import { announce, button, clearAnnouncements } from "../shell/ui.js";
import { sound } from "./sound.js";

/** @import { LiveTable } from "./table.js" */

const FORCED_PAUSE_MS = 500;
const RETRY_MS = 2000;

/**
 * Announces the player's turn by sound, in the tab's title and to a screen reader.
 * @param {LiveTable} table
 */
export function turnCall(table) {
  let wasMine = table.myTurn;
  let said = table.scene.prompt;

  function update() {
    const { myTurn, scene, data } = table;
    setTitle(myTurn ? `● Your turn · ${data.title}` : data.title);
    if (myTurn && !wasMine && data.mine.length === 1) sound("turn");
    if (myTurn && (!wasMine || scene.prompt !== said)) announce(scene.prompt);
    [wasMine, said] = [myTurn, scene.prompt];
  }

  return { update };
}

/**
 * Plays the only move there is, for those who have asked for that.
 * @param {LiveTable} table
 */
export function forcedMoves(table) {
  let tried = -1;

  function update() {
    const open = table.actions.filter((action) => !action.blocked);
    const { version, log } = table.data;
    // After an undo the player wants to think again.
    if (
      open.length !== 1 ||
      version === tried ||
      !recall("forced", false) ||
      log.at(-1)?.kind === "undo"
    )
      return;
    tried = version;
    setTimeout(
      () => !table.signal.aborted && table.data.version === version && table.play(open[0].moves),
      FORCED_PAUSE_MS,
    );
  }

  return { update };
}

/**
 * Follows the turn from one of the player's seats to another, behind a cover if there are secrets.
 * @param {LiveTable} table
 */
export function sharedScreen(table) {
  const element = h("div", { class: "handover", hidden: true });
  let changing = false;
  let first = true;

  /** @param {number} seat */
  async function change(seat) {
    await table.sitAt(seat);
    changing = false;
    const wasCovered = !element.hidden;
    element.hidden = true;
    element.replaceChildren();
    table.root.classList.remove("covered");
    table.draw();
    if (wasCovered)
      /** @type {HTMLElement} */ (table.root.querySelector(".prompt")).focus({
        preventScroll: true,
      });
  }

  /** @param {number} seat */
  function cover(seat) {
    const { name } = table.data.seats[seat];
    const ready = button([icon("eye"), `Show ${name}'s side`], () => change(seat), {
      class: "primary",
    });
    element.className = `handover seat-${seat}`;
    element.replaceChildren(
      h("span", { class: "emblem" }),
      h("h1", null, `Pass the screen to ${name}`),
      h("p", { class: "muted" }, "Everyone else, look away."),
      ready,
    );
    clearAnnouncements();
    element.hidden = false;
    table.root.classList.add("covered");
    ready.focus();
  }

  function update() {
    const { mine, actors, status, secrets, clock } = table.data;
    const waiting = mine.filter((seat) => actors.includes(seat));
    const timed = waiting.find((seat) => typeof clock?.left[seat] === "number");
    const next = timed ?? (table.myTurn ? table.seat : waiting[0]);
    const opening = first && secrets;
    first = false;
    if (
      mine.length < 2 ||
      status !== "playing" ||
      changing ||
      table.busy ||
      typeof next !== "number"
    )
      return;
    if (next === table.seat && !opening) return;
    changing = true;
    if (secrets) return cover(next);
    change(next).catch(() =>
      setTimeout(() => {
        changing = false;
        table.draw();
      }, RETRY_MS),
    );
  }

  return { element, update };
}
