// Everything that a designer edits, with undo and redo.

import { optionsForm } from "../form/form.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { announce, button, field } from "../shell/ui.js";
import { same } from "./merge.js";
import { draftOf } from "./parts.js";

/** @import { GameInfo } from "../types.js" */
/** @import { Steps } from "./steps.js" */
/** @import { Draft } from "./types.js" */
/** @typedef {ReturnType<typeof optionsForm>} OptionsForm */

/** @param {Draft} draft */
const valuesOf = ({ options: { _replace, ...values } }) => values;

/**
 * @param {GameInfo} game
 * @param {Draft} first
 * @param {{ steps: Steps<Draft>, form?: OptionsForm }} visit An earlier visit's form opens where it was left.
 * @param {(draft: Draft) => void} edited
 * @param {AbortSignal} signal
 */
export function draftFields(game, first, visit, edited, signal) {
  const { steps } = visit;
  // Where options make a game of its own, one of them is its title, which the name then sets.
  /** @type {string | undefined} */
  const titled = game.schema["x-title-option"];
  const name = h("input", {
    type: "text",
    class: "game-name",
    "aria-label": "Name of your game",
    maxlength: titled ? (game.schema.properties[titled].maxLength ?? 100) : 100,
    placeholder: titled ? "Name your game" : `My ${game.title}`,
    value: first.name,
  });
  const notes = h("textarea", { maxlength: 2000, rows: 2 }, first.notes);
  const omit = titled ? [titled] : [];
  visit.form?.load(valuesOf(first));
  const form = (visit.form ??= optionsForm(game.schema, valuesOf(first), { game: game.id, omit }));
  let title = titled && first.options[titled];
  let { based_on } = first;

  function draft() {
    const options = { ...form.value(), ...(titled && { [titled]: title }) };
    return draftOf({ game: game.id, name: name.value, notes: notes.value, options, based_on });
  }

  /** @param {Event} [event] */
  function changed(event) {
    if (event?.target === name) title = name.value.trim();
    const now = draft();
    steps.add(now, event?.type === "input" ? event.target : null);
    drawButtons();
    edited(now);
  }

  /** @param {Draft} other */
  function put(other) {
    if (name.value !== other.name) name.value = other.name;
    if (notes.value !== other.notes) notes.value = other.notes;
    title = titled && other.options[titled];
    based_on = other.based_on;
    if (!same(draft().options, draftOf(other).options)) form.load(valuesOf(other));
    changed();
  }

  /** Other options, under the name that the designer gave. @param {Record<string, any>} options */
  function putOptions(options) {
    const named = title !== "" && title === name.value.trim();
    put({ ...draft(), options: { ...options, ...(titled && named && { [titled]: title }) } });
  }

  /** @param {-1 | 1} way */
  function go(way) {
    if (!steps.can(way)) return;
    put(steps.go(way));
    announce(way < 0 ? "Undone." : "Redone.");
  }

  /** @param {"undo" | "redo"} picture @param {string} label @param {string} keys @param {-1 | 1} way */
  const stepButton = (picture, label, keys, way) =>
    button(icon(picture), () => go(way), { "aria-label": label, title: `${label} (${keys})` });
  const buttons = [stepButton("undo", "Undo", "Ctrl+Z", -1), stepButton("redo", "Redo", "Ctrl+Y", 1)];

  function drawButtons() {
    buttons[0].ariaDisabled = String(!steps.can(-1));
    buttons[1].ariaDisabled = String(!steps.can(1));
  }

  /** @param {KeyboardEvent} event */
  function shortcut(event) {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    const elsewhere = "dialog, .bench-side :is(input, textarea)";
    if (event.target instanceof Element && event.target.closest(elsewhere)) return;
    event.preventDefault();
    go(key === "y" || event.shiftKey ? 1 : -1);
  }

  const element = h(
    "div",
    { class: "stack" },
    h(
      "section",
      { class: "card stack" },
      h("h2", { class: "sr-only" }, "Rules and pieces"),
      Object.keys(game.defaults).length > 0
        ? form.element
        : h("p", { class: "muted" }, "This game has no options, but the lab can still test it."),
    ),
    h("div", { class: "card" }, field("Notes", notes, "Shown to people you share it with.")),
  );
  for (const type of ["input", "change"])
    for (const part of [name, element]) part.addEventListener(type, changed);
  document.addEventListener("keydown", shortcut, { signal });
  steps.add(draft());
  drawButtons();
  return { element, name, buttons, form, draft, put, putOptions };
}
