// Saves a draft as it is typed. Until the server has an edit, this browser's storage does, so a
// link, a reload or a lost connection costs nothing. What another tab saved meanwhile is merged in.

import { ApiError, get, post, request } from "../shell/api.js";
import { forget, keysFrom, recall, remember } from "../shell/prefs.js";
import { ensurePlayer } from "../shell/session.js";
import { messageOf } from "../shell/ui.js";
import { merge, same } from "./merge.js";
import { API, draftOf } from "./parts.js";

/** @import { Draft, Work } from "./types.js" */
/**
 * Edits that the server may lack. `base` is the draft at `revision`, and `sent` may have followed it.
 * @typedef {{ key: string, revision: number, draft: Draft, base?: Draft, sent?: Draft }} Unsent
 */
/** @typedef {"untouched" | "saving" | "saved" | "failed" | "clash" | "gone"} Status */

const CHANNEL = "issen.workshop";
const PAUSE_MS = 500;
const RETRY_MS = 3000;
const PATIENCE_MS = 60_000;
const NOT_OURS = [401, 403, 404];

const randomKey = () => crypto.getRandomValues(new Uint32Array(6)).join("-");

/** Each tab has a place of its own, or it would overwrite another's edits. @param {string} id @param {string} key */
const shelf = (id, key) => `workshop.unsent.${id}.${key}`;

/** What every tab has left. @param {string} id @returns {Unsent[]} */
export const unsentWork = (id) =>
  keysFrom(shelf(id, "")).flatMap((place) => recall(place, /** @type {Unsent | null} */ (null)) ?? []);

/** @param {string} id @param {string} key */
export const dropUnsentWork = (id, key) => forget(shelf(id, key));

/** Deletes a variant, and tells any tab that has it open. @param {string} id */
export async function discard(id) {
  await request("DELETE", `${API}/variants/${id}`);
  for (const { key } of unsentWork(id)) dropUnsentWork(id, key);
  new BroadcastChannel(CHANNEL).postMessage(id);
}

/** @param {string} id @returns {Promise<Work>} */
export const workOn = (id) => get(`${API}/variants/${encodeURIComponent(id)}/draft`, PATIENCE_MS);

export class Keeper {
  /** Null until the first edit has reached the server. @type {Work | null} */
  work;
  /** @type {Draft} */
  draft;
  /** @type {Status} */
  status = "untouched";
  trouble = "";
  /** Told of any change to the fields above. */
  onChange = () => {};
  /** Told that another tab's edits are now in the draft. */
  onMerge = () => {};

  #signal;
  #key;
  #revision = 0;
  /** @type {Draft | undefined} */
  #base;
  /** A save that got no answer, and so may or may not have arrived. @type {Draft | undefined} */
  #sent;
  /** Another tab's draft, which changed something that this one did. @type {Work | null} */
  #rival = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #timer = 0;
  #stored = true;
  /** The keys of tabs that had unsent edits when this one opened. @type {string[]} */
  #leftovers = [];
  #tabs = new BroadcastChannel(CHANNEL);

  /** @param {Work | Draft} start @param {AbortSignal} signal @param {string} [key] Of a start that was edited before. */
  constructor(start, signal, key) {
    this.#signal = signal;
    this.#key = key ?? randomKey();
    this.draft = draftOf(start);
    this.work = "revision" in start ? start : null;
    if (this.work) {
      [this.#revision, this.#base, this.status] = [this.work.revision, this.draft, "saved"];
      this.#leftovers = unsentWork(this.work.id).map(({ key }) => key);
      this.#resume(this.work);
    }
    this.#listen();
  }

  /** Saves a start that is someone's work already, such as a file. */
  begin() {
    this.#hold();
  }

  /** @param {Draft} draft */
  edit(draft) {
    if (same(draft, this.draft)) return;
    this.draft = draft;
    this.#hold();
  }

  /** Resolves once the server has the draft. @returns {Promise<Work>} */
  save() {
    return this.#inTurn(() => this.#send());
  }

  /** Makes the draft a version, unless it is the newest one. @returns {Promise<Work>} */
  keep(label = "") {
    return this.#inTurn(async () => {
      if (this.work) await this.#pull();
      const { id } = await this.#send();
      const body = { revision: this.#revision, label: label.slice(0, 200) };
      const work = await post(`${API}/variants/${id}/versions`, body);
      this.#tabs.postMessage(id);
      return (this.work = work);
    });
  }

  /** Makes the link show a version. @param {number} version @returns {Promise<Work>} */
  share(version) {
    return this.#inTurn(async () => {
      const { id } = /** @type {Work} */ (this.work);
      /** @type {Work} */
      const work = await request("PUT", `${API}/variants/${id}/link`, { version });
      this.#tabs.postMessage(id);
      return (this.work = work);
    });
  }

  refresh() {
    return this.#inTurn(async () => this.work && (await this.#pull(), await this.#send()));
  }

  /** Ends a clash. Either way, the changes that do not clash are all kept. @param {boolean} mine */
  settle(mine) {
    if (!this.#rival) return;
    const [ours, theirs] = [this.draft, draftOf(this.#rival)];
    const [winner, loser] = mine ? [ours, theirs] : [theirs, ours];
    this.#accept(this.#rival, merge(this.#base, winner, loser).value);
    this.status = "saving";
    this.#hold();
  }

  /** Goes on as a new variant, and leaves the old one as the server has it. */
  saveAsNew() {
    if (this.work) dropUnsentWork(this.work.id, this.#key);
    [this.work, this.#rival, this.#key, this.status] = [null, null, randomKey(), "saving"];
    this.#hold();
    return this.save();
  }

  /** Takes over one tab's unsent edits, while this one has none of its own. @param {Work} work */
  #resume(work) {
    const unsent = unsentWork(work.id).find(({ key }) => this.#leftovers.includes(key));
    if (!unsent) return;
    dropUnsentWork(work.id, unsent.key);
    this.#leftovers = this.#leftovers.filter((key) => key !== unsent.key);
    [this.#revision, this.draft, this.#sent] = [unsent.revision, unsent.draft, unsent.sent];
    if (unsent.revision !== work.revision) this.#base = unsent.base;
    this.#takeIn(work);
    this.#hold();
    this.onMerge();
  }

  #listen() {
    const signal = this.#signal;
    const look = () => document.hidden || this.refresh().catch(() => {});
    const hurry = () => this.status === "saving" && this.save().catch(() => {});
    this.#tabs.addEventListener("message", ({ data }) => data === this.work?.id && look(), { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? hurry() : look()), { signal });
    for (const event of ["focus", "online"]) window.addEventListener(event, look, { signal });
    window.addEventListener(
      "beforeunload",
      (event) => this.#stored || this.status === "saved" || event.preventDefault(),
      { signal },
    );
    signal.addEventListener("abort", hurry);
  }

  /** Keeps the draft in this browser, and sends it soon. */
  #hold() {
    this.#store();
    if (this.#rival) this.status = "clash";
    else if (this.status !== "gone" && this.status !== "failed") this.status = "saving";
    this.#later(this.work ? PAUSE_MS : 0);
    this.onChange();
  }

  #store() {
    const least = { key: this.#key, revision: this.#revision, draft: this.draft };
    if (this.work) {
      const [place, all] = [shelf(this.work.id, this.#key), { ...least, base: this.#base, sent: this.#sent }];
      this.#stored = remember(place, all) || remember(place, least);
    } else if (!this.#signal.aborted) {
      // This outlasts Back and a reload, but not the tab.
      this.#stored = false;
      history.replaceState(least, "", `/workshop/new/${this.draft.game}`);
    }
  }

  /** @param {number} ms */
  #later(ms) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.save().catch(() => {}), ms);
  }

  /** @template T @param {() => Promise<T>} task @returns {Promise<T>} */
  #inTurn(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch((error) => this.#fail(error)).then(() => this.onChange());
    return done;
  }

  /** @param {unknown} error */
  #fail(error) {
    const status = error instanceof ApiError ? error.status : null;
    if (this.work && status && NOT_OURS.includes(status)) this.status = "gone";
    else if (this.status === "saving" || this.status === "failed") {
      this.status = "failed";
      const passing = status === 0 || status === 429 || Number(status) >= 500;
      if (passing && !this.#signal.aborted) this.#later(RETRY_MS);
    }
    this.trouble = messageOf(error);
  }

  /** @returns {Promise<Work>} */
  async #send() {
    clearTimeout(this.#timer);
    const { id } = this.work ?? (await this.#create());
    if (this.#sent) await this.#pull();
    while (!this.#rival && !same(this.draft, this.#base)) {
      const sent = (this.#sent = this.draft);
      this.#store();
      try {
        const body = { ...sent, revision: this.#revision };
        const answer = await request("PUT", `${API}/variants/${id}/draft`, body, PATIENCE_MS);
        [this.#revision, this.#base, this.#sent] = [answer.revision, sent, undefined];
        this.#tabs.postMessage(id);
      } catch (error) {
        if (!(error instanceof ApiError && error.status === 409)) throw error;
        await this.#pull();
      }
      if (this.draft !== sent && !this.#rival) await new Promise((go) => setTimeout(go, PAUSE_MS));
    }
    if (this.#rival) throw new Error("First choose between this tab's changes and the other's.");
    this.#sent = undefined;
    dropUnsentWork(id, this.#key);
    if (this.status !== "gone") this.status = "saved";
    const work = /** @type {Work} */ (this.work);
    if (!this.#signal.aborted) this.#resume({ ...work, ...this.draft, revision: this.#revision });
    return work;
  }

  async #create() {
    this.status = this.status === "failed" ? "failed" : "saving";
    this.#store();
    await ensurePlayer();
    /** @type {Work} */
    const work = await post(`${API}/drafts`, { ...this.draft, key: this.#key }, PATIENCE_MS);
    if (!this.#signal.aborted) history.replaceState(null, "", `/workshop/${work.id}`);
    this.#stored = true;
    // Back may lead to a start that was saved, and worked on, after its page was left.
    if (work.revision > 1) this.#accept(work, draftOf(work));
    [this.work, this.#revision, this.#base] = [work, work.revision, draftOf(work)];
    return work;
  }

  async #pull() {
    const work = await workOn(/** @type {Work} */ (this.work).id);
    if (this.status === "gone") this.status = "saving";
    this.#takeIn(work);
  }

  /** @param {Work} work */
  #takeIn(work) {
    this.work = work;
    if (work.revision === this.#revision) return;
    const theirs = draftOf(work);
    const sent = this.#sent;
    if (work.revision === this.#revision + 1 && sent && same(sent.options, theirs.options)) {
      const named = sent.name.trim() === "" || sent.name.trim() === theirs.name;
      if (named && sent.notes.trim() === theirs.notes) return this.#accept(work, this.draft);
    }
    const { value, clash } = merge(this.#base, this.draft, theirs);
    if (clash) [this.#rival, this.status] = [work, "clash"];
    else this.#accept(work, value);
  }

  /** @param {Work} work @param {Draft} draft What is to follow it. */
  #accept(work, draft) {
    const differs = !same(draft, this.draft);
    [this.#rival, this.#revision, this.#base] = [null, work.revision, draftOf(work)];
    [this.draft, this.#sent] = [draft, undefined];
    if (differs) this.onMerge();
  }
}
