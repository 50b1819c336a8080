// Steps through a finished game.

import { get } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { announce, button, messageOf, toast } from "../shell/ui.js";
import { playOn } from "./branch.js";

/** @import { IconName } from "../shell/icons.js" */
/** @import { Cue, Entry, Frame } from "../types.js" */
/** @import { LiveTable } from "./table.js" */

/**
 * The versions worth stopping at: after each move and the dice that it set off.
 * @param {Entry[]} log
 */
function stopsOf(log) {
  const undone = new Set(log.map((entry) => entry.undoes));
  const kept = log.filter((entry) => entry.kind !== "undo" && !undone.has(entry.version));
  const stops = kept
    .filter((_, index) => index < kept.length - 1 && kept[index + 1].seat !== -1)
    .map((entry) => entry.version);
  return { kept, stops: [0, ...stops, log.length] };
}

/** @typedef {{ side: number, moves: string[] } | null} Detour */
/** @typedef {ReturnType<typeof replay>} Replay */

/** @param {LiveTable} table @param {boolean} mayPlayOn */
export function replay(table, mayPlayOn) {
  /** @type {ReturnType<typeof stopsOf> | undefined} */
  let route;
  let wanted = 0;
  /** Moves that the board shows, although the game went otherwise. @type {Detour} */
  let detour = null;
  /** @type {Promise<void> | null} */
  let travelling = null;
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": "Move",
    oninput: () => goToStop(slider.valueAsNumber),
  });
  const count = h("span", { class: "muted small" });

  /** @param {IconName} picture @param {string} label @param {() => number} stop */
  const step = (picture, label, stop) =>
    h(
      "button",
      {
        type: "button",
        class: "button small",
        "aria-label": label,
        onclick: () => goToStop(stop()),
      },
      icon(picture),
    );
  const onward = button(
    [icon("swords"), "Play on"],
    () => playOn(table, { version: table.data.version, ...detour }),
    { class: "small", "aria-label": "Play on from here" },
  );
  const element = h(
    "div",
    { class: "replay", role: "group", "aria-label": "Replay" },
    step("first", "First move", () => 0),
    step("back", "Previous move", () => slider.valueAsNumber - 1),
    slider,
    step("next", "Next move", () => slider.valueAsNumber + 1),
    step("last", "Last move", () => Infinity),
    count,
    mayPlayOn && onward,
  );

  async function travel() {
    while (route && (detour || table.data.version !== wanted) && !table.signal.aborted) {
      const [from, to] = [table.data.version, wanted];
      const frame = await get(table.feed.url(`/frames/${to}`));
      const oneStep = !detour && route.stops.indexOf(to) === route.stops.indexOf(from) + 1;
      const entries = oneStep
        ? route.kept.filter(({ version }) => version > from && version <= to)
        : [];
      detour = null;
      await table.showFrame(frame, to === wanted ? entries : []);
      for (const line of entries.flatMap((entry) => entry.lines)) announce(line);
    }
  }

  /** @param {number} version */
  function goTo(version) {
    wanted = version;
    showPlace(version);
    if (travelling) table.stage.skip();
    return (travelling ??= travel()
      .catch((error) => toast(messageOf(error), "bad"))
      .finally(() => (travelling = null)));
  }

  /**
   * Plays cues from where the board stands to a frame.
   * @param {Frame} frame @param {Cue[]} cues @param {Detour} instead
   */
  async function show(frame, cues, instead) {
    await travelling;
    [wanted, detour] = [frame.version, instead];
    showPlace(frame.version);
    await table.showFrame(frame, [{ cues }]);
    // The player may have stepped elsewhere meanwhile.
    if (wanted !== frame.version) await goTo(wanted);
  }

  /** @param {number} index */
  function goToStop(index) {
    if (route) goTo(route.stops[Math.max(0, Math.min(index, route.stops.length - 1))]);
  }

  /** @param {number} version */
  function showPlace(version) {
    if (!route) return;
    slider.value = String(route.stops.findLastIndex((stop) => stop <= version));
    count.textContent = `${slider.value} / ${slider.max}`;
  }

  function update() {
    element.hidden = table.data.status !== "finished" || table.feed.log.length === 0;
    onward.disabled = table.data.result?.by === "rules" && table.data.version === table.feed.log.length;
    if (element.hidden || route) return;
    route = stopsOf(table.feed.log);
    slider.max = String(route.stops.length - 1);
    showPlace(table.data.version);
  }

  return { element, update, goTo, show };
}
