// Shows a draft's board, cards and rulebook as it is edited. Only what is in view is asked for.

import { openingOf, stillBoard } from "../board/still.js";
import { rulebookFor } from "../home/rulebook.js";
import { printedFaces } from "../print/faces.js";
import { ApiError } from "../shell/api.js";
import { fill, h, stylesheet } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { button, dialog, messageOf } from "../shell/ui.js";

/** @import { GameInfo } from "../types.js" */
/** @typedef {Record<string, any>} Options */
/** @typedef {(game: GameInfo, options: Options, signal: AbortSignal) => Promise<HTMLElement>} View */

await stylesheet("/static/css/preview.css");

const PAUSE_MS = 350;
const RETRY_MS = 5000;
const REFUSED = 422;

/** @type {Record<string, View>} */
const VIEWS = {
  Board: async (game, options, signal) => stillBoard(game, await openingOf(game, options), signal),
  Cards: (game, options) => printedFaces(game.id, { _replace: true, ...options }),
  Rules: rulebookFor,
};

/** @param {GameInfo} game @param {AbortSignal} signal */
export function previewPane(game, signal) {
  const sheet = h("div", { class: "preview-sheet", tabindex: 0, role: "group" });
  const note = h("p", { class: "muted small preview-note" });
  const tabs = Object.keys(VIEWS).map((name) => button(name, () => turnTo(name), { class: "small" }));
  const body = h("div", { class: "preview-body" }, h("div", { class: "row" }, tabs), sheet, note);
  const enlarge = button([icon("eye"), h("span", null, "Enlarge")], open, {
    class: "small preview-open",
    "aria-label": "Enlarge the preview",
    "aria-haspopup": "dialog",
  });
  const holder = h("div", { class: "preview-holder" }, body);
  const element = h("section", { class: "card preview", "aria-label": "Preview" }, holder, enlarge);

  let tab = "";
  /** The latest options that had no mistake. @type {Options | undefined} */
  let wanted;
  /** The tab and options that were last asked for. */
  let asked = "";
  let shownTab = "";
  let shown = new AbortController();
  let [inView, working, held, timer] = [false, false, false, 0];

  /** @param {Options} options @param {string} name */
  async function show(options, name) {
    const next = new AbortController();
    const drawn = await VIEWS[name](game, options, next.signal);
    if (signal.aborted) return next.abort();
    const top = name === shownTab ? sheet.scrollTop : 0;
    shown.abort();
    [shown, shownTab] = [next, name];
    fill(sheet, drawn);
    sheet.scrollTop = top;
    quieten();
  }

  /** One request at a time, however fast the edits come. */
  async function refresh() {
    const [options, name] = [wanted, tab];
    const request = JSON.stringify([name, options]);
    if (!options || !inView || working || signal.aborted || request === asked) return;
    [working, asked] = [true, request];
    try {
      await show(options, name);
      tell("");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (name !== shownTab) fill(sheet);
      tell(messageOf(error).replace(/\.?$/, "."));
      if (error.status !== REFUSED) {
        asked = "";
        return later(RETRY_MS);
      }
    } finally {
      working = false;
    }
    await refresh();
  }

  /** @param {number} ms */
  function later(ms) {
    clearTimeout(timer);
    timer = window.setTimeout(refresh, ms);
  }

  /** @param {string} trouble */
  function tell(trouble) {
    const waiting = wanted
      ? "This is the game as it last worked. It will catch up."
      : "The preview appears once the game has no mistake.";
    note.textContent = trouble || (held ? waiting : "");
    sheet.classList.toggle("is-behind", note.textContent !== "");
  }

  /** The draft has a mistake, which the form will name. Until it is mended, the last picture stays. */
  function hold() {
    held = true;
    tell("");
  }

  /** A small board is only a picture, and its places are no stops for the Tab key. */
  function quieten() {
    const board = sheet.querySelector(".still-board");
    if (board instanceof HTMLElement) board.inert = holder.contains(body);
  }

  /** @param {string} name */
  function turnTo(name) {
    tab = name;
    for (const each of tabs) each.setAttribute("aria-pressed", String(each.textContent === name));
    sheet.setAttribute("aria-label", `${name}, as edited`);
    later(0);
  }

  function open() {
    // The column keeps its height, so the page stays where it is.
    holder.style.minHeight = `${holder.offsetHeight}px`;
    dialog("Preview", body, { wide: true }).addEventListener("close", () => {
      holder.append(body);
      holder.style.minHeight = "";
      quieten();
    });
    quieten();
  }

  const watcher = new IntersectionObserver((sightings) => {
    inView = sightings[sightings.length - 1].isIntersecting;
    if (inView) later(0);
  });
  watcher.observe(body);
  signal.addEventListener("abort", () => {
    watcher.disconnect();
    shown.abort();
    clearTimeout(timer);
  });
  turnTo("Board");

  return {
    element,
    hold,
    /** @param {{ options: Options }} draft One that has been checked. */
    update({ options }) {
      [held, wanted] = [false, options];
      tell("");
      later(shownTab ? PAUSE_MS : 0);
    },
  };
}
