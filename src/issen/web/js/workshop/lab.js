// The editor's lab panel: starts a run, follows it, and shows its verdicts.

import { ApiError, get, post } from "../shell/api.js";
import { fill, h, refill } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { announce, button, messageOf } from "../shell/ui.js";
import { API, findings, reportLink, when } from "./parts.js";

/** @import { Run, Saved } from "./types.js" */

const POLL_MS = 1000;

/** @param {Run | undefined} run */
const isActive = (run) => run?.status === "queued" || run?.status === "running";

/** @param {Run} run */
function progressText({ status, ahead, stage, done, total }) {
  if (status === "queued")
    return ahead
      ? `Waiting: ${ahead} ${ahead === 1 ? "run is" : "runs are"} ahead of yours`
      : "Starting";
  return total > 1 ? `${stage}: ${done} of ${total} games` : stage;
}

/**
 * @param {() => Promise<Saved>} save A run tests what is saved.
 * @param {AbortSignal} signal
 */
export function labPanel(save, signal) {
  /** @type {Run[]} */
  let runs = [];
  let edited = false;
  let timer = 0;
  const bar = h("progress", { "aria-label": "The lab's progress" });
  const status = h("p", { class: "muted small" });
  const controls = h("div", { class: "stack" });
  const results = h("div", { class: "stack" });
  const element = h(
    "section",
    { class: "card stack" },
    h("h2", null, "The lab"),
    controls,
    results,
  );

  /** @param {boolean} deep */
  async function start(deep) {
    const { id } = await save();
    show([await post(`${API}/variants/${id}/runs`, { deep }), ...runs]);
  }

  /** @param {Run} run */
  function update(run) {
    if (isActive(runs[0]) && run.status === "done") announce("The lab has finished.");
    show(runs.map((each) => (each.id === run.id && isActive(each) ? run : each)));
  }

  async function poll() {
    const [run] = runs;
    try {
      update(await get(`${API}/runs/${run.id}`));
    } catch (error) {
      if (error instanceof ApiError && error.status === 404)
        return update({ ...run, status: "failed", error: error.message });
      show(runs);
      status.textContent = `${messageOf(error)} Trying again.`;
    }
  }

  const starters = () => [
    h(
      "p",
      { class: "muted small" },
      "Bots play your variant and the standard game. A quick run takes a minute or two. A deep one takes about ten, and also finds what is too strong and how much is luck.",
    ),
    h(
      "div",
      { class: "row" },
      button([icon("chart"), "Run the lab"], () => start(false), {
        class: "primary",
        "data-key": "run",
      }),
      button("Deep run", () => start(true)),
    ),
  ];
  const stoppers = () => [
    bar,
    h(
      "div",
      { class: "row spread" },
      status,
      button("Cancel", async () => update(await post(`${API}/runs/${runs[0].id}/cancel`)), {
        class: "small",
        "data-key": "run",
      }),
    ),
    h("p", { class: "muted small" }, "You can leave this page. The report will be waiting here."),
  ];

  function outcome() {
    const [latest] = runs;
    const [report, ...older] = runs.filter((run) => run.status === "done");
    return [
      latest?.status === "failed" &&
        h("p", { class: "error", role: "alert" }, `The run failed: ${latest.error}.`),
      latest?.status === "cancelled" && h("p", { class: "muted" }, "The run was cancelled."),
      report &&
        (edited || !report.current) &&
        h("p", { class: "stale small" }, "These verdicts are from before your latest changes."),
      report && findings(report),
      ...older.map((run) => reportLink(run, `Earlier report, ${when(run.created_at)}`, "small")),
    ];
  }

  /** @param {Run[]} latest Newest first. */
  function show(latest) {
    runs = latest;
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

  /** @param {boolean} differs Whether the form's options differ from the saved ones. */
  function markEdited(differs) {
    if (edited === differs) return;
    edited = differs;
    show(runs);
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  show([]);
  return { element, show, markEdited };
}
