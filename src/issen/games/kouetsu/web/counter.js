// A general's counter: buyuu upper left, saihai lower left, mibun in a square at the bottom.

import { h } from "/static/js/shell/dom.js";

/** @import { Piece } from "/static/js/types.js" */

/** More troops than this are shown as a number. */
const MOST_PIPS = 6;

/** @param {Piece} piece */
export function counter(piece) {
  const { key, kanji, buyuu, saihai, mibun, troops, going, homeward } = piece.extra ?? {};
  const sign = [...(kanji || piece.glyph?.slice(0, 1) || "")].slice(0, 3);
  return h(
    "span",
    {
      class: ["piece general", piece.kind, `seat-${piece.seat}`, going && "going"],
      "data-general": key,
      "aria-hidden": true,
    },
    h(
      "span",
      { class: "face" },
      h("b", { class: "buyuu" }, buyuu),
      h("b", { class: "saihai" }, saihai),
      h("b", { class: "mibun" }, mibun),
      h(
        "span",
        { class: ["sign", sign.length > 2 && "long"], lang: "ja" },
        sign.map((character) => h("span", null, character)),
      ),
    ),
    h(
      "span",
      { class: "troops" },
      troops > MOST_PIPS ? h("b", null, troops) : Array.from({ length: troops }, () => h("i")),
    ),
    homeward && h("span", { class: "homeward" }),
    h("span", { class: "caption" }, piece.glyph),
  );
}
