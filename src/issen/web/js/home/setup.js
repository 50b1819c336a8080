// The full form for a new table: seats, clock and the game's options.

import { extensions } from "../extensions.js";
import { valueIfSound } from "../form/form.js";
import { optionsEditor } from "../form/own-editor.js";
import { changed } from "../form/inputs.js";
import { get, post } from "../shell/api.js";
import { clockName } from "../shell/clocks.js";
import { fill, h } from "../shell/dom.js";
import { coverOf, gameInfo, loadScreen } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { recall } from "../shell/prefs.js";
import { setTitle } from "../shell/router.js";
import { button, field, messageOf, select } from "../shell/ui.js";
import { dropDraft, keepDraft, recallDraft } from "./drafts.js";
import { capitalised, openTable, presetChoices } from "./start.js";

/** @import { Catalogue, GameInfo, NewTable, Route } from "../types.js" */

const CHECK_DELAY_MS = 300;
/** No preset's id has a space. */
const BROUGHT = "brought along";

/**
 * @param {string[]} bots
 * @param {string | null} others Who takes every seat but the first.
 * @param {string[]} chosen Earlier choices, by seat.
 */
function seatsEditor(bots, others, chosen = []) {
  const element = h("div", { class: "seats" });
  /** @type {[string, string][]} */
  const choices = [
    ["me", "On this screen"],
    ["open", "Open to a friend"],
  ];
  for (const bot of bots) choices.push([bot, `${capitalised(bot)} bot`]);
  const usual =
    [others, recall("level", ""), bots[0]].find((wanted) =>
      choices.some(([id]) => id === wanted),
    ) ?? undefined;
  /** @type {HTMLSelectElement[]} */
  let menus = [];
  let shown = "";

  /** @param {string[]} names */
  function setNames(names) {
    if (shown === names.join()) return;
    shown = names.join();
    menus = names.map(
      (_, seat) => menus[seat] ?? select(choices, chosen[seat] ?? (seat === 0 ? "me" : usual)),
    );
    fill(
      element,
      menus.map((menu, seat) => field(names[seat], menu)),
    );
  }

  return { element, setNames, value: () => menus.map((menu) => menu.value) };
}

/** @type {Route["page"]} */
export async function newTablePage({ params, query, signal }) {
  /** @type {[GameInfo, Catalogue]} */
  const [game, catalogue] = await Promise.all([gameInfo(params.game), get("/api/games")]);
  const screen = await loadScreen(game);
  const draft = recallDraft(game.id);
  const added = await Promise.all(
    extensions.map((extension, index) => extension.tableFields?.(game, draft?.extras[index])),
  );
  const extras = added.filter((extra) => !!extra);
  setTitle(`New game of ${game.title}`);

  const seats = seatsEditor(catalogue.bots, query.get("others"), draft?.seats);
  const clock = select([
    ["", "None"],
    ...catalogue.clocks.map(
      (seconds) => /** @type {[string, string]} */ ([String(seconds), clockName(seconds)]),
    ),
  ]);
  if (typeof draft?.clock === "string") [clock.value, clock.dataset.picked] = [draft.clock, "yes"];
  clock.addEventListener("change", () => (clock.dataset.picked = "yes"));
  const listed = h("input", { type: "checkbox", checked: draft?.listed ?? true });
  const listing = h("label", { class: "check" }, listed, "Show open seats in the lobby");
  /**
   * Options that the last page brought along.
   * @type {{ name: string, options: Record<string, any> } | null}
   */
  const brought = history.state?.options ? history.state : (draft?.brought ?? null);
  const starts = presetChoices(game);
  if (brought) starts.push([BROUGHT, brought.name]);
  const variant = select(starts, draft?.variant ?? (brought ? BROUGHT : query.get("variant")) ?? "");
  const notes = h("p", { class: "muted small" });
  const rulesLink = h("a", { href: `/rules/${game.id}` }, "Read the rules");
  const holder = h("div");
  const reset = button("Reset", () => changed(variant), { class: "small" });
  const changes = h("p", { class: "row" }, h("span", { class: "tag" }, "Changed rules"), reset);
  const problem = h("p", { class: "error", role: "alert" });
  /** @type {ReturnType<typeof optionsEditor>} */
  let editor;
  let pristine = "";
  let timer = 0;
  let edited = draft?.options ?? null;
  /** The server's own words for what is wrong. */
  let refusal = "";

  /** @param {Record<string, any> | null} [edits] */
  function usePreset(edits) {
    const preset = game.presets.find(({ id }) => id === variant.value);
    const source = variant.value === BROUGHT ? brought : preset;
    editor = optionsEditor(game, screen, structuredClone({ ...game.defaults, ...source?.options }));
    pristine = JSON.stringify(editor.value());
    rulesLink.search = preset ? `variant=${encodeURIComponent(preset.id)}` : "";
    if (edits) editor = optionsEditor(game, screen, structuredClone(edits));
    changes.hidden = !edits;
    notes.textContent = preset?.notes ?? "";
    fill(holder, editor.element);
    seats.setNames((preset ?? game).seat_names);
  }

  /** Untouched options are left out, so that the table counts as a standard one. */
  function rules() {
    // The form holds every option, so what it lacks was removed and must not be filled in.
    const options = { _replace: true, ...editor.value() };
    if (variant.value === BROUGHT) return { options };
    return {
      ...(variant.value && { variant: variant.value }),
      ...(JSON.stringify(editor.value()) !== pristine && { options }),
    };
  }

  /** @returns {NewTable} */
  function request() {
    const open = seats.value().includes("open");
    return {
      game: game.id,
      seats: seats.value(),
      clock: Number(clock.value) || null,
      listed: open && listed.checked,
      ...rules(),
    };
  }

  /** The game's own clock follows the seats, until the player has picked one. */
  function offerClock() {
    const usual = catalogue.clocks.find((seconds) => seconds === game.shot_clock);
    if (!usual || clock.dataset.picked) return;
    clock.value = seats.value().includes("open") ? String(usual) : "";
  }

  function showSeats() {
    offerClock();
    listing.hidden = !seats.value().includes("open");
    for (const extra of extras) extra.update?.({ game: game.id, seats: seats.value() });
  }

  /** Asks the server whether the options are sound, and how many seats they make. */
  async function check() {
    clearTimeout(timer);
    try {
      seats.setNames((await post(`/api/games/${game.id}/options`, rules())).seat_names);
      showSeats();
      refusal = "";
    } catch (error) {
      refusal = messageOf(error);
    }
    problem.textContent = await editor.showProblem(refusal);
    return !refusal;
  }

  function keep() {
    const options = valueIfSound(editor);
    if (options) edited = JSON.stringify(options) === pristine ? null : options;
    changes.hidden = !edited;
    keepDraft(game.id, {
      seats: seats.value(),
      clock: clock.dataset.picked ? clock.value : null,
      listed: listed.checked,
      variant: variant.value,
      options: edited,
      brought,
      extras: added.map((extra) => extra?.draft?.()),
    });
  }

  async function start() {
    if (!(await check())) return editor.showProblem(refusal, { go: true });
    try {
      await openTable(Object.assign(request(), ...extras.map((extra) => extra.value())));
      dropDraft(game.id);
    } catch (error) {
      problem.textContent = await editor.showProblem(messageOf(error), { go: true });
    }
  }

  variant.addEventListener("change", () => {
    usePreset();
    check();
  });
  seats.element.addEventListener("change", showSeats);
  holder.addEventListener("change", () => {
    clearTimeout(timer);
    timer = setTimeout(check, CHECK_DELAY_MS);
  });
  signal.addEventListener("abort", () => clearTimeout(timer));
  usePreset(edited);
  if (brought || edited) await check();
  showSeats();
  const hasOptions = Object.keys(game.schema.properties ?? {}).length > 0;
  return h(
    "div",
    { class: `page setup game-${game.id}`, onchange: () => signal.aborted || keep() },
    h(
      "div",
      { class: "setup-head" },
      coverOf(game),
      h(
        "div",
        { class: "stack" },
        h("h1", null, game.title),
        h("p", { class: "muted" }, game.blurb),
        rulesLink,
      ),
    ),
    h(
      "section",
      { class: "card stack" },
      h("h2", null, "Players"),
      h(
        "div",
        { class: "form-grid" },
        seats.element,
        field("Clock", clock, "When it runs out, the turn passes. The third time loses."),
      ),
      listing,
      extras.map((extra) => extra.element),
    ),
    h(
      "section",
      { class: "card stack", hidden: !hasOptions },
      h("div", { class: "row spread options-head" }, h("h2", null, "Options"), changes),
      starts.length > 1 && h("div", { class: "form-grid" }, field("Start from", variant)),
      notes,
      holder,
    ),
    h(
      "div",
      { class: "start-bar" },
      problem,
      button([icon("swords"), "Start the game"], start, { class: "primary big" }),
    ),
  );
}
