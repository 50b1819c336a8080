// The page on which one game is made: its fields, and beside them the preview, the lab and its versions.

import { showRulebook } from "../home/rulebook.js";
import { resultsPane } from "../playtests/results.js";
import { printButton } from "../print/button.js";
import { ApiError, post } from "../shell/api.js";
import { h, refill } from "../shell/dom.js";
import { gameInfo } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { navigate, setTitle } from "../shell/router.js";
import { button, confirm, dialog, field, messageOf, select } from "../shell/ui.js";
import { draftFields } from "./fields.js";
import { Keeper, dropUnsentWork, unsentWork, workOn } from "./keeper.js";
import { labPanel } from "./lab.js";
import { notices } from "./notices.js";
import { panes } from "./panes.js";
import { API, BLANK, downloadVariant, edit } from "./parts.js";
import { previewPane } from "./preview.js";
import { shareDialog } from "./sharing.js";
import { Steps } from "./steps.js";
import { tryOut } from "./trial.js";
import { versionsPanel } from "./versions.js";

/** @import { GameInfo } from "../types.js" */
/** @import { OptionsForm } from "./fields.js" */
/** @import { CheckedDraft, Desk, Draft } from "./types.js" */

const CHECK_MS = 300;
const INVALID = 422;
const STATUS_WORDS = {
  untouched: "",
  saving: "Saving…",
  saved: "Saved",
  failed: "Not saved",
  clash: "Not saved",
  gone: "Not saved",
};

/**
 * What the editor last had open, so that a game against a bot leads back to the same desk.
 * @type {{ path: string, steps: Steps<Draft>, pane?: string, form?: OptionsForm } | undefined}
 */
let lastVisit;

/** @param {unknown} error */
const isMistake = (error) => error instanceof ApiError && error.status === INVALID;

/** @param {GameInfo} game @returns {{ id: string, name: string, options: Draft["options"] }[]} */
function startsOf({ schema, own_games, defaults, presets }) {
  const blank = schema["x-blank"] ? [{ id: BLANK, ...schema["x-blank"] }] : [];
  const standard = { id: "", name: own_games[0]?.title ?? "The standard game", options: defaults };
  return [...blank, standard, ...presets];
}

/** @param {GameInfo} game @param {string | null} start */
const startingOptions = (game, start) =>
  startsOf(game).find(({ id }) => id === start)?.options ?? game.defaults;

/** @param {string} id @param {string | null} preset @param {AbortSignal} signal */
export async function newPage(id, preset, signal) {
  const game = await gameInfo(id);
  const start = { game: game.id, name: "", notes: "", options: startingOptions(game, preset) };
  const { draft, key } = history.state ?? {};
  const keeper = new Keeper(draft ?? start, signal, key);
  if (draft) keeper.begin();
  return editor(game, keeper, signal);
}

/** @param {string} id @param {AbortSignal} signal */
export async function editPage(id, signal) {
  let work;
  try {
    work = await workOn(id);
  } catch (error) {
    const status = error instanceof ApiError ? error.status : 0;
    const [unsent] = unsentWork(id);
    if (status === 404 && unsent) {
      await edit(unsent.draft, { replace: true });
      dropUnsentWork(id, unsent.key);
    } else if (status === 401 || status === 403) navigate(`/variants/${id}`, { replace: true });
    else throw error;
    return h("div");
  }
  return editor(await gameInfo(work.game), new Keeper(work, signal), signal);
}

/** Why the draft is not saved, and the ways on. @param {Keeper} keeper */
function savingTrouble(keeper) {
  const asNew = button("Save mine as a new game", () => keeper.saveAsNew(), { class: "small" });
  const download = button("Download", () => downloadVariant(keeper.draft), { class: "small" });
  switch (keeper.status) {
    case "clash":
      return [
        h("p", null, "Another tab has changed the same thing as this one."),
        button("Keep mine", () => keeper.settle(true), { class: "small" }),
        button("Keep the other tab's", () => keeper.settle(false), { class: "small" }),
        asNew,
      ];
    case "gone":
      return [h("p", null, "This game was deleted, or is no longer yours."), asNew, download];
    case "failed":
      return [
        h("p", null, `${keeper.trouble.replace(/\.?$/, ".")} Your work is still here.`),
        button("Try again", () => keeper.save(), { class: "small" }),
      ];
    default:
      return null;
  }
}

/** @param {GameInfo} game @param {Keeper} keeper @param {AbortSignal} signal */
function editor(game, keeper, signal) {
  const again = keeper.work && lastVisit?.path === location.pathname;
  const visit = (lastVisit = again && lastVisit ? lastVisit : { path: "", steps: new Steps(keeper.draft) });
  const fields = draftFields(game, keeper.draft, visit, edited, signal);
  /** @type {Desk} */
  const desk = { draft: fields.draft, keep, replace, share, refresh: () => keeper.refresh() };
  const preview = previewPane(game, signal);
  const warnings = notices(fields.form.element, signal);
  const lab = labPanel(desk, signal);
  const versions = versionsPanel(desk, () => keeper.save());
  const playtests = h("div", { class: "card" });
  const bench = panes(
    {
      Edit: h("div", { class: "stack" }, fields.element, warnings.element),
      Preview: preview.element,
      Lab: lab.element,
      Versions: versions.element,
      Playtests: playtests,
    },
    visit,
    signal,
  );
  const status = h("span", { class: "save-state small", role: "status" });
  const trouble = h("div", { class: "row slot trouble", role: "alert" });
  const problem = h("div", { class: "slot draft-problem", role: "alert" });
  /** Of the draft as it was last checked. Empty while it has a mistake. @type {{ fingerprint: string, rules: string } | undefined} */
  let digests;
  let [timer, checks] = [0, 0];

  /** Whether the draft differs from the newest version. @param {"fingerprint" | "rules"} digest */
  const differs = (digest) => digests !== undefined && digests[digest] !== keeper.work?.[digest];

  function draw() {
    if (signal.aborted) return;
    const { work } = keeper;
    visit.path = location.pathname;
    status.dataset.status = keeper.status;
    refill(status, keeper.status, () => STATUS_WORDS[keeper.status]);
    refill(trouble, [keeper.status, keeper.trouble], () => savingTrouble(keeper));
    lab.show(work, differs("rules"));
    versions.show(work, differs("fingerprint"));
    refill(playtests, work?.shared && [work.id, work.shared], () =>
      work?.shared
        ? resultsPane(work.id, signal)
        : h("p", { class: "muted" }, "Share your game, and what its players did and said appears here."),
    );
    setTitle(keeper.draft.name || "Workshop");
  }

  /** @param {Draft} draft */
  function edited(draft) {
    keeper.edit(draft);
    clearTimeout(timer);
    timer = window.setTimeout(() => check().catch(() => {}), CHECK_MS);
  }

  /** @param {string} message */
  function goToProblem(message) {
    bench.show("Edit");
    return fields.form.showProblem(message, { go: true });
  }

  /** @param {string} message Empty if there is none. */
  async function showProblem(message) {
    const words = await fields.form.showProblem(message);
    refill(problem, [message, words], () =>
      words && button([icon("warning"), h("span", null, words)], () => goToProblem(message)),
    );
  }

  async function check() {
    clearTimeout(timer);
    const mine = ++checks;
    try {
      /** @type {CheckedDraft} */
      const checked = await post(`${API}/check`, fields.draft());
      if (mine !== checks) return checked;
      digests = checked;
      preview.update(checked);
      warnings.show(checked.warnings);
      versions.showChanges(checked);
      await showProblem("");
      return checked;
    } catch (error) {
      if (mine === checks && isMistake(error)) {
        digests = { fingerprint: "", rules: "" };
        preview.hold();
        await showProblem(messageOf(error));
      }
      throw error;
    } finally {
      draw();
    }
  }

  /** False only for a mistake in the draft: a server that is out of reach is an error. */
  const works = () => check().then(Boolean, (error) => (isMistake(error) ? false : Promise.reject(error)));

  /** For whatever needs a game that works. */
  async function sound() {
    try {
      return await check();
    } catch (error) {
      if (!isMistake(error)) throw error;
      for (const open of document.querySelectorAll("dialog")) open.close();
      throw new Error(`Mend this first. ${await goToProblem(messageOf(error))}`);
    }
  }

  /** @type {Desk["keep"]} */
  async function keep(label) {
    await sound();
    return keeper.keep(label);
  }

  /** @type {Desk["share"]} */
  async function share(version) {
    return keeper.share(version ?? (await keep()).versions[0].number);
  }

  /** Once a game is shared, asking for its link again shares nothing more. */
  async function showLink() {
    if (keeper.work?.shared) await works();
    const work = keeper.work?.shared ? keeper.work : await share();
    shareDialog(work, differs("fingerprint") || work.shared !== work.versions[0].number, share);
  }

  /** @type {Desk["replace"]} */
  async function replace(options, label) {
    const loss = "Your draft has a mistake, so it cannot be kept as a version first. Only Undo will bring it back.";
    if (await works()) await keeper.keep();
    else if (!(await confirm("Replace your draft?", loss, "Replace it"))) return false;
    fields.putOptions(options);
    // The same rules make no new version, and must not rename the old one.
    await keep((await sound()).fingerprint === keeper.work?.fingerprint ? "" : label);
    return true;
  }

  function moreDialog() {
    const starts = select(startsOf(game).map(({ id, name }) => [id, name || id]));

    function startAgain() {
      fields.putOptions(startingOptions(game, starts.value));
      menu.close();
    }

    const copy = () => edit({ ...fields.draft(), name: `${fields.name.value.slice(0, 50)} (copy)`.trim() });
    const menu = dialog("This game", [
      h(
        "div",
        { class: "row" },
        button([icon("book"), "Rules"], async () => showRulebook(game, (await sound()).options)),
        button([icon("download"), "Download"], async () => downloadVariant(await sound())),
        printButton(sound),
        button([icon("plus"), "Make a copy"], copy),
      ),
      starts.length > 1 && [
        field("Start again from", starts, "It replaces your draft. Undo brings that back."),
        h("div", null, button("Start again", startAgain)),
      ],
    ].flat());
  }

  async function tryIt() {
    await sound();
    if (keeper.status !== "untouched") await keeper.save().catch(() => {});
    await tryOut(fields.draft());
  }

  keeper.onChange = draw;
  keeper.onMerge = () => signal.aborted || fields.put(keeper.draft);
  signal.addEventListener("abort", () => clearTimeout(timer));
  draw();
  check().catch(() => {});
  return h(
    "div",
    { class: "page workshop editor" },
    h(
      "header",
      { class: "bench-head" },
      h("h1", { class: "sr-only" }, `Workshop: ${game.title}`),
      h("a", { class: "button quiet", href: "/workshop", "aria-label": "All my games" }, icon("back")),
      fields.name,
      status,
      h(
        "div",
        { class: "row bench-actions" },
        fields.buttons,
        button([icon("swords"), "Try it"], tryIt, { class: "primary" }),
        button([icon("link"), "Share"], showLink),
        button(icon("more"), moreDialog, { "aria-label": "More", title: "Rules, download, print, copy" }),
      ),
      trouble,
    ),
    bench.element,
    problem,
  );
}
