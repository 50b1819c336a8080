// The way in: your variants, a game to start from, or a file.

import { get, post, request } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { gameTiles } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { show } from "../shell/router.js";
import { button, confirm, fileButton, messageOf } from "../shell/ui.js";
import { API, edit, when } from "./parts.js";

/** @import { Catalogue, GameSummary } from "../wire.js" */
/** @import { Listed } from "./types.js" */

const MOST_BYTES = 1_000_000;

/** @param {Listed} variant @param {GameSummary | undefined} game */
function variantRow({ id, name, saved_at }, game) {
  async function remove() {
    if (
      !(await confirm(
        `Delete ${name}?`,
        "Its link and its lab reports will stop working.",
        "Delete",
      ))
    )
      return;
    await request("DELETE", `${API}/variants/${id}`);
    await show();
  }
  return h(
    "li",
    { class: "card variant-row" },
    h(
      "a",
      { href: `/workshop/${id}` },
      h("b", null, name),
      h("small", { class: "muted" }, `${game?.title ?? "Not on this server"} · ${when(saved_at)}`),
    ),
    button(icon("close"), remove, { class: "quiet small", "aria-label": `Delete ${name}` }),
  );
}

export async function lobbyPage() {
  /** @type {[Catalogue, { variants: Listed[] }]} */
  const [{ games }, { variants }] = await Promise.all([get("/api/games"), get(`${API}/variants`)]);
  const problem = h("p", { class: "error", role: "alert" });

  /** @param {File} file */
  async function open(file) {
    try {
      if (file.size > MOST_BYTES) throw new Error("It is larger than the limit of 1 MB.");
      const draft = await post(
        `${API}/read`,
        new Blob([file], { type: "application/octet-stream" }),
      );
      await edit({ ...draft, name: draft.name || file.name.split(".")[0].slice(0, 100) });
    } catch (error) {
      problem.textContent = `${file.name}: ${messageOf(error)}`;
    }
  }

  const rows = variants.map((variant) =>
    variantRow(
      variant,
      games.find((game) => game.id === variant.game),
    ),
  );
  return h(
    "div",
    { class: "page workshop" },
    h(
      "header",
      { class: "stack" },
      h("h1", null, "Workshop"),
      h(
        "p",
        { class: "muted" },
        "Change a game's rules, prices or pieces. Bots then play it hundreds of times, and tell you whether it still works.",
      ),
    ),
    rows.length > 0 &&
      h(
        "section",
        { class: "stack" },
        h("h2", null, "Your variants"),
        h("ul", { class: "tiles" }, rows),
      ),
    h(
      "section",
      { class: "stack" },
      h(
        "div",
        { class: "row spread" },
        h("h2", null, "Start from a game"),
        fileButton([icon("upload"), "Open a variant file"], open, { accept: ".toml,.txt" }),
      ),
      problem,
      gameTiles(games, (id) => `/workshop/new/${id}`),
    ),
  );
}
