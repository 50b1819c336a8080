// A lesson: the real table, with a goal for a prompt and a card that says why.

import { get } from "../shell/api.js";
import { h, refill } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { announce } from "../shell/ui.js";
import { layTable } from "../table/page.js";
import { sound } from "../table/sound.js";
import { lessonList, lessonPath, noteFinished } from "./progress.js";

/** @import { Lesson } from "../openapi.js" */
/** @import { Line, Listener } from "../table/feed.js" */
/** @import { LiveTable } from "../table/table.js" */
/** @import { Route, TableData } from "../types.js" */

/** @param {Lesson} lesson @returns {TableData} */
function tableOf({ table, goal, steps_done }) {
  const { scene, can } = /** @type {TableData} */ (table);
  return {
    ...table,
    scene: { ...scene, prompt: goal ?? scene.prompt, tip: undefined },
    can: { ...can, resign: false, record: false },
    extra: { steps_done },
  };
}

/** @param {string} address */
const feedFrom = (address) =>
  /** The server keeps nothing, so every request carries the moves so far. @implements {Line} */
  class {
    /** @type {string[]} */
    #moves = [];

    /** @param {TableData} data @param {Listener} listener */
    constructor(data, listener) {
      this.latest = data;
      this.log = [...data.log];
      this.listener = listener;
    }

    /** @param {string} route @param {string[]} [moves] */
    url(route, moves = this.#moves) {
      const query = new URLSearchParams(moves.map((move) => ["move", move]));
      return `${address}${route}?since=${this.latest.version}&${query}`;
    }

    /** @param {string[]} moves */
    async play(moves) {
      const all = [...this.#moves, ...moves];
      this.latest = tableOf(await get(this.url("", all)));
      this.#moves = all;
      this.log.push(...this.latest.log);
      this.listener.update(this.latest, this.latest.log);
    }

    /** An emote has nobody to hear it. */
    async command() {}

    close() {}
  };

/** @param {LiveTable} table @param {Lesson} lesson @param {number} number */
function card(table, lesson, number) {
  const { game } = table;
  const element = h("section", { class: "card stack lesson", "aria-label": "Lesson" });
  let congratulated = false;

  const onward = () =>
    number < game.lessons.length
      ? h("a", { class: "button primary", href: lessonPath(game, number + 1) }, "Next lesson", icon("next"))
      : h("a", { class: "button primary", href: `/new/${game.id}` }, icon("swords"), "Play a game");

  function update() {
    const done = table.data.status === "finished";
    const fresh = done && !congratulated;
    if (fresh) noteFinished(game, lesson.title);
    element.classList.toggle("done", done);
    refill(element, [done, table.data.extra.steps_done], () => [
      h("div", { class: "row spread" }, h("p", { class: "eyebrow" }, `Lesson ${number} of ${game.lessons.length}`), lessonList(game, number)),
      h("h2", null, done && icon("check"), lesson.title),
      h("p", null, done ? lesson.why : lesson.intro),
      done
        ? onward()
        : h("progress", { max: lesson.steps, value: table.data.extra.steps_done, "aria-label": "Steps done" }),
    ]);
    if (!fresh) return;
    congratulated = true;
    sound("won");
    announce(`Lesson done. ${lesson.why}`);
    /** @type {HTMLElement} */ (element.lastElementChild).focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
  }

  return { element, update };
}

/** @type {Route["page"]} */
export async function lessonPage({ params, signal }) {
  const number = Number.parseInt(params.number) || 0;
  const address = `/api/games/${encodeURIComponent(params.game)}/lessons/${number}`;
  /** @type {Lesson} */
  const lesson = await get(address);
  return layTable(tableOf(lesson), signal, {
    Source: feedFrom(address),
    card: (table) => card(table, lesson, number),
  });
}
