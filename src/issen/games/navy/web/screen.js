import { armyControls } from "./armies.js";
import { cues } from "./cues.js";

/** @type {import("/static/js/types.js").GameScreen} */
export default {
  piece(piece, element, table) {
    // The Navy is painted looking east, and the Pirates west.
    const painted = piece.seat === 0 ? "e" : "w";
    const looks = piece.facing === "e" || piece.facing === "w" ? piece.facing : painted;
    element.classList.toggle("about-face", (looks !== painted) !== table.turned);
    element.classList.toggle("looks-south", piece.facing === (table.turned ? "n" : "s"));
    for (const badge of piece.badges ?? []) element.classList.add(`is-${badge.kind}`);
  },
  mount(table) {
    const armies = armyControls(table);
    table.slots.below.append(armies.bar);
    table.slots.side.append(armies.keeper);
    return {
      update() {
        table.root.classList.toggle("turned", table.turned);
        armies.update();
      },
    };
  },
  drawsAction: (action) => action.kind === "army",
  cues,
};
