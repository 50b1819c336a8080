// The quick ways into a game.

import { extensions } from "../extensions.js";
import { learnLink } from "../lessons/progress.js";
import { post } from "../shell/api.js";
import { fill, h, uniqueId } from "../shell/dom.js";
import { coverOf, gameInfo } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { recall, remember } from "../shell/prefs.js";
import { navigate } from "../shell/router.js";
import { ensurePlayer } from "../shell/session.js";
import { button, dialog, field, select } from "../shell/ui.js";

/** @import { Offer } from "../shell/games.js" */
/** @import { Catalogue, NewTable } from "../types.js" */

const SHORT_PRESET = "ten-minutes";
const SHORT_MINUTES = 10;
const MOST_SEGMENTS = 4;
const MOST_SEGMENT_LETTERS = 56;

/** Each offer's last choice in the dialog, which a visit to its rules must not lose. @type {Map<string, string>} */
const lastVariant = new Map();

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @param {NewTable} request */
export async function openTable(request) {
  await ensurePlayer();
  const table = await post("/api/tables", request);
  await navigate(`/tables/${table.id}`);
}

/**
 * The standard game, the short one, then the rest.
 * @param {Offer} game
 * @returns {[string, string][]}
 */
export function presetChoices({ presets, minutes, variant = "" }) {
  const ordered = [...presets].sort(
    (a, b) => Number(b.id === SHORT_PRESET) - Number(a.id === SHORT_PRESET),
  );
  return [{ id: variant, name: "Standard" }, ...ordered].map(({ id, name }) => {
    const unsaid = id === SHORT_PRESET && minutes > SHORT_MINUTES && !/minute/i.test(name);
    return [id, `${name || id}${unsaid ? ` (${SHORT_MINUTES}\u00a0min)` : ""}`];
  });
}

/**
 * A choice of one: side by side if they are few.
 * @param {string} label
 * @param {[string, string][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function chooser(label, choices, chosen, choose) {
  if (
    choices.length > MOST_SEGMENTS ||
    choices.map(([, text]) => text).join("").length > MOST_SEGMENT_LETTERS
  ) {
    const menu = select(choices, chosen, { onchange: () => choose(menu.value) });
    return field(label, menu);
  }
  const name = uniqueId();
  const radios = choices.map(([value, text]) =>
    h(
      "label",
      null,
      h("input", { type: "radio", name, checked: value === chosen, onchange: () => choose(value) }),
      h("span", null, text),
    ),
  );
  return h("fieldset", { class: "segments" }, h("legend", null, label), h("div", null, radios));
}

/** @param {Offer} game @param {Catalogue} catalogue */
export function openStartDialog(game, { bots, clocks }) {
  let level = [recall("level", ""), bots[0]].filter((bot) => bots.includes(bot))[0];
  const offer = `${game.id}:${game.variant ?? ""}`;
  let variant = lastVariant.get(offer) ?? game.variant ?? "";
  const preset = () => game.presets.find(({ id }) => id === variant);
  const notes = h("p", { class: "muted small", "aria-live": "polite" });
  const more = h(
    "a",
    { class: "button", href: `/new/${game.id}` },
    icon("sliders"),
    "More options",
  );
  const rules = h("a", { class: "button", href: `/rules/${game.id}` }, icon("book"), "Read the rules");
  const ways = h("div", { class: "slot ways" });

  /** @param {string} others Who takes every seat but the first. */
  function start(others) {
    const seats = (preset() ?? game).seat_names.map((_, seat) => (seat === 0 ? "me" : others));
    const clock = others === "open" && clocks.find((seconds) => seconds === game.shot_clock);
    return openTable({ game: game.id, seats, clock: clock || null, ...(variant && { variant }) });
  }

  /** @param {string} id */
  function chooseVariant(id) {
    lastVariant.set(offer, (variant = id));
    notes.textContent = preset()?.notes ?? `The full rules: about ${game.minutes} minutes.`;
    more.search = rules.search = id && `variant=${encodeURIComponent(id)}`;
  }

  chooseVariant(variant);
  dialog(
    game.title,
    [
      h(
        "div",
        { class: "start-head" },
        coverOf(game),
        h("div", null, h("p", null, game.blurb), h("p", { class: "muted" }, game.credit)),
      ),
      game.presets.length > 0 && [
        chooser("Game", presetChoices(game), variant, chooseVariant),
        notes,
      ],
      chooser(
        "Bot",
        bots.map((bot) => [bot, capitalised(bot)]),
        level,
        (bot) => remember("level", (level = bot)),
      ),
      button([icon("swords"), "Play against a bot"], () => start(level), {
        class: "primary big",
        autofocus: true,
      }),
      h(
        "div",
        { class: "next" },
        button([icon("link"), "Invite a friend"], () => start("open")),
        button([icon("people"), "Same screen"], () => start("me")),
        more,
        rules,
      ),
      learnLink(game, "Learn it in five minutes"),
      ways,
    ].flat(),
  );
  gameInfo(game.id).then(
    (info) =>
      fill(
        ways,
        !game.variant && extensions.map((extension) => extension.ways?.(info)),
      ),
    () => {},
  );
}
