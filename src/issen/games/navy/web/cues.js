// Grenades, sweeps, locks and healing, and toy soldiers that topple.

import { h } from "/static/js/shell/dom.js";

/** @import { Cue, GameScreen, Stage } from "/static/js/types.js" */

/** Shows an effect inside a square for as long as it is animated. @param {Stage} stage @param {string} square @param {string} style @param {Keyframe[]} frames @param {number} ms */
async function effect(stage, square, style, frames, ms) {
  const element = h("span", { class: ["effect", style] });
  stage.place(square)?.append(element);
  await stage.animate(element, frames, ms);
  element.remove();
}

/** @param {Stage} stage @param {string[]} squares @param {string} style */
function flare(stage, squares, style) {
  const frames = [
    { scale: 0.2, opacity: 0 },
    { scale: 1, opacity: 1, offset: 0.35 },
    { scale: 1.15, opacity: 0 },
  ];
  return Promise.all(squares.map((square) => effect(stage, square, style, frames, 480)));
}

/** @param {Cue} cue @param {Stage} stage */
async function lob({ at = "", to = "", seat, extra }, stage) {
  const [from, onto] = [at, to].map((square) => stage.place(square)?.getBoundingClientRect());
  if (!from || !onto) return;
  const frames = Array.from({ length: 9 }, (_, index) => {
    const share = index / 8;
    const height = 4 * share * (1 - share) * from.height;
    return { translate: `${(onto.x - from.x) * share}px ${(onto.y - from.y) * share - height}px` };
  });
  await effect(stage, at, seat === 0 ? "grenade" : "orb", frames, 480);
  await flare(stage, extra?.squares, seat === 0 ? "fire" : "hex");
}

/** @param {Cue} cue @param {Stage} stage */
async function hit({ at = "", text = "", extra }, stage) {
  const figure = stage.piece(at)?.querySelector("img");
  const rocking = [0, -14, 9, -4, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
  const toppling = [
    { rotate: "0deg" },
    { rotate: "88deg", opacity: 1, offset: 0.55 },
    { rotate: "88deg", opacity: 0 },
  ];
  await Promise.all([
    stage.float(at, text),
    figure && stage.animate(figure, extra?.fatal ? toppling : rocking, extra?.fatal ? 650 : 320),
  ]);
}

/** @param {Cue} cue @param {Stage} stage */
function heal({ extra }, stage) {
  /** @type {{ at: string, amount: number }[]} */
  const gains = extra?.gains;
  return Promise.all([
    flare(
      stage,
      gains.map(({ at }) => at),
      "aid",
    ),
    ...gains.map(({ at, amount }) => stage.float(at, `+${amount}`, true)),
  ]);
}

/** @type {GameScreen["cues"]} */
export const cues = {
  lob,
  hit,
  heal,
  wave: ({ extra }, stage) => flare(stage, extra?.squares, extra?.style),
  block: ({ at = "", text = "" }, stage) =>
    Promise.all([flare(stage, [at], "guarded"), stage.float(at, text, true)]),
};
