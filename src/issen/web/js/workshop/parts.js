// What the workshop's pages share.

import { get, post } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { navigate } from "../shell/router.js";
import { download, fileButton, messageOf } from "../shell/ui.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Change, CheckedDraft, Draft, Run, Saved, Verdict } from "./types.js" */

export const API = "/api/workshop";
/** The start that a kit offers beside its templates. */
export const BLANK = "blank";
const MOST_BYTES = 1_000_000;
const STATUS_WORDS = { good: "Good", problem: "Problem", unsettled: "Unsettled", note: "Note" };

/** @param {string} id @returns {Promise<Saved>} */
export const savedVariant = (id) => get(`${API}/variants/${encodeURIComponent(id)}`);

/** Only the fields that a request may carry. @param {Draft} variant @returns {Draft} */
export const draftOf = ({ game, name, notes, options, based_on = "" }) => ({
  game,
  name,
  notes,
  options: standingAlone(options),
  based_on,
});

/**
 * A form holds every option, so an entry that it lacks was removed, and must not be filled in.
 * @param {Record<string, any>} options
 */
const standingAlone = (options) => ({ _replace: true, ...options });

/** Opens it as a new game of the caller's. @param {Draft} draft */
export const edit = (draft, { replace = false } = {}) =>
  navigate(`/workshop/new/${draft.game}`, { replace, state: { draft: draftOf(draft) } });

/** @param {Draft} draft */
export async function downloadVariant(draft) {
  const { name, text } = await post(`${API}/file`, draftOf(draft));
  download(name, text);
}

/** @param {number} seconds */
export const when = (seconds) =>
  new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * A button that reads a variant file. What goes wrong stays in view, in `problem`.
 * @param {string} label @param {(read: CheckedDraft, file: File) => Promise<void>} use @param {HTMLElement} problem
 */
export function fileOpener(label, use, problem) {
  /** @param {File} file */
  async function open(file) {
    problem.textContent = "";
    try {
      if (file.size > MOST_BYTES) throw new Error("It is larger than the limit of 1 MB.");
      const body = new Blob([file], { type: "application/octet-stream" });
      await use(await post(`${API}/read`, body), file);
    } catch (error) {
      problem.textContent = `${file.name}: ${messageOf(error)}`;
    }
  }
  return fileButton([icon("upload"), label], open, { accept: ".toml,.txt" });
}

/** @param {Change[]} changes @param {string} [none] */
export function changeList(changes, none = "Nothing: this is the standard game.") {
  if (changes.length === 0) return h("p", { class: "muted" }, none);
  /** @param {Change} change */
  const item = ({ before, after, text }) =>
    h("li", { class: [!before && "added", !after && "removed"] }, text);
  return h("ul", { class: "changes" }, changes.map(item));
}

/** @param {Verdict[]} verdicts @param {(verdict: Verdict) => Child} [stepsFor] Buttons that follow its advice. */
export function verdictList(verdicts, stepsFor) {
  /** @param {Verdict} verdict */
  const item = (verdict) =>
    h(
      "li",
      null,
      h("span", { class: ["tag", verdict.status] }, STATUS_WORDS[verdict.status]),
      " ",
      h("b", null, verdict.headline),
      h("p", { class: "muted small" }, `${verdict.text} ${verdict.advice}`),
      h("div", { class: "row slot" }, stepsFor?.(verdict)),
    );
  return h("ul", { class: "verdicts" }, verdicts.map(item));
}

/** A finished run's verdicts, its games, and the way to its report. @param {Run} run @param {(verdict: Verdict) => Child} [stepsFor] */
export function findings(run, stepsFor) {
  const games = run.examples.map(({ name, title, text }) =>
    h(
      "li",
      null,
      h("a", { href: `/reports/${run.id}/games/${name}` }, title),
      h("p", { class: "muted small" }, text),
    ),
  );
  return h(
    "div",
    { class: "stack" },
    reportLink(run, [icon("chart"), "Open the full report"], "button"),
    verdictList(run.verdicts, stepsFor),
    games.length > 0 && [h("h3", null, "Games worth watching"), h("ul", { class: "replays" }, games)],
  );
}

/** @param {Run} run @param {Child} label @param {string} [kind] */
export const reportLink = (run, label, kind) =>
  h("a", { class: kind, href: `${API}/runs/${run.id}/report.html`, target: "_blank" }, label);
