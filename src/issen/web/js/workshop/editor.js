// Edits one variant. Unsaved work is kept in the page's history entry, so a reload or a trip to
// the table and back loses nothing.

import { optionsForm } from "../form/form.js";
import { inFormWords } from "../form/problems.js";
import { showRulebook } from "../home/rulebook.js";
import { ApiError, post, request } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { gameInfo } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { navigate, setTitle } from "../shell/router.js";
import { ensurePlayer } from "../shell/session.js";
import { shareLink } from "../shell/share.js";
import { button, confirm, dialog, field, messageOf, select, toast } from "../shell/ui.js";
import { labPanel } from "./lab.js";
import {
  API,
  changeList,
  downloadVariant,
  draftOf,
  play,
  savedVariant,
  standingAlone,
  warningList,
} from "./parts.js";

/** @import { GameInfo } from "../types.js" */
/** @import { Draft, Saved } from "./types.js" */

const CHECK_MS = 250;

/** @param {string} id @param {AbortSignal} signal */
export async function newPage(id, signal) {
  const game = await gameInfo(id);
  return editor(
    game,
    history.state?.draft ?? { game: game.id, name: "", notes: "", options: game.defaults },
    null,
    signal,
  );
}

/** @param {string} id @param {AbortSignal} signal */
export async function editPage(id, signal) {
  const saved = await savedVariant(id);
  if (!saved.mine) {
    navigate(`/variants/${saved.id}`, { replace: true });
    return h("div");
  }
  const kept = history.state?.draft ? history.state : null;
  return editor(
    await gameInfo(saved.game),
    kept?.draft ?? saved,
    { ...saved, revision: kept?.revision ?? saved.revision },
    signal,
  );
}

/** @param {Saved} variant */
function shareDialog({ id }) {
  const path = `/variants/${id}`;
  const help =
    "Anyone with it can see what you changed and what the lab found, and play it. Only you can edit it.";
  dialog("Share this variant", [
    shareLink("Link", path),
    h("p", { class: "muted small" }, help),
    h("div", null, h("a", { class: "button", href: path }, "See the page")),
  ]);
}

/** @param {GameInfo} game @param {Draft} initial @param {Saved | null} saved @param {AbortSignal} signal */
function editor(game, initial, saved, signal) {
  const name = h("input", {
    type: "text",
    maxlength: 100,
    value: initial.name,
    placeholder: `My ${game.title}`,
  });
  const notes = h("textarea", { maxlength: 2000, rows: 2 }, initial.notes);
  let form = optionsForm(game.schema, initial.options, { game: game.id });
  const formHolder = h("div", null, form.element);
  const changes = h("div");
  const warnings = h("div", { class: "slot", "aria-live": "polite" });
  const problem = h("p", { class: "error draft-problem", role: "alert" });
  const state = h("span", { class: "muted small", role: "status" });
  const lab = labPanel(save, signal);
  const draft = () =>
    draftOf({ game: game.id, name: name.value, notes: notes.value, options: form.value() });
  /** The form as it stood when it was last saved. */
  let clean = draftOf(saved ?? { ...initial, name: "", notes: "", options: game.defaults });
  /** @param {unknown} a @param {unknown} b */
  const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);
  let timer = 0;
  let checks = 0;
  /** @type {Promise<unknown>} */
  let saving = Promise.resolve();

  function remember() {
    if (signal.aborted) return;
    const now = draft();
    const dirty = differ(now, clean);
    history.replaceState(
      dirty ? { draft: now, revision: saved?.revision } : null,
      "",
      saved ? `/workshop/${saved.id}` : null,
    );
    state.textContent = dirty ? "Not saved yet" : saved ? "Saved" : "";
    lab.markEdited(differ(now.options, clean.options));
  }

  async function check() {
    const mine = ++checks;
    const answer = await post(`${API}/check`, draft()).catch((error) => ({
      problem: messageOf(error),
    }));
    if (mine !== checks) return;
    problem.textContent = answer.problem ? inFormWords(answer.problem, game.schema) : "";
    if (answer.changes) fill(changes, changeList(answer.changes));
    if (answer.warnings) fill(warnings, warningList(answer.warnings));
  }

  function changed() {
    remember();
    clearTimeout(timer);
    timer = window.setTimeout(check, CHECK_MS);
  }

  /** @param {Draft} now @returns {Promise<Saved>} */
  async function store(now) {
    await ensurePlayer();
    try {
      if (saved)
        return await request("PUT", `${API}/variants/${saved.id}`, {
          ...now,
          revision: saved.revision,
        });
    } catch (error) {
      const overtaken = error instanceof ApiError && [403, 404, 409].includes(error.status);
      if (!overtaken || !(await confirm("Save as a copy?", `${messageOf(error)}.`, "Save a copy")))
        throw error;
    }
    return post(`${API}/variants`, now);
  }

  /** One at a time, so that Save and then Share make one variant. */
  function save() {
    const done = saving.then(async () => {
      const now = draft();
      if (saved && !differ(now, clean)) return saved;
      saved = await store(now);
      clean = now;
      lab.show(saved.runs);
      remember();
      return saved;
    });
    saving = done.catch(() => {});
    return done;
  }

  const bases = select([
    ["", "Choose…"],
    ["standard", "The standard game"],
    ...game.presets.map(
      (preset, index) => /** @type {[string, string]} */ ([String(index), preset.name]),
    ),
  ]);
  bases.addEventListener("change", async () => {
    const chosen = bases.value;
    bases.value = "";
    if (
      !chosen ||
      (differ(draft().options, standingAlone(game.defaults)) &&
        !(await confirm("Start again?", "This replaces every option in the form.", "Start again")))
    )
      return;
    form = optionsForm(game.schema, game.presets[Number(chosen)]?.options ?? game.defaults, {
      game: game.id,
    });
    fill(formHolder, form.element);
    changed();
  });

  async function playDraft() {
    await post(`${API}/check`, draft());
    await play(draft());
  }

  const hasOptions = Object.keys(game.schema.properties ?? {}).length > 0;
  const actions = h(
    "div",
    { class: "row" },
    button([icon("check"), "Save"], () => save().then(() => toast("Saved.", "good")), {
      class: "gold",
    }),
    button([icon("swords"), "Play"], playDraft),
    game.own_games.length > 0 &&
      button([icon("book"), "Rules"], () => showRulebook(game, draft().options)),
    button([icon("link"), "Share"], async () => shareDialog(await save())),
    button([icon("download"), "Download"], () => downloadVariant(draft())),
    button([icon("chart"), "Lab"], () => lab.element.scrollIntoView(), { class: "to-lab" }),
    state,
  );
  const fields = h(
    "div",
    { class: "stack", onchange: changed },
    h(
      "section",
      { class: "card stack" },
      h(
        "div",
        { class: "form-grid" },
        field("Name", name),
        hasOptions && field("Start again from", bases),
      ),
      field("Notes", notes, "Shown to people you share it with."),
    ),
    h(
      "section",
      { class: "card stack" },
      h("h2", null, "Rules and pieces"),
      hasOptions
        ? formHolder
        : h("p", { class: "muted" }, "This game has no options, but the lab can still test it."),
    ),
  );

  setTitle(initial.name || `New ${game.title} variant`);
  window.addEventListener(
    "beforeunload",
    (event) => differ(draft(), clean) && event.preventDefault(),
    { signal },
  );
  signal.addEventListener("abort", () => clearTimeout(timer));
  lab.show(saved?.runs ?? []);
  remember();
  check();
  return h(
    "div",
    { class: "page workshop" },
    h(
      "header",
      { class: "row spread" },
      h(
        "div",
        null,
        h("a", { class: "eyebrow", href: "/workshop" }, "Workshop"),
        h("h1", null, game.title),
      ),
      actions,
    ),
    warnings,
    h(
      "div",
      { class: "workbench" },
      fields,
      h(
        "div",
        { class: "stack bench-side" },
        lab.element,
        h("section", { class: "card stack" }, h("h2", null, "What it changes"), changes),
      ),
    ),
    problem,
  );
}
