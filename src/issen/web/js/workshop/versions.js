// The editor's history: what has changed since the newest version, and every version with its reports.

import { get } from "../shell/api.js";
import { fill, h, refill } from "../shell/dom.js";
import { button, dialog, field, messageOf, select, toast } from "../shell/ui.js";
import { API, changeList, fileOpener, reportLink, when } from "./parts.js";

/** @import { CheckedDraft, Desk, Work } from "./types.js" */

const DRAFT = "";

/** @param {Work} work @param {string} old @param {string} latest */
function compareDialog({ id, versions }, old, latest) {
  /** @type {[string, string][]} */
  const choices = [[DRAFT, "My draft"]];
  for (const { number, label } of versions)
    choices.push([String(number), `Version ${number}${label && `: ${label}`}`]);
  const menus = [old, latest].map((chosen) => select(choices, chosen, { onchange: compare }));
  const result = h("div", { "aria-live": "polite" });
  let asked = 0;

  async function compare() {
    const [mine, query] = [++asked, new URLSearchParams()];
    for (const [index, name] of ["old", "new"].entries())
      if (menus[index].value !== DRAFT) query.set(name, menus[index].value);
    const shown = await get(`${API}/variants/${id}/changes?${query}`).then(
      ({ changes }) => changeList(changes, "They have the same rules."),
      (error) => h("p", { class: "error" }, `They cannot be compared. ${messageOf(error)}`),
    );
    if (mine === asked) fill(result, shown);
  }

  const ends = h("div", { class: "form-grid" }, field("From", menus[0]), field("To", menus[1]));
  dialog("Compare versions", h("div", { class: "workshop stack" }, ends, result), { wide: true });
  return compare();
}

/** @param {Desk} desk @param {() => Promise<Work>} save */
export function versionsPanel(desk, save) {
  const label = h("input", { type: "text", maxlength: 200, placeholder: "Cheaper horses" });
  const keepButton = button("Keep a version", keep, { class: "gold" });
  const standing = h("div", { class: "stack" });
  const list = h("ol", { class: "versions" });
  const fileProblem = h("p", { class: "error", role: "alert" });
  const origin = h("div", { class: "slot" });
  label.addEventListener("keydown", (event) => event.key === "Enter" && keepButton.click());

  async function keep() {
    const { versions } = await desk.keep(label.value);
    label.value = "";
    toast(`Kept as version ${versions[0].number}.`, "good");
  }

  /** @param {CheckedDraft} read @param {File} file */
  async function upload(read, file) {
    if (read.game !== desk.draft().game)
      throw new Error("It is a variant of another game. Open it from the workshop's first page.");
    if (!(await desk.replace(read.options, `From ${file.name}`))) return;
    const { shared } = await save();
    if (shared) await desk.share();
    toast(`The file is now the newest version${shared ? ", and the link shows it" : ""}.`, "good");
  }

  /** @param {number} number */
  async function share(number) {
    await desk.share(number);
    toast(`The link now shows version ${number}.`, "good");
  }

  /** @param {Work} work @param {number} number */
  async function restore({ id }, number) {
    const { options } = await get(`${API}/variants/${id}/versions/${number}`);
    if (await desk.replace(options, `Version ${number} again`))
      toast(`Version ${number} is back. The later ones are still here.`, "good");
  }

  /** @param {string} old @param {string} latest */
  const compare = async (old, latest) => compareDialog(await save(), old, latest);

  /** @param {Work} work @param {Work["versions"][0]} version @param {boolean} edited */
  function item(work, { number, label, summary, created_at }, edited) {
    const newest = number === work.versions[0].number;
    const reports = work.runs.filter(
      (run) => run.version === number && run.status === "done" && !run.tuning,
    );
    /** @param {string} verb @param {() => unknown} act */
    const action = (verb, act) =>
      button(verb, act, {
        class: "small",
        "aria-label": `${verb} version ${number}`,
        "data-key": `${verb} ${number}`,
      });
    const ends = number > 1 ? [String(number - 1), String(number)] : ["1", DRAFT];
    return h(
      "li",
      null,
      h(
        "div",
        { class: "row spread" },
        h("b", null, `Version ${number}`, label && `: ${label}`),
        h("small", { class: "muted" }, when(created_at)),
      ),
      summary && h("p", { class: "muted small" }, summary),
      reports.map((run) =>
        reportLink(run, `${run.deep ? "Deep report" : "Lab report"}, ${when(run.created_at)}`, "small"),
      ),
      h(
        "div",
        { class: "row" },
        action("Compare", () => compare(ends[0], ends[1])),
        (!newest || edited) && action("Restore", () => restore(work, number)),
        number === work.shared
          ? h("span", { class: "tag" }, "The link shows this")
          : work.shared > 0 && action("Share", () => share(number)),
      ),
    );
  }

  /** @param {Work | null} work @param {boolean} edited Whether the draft differs from the newest version. */
  function show(work, edited) {
    const newest = work?.versions[0]?.number;
    refill(standing, [newest, edited], () => {
      if (!newest)
        return h("p", { class: "muted small" }, "Your work is saved as you type. A version is a point to come back to, which only you see until you share it. Sharing and the lab each keep one too.");
      if (!edited) return h("p", { class: "muted small" }, `Your draft is version ${newest}.`);
      return h(
        "div",
        { class: "row spread stale small" },
        `Your draft has changed since version ${newest}.`,
        button("See how", () => compare(String(newest), DRAFT), { class: "small" }),
      );
    });
    refill(list, [work?.versions, work?.shared, work?.runs.map((run) => [run.id, run.status]), edited], () =>
      work?.versions.map((version) => item(work, version, edited)),
    );
  }

  /** @param {CheckedDraft} checked */
  function showChanges({ origin: title, changes }) {
    const heading = h("h2", null, `What it changes in ${title}`);
    refill(origin, [title, changes], () =>
      title && h("section", { class: "card stack" }, heading, changeList(changes)),
    );
  }

  const element = h(
    "div",
    { class: "stack" },
    h(
      "section",
      { class: "card stack" },
      h("h2", { class: "sr-only" }, "Versions"),
      standing,
      field("Call this version (optional)", label),
      h("div", { class: "row" }, keepButton, fileOpener("From a file", upload, fileProblem)),
      fileProblem,
      list,
    ),
    origin,
  );
  return { element, show, showChanges };
}
