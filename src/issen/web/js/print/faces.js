// A design's cards and counters, as they would be printed.

import { post } from "../shell/api.js";
import { h } from "../shell/dom.js";

/** @param {string} game @param {Record<string, any>} options Changes to the standard game. */
export async function printedFaces(game, options) {
  /** @type {import("../openapi.js").Faces} */
  const { faces } = await post(`/api/games/${game}/faces`, { options });
  const groups = [...new Set(faces.map((face) => face.group))].map((group) => [
    h("h3", null, group),
    h(
      "div",
      null,
      faces
        .filter((face) => face.group === group)
        .map(({ name, picture, width, height }) => h("img", { src: picture, alt: name, width, height })),
    ),
  ]);
  return h("div", { class: "printed-faces stack" }, groups);
}
