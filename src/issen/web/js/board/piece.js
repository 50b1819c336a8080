// The standard look of a piece and of a mark, for every kind of board.

import { h } from "../shell/dom.js";

/** @import { Mark, Piece, Table } from "../types.js" */

const MOST_PIPS = 5;
const LOW_HEALTH = 1 / 3;
const COMPASS = {
  n: "north",
  ne: "north-east",
  e: "east",
  se: "south-east",
  s: "south",
  sw: "south-west",
  w: "west",
  nw: "north-west",
};
/** How far north-east is from north. */
const SLANT = { squares: 45, rows: 30, columns: 60 };

/** @param {keyof typeof COMPASS} facing @param {Table} table */
function degrees(facing, { layout, turned }) {
  const ne = SLANT[layout.hexes ?? "squares"];
  const bearings = { n: 0, ne, e: 90, se: 180 - ne, s: 180, sw: 180 + ne, w: 270, nw: 360 - ne };
  return bearings[facing] + (turned ? 180 : 0);
}

/** @param {[number, number]} health */
function healthBar([now, full]) {
  if (full <= MOST_PIPS) {
    const pips = Array.from({ length: full }, (_, index) =>
      h("i", { class: index >= now && "lost" }),
    );
    return h("span", { class: "health pips" }, pips);
  }
  const share = Math.max(0, now / full);
  return h(
    "span",
    { class: ["health bar", share <= LOW_HEALTH && "low"], style: { "--share": share } },
    h("b", null, now),
  );
}

/** @param {Piece} piece @param {Table} table */
export function standardPiece(piece, table) {
  const { art, facing, health, badges = [] } = piece;
  return h(
    "span",
    {
      class: [
        "piece",
        piece.kind,
        piece.seat !== null && `seat-${piece.seat}`,
        piece.spent && "spent",
      ],
      "aria-hidden": true,
    },
    art
      ? h("img", {
          class: piece.counter && "counter",
          src: table.art(art),
          alt: "",
          draggable: "false",
        })
      : h("span", { class: "glyph" }, piece.glyph ?? piece.name.slice(0, 2)),
    facing &&
      h("span", {
        class: "facing",
        style: { rotate: `${degrees(facing, table)}deg` },
      }),
    health && healthBar(health),
    badges.length > 0 &&
      h(
        "span",
        { class: "badges" },
        badges.map(({ kind, name, text, art }) =>
          h(
            "span",
            { class: ["badge", kind], title: name },
            art && h("img", { src: table.art(art), alt: "" }),
            text,
          ),
        ),
      ),
  );
}

/** @param {Mark} mark */
export function drawMark({ kind, text }) {
  return h("span", { class: ["mark", kind], "aria-hidden": true }, text && h("span", null, text));
}

/** @param {Piece} piece */
export function describePiece({ name, health, facing, badges = [], details }) {
  const facts = [
    name,
    health && `health ${health[0]} of ${health[1]}`,
    facing && `facing ${COMPASS[facing]}`,
    ...badges.map((badge) => badge.name),
  ];
  const isSentence = /^\p{Lu}/u.test(details ?? "");
  return [facts.filter(Boolean).join(", "), details].filter(Boolean).join(isSentence ? ". " : ", ");
}

/** @template {{ at: string }} Thing @param {Thing[]} things */
export function byPlace(things) {
  /** @type {Map<string, Thing[]>} */
  const places = new Map();
  for (const thing of things) places.set(thing.at, [...(places.get(thing.at) ?? []), thing]);
  return places;
}
