// The editor's lab panel: starts a run, follows it, and offers a button for each piece of its advice.

import { ApiError, get, post } from "../shell/api.js";
import { fill, h, refill } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { announce, button, messageOf } from "../shell/ui.js";
import { API, findings, verdictList, when } from "./parts.js";
import { tuneDialog } from "./tune.js";

/** @import { Desk, Run, Verdict, Wishes, Work } from "./types.js" */

const POLL_MS = 1000;

/** @param {Run | undefined} run */
const isActive = (run) => run?.status === "queued" || run?.status === "running";

/** A run that the lab has sized counts in percent. @param {Run} run */
function progressText({ status, ahead, stage, done, total }) {
  if (status === "queued")
    return ahead
      ? `Waiting: ${ahead} ${ahead === 1 ? "run is" : "runs are"} ahead of yours`
      : "Starting";
  return total > 1 ? `${stage}: ${Math.floor((100 * done) / total)}%` : stage;
}

/** @param {Desk} desk @param {AbortSignal} signal */
export function labPanel(desk, signal) {
  /** Newest first. @type {Run[]} */
  let runs = [];
  /** @type {Work | null} */
  let shownWork = null;
  let edited = false;
  let timer = 0;
  const bar = h("progress", { "aria-label": "The lab's progress" });
  const status = h("p", { class: "muted small" });
  const controls = h("div", { class: "stack" });
  const results = h("div", { class: "stack" });
  const heading = h("h2", { class: "sr-only" }, "The lab");
  const element = h("section", { class: "card stack" }, heading, controls, results);

  /** @param {Partial<Wishes>} wishes */
  async function start(wishes) {
    const { id } = await desk.keep();
    await post(`${API}/variants/${id}/runs`, wishes);
    await desk.refresh();
    controls.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} goal */
  async function tune(goal) {
    await desk.keep();
    await tuneDialog(desk.draft(), goal, start);
  }

  /** Makes the advice the next version, and asks the lab what it did. @param {string[]} settings */
  async function follow(settings) {
    await desk.keep();
    const { options } = await post(`${API}/adjust`, { ...desk.draft(), settings });
    if (await desk.replace(options, "The lab's advice")) await start({});
  }

  async function poll() {
    const [{ id }] = runs;
    try {
      const run = await get(`${API}/runs/${id}`);
      if (run.status === "done") announce("The lab has finished.");
      if (!isActive(run)) await desk.refresh().catch(() => {});
      runs = runs.map((each) => (each.id === id && isActive(each) ? run : each));
      draw();
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) runs = runs.filter((run) => run.id !== id);
      draw();
      status.textContent = `${messageOf(error)} Trying again.`;
    }
  }

  async function cancel() {
    await post(`${API}/runs/${runs[0].id}/cancel`);
    await desk.refresh();
  }

  const starters = () => [
    h(
      "p",
      { class: "muted small" },
      "Bots play your game, and say whether it is fair, whether it ends, and what is too strong. That takes a few minutes. A deep run plays five times as much, asks other bots, and weighs skill against luck.",
    ),
    h(
      "div",
      { class: "row" },
      button("Run the lab", () => start({}), { class: "primary", "data-key": "run" }),
      button("Deep run", () => start({ deep: true })),
      button("Tune", () => tune("")),
    ),
  ];
  const stoppers = () => [
    bar,
    h("div", { class: "row spread" }, status, button("Cancel", cancel, { class: "small", "data-key": "run" })),
    h("p", { class: "muted small" }, "You can go on editing, or leave. The report will be waiting here."),
  ];

  /** @param {Run} run */
  const isStale = (run) => edited || !run.current;

  /** @param {Run} run @param {Verdict} verdict */
  function nextSteps(run, { setting, goal, play_on }) {
    if (isActive(runs[0]) || isStale(run)) return null;
    const small = { class: "small" };
    if (setting) {
      const words = `Try a price of ${setting.split("=").pop()}`;
      return button(words, () => follow([setting]), { class: "small gold" });
    }
    if (goal) return button([icon("sliders"), "Tune for this"], () => tune(goal), small);
    if (!play_on) return null;
    const { wishes, enough, minutes } = play_on;
    const words = enough ? "Play on to settle it" : "Play on, as far as this server can";
    return [
      button(words, () => start(wishes), small),
      h("small", { class: "muted" }, `${wishes.games?.toLocaleString()} games, about ${minutes} min`),
    ];
  }

  /** @param {Run} run @param {string} what */
  const caption = (run, what) => [
    h("h3", null, `${what} version ${run.version} `, h("small", { class: "muted" }, when(run.created_at))),
    isStale(run) && h("p", { class: "stale small" }, "You have changed the game since."),
  ];

  /** @param {Run} run */
  const tuned = (run) =>
    h(
      "div",
      { class: "stack" },
      caption(run, "Tuning of"),
      verdictList(run.verdicts),
      run.settings.length > 0 &&
        !isActive(runs[0]) &&
        h("div", null, button("Use these values", () => follow(run.settings), { class: "gold" })),
    );

  function outcome() {
    const [latest] = runs;
    const done = runs.filter((run) => run.status === "done");
    const reports = done.filter((run) => !run.tuning);
    const report = reports.find((run) => run.current) ?? reports[0];
    return [
      latest?.status === "failed" &&
        h("p", { class: "error", role: "alert" }, `The run failed: ${latest.error}.`),
      latest?.status === "cancelled" && h("p", { class: "muted" }, "The run was cancelled."),
      done[0]?.tuning && done[0].current && tuned(done[0]),
      report &&
        h(
          "div",
          { class: "stack" },
          caption(report, "Report on"),
          findings(report, (verdict) => nextSteps(report, verdict)),
        ),
    ];
  }

  function draw() {
    const active = isActive(runs[0]);
    refill(controls, active, active ? stoppers : starters);
    refill(results, [edited, runs.filter((run) => !isActive(run)), active], outcome);
    clearTimeout(timer);
    if (!active || signal.aborted) return;
    fill(status, progressText(runs[0]));
    if (runs[0].total > 1) bar.value = runs[0].done / runs[0].total;
    else bar.removeAttribute("value");
    timer = window.setTimeout(poll, POLL_MS);
  }

  /** @param {Work | null} work @param {boolean} differs Whether the draft's rules differ from the newest version's. */
  function show(work, differs) {
    if (work === shownWork && differs === edited) return;
    if (work !== shownWork) runs = work?.runs ?? [];
    [shownWork, edited] = [work, differs];
    draw();
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  draw();
  return { element, show };
}
