// Offering a stake, answering it and accepting the answer.

import { get, post, request } from "../shell/api.js";
import { clockName } from "../shell/clocks.js";
import { fill, h } from "../shell/dom.js";
import { gameInfo } from "../shell/games.js";
import { navigate, setTitle } from "../shell/router.js";
import { ensurePlayer } from "../shell/session.js";
import { shareLink } from "../shell/share.js";
import { button, field, select } from "../shell/ui.js";
import { copyName } from "./items.js";
import { loadoutEditor } from "./loadout.js";
import {
  clockChoice,
  empty,
  form,
  heading,
  learnGames,
  linkButton,
  titleOf,
  watch,
} from "./parts.js";
import { sideCard, stakeLine } from "./stake.js";

/** @import { Route } from "../types.js" */
/** @import { Collection, Wager } from "./types.js" */

const POLL_MS = 1500;

/** A choice among the player's copies that can be staked, or null if they have none. @param {string} game */
async function stakePicker(game) {
  /** @type {Collection} */
  const { copies } = await get("/api/club/collection");
  const mine = copies.filter((copy) => copy.game === game && copy.stakeable);
  if (!mine.length) return null;
  const choice = select(mine.map((copy) => [String(copy.copy), copyName(copy)]));
  const { kind } = mine[0];
  return {
    kind,
    element: field(`Your ${kind} at stake`, choice, "If you lose, it is theirs."),
    value: () => Number(choice.value),
  };
}

/** @type {Route["page"]} */
export async function offerPage({ params }) {
  const [game, player] = await Promise.all([gameInfo(params.game), ensurePlayer()]);
  const [editor, picker] = await Promise.all([loadoutEditor(game.id), stakePicker(game.id)]);
  /** @type {[string, string][]} */
  const kinds = [["dispute", "A dispute to settle"]];
  if (!player.guest && picker) kinds.unshift(["item", `A ${picker.kind} each`]);
  if (!player.guest) kinds.unshift(["mina", "Mina"]);
  const kind = select(kinds, undefined, { onchange: showStake });
  const amount = h("input", { type: "number", min: 1, max: 1_000_000, value: 20, required: true });
  const dispute = h("input", {
    maxlength: 200,
    required: true,
    placeholder: "The loser buys the dumplings",
  });
  /** @type {Record<string, HTMLElement | undefined>} */
  const stakes = {
    mina: field("Mina from each player", amount),
    item: picker?.element,
    dispute: field("The dispute", dispute, "It is shown with the result."),
  };
  const [stake, clock, listed] = [
    h("div"),
    await clockChoice(),
    h("input", { type: "checkbox", checked: true }),
  ];
  function showStake() {
    fill(stake, stakes[kind.value]);
  }
  showStake();

  async function send() {
    const terms = {
      mina: { mina: amount.valueAsNumber },
      item: { staked: picker?.value() },
      dispute: { dispute: dispute.value },
    }[kind.value];
    const common = {
      game: game.id,
      kind: kind.value,
      clock: Number(clock.value),
      listed: listed.checked,
      loadout: editor?.value(),
    };
    const wager = await post("/api/wagers", { ...common, ...terms });
    await navigate(`/wagers/${wager.id}`, { replace: true });
  }
  return h(
    "div",
    { class: "page narrow" },
    heading(
      `${game.title} for a stake`,
      "Nothing is taken until you have seen who answers, and accepted. A draw returns both stakes.",
    ),
    h(
      "div",
      { class: "card" },
      form(
        "Make the offer",
        send,
        field("Stake", kind, player.guest ? "Only accounts can stake Mina or items." : undefined),
        stake,
        field("Shot clock", clock),
        editor?.element,
        h("label", { class: "check" }, listed, "Show it in the lobby"),
      ),
    ),
  );
}

/** @param {Wager} wager @param {(step: string, body?: object) => Promise<unknown>} send @param {boolean} guest */
async function answerForm(wager, send, guest) {
  if (guest && wager.kind !== "dispute")
    return [
      empty("Only accounts can stake Mina or items."),
      linkButton("/account", "Create an account"),
    ];
  const picker = wager.kind === "item" ? await stakePicker(wager.game) : null;
  if (wager.kind === "item" && !picker) {
    return [
      empty("You own nothing that can be staked: a starter cannot."),
      linkButton(`/store/${wager.game}`, "Visit the store"),
    ];
  }
  const editor = await loadoutEditor(wager.game);
  const answer = () => send("answer", { loadout: editor?.value(), staked: picker?.value() });
  const warning = h(
    "p",
    { class: "muted" },
    `The game starts as soon as ${wager.host.name} accepts your answer.`,
  );
  return h(
    "div",
    { class: "card" },
    form(
      "Agree to the stake",
      answer,
      h("h2", null, "Your answer"),
      editor?.element,
      picker?.element,
      warning,
    ),
  );
}

/** @type {Route["page"]} */
export async function wagerPage({ params, signal }) {
  const [player] = await Promise.all([ensurePlayer(), learnGames()]);
  const path = `/api/wagers/${encodeURIComponent(params.id)}`;
  const page = h("div", { class: "page narrow" });

  /** What this player can do about the wager now. @param {Wager} wager */
  async function steps(wager) {
    /** @type {(step: string, body?: object) => Promise<unknown>} */
    const send = (step, body) =>
      post(`${path}/${step}`, { revision: wager.revision, ...body }).finally(refresh);
    const withdraw = button("Withdraw the offer", () => request("DELETE", path).finally(refresh));
    const hosting = wager.host.id === player.id;
    if (wager.table)
      return h("div", null, linkButton(`/tables/${wager.table}`, "Go to the table", "primary"));
    if (wager.status === "withdrawn") return empty("This offer was withdrawn.");
    if (wager.shortfall)
      return [
        empty(`This offer cannot be taken up just now. ${wager.shortfall}`),
        hosting && h("div", null, withdraw),
      ];
    if (wager.status === "open" && !hosting) return answerForm(wager, send, player.guest);
    if (wager.status === "open") {
      const label = "Send this link to your rival";
      return [h("p", null, label), shareLink(label), h("div", null, withdraw)];
    }
    if (hosting) {
      return h(
        "div",
        { class: "row" },
        button("Accept and play", () => send("accept"), { class: "primary" }),
        button("Decline", () => send("decline")),
        withdraw,
      );
    }
    if (wager.rival?.id !== player.id)
      return empty("Somebody has answered. If they are declined, the offer opens again.");
    return [
      empty(`Waiting for ${wager.host.name} to accept.`),
      h(
        "div",
        null,
        button("Take back my answer", () => send("decline")),
      ),
    ];
  }

  /** @param {Wager} wager */
  async function draw(wager) {
    const involved = [wager.host.id, wager.rival?.id].includes(player.id);
    if (wager.status === "playing" && involved)
      return navigate(`/tables/${wager.table}`, { replace: true });
    setTitle(
      wager.status === "answered" && wager.host.id === player.id
        ? "● Your offer is answered"
        : "Wager",
    );
    fill(
      page,
      heading(
        `${titleOf(wager.game)} for a stake`,
        `${clockName(wager.clock)}. The winner takes the stake, and a draw returns it.`,
      ),
      h("p", { class: "stake-line" }, stakeLine(wager)),
      h(
        "div",
        { class: "halves" },
        sideCard(wager.host),
        wager.rival ? sideCard(wager.rival) : wager.status === "open" && empty("No rival yet."),
      ),
      await steps(wager),
    );
  }

  const refresh = await watch(path, POLL_MS, signal, draw);
  return page;
}
