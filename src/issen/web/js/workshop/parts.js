// What the workshop's pages share.

import { get, post } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { navigate } from "../shell/router.js";
import { download } from "../shell/ui.js";

/** @import { Change, Draft, Run, Saved } from "./types.js" */

export const API = "/api/workshop";
const STATUS_WORDS = { good: "Good", problem: "Problem", unsettled: "Unsettled", note: "Note" };

/** @param {string} id @returns {Promise<Saved>} */
export const savedVariant = (id) => get(`${API}/variants/${encodeURIComponent(id)}`);

/** Only the fields that a request may carry. @param {Draft} variant @returns {Draft} */
export const draftOf = ({ game, name, notes, options }) => ({
  game,
  name,
  notes,
  options: standingAlone(options),
});

/**
 * A form holds every option, so an entry that it lacks was removed, and must not be filled in.
 * @param {Record<string, any>} options
 */
export const standingAlone = (options) => ({ _replace: true, ...options });

/** @param {Draft} draft */
export const edit = (draft) =>
  navigate(`/workshop/new/${draft.game}`, { state: { draft: draftOf(draft) } });

/** @param {Draft} draft */
export const play = ({ game, name, options }) =>
  navigate(`/new/${game}`, { state: { name: name || "My variant", options } });

/** @param {Draft} draft */
export async function downloadVariant(draft) {
  const { name, text } = await post(`${API}/file`, draftOf(draft));
  download(name, text);
}

/** @param {number} seconds */
export const when = (seconds) =>
  new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Change[]} changes */
export function changeList(changes) {
  if (changes.length === 0)
    return h("p", { class: "muted" }, "Nothing: this is the standard game.");
  /** @param {Change} change */
  const values = ({ before, after }) => {
    if (!after) return "removed";
    return before
      ? [h("span", { class: "muted" }, `${before} → `), h("b", null, after)]
      : [h("span", { class: "tag" }, "New"), ` ${after}`];
  };
  return h(
    "dl",
    { class: "changes" },
    changes.map((change) =>
      h("div", null, h("dt", null, change.option), h("dd", null, values(change))),
    ),
  );
}

/** What the options allow, but probably do not mean. @param {{ text: string }[]} warnings */
export const warningList = (warnings) =>
  warnings.length > 0 &&
  h(
    "section",
    { class: "card stack attention" },
    h("h2", null, "Did you mean this?"),
    warnings.map(({ text }) => h("p", null, icon("warning"), " ", text)),
  );

/** A finished run's verdicts, and the way to its report. @param {Run} run */
export function findings(run) {
  const verdicts = run.verdicts.map(({ status, headline, text, advice }) =>
    h(
      "li",
      null,
      h("span", { class: ["tag", status] }, STATUS_WORDS[status]),
      " ",
      h("b", null, headline),
      h("p", { class: "muted small" }, `${text} ${advice}`),
    ),
  );
  return h(
    "div",
    { class: "stack" },
    reportLink(run, [icon("chart"), "Open the full report"], "button gold"),
    h("ul", { class: "verdicts" }, verdicts),
  );
}

/** @param {Run} run @param {import("../shell/dom.js").Child} label @param {string} [kind] */
export const reportLink = (run, label, kind) =>
  h("a", { class: kind, href: `${API}/runs/${run.id}/report.html`, target: "_blank" }, label);
