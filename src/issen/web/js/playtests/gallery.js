// The games that their designers have listed.

import { get } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { button, field, messageOf, select } from "../shell/ui.js";
import { counted, coverFor, playsInWords } from "./parts.js";

/** @import { Gallery, GalleryEntry } from "../openapi.js" */
/** @import { Catalogue, GameSummary, Route } from "../types.js" */

const PAUSE_MS = 250;
const LONGEST_SEARCH = 100;

/** @param {GalleryEntry} entry @param {GameSummary | undefined} game */
function tile(entry, game) {
  const { id, name, designer, blurb, plays, origin } = entry;
  const parent = game?.own_games.length === 0 && `A variant of ${game.title}`;
  const basis = origin ? `Based on ${origin.credit}` : parent;
  return h(
    "li",
    { "data-id": id },
    h(
      "a",
      { class: "gallery-tile", href: `/variants/${id}` },
      coverFor(entry, game),
      h("h2", null, name),
      h("p", { class: "muted small" }, `by ${designer}`),
      h("p", { class: "blurb" }, blurb),
      basis && h("p", { class: "muted small" }, basis),
      h("p", null, h("span", { class: "tag" }, icon("swords"), playsInWords(plays))),
    ),
  );
}

/** @type {Route["page"]} */
export async function galleryPage({ query, signal }) {
  /** @type {Catalogue} */
  const { games } = await get("/api/games");
  const words = h("input", { type: "search", maxlength: LONGEST_SEARCH, value: query.get("q") });
  const order = select(
    [
      ["plays", "Most played"],
      ["new", "Newest"],
    ],
    query.get("order") ?? "plays",
  );
  const tiles = h("ul", { class: "tiles gallery" });
  const count = h("p", { role: "status" });
  const more = button("Show more", () => look(skip));
  let [latest, skip, timer] = [0, 0, 0];

  /** @param {number} from */
  async function look(from) {
    const [turn, q] = [++latest, words.value.trim()];
    const asked = new URLSearchParams({ ...(q && { q }), order: order.value });
    /** @type {Gallery} */
    const { games: page, found } = await get(`/api/gallery?${asked}&skip=${from}`);
    if (turn !== latest || signal.aborted) return;
    history.replaceState(null, "", q || order.value !== "plays" ? `?${asked}` : location.pathname);
    if (!from) tiles.replaceChildren();
    // The order may have shifted since the page before.
    const fresh = page.filter(({ id }) => !tiles.querySelector(`[data-id="${id}"]`));
    tiles.append(...fresh.map((entry) => tile(entry, games.find(({ id }) => id === entry.game))));
    skip = from + page.length;
    more.hidden = skip >= found;
    count.className = found ? "muted small" : "empty";
    const none = q ? `No game matches “${q}”.` : "No game is listed yet. Make one in the workshop, and be the first.";
    fill(count, found ? counted(found, "game") : none);
  }

  const search = () => look(0).catch((error) => (count.textContent = messageOf(error)));
  words.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(search, PAUSE_MS);
  });
  order.addEventListener("change", search);
  signal.addEventListener("abort", () => clearTimeout(timer));
  await look(0);
  return h(
    "div",
    { class: "page" },
    h(
      "header",
      { class: "row spread" },
      h(
        "div",
        null,
        h("h1", null, "Gallery"),
        h("p", { class: "muted" }, "Games made here. Play one, and tell its designer what you think."),
      ),
      h("a", { class: "button", href: "/workshop" }, icon("plus"), "Make your own"),
    ),
    h("div", { class: "gallery-search", role: "search" }, field("Search", words), field("Order", order)),
    count,
    tiles,
    h("div", null, more),
  );
}
