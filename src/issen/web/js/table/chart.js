// Each side's winning chances over a finished game, with a cursor that follows the replay.

import { fill, h, svg } from "../shell/dom.js";

/** @import { Review } from "../types.js" */
/** @import { LiveTable } from "./table.js" */

const [WIDTH, HEIGHT] = [300, 120];

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {LiveTable} table @param {Review} found @param {(version: number) => unknown} goTo */
export function chancesChart(table, found, goTo) {
  const cursor = svg("line", { class: "cursor", y2: HEIGHT });
  const legend = h("p", { class: "row legend", "aria-live": "polite" });
  let shown = -1;

  /** @param {number} version */
  const across = (version) => (version / table.feed.log.length) * WIDTH;

  /** @param {Review} review @param {number} version */
  const chancesAt = ({ chances }, version) =>
    (chances.findLast((point) => point.version <= version) ?? chances[0]).chances;

  /**
   * How far down the chart the band of the seats before this one reaches.
   * @param {number[]} chances
   * @param {number} seat
   */
  const level = (chances, seat) =>
    HEIGHT * (1 - chances.slice(0, seat + 1).reduce((sum, chance) => sum + chance, 0));

  /**
   * The seats' chances as stacked bands, the first seat's at the bottom.
   * @param {Review} review
   */
  function chart(review) {
    const bands = table.data.seats.map((_, seat) => {
      const edge = review.chances.map(
        ({ version, chances }) => `${across(version)},${level(chances, seat)}`,
      );
      const end = level(chancesAt(review, Infinity), seat);
      return svg("path", {
        class: `band seat-${seat}`,
        d: `M-2,${HEIGHT + 2}V${level(chancesAt(review, 0), seat)}L${edge.join(" ")} ${WIDTH + 2},${end}V${HEIGHT + 2}Z`,
      });
    });
    const labels = table.data.seats.map((seat, index) => {
      const start = chancesAt(review, 0);
      return svg(
        "text",
        { x: 5, y: (level(start, index) + level(start, index - 1)) / 2 + 4 },
        seat.name,
      );
    });
    const pins = review.mistakes.map(({ version }, index) => {
      const [x, y] = [across(version), level(chancesAt(review, version), 0)];
      const inside = `translate(${Math.min(Math.max(x, 8), WIDTH - 8)} ${Math.min(Math.max(y, 8), HEIGHT - 8)})`;
      return svg(
        "g",
        { class: "pin", transform: inside },
        svg("circle", { r: 7 }),
        svg("text", { y: 3.5 }, index + 1),
      );
    });
    const picture = svg(
      "svg",
      {
        class: "chart",
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        role: "img",
        "aria-label":
          "Winning chances over the game. The replay's slider reads them out move by move.",
      },
      bands.reverse(),
      svg("line", { class: "even", x2: WIDTH, y1: HEIGHT / 2, y2: HEIGHT / 2 }),
      labels,
      cursor,
      pins,
    );
    picture.addEventListener("click", ({ clientX }) => {
      const { x, width } = picture.getBoundingClientRect();
      goTo(Math.round(((clientX - x) / width) * table.feed.log.length));
    });
    return picture;
  }

  function update() {
    const { version, seats } = table.data;
    if (version === shown) return;
    shown = version;
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, String(across(version)));
    fill(
      legend,
      chancesAt(found, version).map((chance, seat) =>
        h(
          "span",
          { class: `seat-${seat}` },
          h("span", { class: "emblem" }),
          ` ${seats[seat].name} ${percent(chance)} `,
        ),
      ),
    );
  }

  return { picture: chart(found), legend, update };
}
