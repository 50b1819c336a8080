// After the game: each side's winning chances over time, and the worst moves.

import { get } from "../shell/api.js";
import { fill, h, svg } from "../shell/dom.js";
import { button } from "../shell/ui.js";

/** @import { Mistake, Review } from "../types.js" */
/** @import { LiveTable } from "./table.js" */

const [WIDTH, HEIGHT] = [300, 120];

/** @param {number} share */
const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {LiveTable} table @param {(version: number) => Promise<void>} goTo */
export function review(table, goTo) {
  const element = h("section", {
    class: "card stack review",
    hidden: true,
    tabindex: -1,
    "aria-label": "Review",
  });
  const cursor = svg("line", { class: "cursor", y2: HEIGHT });
  const legend = h("p", { class: "row legend" });
  /** @type {Review | undefined} */
  let found;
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

  /**
   * Goes to the moment before a mistake, and marks the places that the better move names.
   * @param {Mistake} mistake
   */
  async function show({ version, better }) {
    await goTo(version - 1);
    table.hinted = { moves: [better], clicks: better.split(" "), label: better };
    table.draw();
    table.board.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Mistake} mistake */
  function mistakeRow(mistake) {
    const { seat, move, better, loss } = mistake;
    const words = [
      h(
        "span",
        null,
        `${table.data.seats[seat].name} played `,
        h("b", null, move),
        `, which cost ${percent(loss)} in winning chances`,
      ),
      h("small", null, "Better: ", h("b", null, better)),
    ];
    return h(
      "li",
      null,
      button(words, () => show(mistake), { class: "action" }),
    );
  }

  async function open() {
    element.hidden = false;
    element.focus();
    if (found) return;
    const heading = h("h2", { class: "eyebrow" }, "Winning chances");
    fill(
      element,
      heading,
      h("p", { class: "muted", role: "status" }, "The bot is going through the game…"),
      h("progress", { "aria-label": "Reviewing" }),
    );
    /** @type {Review} */
    const answer = await get(table.feed.url("/review")).catch((error) => {
      element.hidden = true;
      throw error;
    });
    found = answer;
    const worst =
      answer.mistakes.length > 0
        ? h("ol", { class: "mistakes" }, answer.mistakes.map(mistakeRow))
        : h("p", { class: "muted" }, "The bot found no serious mistake.");
    fill(
      element,
      heading,
      chart(answer),
      legend,
      h("h2", { class: "eyebrow" }, "Worst moves"),
      worst,
    );
    update();
    // On a phone the chart would otherwise arrive below the screen.
    legend.scrollIntoView({ block: "nearest" });
  }

  function update() {
    const { version, seats } = table.data;
    if (!found || version === shown) return;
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

  legend.ariaLive = "polite";
  return { element, update, open };
}
