// Puts a table together from its board and its parts.

import { boardMaker } from "../board/boards.js";
import { extensions } from "../extensions.js";
import { get } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { gameInfo, loadScreen } from "../shell/games.js";
import { show } from "../shell/router.js";
import { chat, chatMuted } from "./chat.js";
import { dock } from "./dock.js";
import { log } from "./log.js";
import { notices } from "./notices.js";
import { listenToPlaces } from "./pointer.js";
import { reach } from "./reach.js";
import { replay } from "./replay.js";
import { ending } from "./result.js";
import { review } from "./review.js";
import { panels, plates } from "./seats.js";
import { sound } from "./sound.js";
import { LiveTable } from "./table.js";
import { ignoreDoubleTaps } from "./taps.js";
import { toolbar } from "./toolbar.js";
import { forcedMoves, sharedScreen, turnCall } from "./turns.js";

/** @import { Replay } from "./replay.js" */
/** @import { Mounted, Route, TableData } from "../types.js" */

/** As in css/table/layout.css. */
const THREE_COLUMNS = matchMedia("(min-width: 1180px) and (min-aspect-ratio: 3 / 2)");

/**
 * Builds the page again when the game starts, since what the seats brought may change the board.
 * @param {LiveTable} table
 */
function restartOnStart(table) {
  const waited = table.data.status === "waiting";
  function update() {
    if (!waited || table.data.status !== "playing") return;
    sound("turn");
    show();
  }
  return { update };
}

/** @param {Mounted | void} part @returns {Mounted} */
const muteable = (part) => ({
  update: () => part?.update?.(),
  chat: (message) => chatMuted() || part?.chat?.(message),
});

/** @type {Route["page"]} */
export async function tablePage({ params, signal }) {
  return layTable(await get(`/api/tables/${encodeURIComponent(params.id)}?screen=1`), signal);
}

/**
 * A lesson or a designer's replay has its own feed, and a card in place of the result and the chat.
 * @param {TableData} data
 * @param {AbortSignal} signal
 * @param {{ Source: LiveTable["Source"], card(table: LiveTable, steps: Replay): Mounted & { element: HTMLElement }, replay?: boolean }} [staged]
 */
export async function layTable(data, signal, staged) {
  const game = await gameInfo(data.game);
  const screen = await loadScreen(game);
  signal.throwIfAborted();
  const table = new LiveTable(
    game,
    data,
    screen,
    boardMaker(screen, data.layout),
    signal,
    staged?.Source,
  );
  const { root, slots, board, stage } = table;

  const steps = replay(table, !staged);
  const judged = review(table, steps);
  const head = [toolbar(table), ...(staged ? [staged.card(table, steps)] : []), plates(table)];
  const urgent = [notices(table), ...(staged ? [] : [ending(table, judged.open), judged]), dock(table)];
  const facts = panels(table);
  const rest = staged ? [log(table)] : [log(table), chat(table)];
  const cover = sharedScreen(table);
  /** @param {{ element: HTMLElement }[]} parts */
  const elements = (parts) => parts.map((part) => part.element);
  const header = h("div", { class: "table-head" }, elements(head));
  root.append(
    header,
    h(
      "div",
      { class: "arena" },
      slots.above,
      h("div", { class: "stage" }, board.element, stage.element),
      (!staged || staged.replay) && steps.element,
      slots.below,
    ),
    h("div", { class: "side" }, elements(urgent), slots.side, elements(rest)),
    cover.element,
  );

  /** The shared panels go wherever there is room. */
  function placeFacts() {
    if (table.layout.kind === "cards" && !screen.board) slots.below.before(facts.element);
    else if (table.layout.kind === "grid" && THREE_COLUMNS.matches) header.append(facts.element);
    else slots.side.after(facts.element);
  }
  placeFacts();
  THREE_COLUMNS.addEventListener("change", placeFacts, { signal });

  const guests = [screen, ...(staged ? [] : extensions)].map((guest) =>
    muteable(guest.mount?.(table)),
  );
  table.parts = [
    ...head,
    ...urgent,
    ...rest,
    facts,
    steps,
    cover,
    turnCall(table),
    forcedMoves(table),
    ...guests,
    reach(table),
    restartOnStart(table),
  ];
  listenToPlaces(table);
  ignoreDoubleTaps(table);
  table.draw();
  return root;
}
