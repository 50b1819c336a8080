import { fill, h } from "/static/js/shell/dom.js";
import { counter } from "./counter.js";
import { paint } from "./scenery.js";
import { key, offMap, turnTrack } from "./tracks.js";

/** @import { Cue, GameScreen, Piece, Stage, Table } from "/static/js/types.js" */

/** Puts each general's counter on its button in a tray. @param {Table} table */
function illustrateTrays({ root, scene }) {
  /** @type {Piece[]} */
  const generals = [...scene.pieces, ...(scene.extra?.off_map ?? [])];
  for (const item of root.querySelectorAll('.item[data-place^="general:"]')) {
    const piece = generals.find(
      ({ extra }) => `general:${extra?.key}` === item.getAttribute("data-place"),
    );
    if (piece && !item.querySelector(".map-slot"))
      item.prepend(h("span", { class: "map-slot" }, counter(piece)));
  }
}

/** Counters go to their areas together. One with nowhere to go fades. @param {Cue} cue @param {Stage} stage */
function travel(cue, stage) {
  const trips = Object.entries(cue.extra ?? {}).map(([general, area], index, all) => {
    const piece = stage.table.root.querySelector(`.point [data-general="${CSS.escape(general)}"]`);
    const goal = area && stage.place(area)?.getBoundingClientRect();
    if (!piece?.parentElement) return null;
    piece.classList.add("is-lifted");
    if (!goal) return stage.animate(piece, [{}, { opacity: 0.15, filter: "grayscale(1)" }], 350);
    const start = piece.parentElement.getBoundingClientRect();
    const spread = ((index % 3) - (Math.min(all.length, 3) - 1) / 2) * start.width * 0.6;
    const x = goal.x + (goal.width - start.width) / 2 - start.x + spread;
    const y = goal.y + (goal.height - start.height) / 2 - start.y;
    return stage.animate(piece, [{ translate: `${x}px ${y}px` }], 480);
  });
  return Promise.all(trips);
}

/** @type {GameScreen} */
export default {
  piece: counter,
  cues: { travel },
  mount(table) {
    const { root, layout, slots } = table;
    const ground = root.querySelector(".map-ground");
    if (ground) paint(ground, layout);
    for (const point of root.querySelectorAll(".point")) {
      const kanji = layout.extra?.kanji[point.getAttribute("data-place") ?? ""];
      if (kanji)
        point
          .querySelector(".point-name")
          ?.append(h("span", { class: "kanji", lang: "ja" }, kanji));
    }
    const [track, box] = [h("div", { class: "track" }), h("div", { class: "shelves" })];
    slots.above.append(track);
    slots.below.append(key(table));
    slots.side.append(
      h(
        "details",
        { class: "card box", open: true },
        h("summary", { class: "eyebrow" }, "The box"),
        box,
      ),
    );
    /** @type {unknown} */
    let drawn;
    return {
      update() {
        illustrateTrays(table);
        if (drawn === table.scene) return;
        drawn = table.scene;
        fill(track, turnTrack(table));
        fill(box, ...offMap(table));
      },
    };
  },
};
