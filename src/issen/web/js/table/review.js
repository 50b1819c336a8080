// After the game: the chances over time, the worst turns beside better ones, and the luck.

import { get } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { button } from "../shell/ui.js";
import { arrows } from "./arrows.js";
import { playOn } from "./branch.js";
import { chancesChart, percent } from "./chart.js";

/** @import { Line, Roll } from "../openapi.js" */
/** @import { Mistake, Review } from "../types.js" */
/** @import { Replay } from "./replay.js" */
/** @import { LiveTable } from "./table.js" */

const EVEN_LUCK = 0.05;

/** @param {number} share */
const points = (share) => (share > 1 ? "more than a whole win" : `${Math.round(share * 100)} points`);

/** @param {string} words */
const heading = (words) => h("h2", { class: "eyebrow" }, words);

/** @param {LiveTable} table @param {Replay} steps */
export function review(table, steps) {
  const element = h("section", {
    class: "card stack review",
    hidden: true,
    tabindex: -1,
    "aria-label": "Review",
  });
  const point = arrows(table);
  /** @type {ReturnType<typeof chancesChart> | undefined} */
  let chart;
  /** The scene that the arrows belong to. @type {unknown} */
  let pointedAt = null;

  /** @param {number} seat */
  const nameOf = (seat) =>
    table.data.mine.join() === String(seat) ? "You" : table.data.seats[seat].name;

  /** Goes to the moment before a mistake, and draws both lines. @param {Mistake} mistake */
  async function compare({ version, played, instead }) {
    await steps.goTo(version - 1);
    pointedAt = table.scene;
    point({ played: played.marks, better: instead.marks });
    table.board.element.scrollIntoView({ block: "nearest" });
  }

  /** Plays one of the lines on the board. @param {Mistake} mistake @param {Line} line */
  async function watch(mistake, line) {
    const { version, until, seat, played } = mistake;
    const route = line === played ? `/frames/${until}` : `/review/${version}`;
    const [frame] = await Promise.all([get(table.feed.url(route)), compare(mistake)]);
    point({});
    await steps.show(frame, line.cues, line === played ? null : { side: seat, moves: line.moves });
    pointedAt = table.scene;
    point(line === played ? { played: line.marks } : { better: line.marks });
  }

  /** @param {Mistake} mistake @param {Line} line */
  function lineOfPlay(mistake, line) {
    const real = line === mistake.played;
    const chance = `${percent(line.chance)} to win`;
    return h(
      "div",
      { class: ["line", real ? "played" : "better"] },
      h(
        "div",
        { class: "row spread" },
        h("b", null, `${real ? "Played" : "Better"}: ${chance}`),
        button("Watch", () => watch(mistake, line), {
          class: "small",
          "aria-label": real ? "Watch what was played" : "Watch the better turn",
        }),
      ),
      h("p", null, line.lines.join(" ")),
      line.then.length > 0 &&
        h("p", { class: "muted" }, real ? "Then: " : "Likely answer: ", line.then.join(" ")),
    );
  }

  /** @param {Mistake} mistake */
  function mistakeRow(mistake) {
    const { seat, version, loss, played, instead } = mistake;
    const row = h(
      "details",
      { class: `seat-${seat}`, name: "mistake", ontoggle: toggled },
      h(
        "summary",
        null,
        h("b", null, `${nameOf(seat)} gave away ${points(loss)}`),
        h("span", { class: "muted" }, played.lines[0]),
      ),
      lineOfPlay(mistake, played),
      lineOfPlay(mistake, instead),
      button(
        [icon("rematch"), "Try this turn again"],
        () => playOn(table, { version: version - 1, side: seat }),
        { class: "small" },
      ),
    );
    function toggled() {
      if (row.open) compare(mistake);
      // On a phone it lay over the page, which has since gone to the board.
      else if (!element.querySelector("[open]")) row.scrollIntoView({ block: "nearest" });
    }
    return h("li", null, row);
  }

  /** @param {Roll} roll */
  function rollRow({ version, until, luck }) {
    const lucky = luck.indexOf(Math.max(...luck));
    const { log } = table.feed;
    const [order, roll] = [log[version - 2], log[version - 1]];
    // "A miss." means little without the attack.
    const cause = order?.turn === roll?.turn && order?.seat !== roll?.seat ? order.lines.slice(-1) : [];
    const lines = [...cause, ...log.slice(version - 1, until).flatMap((entry) => entry.lines)];
    const words = [
      h("b", null, `${nameOf(lucky)} gained ${points(luck[lucky])}`),
      h("small", null, lines.slice(0, 3).join(" ")),
    ];
    return h("li", null, button(words, () => steps.goTo(until), { class: "action" }));
  }

  /** @param {Review} found */
  function fortune({ luck, rolls }) {
    if (luck.length === 0) return h("p", { class: "muted" }, "No dice were rolled, so luck had no part.");
    const seat = table.data.mine.length === 1 ? table.data.mine[0] : luck.indexOf(Math.max(...luck));
    const sum =
      Math.abs(luck[seat]) < EVEN_LUCK
        ? "Over the whole game, luck evened out."
        : `${nameOf(seat)} ${luck[seat] > 0 ? "gained" : "lost"} ${points(Math.abs(luck[seat]))} by luck, over the whole game.`;
    return [
      h("p", null, sum, h("span", { class: "muted" }, " Turns are judged before their dice fall.")),
      rolls.length > 0 && h("ul", { class: "mistakes windfalls" }, rolls.map(rollRow)),
    ];
  }

  /** @param {Review} found */
  function worstTurns({ mistakes, secrets }) {
    const { mine } = table.data;
    const blameless = mine.length === 1 && !mistakes.some(({ seat }) => seat === mine[0]);
    const notes = [
      (blameless || mistakes.length === 0) &&
        `The bot found no serious mistake${blameless ? " of yours" : ""}.`,
      mistakes.length > 0 && "A point is 1% of the chance to win.",
      secrets && "Moves made while something was secret are not judged.",
    ];
    return [
      h("p", { class: "muted small" }, notes.filter(Boolean).join(" ")),
      mistakes.length > 0 && h("ol", { class: "mistakes" }, mistakes.map(mistakeRow)),
    ];
  }

  async function open() {
    element.hidden = false;
    element.focus();
    if (chart) return;
    fill(
      element,
      heading("Winning chances"),
      h("p", { class: "muted", role: "status" }, "The bot is going through the game…"),
      h("progress", { "aria-label": "Reviewing" }),
    );
    /** @type {Review} */
    const found = await get(table.feed.url("/review")).catch((error) => {
      element.hidden = true;
      throw error;
    });
    chart = chancesChart(table, found, steps.goTo);
    fill(
      element,
      [heading("Winning chances"), chart.picture, chart.legend],
      heading("Worst turns"),
      worstTurns(found),
      heading("Luck"),
      fortune(found),
    );
    update();
    // On a phone the chart would otherwise arrive below the screen.
    chart.legend.scrollIntoView({ block: "nearest" });
  }

  function update() {
    chart?.update();
    if (!pointedAt || pointedAt === table.scene) return;
    pointedAt = null;
    point({});
  }

  return { element, update, open };
}
