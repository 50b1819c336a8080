// The name plates, with presence, clocks and warnings, and the scene's panels.

import { h, refill } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { announce } from "../shell/ui.js";
import { sound } from "./sound.js";

/** @import { Panel, Seat, TableData } from "../types.js" */
/** @import { LiveTable } from "./table.js" */

const HURRY_SECONDS = 10;
const TICK_MS = 250;
const WARNINGS_ALLOWED = 3;

/** @param {number} seconds */
function clockFace(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  if (whole >= 3600) return `${Math.floor(whole / 3600)} h ${Math.floor((whole % 3600) / 60)} min`;
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {Panel} panel */
const facts = ({ rows }) =>
  h(
    "dl",
    { class: "facts" },
    rows.map(([name, value]) => h("div", null, h("dt", null, name), h("dd", null, value))),
  );

/** @param {Seat} seat @param {number} index @param {TableData} data */
function standing(seat, index, { status, actors, result, mine }) {
  if (result) return result.winner === index && "Winner";
  if (seat.out) return "Out";
  if (seat.kind === "player" && !seat.present && !mine.includes(index)) return "Away";
  return status === "playing" && actors.includes(index) && (seat.bot ? "Thinking" : "To move");
}

/** @param {LiveTable} table */
const shownPanels = (table) =>
  table.screen.draws?.includes("panels") ? [] : (table.scene.panels ?? []);

/** @param {LiveTable} table */
export function plates(table) {
  const clocks = table.data.seats.map(() => h("span", { class: "clock", role: "timer" }));
  const element = h("section", { class: "plates", "aria-label": "Players" });
  let heard = { data: table.feed.latest, at: performance.now() };
  let hurried = false;

  /** @param {Seat} seat @param {number} index */
  function plate(seat, index) {
    const { data } = table;
    const state = standing(seat, index, data);
    const you = data.mine.length === 1 && data.mine[0] === index;
    return h(
      "div",
      {
        class: [
          "plate",
          `seat-${index}`,
          data.status === "playing" && data.actors.includes(index) && "active",
        ],
        "data-seat": index,
      },
      h(
        "div",
        { class: "side-name" },
        h("span", { class: "emblem" }),
        h("b", null, seat.name),
        state && h("span", { class: "standing" }, state),
      ),
      h(
        "div",
        { class: "who" },
        h("span", null, seat.label ?? "Open seat", you && " (you)"),
        clocks[index],
      ),
      typeof seat.extra.title === "string" && h("i", { class: "title" }, seat.extra.title),
      seat.warnings > 0 &&
        h(
          "div",
          { class: "warnings" },
          icon("warning"),
          `Warning ${seat.warnings} of ${WARNINGS_ALLOWED}`,
        ),
      shownPanels(table)
        .filter((panel) => panel.seat === index)
        .map((panel) => [
          panel.title !== seat.name && h("p", { class: "eyebrow" }, panel.title),
          facts(panel),
        ]),
    );
  }

  function tick() {
    if (heard.data !== table.feed.latest)
      heard = { data: table.feed.latest, at: performance.now() };
    const { clock, mine, status } = heard.data;
    let urgent = false;
    clocks.forEach((face, index) => {
      const given = status === "playing" ? (clock?.left[index] ?? null) : null;
      face.hidden = given === null;
      if (given === null) return;
      const left = given - (performance.now() - heard.at) / 1000;
      refill(face, clockFace(left), () => [icon("clock"), clockFace(left)]);
      face.classList.toggle("hurry", left <= HURRY_SECONDS);
      urgent ||= left <= HURRY_SECONDS && mine.includes(index);
    });
    if (urgent && !hurried) {
      sound("hurry");
      announce(`${HURRY_SECONDS} seconds left`);
    }
    hurried = urgent;
  }

  function update() {
    const { seats, actors, status, mine } = table.data;
    refill(element, [seats, actors, status, mine, shownPanels(table)], () => seats.map(plate));
    tick();
  }

  const timer = setInterval(tick, TICK_MS);
  table.signal.addEventListener("abort", () => clearInterval(timer));
  return { element, update };
}

/**
 * The panels that belong to no seat.
 * @param {LiveTable} table
 */
export function panels(table) {
  const element = h("div", { class: "slot stack panels" });
  function update() {
    const shared = shownPanels(table).filter((panel) => panel.seat === undefined);
    refill(element, shared, () =>
      shared.map((panel) =>
        h(
          "section",
          { class: "card panel" },
          h("h2", { class: "eyebrow" }, panel.title),
          facts(panel),
        ),
      ),
    );
  }
  return { element, update };
}
