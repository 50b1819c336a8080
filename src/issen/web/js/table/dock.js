// Where the player acts: the prompt, previews, trays and buttons.

import { h, refill } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { recall, remember } from "../shell/prefs.js";
import { button } from "../shell/ui.js";
import { contents } from "./describe.js";
import { askForHint } from "./hint.js";
import { ONE_COLUMN } from "./reach.js";

/** @import { Action, Tray } from "../types.js" */
/** @import { LiveTable } from "./table.js" */

/** @param {Action} action @param {LiveTable} table @param {boolean} [main] @param {string} [preview] */
function actionButton(action, table, main, preview = action.preview) {
  const { label, moves, kind, blocked } = action;
  const show = () => table.preview(blocked ? null : action);
  const hide = () => table.preview(null);
  return h(
    "button",
    {
      type: "button",
      class: ["button action", kind, !blocked && (main || kind === "end") && "primary"],
      "data-moves": !blocked && moves.join(";"),
      "data-key": label,
      "aria-disabled": blocked ? true : null,
      onclick: () => (blocked ? table.notify(blocked) : table.play(moves)),
      onpointerenter: show,
      onfocus: show,
      onpointerleave: hide,
      onblur: hide,
    },
    h("span", null, label),
    (blocked || preview) && h("small", null, blocked || preview),
  );
}

/** @param {Action} action */
const sentences = ({ preview }) => preview?.replaceAll(". ", ".\n").split("\n") ?? [];

/**
 * What several choices of one kind all say is said once, which leaves room for how they differ.
 * @param {Action[]} offered @param {LiveTable} table
 */
function choiceButtons(offered, table) {
  return [...new Set(offered.map(({ kind }) => kind))].flatMap((kind) => {
    const alike = offered.filter((action) => action.kind === kind);
    const shared = sentences(alike[0]).filter(
      (words) => alike.length > 1 && alike.every((action) => sentences(action).includes(words)),
    );
    /** @param {Action} action */
    const own = (action) => sentences(action).filter((words) => !shared.includes(words));
    return [
      ...alike.map((action) =>
        actionButton(action, table, offered.length === 1, own(action).join(" ")),
      ),
      shared.length > 0 && h("p", { class: "shared" }, shared.join(" ")),
    ];
  });
}

/** @param {Action[]} actions @param {LiveTable} table */
function buttonGroups(actions, table) {
  const only = table.scene.actions.filter((action) => !action.blocked).length === 1;
  return [...new Set(actions.map((action) => action.group))].map((group) =>
    h(
      "div",
      { class: "actions", role: group && "group", "aria-label": group },
      group && h("p", { class: "eyebrow" }, group),
      actions
        .filter((action) => action.group === group)
        .map((action) => actionButton(action, table, only)),
    ),
  );
}

/** @param {Tray} tray @param {LiveTable} table */
function drawTray({ title, items }, table) {
  const buttons = items.map(({ id, name, seat, art, note, details, blocked }) =>
    h(
      "button",
      {
        type: "button",
        class: ["item", seat !== undefined && `seat-${seat}`, blocked && "blocked"],
        "data-place": id,
        title: blocked,
      },
      art && h("img", { src: table.art(art), alt: "", draggable: "false" }),
      h("span", null, h("b", null, name), " ", note && h("small", null, note)),
      h(
        "span",
        { class: "sr-only" },
        [details, blocked].map((words) => words && `. ${words}`),
      ),
    ),
  );
  return h(
    "div",
    { class: "tray", role: "group", "aria-label": title },
    h("p", { class: "eyebrow" }, title),
    h("div", { class: "items" }, buttons),
  );
}

/**
 * What the pointer is on, or else what is selected.
 * @param {LiveTable} table
 */
function inspection(table) {
  const action = table.previewed;
  // A button shows its own preview, and must not be pushed from under the pointer.
  if (action && action.clicks.length > table.selection.length)
    return [action.label, action.preview].filter(Boolean).join(". ");
  // A map shows a close-up of its own.
  if (table.layout.kind === "map") return "";
  return (
    [table.pointed, table.selection[0]]
      .map((place) => (place ? contents(table, place) : ""))
      .find(Boolean) ?? ""
  );
}

/** @param {LiveTable} table */
export function dock(table) {
  const prompt = h("h2", { class: "prompt", tabindex: -1 });
  const detail = h("p", { class: "detail" });
  const [choices, trays, buttons, tip] = [1, 2, 3, 4].map(() => h("div", { class: "dock-part" }));
  const undo = button(
    [icon("undo"), "Undo"],
    () => table.feed.command("/undo", { version: table.data.version, count: undoCount(table) }),
    { class: "small" },
  );
  const hint = button([icon("hint"), "Hint"], () => askForHint(table), { class: "small" });
  const skip = button([icon("last"), "Skip"], () => table.stage.skip(), { class: "small" });
  const cancel = button([icon("close"), "Cancel"], () => table.cancel(), { class: "small" });
  const main = h("div", { class: "main-actions" });
  const controls = h("div", { class: "row controls" }, undo, cancel, hint, skip, main);
  const bar = h("div", { class: "prompt-bar" });
  const element = h("section", { class: "dock card", "aria-label": "Your move" });

  /** On a phone, whatever answers a tap is in a bar that never scrolls away. */
  function arrange() {
    if (ONE_COLUMN.matches) {
      bar.append(prompt, detail, choices, controls);
      element.replaceChildren(trays, buttons, bar);
    } else element.replaceChildren(prompt, detail, choices, trays, buttons, controls, tip);
  }
  arrange();
  ONE_COLUMN.addEventListener("change", arrange, { signal: table.signal });

  function hideTips() {
    remember(table.tipsKey, false);
    table.draw();
  }

  function update() {
    const { scene, data, myTurn, screen } = table;
    const hadFocus = element.contains(document.activeElement);
    element.hidden = data.status !== "playing";
    element.classList.toggle("mine", myTurn);
    refill(prompt, scene.prompt, () => scene.prompt);
    const advice = myTurn && recall(table.tipsKey, true) && scene.tip;
    const said = table.notice || inspection(table);
    // A phone has no room for the tip's own box.
    refill(
      detail,
      [said, advice],
      () => said || (advice && h("span", { class: "small-tip" }, icon("hint"), advice)),
    );
    detail.classList.toggle("brief", Boolean(said) && !table.notice && !table.previewed);
    detail.classList.toggle("notice", Boolean(table.notice));

    const offered = table.actions.length > 0 ? table.chosen.choices : [];
    refill(
      choices,
      offered,
      () =>
        offered.length > 0 && h("div", { class: "actions choices" }, choiceButtons(offered, table)),
    );
    refill(
      trays,
      scene.trays,
      () => !screen.draws?.includes("trays") && scene.trays?.map((tray) => drawTray(tray, table)),
    );
    const pressable = myTurn
      ? scene.actions.filter(
          (action) => action.clicks.length === 0 && !screen.drawsAction?.(action),
        )
      : [];
    const ending = pressable.filter((action) => action.kind === "end" && !action.group);
    const others = pressable.filter((action) => !ending.includes(action));
    refill(buttons, others, () => buttonGroups(others, table));
    refill(main, ending, () => ending.map((action) => actionButton(action, table)));

    cancel.hidden = offered.length === 0 || !table.chosen.cancellable;
    hint.hidden = data.rated || data.mine.length === 0;
    undo.hidden = hint.hidden || !cancel.hidden;
    undo.disabled = !data.can.undo;
    hint.disabled = !data.can.hint;
    skip.hidden = myTurn || !table.animating;
    refill(
      tip,
      advice,
      () =>
        advice &&
        h(
          "p",
          { class: "tip" },
          icon("hint"),
          h("span", null, advice),
          button(icon("close"), hideTips, { class: "quiet small", "aria-label": "Hide tips" }),
        ),
    );
    // A pressed button often vanishes, which would send the keyboard back to the top of the page.
    if (hadFocus && !document.activeElement?.matches(".dock :enabled:not([hidden]), .prompt"))
      prompt.focus({ preventScroll: true });
  }

  return { element, update };
}

/**
 * One click may have played several moves, and undo takes back all of them.
 * @param {LiveTable} table
 */
function undoCount(table) {
  const last = table.feed.log.findLast(
    (entry) =>
      entry.kind === "move" && !table.feed.log.some(({ undoes }) => undoes === entry.version),
  );
  return table.batches.get(last?.version ?? 0) ?? 1;
}
