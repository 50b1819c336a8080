// Shows a set as it will be printed. The browser's own Print prints only the set.

import { post } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { recall, remember } from "../shell/prefs.js";
import { setTitle } from "../shell/router.js";
import { button, download, field, messageOf, select } from "../shell/ui.js";
import { archiveOf } from "./pictures.js";

/** @import { PrintedSet } from "../openapi.js" */

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)$/i;

/** @param {URLSearchParams} query */
function choicesOf(query) {
  if (!query.has("draft")) return { variant: query.get("variant") };
  if (!history.state?.options)
    throw new Error("This link does not hold the variant. Open the variant, and press Print there.");
  return { name: history.state.name, options: history.state.options };
}

/** @type {import("../types.js").Route["page"]} */
export async function printPage({ params, query, signal }) {
  const address = `/api/games/${encodeURIComponent(params.game)}`;
  const choices = choicesOf(query);
  const usual = LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";
  const paper = select(
    [
      ["a4", "A4"],
      ["letter", "US Letter"],
    ],
    recall("paper", usual),
  );
  const heading = h("h1");
  const status = h("p", { class: "muted", role: "status" });
  const preview = h("div", { class: "print-preview" });
  // A shadow keeps the site's styles off the set. The document needs the rules for the paper.
  const shadow = preview.attachShadow({ mode: "open" });
  const style = new CSSStyleSheet();
  let shown = { paper: paper.value, summary: "" };

  async function layOut() {
    const asked = paper.value;
    /** @type {PrintedSet} */
    const set = await post(`${address}/print`, { ...choices, paper: asked });
    if (signal.aborted || asked !== paper.value) return;
    // The server escapes every word that a designer wrote.
    const { body } = new DOMParser().parseFromString(set.html, "text/html");
    style.replaceSync(set.style);
    shadow.replaceChildren(...body.childNodes);
    shadow.adoptedStyleSheets = document.adoptedStyleSheets = [style];
    shown = {
      paper: asked,
      summary: `${set.sheets} pages, and then the rulebook. Print on one side, at actual size (100%).`,
    };
    preview.dataset.paper = asked;
    setTitle(set.title);
    fill(heading, set.title);
    fill(status, shown.summary);
  }

  paper.addEventListener("change", async () => {
    remember("paper", paper.value);
    fill(status, "Laying out the pages…");
    printNow.disabled = true;
    try {
      await layOut();
    } catch (error) {
      paper.value = shown.paper;
      fill(status, messageOf(error));
    }
    printNow.disabled = paper.value !== shown.paper;
  });

  async function downloadPictures() {
    fill(status, "Drawing the pictures…");
    try {
      const album = await post(`${address}/pictures`, choices);
      const tell = (/** @type {number} */ done, /** @type {number} */ all) =>
        fill(status, `Drawing picture ${done} of ${all}…`);
      download(album.file, await archiveOf(album, tell));
    } finally {
      fill(status, shown.summary);
    }
  }

  const printNow = button([icon("printer"), "Print, or save as PDF"], () => print(), {
    class: "primary",
  });
  signal.addEventListener("abort", () => (document.adoptedStyleSheets = []));
  await layOut();
  return h(
    "div",
    { class: "page print-page" },
    h(
      "header",
      { class: "stack" },
      h("div", null, h("p", { class: "eyebrow" }, "Print and play"), heading),
      h(
        "div",
        { class: "row" },
        field("Paper", paper),
        printNow,
        button([icon("download"), "Download PNG files"], downloadPictures),
      ),
      status,
      h(
        "p",
        { class: "muted small" },
        "The PNG files are for a virtual tabletop, in the sizes that Tabletop Simulator documents. No such program was tried.",
      ),
    ),
    preview,
  );
}
