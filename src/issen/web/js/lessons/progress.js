// Which lessons this browser has finished, and the links that offer the rest.

import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { recall, remember } from "../shell/prefs.js";

/** @import { GameSummary } from "../types.js" */

/** By title, which outlasts a lesson's number. @param {GameSummary} game @returns {string[]} */
const finished = (game) => recall(`lessons.${game.id}`, []);

/** @param {GameSummary} game @param {string} title */
export function noteFinished(game, title) {
  remember(`lessons.${game.id}`, [...new Set([...finished(game), title])]);
}

/** @param {GameSummary} game @param {number} number From 1. */
export const lessonPath = (game, number) => `/learn/${game.id}/${number}`;

/** Leads to the first lesson that is not finished. @param {GameSummary} game @param {string} words */
export function learnLink(game, words) {
  if (game.lessons.length === 0) return null;
  const next = game.lessons.findIndex((title) => !finished(game).includes(title));
  return h(
    "a",
    {
      class: "button learn",
      href: lessonPath(game, Math.max(next, 0) + 1),
      "aria-label": `${words}: ${game.title}`,
    },
    next < 0 && icon("check"),
    words,
  );
}

/** @param {GameSummary} game @param {number} [current] Only numbers are shown beside a current one. */
export function lessonList(game, current) {
  const links = game.lessons.map((title, index) => {
    const done = finished(game).includes(title);
    return h(
      "a",
      {
        class: ["button small", done && "done"],
        href: lessonPath(game, index + 1),
        title,
        "aria-label": `Lesson ${index + 1}: ${title}${done ? ", done" : ""}`,
        "aria-current": current === index + 1 ? "page" : null,
      },
      done ? icon("check") : index + 1,
      !current && ` ${title}`,
    );
  });
  return links.length > 0 && h("nav", { class: "row lesson-list", "aria-label": "Lessons" }, links);
}
