// A table without a board: each piece is a card, in a row for its seat and group.

import { h, refill } from "../shell/dom.js";
import { byPlace, drawMark } from "./piece.js";

/** @import { Board, Cell, Piece, Table } from "../types.js" */

/** @param {Table} table @returns {Board} */
export function cardsBoard(table) {
  const element = h("div", { class: "board cards" });

  /** @param {string} place @param {Piece[]} pieces @param {Cell} [cell] */
  function card(place, pieces, cell) {
    return h(
      "button",
      { type: "button", class: ["cell", cell?.kind], "data-place": place },
      h(
        "span",
        { class: "pieces" },
        cell?.art && h("img", { class: "scenery", src: table.art(cell.art), alt: "" }),
        pieces.map((piece) => table.drawPiece(piece)),
      ),
      h("b", { "aria-hidden": true }, pieces.map((piece) => piece.name).join(", ") || cell?.name),
      pieces.map((piece) => piece.details && h("small", { "aria-hidden": true }, piece.details)),
      h("span", { class: "marks" }),
      h("span", { class: "sr-only" }),
    );
  }

  function deal() {
    const pieces = byPlace(table.scene.pieces);
    const cells = new Map(table.layout.cells.map((cell) => [cell.id, cell]));
    /** @type {Map<string, { seat: number | null, group?: string, cards: HTMLElement[] }>} */
    const rows = new Map();
    for (const place of new Set([...cells.keys(), ...pieces.keys()])) {
      const here = pieces.get(place) ?? [];
      const { seat = null, group } = here[0] ?? {};
      const row = rows.get(`${seat} ${group}`) ?? { seat, group, cards: [] };
      row.cards.push(card(place, here, cells.get(place)));
      rows.set(`${seat} ${group}`, row);
    }
    /** @param {number | null} seat */
    const nearness = (seat) => (seat === null ? 1 : seat === (table.seat ?? 0) ? 2 : 0);
    /** @param {number | null} seat */
    const whose = (seat) =>
      seat === null || seat === table.seat ? "" : `${table.data.seats[seat].name}: `;
    const ordered = [...rows.values()].sort((a, b) => nearness(a.seat) - nearness(b.seat));
    return ordered.map(({ seat, group, cards }) =>
      h(
        "div",
        { class: ["hand", seat !== null && `seat-${seat}`] },
        group && h("p", { class: "eyebrow" }, whose(seat), group),
        cards,
      ),
    );
  }

  function draw() {
    refill(element, [table.seat, table.scene.pieces], deal);
    for (const each of element.querySelectorAll("[data-place]")) {
      const place = each.getAttribute("data-place") ?? "";
      const [markLayer, words] = [...each.children].slice(-2);
      words.textContent = table.describe(place);
      const marks = table.marks.filter((mark) => mark.at === place);
      refill(markLayer, marks, () => marks.map(drawMark));
    }
  }

  return { element, draw };
}
