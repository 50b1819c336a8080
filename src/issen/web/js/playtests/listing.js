// The designer's switch for the gallery.

import { request } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { gameInfo } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { announce, button, field, fileButton, messageOf } from "../shell/ui.js";
import { coverFromFile, coverFromGame } from "./cover.js";
import { coverFor, playsInWords, sharedGame } from "./parts.js";

/** @import { SharedGame } from "../openapi.js" */

const LONGEST_BLURB = 200;

/**
 * It fills itself in.
 * @param {{ id: string, notes?: string }} variant @param {(listed: boolean) => void} [changed]
 */
export function shareControls({ id, notes = "" }, changed) {
  const address = `/api/gallery/${id}`;
  const element = h("section", { class: "stack listing-controls", "aria-label": "Gallery" });

  /** @param {string} method @param {unknown} [body] */
  async function send(method, body) {
    await request(method, address, body);
    const shared = await sharedGame(id);
    announce(shared.listed ? "It is in the gallery." : "It is out of the gallery.");
    showState(shared);
    element.querySelector("button")?.focus();
    changed?.(shared.listed);
  }

  /** @param {SharedGame} shared */
  function showState(shared) {
    if (shared.barred) return fill(element, h("p", null, "The host has taken this game out of the gallery. Its link still works."));
    const change = () => showForm(shared);
    if (!shared.listed)
      return fill(
        element,
        h("p", { class: "muted small" }, "In the gallery, anyone on this server can find it, play it, and copy it with credit to you."),
        h("div", null, button([icon("people"), "List it in the gallery"], change)),
      );
    fill(
      element,
      h("p", null, icon("check"), " It is in ", h("a", { href: "/gallery" }, "the gallery"), `. ${playsInWords(shared.plays)}.`),
      h(
        "div",
        { class: "row" },
        button("Change the listing", change, { class: "small" }),
        button("Take it out", () => send("DELETE"), { class: "small" }),
      ),
    );
  }

  /** @param {SharedGame} shared */
  async function showForm(shared) {
    const game = await gameInfo(shared.game);
    const drawn = () => coverFromGame(game, shared.options);
    const blurb = h("textarea", { rows: 2, maxlength: LONGEST_BLURB });
    blurb.value = shared.blurb || (notes.length <= LONGEST_BLURB ? notes : "");
    const [picture, problem] = [h("div"), h("p", { class: "error", role: "alert" })];
    /** Null keeps the one that it has. @type {string | null} */
    let cover = null;

    /** @param {string | null} chosen */
    function use(chosen) {
      cover = chosen;
      problem.textContent = "";
      fill(picture, coverFor({ cover: cover ?? shared.cover }, game));
    }

    /** @param {File} file */
    const upload = (file) => coverFromFile(file).then(use, (error) => (problem.textContent = messageOf(error)));
    use(shared.cover ? null : await drawn());
    fill(
      element,
      picture,
      h(
        "div",
        { class: "row" },
        fileButton([icon("upload"), "Choose a cover"], upload, { accept: "image/*", class: "small" }),
        button("Make one from the game", async () => use(await drawn()), { class: "small" }),
      ),
      problem,
      field("A line to draw players in", blurb, `It is shown with your name, ${shared.designer}.`),
      h(
        "div",
        { class: "row" },
        button(shared.listed ? "Save the listing" : "List it", () => send("PUT", { blurb: blurb.value, cover }), { class: "primary" }),
        button("Cancel", () => showState(shared), { class: "quiet" }),
      ),
    );
    blurb.focus();
  }

  sharedGame(id).then(showState, (error) => fill(element, h("p", { class: "error" }, messageOf(error))));
  return element;
}
