// The team builder: one side's figurines, mat and cards.

import { fill, h } from "/static/js/shell/dom.js";
import { field, select } from "/static/js/shell/ui.js";
import { effectSummary, model, profile, rarityTag } from "./figurine.js";

/** @import { Editor, GameInfo } from "/static/js/types.js" */
/** @import { Card, Figurine } from "./figurine.js" */
/** @typedef {{ team: string[], cards: string[], mat: string | null }} Loadout */

/**
 * @param {GameInfo} game
 * @param {Record<string, any>} options Resolved, so they hold every figurine and card.
 * @param {string[] | null} owned Item ids, or null when everything is lent.
 * @param {Partial<Loadout> | null} start
 * @returns {Editor}
 */
export function teamBuilder(game, options, owned, start) {
  /** @type {{ figurines: Record<string, Figurine>, cards: Record<string, Card> }} */
  const { figurines, cards } = /** @type {any} */ (options);
  const limits = game.schema.$defs.Loadout.properties;
  const has = (/** @type {string} */ item) => owned?.includes(item) ?? true;
  const roster = Object.keys(figurines).filter(has);
  const mats = Object.keys(figurines).filter((id) => has(`mat-${id}`));
  const deck = Object.keys(cards).filter((id) => has(`pack-${cards[id].pack}`));
  /** @type {Loadout} */
  const chosen = {
    team: (start?.team ?? roster.slice(0, 1)).filter((id) => roster.includes(id)),
    cards: (start?.cards ?? []).filter((id) => deck.includes(id)),
    mat: mats.find((id) => id === start?.mat) ?? null,
  };
  const [lineUp, shelf, details, matField, hand] = [
    "line-up",
    "shelf",
    "details",
    "mat-field",
    "deck",
  ].map((name) => h("div", { class: name }));
  const [teamTitle, cardsTitle] = [1, 2].map(() => h("p", { class: "eyebrow" }));
  const [teamNotice, cardsNotice] = [1, 2].map(() =>
    h("p", { class: "error small", role: "status" }),
  );
  const element = h(
    "div",
    { class: "builder stack" },
    teamTitle,
    lineUp,
    shelf,
    teamNotice,
    details,
    matField,
    cardsTitle,
    hand,
    cardsNotice,
  );

  /** @param {"team" | "cards"} list @param {string} id */
  function toggle(list, id) {
    const [ids, most] = [chosen[list], limits[list].maxItems];
    const full = !ids.includes(id) && ids.length === most;
    (list === "team" ? teamNotice : cardsNotice).textContent = full
      ? `${most} is the most you may bring. Take one out first.`
      : "";
    if (!full)
      change({ [list]: ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id] });
  }

  /** @param {Partial<Loadout>} changes */
  function change(changes) {
    Object.assign(chosen, changes);
    draw();
    element.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /** @param {string} id */
  const inspect = (id) => fill(details, profile(game, id, figurines[id]));

  /** @param {string} id @param {number} index */
  function member(id, index) {
    const lead = () => change({ team: [id, ...chosen.team.filter((other) => other !== id)] });
    const { name } = figurines[id];
    return h(
      "div",
      { class: "member" },
      h(
        "button",
        { type: "button", "data-key": `lead-${id}`, onclick: lead },
        model(game, id, figurines[id]),
        h("span", { class: "sr-only" }, `${name}: `),
        h("small", { class: index === 0 && "starts" }, index ? "Put first" : "Starts"),
      ),
      h(
        "button",
        {
          type: "button",
          class: "drop",
          "aria-label": `Take ${name} out`,
          onclick: () => toggle("team", id),
        },
        "×",
      ),
    );
  }

  /** @param {string} id */
  function tile(id) {
    const show = () => inspect(id);
    const onclick = () => (toggle("team", id), show());
    const { name, rarity } = figurines[id];
    return h(
      "button",
      {
        type: "button",
        class: "choice",
        "data-key": id,
        "aria-pressed": chosen.team.includes(id),
        onclick,
        onfocus: show,
        onpointerenter: show,
      },
      model(game, id, figurines[id]),
      h("b", null, name),
      " ",
      rarityTag(rarity),
    );
  }

  /** @param {string} id */
  function card(id) {
    const props = {
      type: "button",
      class: ["choice", cards[id].effect],
      "data-key": id,
      "aria-pressed": chosen.cards.includes(id),
    };
    return h(
      "button",
      { ...props, onclick: () => toggle("cards", id) },
      h("b", null, cards[id].name),
      " ",
      h("small", null, effectSummary(cards[id])),
    );
  }

  function matChoice() {
    const fitting = (/** @type {string} */ id) => chosen.team.includes(id);
    /** @type {[string, string][]} */
    const choices = [...mats.filter(fitting), ...mats.filter((id) => !fitting(id))].map((id) => [
      id,
      `${figurines[id].name}'s mat${fitting(id) ? ` (+${options.mat_health} health)` : ""}`,
    ]);
    const control = select([["", "No mat"], ...choices], chosen.mat ?? "", {
      "data-key": "mat",
      onchange: () => change({ mat: control.value || null }),
    });
    return field(
      "Mat",
      control,
      `With any mat on the table, both sides keep an action point for ${options.mat_point_rounds} rounds.`,
    );
  }

  function draw() {
    teamTitle.textContent = `Team: ${chosen.team.length} of ${limits.team.maxItems}`;
    cardsTitle.textContent =
      deck.length > 0 ? `Cards: ${chosen.cards.length} of ${limits.cards.maxItems}` : "";
    fill(
      lineUp,
      chosen.team.length > 0
        ? chosen.team.map(member)
        : h("p", { class: "muted" }, "Pick at least one figurine below."),
    );
    fill(shelf, roster.map(tile));
    fill(matField, mats.length > 0 && matChoice());
    fill(
      hand,
      deck.length > 0
        ? deck.map(card)
        : h("p", { class: "muted small" }, "Booster packs from the store add cards."),
    );
  }

  draw();
  if (roster.length > 0) inspect(chosen.team[0] ?? roster[0]);
  return {
    element,
    value() {
      if (chosen.team.length === 0) throw new Error("A team needs at least one figurine.");
      return structuredClone(chosen);
    },
  };
}
