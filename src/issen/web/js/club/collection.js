// What a player owns, what they wear and bring, and their lines of the ledger.

import { get, request } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { ensurePlayer } from "../shell/session.js";
import { button, dialog, toast } from "../shell/ui.js";
import { shelves, tile } from "./items.js";
import { loadoutEditor } from "./loadout.js";
import { refreshMember } from "./member.js";
import {
  capital,
  empty,
  form,
  heading,
  learnGames,
  linkButton,
  mina,
  relative,
  section,
  signed,
  titleOf,
} from "./parts.js";

/** @import { Collection, Copy, LedgerLine, Member } from "./types.js" */

/** @param {string} game */
async function editLoadout(game) {
  const editor = await loadoutEditor(game);
  if (!editor) return;
  async function save() {
    await request("PUT", `/api/club/loadouts/${game}`, { loadout: editor?.value() });
    opened.close();
    toast("Saved for your next game.", "good");
  }
  const opened = dialog(`Your ${titleOf(game)} team`, form("Save", save, editor.element), {
    wide: true,
  });
}

/** @param {LedgerLine[]} lines */
function statement(lines) {
  const rows = lines.map((line) =>
    h(
      "tr",
      null,
      h("td", { class: "muted" }, relative(line.at)),
      h(
        "td",
        null,
        line.table
          ? h("a", { href: `/tables/${line.table}` }, capital(line.reason))
          : capital(line.reason),
      ),
      h(
        "td",
        { class: "figure" },
        line.item
          ? `${line.gained ? "+" : "−"} ${line.item}`
          : mina(signed(line.gained ? line.mina : -line.mina)),
      ),
    ),
  );
  const head = h(
    "tr",
    null,
    h("th", null, "When"),
    h("th", null, "Why"),
    h("th", { class: "figure" }, "Change"),
  );
  return h("table", { class: "data" }, h("thead", null, head), h("tbody", null, rows));
}

export async function collectionPage() {
  const page = h("div", { class: "page" });

  /** @param {Copy} copy @param {Member | null} member */
  function owned(copy, member) {
    if (copy.game !== "club") {
      const number = `No. ${copy.serial}${copy.cap ? ` of ${copy.cap}` : ""}`;
      return tile(
        copy,
        h("span", { class: "tag" }, copy.starter ? "Starter, never staked" : number),
      );
    }
    const worn = member?.wearing[copy.kind] === copy.id;
    const toggle = () =>
      request("PUT", "/api/club/wearing", { slot: copy.kind, item: worn ? null : copy.key }).then(
        draw,
      );
    return tile(
      copy,
      button(worn ? "In use" : "Use", toggle, {
        class: "small",
        "aria-pressed": worn,
        "data-key": copy.key,
      }),
    );
  }

  async function draw() {
    const member = await refreshMember();
    /** @type {Collection} */
    const { copies, staked, ledger } = await get("/api/club/collection");
    const games = [...new Set(copies.map((copy) => copy.game))].filter((game) => game !== "club");
    const atStake = staked.map((copy) => tile(copy, h("span", { class: "tag" }, "In escrow")));
    fill(
      page,
      heading(
        "Collection",
        ["You have ", mina(member?.mina ?? 0), "."],
        games.map((game) => button(`${titleOf(game)} team`, () => editLoadout(game))),
        linkButton("/store", "Store", "primary"),
      ),
      copies.length
        ? shelves(copies, (copy) => owned(copy, member), true)
        : empty("Nothing yet. The store is open."),
      atStake.length > 0 && section("At stake", h("ul", { class: "tiles wares" }, atStake)),
      section("Ledger", statement(ledger)),
    );
  }

  await Promise.all([ensurePlayer(), learnGames()]);
  await draw();
  return page;
}
