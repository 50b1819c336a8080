// The table's state: what is on screen, what has been clicked, and the moves waiting to be shown.

import { standardPiece } from "../board/piece.js";
import { get, post } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { artUrl } from "../shell/games.js";
import { show } from "../shell/router.js";
import { recheckPlayer } from "../shell/session.js";
import { announce, messageOf, toast } from "../shell/ui.js";
import { describe, nameOf, trayItem } from "./describe.js";
import { Feed } from "./feed.js";
import { highlight } from "./highlight.js";
import { Selection } from "./selection.js";
import { Animator } from "./stage.js";

/** @import { Action, Board, ChatMessage, Entry, Frame, GameInfo, GameScreen, Layout, Mounted, Piece, Retraction, Table, TableData } from "../types.js" */
/** @import { Line, Listener } from "./feed.js" */

/** With this many moves waiting, animation runs at double speed. */
const BACKLOG = 8;
const HOPELESS_BACKLOG = 60;

/** @implements {Table} */
export class LiveTable {
  slots = {
    above: h("div", { class: "slot" }),
    below: h("div", { class: "slot" }),
    side: h("div", { class: "slot stack" }),
    tools: h("div", { class: "row tools" }),
  };
  /** @type {Mounted[]} */
  parts = [];
  /** @type {Action | null} */
  hinted = null;
  /** @type {string | null} */
  pointed = null;
  /**
   * How many moves each action played, by the version of its last.
   * @type {Map<number, number>}
   */
  batches = new Map();
  notice = "";
  trouble = "";
  flipped = false;
  animating = false;
  /** @type {Action | null} */
  #previewed = null;
  #sending = false;
  /** A place to select once the player's last move has been shown. */
  #early = "";
  /** @type {{ data: TableData, fresh: Entry[] }[]} */
  #queue = [];

  /**
   * @param {GameInfo} game
   * @param {TableData} data
   * @param {GameScreen} screen
   * @param {(table: Table) => Board} makeBoard
   * @param {AbortSignal} signal
   * @param {new (data: TableData, listener: Listener) => Line} [Source] Where the moves go.
   */
  constructor(game, data, screen, makeBoard, signal, Source = Feed) {
    this.Source = Source;
    this.game = game;
    this.data = data;
    this.layout = /** @type {Layout} */ (data.layout);
    this.screen = screen;
    this.signal = signal;
    this.root = h("div", { class: ["table", `game-${game.id}`, `layout-${this.layout.kind}`] });
    this.chosen = new Selection(data.scene.actions, data.scene.selected);
    this.feed = this.#listen(data);
    this.board = makeBoard(this);
    this.stage = new Animator(this, this.board, screen);
    signal.addEventListener("abort", () => this.feed.close());
  }

  get scene() {
    return this.data.scene;
  }

  get seat() {
    return this.data.seat;
  }

  get turned() {
    // On a shared screen the board stays as it is from turn to turn.
    return Boolean(this.layout.turned_for?.includes(this.data.mine[0])) !== this.flipped;
  }

  /** Where it is remembered that the player has had the tips. Each kit game has its own. */
  get tipsKey() {
    const { id, own_games } = this.game;
    return own_games.length > 0 ? `tips.${id}.${this.data.title}` : `tips.${id}`;
  }

  get busy() {
    return this.#sending || this.animating;
  }

  get myTurn() {
    return (
      this.data.status === "playing" && this.seat !== null && this.data.actors.includes(this.seat)
    );
  }

  get actions() {
    return this.myTurn && !this.busy ? this.scene.actions : [];
  }

  get selection() {
    return this.actions.length > 0 ? this.chosen.clicks : [];
  }

  get previewed() {
    if (this.actions.length === 0) return null;
    const depth = this.chosen.clicks.length + 1;
    const pointedAt = this.chosen.targets
      .get(this.pointed ?? "")
      ?.find((action) => action.clicks.length === depth);
    return this.#previewed ?? this.chosen.settled ?? pointedAt ?? null;
  }

  get marks() {
    return [...(this.scene.marks ?? []), ...(this.previewed?.marks ?? [])];
  }

  /** @param {string} file */
  art = (file) => artUrl(this.game.id, this.layout.pictures?.[file] ?? file);

  /** @param {Piece} piece @returns {HTMLElement} */
  drawPiece(piece) {
    const element = standardPiece(piece, this);
    return this.screen.piece?.(piece, element, this) ?? element;
  }

  /** @param {string} place */
  describe(place) {
    return describe(this, place);
  }

  draw() {
    if (this.signal.aborted) return;
    this.board.draw();
    for (const part of this.parts) part.update?.();
    highlight(this);
    const state = this.busy ? "busy" : this.myTurn ? "ready" : this.data.status;
    Object.assign(this.root.dataset, { state, version: this.data.version, seat: this.seat });
  }

  /** @param {string} text */
  notify(text) {
    this.notice = text;
    if (text) announce(text);
    this.draw();
  }

  /** @param {Action | null} action */
  preview(action) {
    if (action === this.#previewed) return;
    this.#previewed = action;
    this.draw();
  }

  /** @param {string | null} place */
  point(place) {
    if (place === this.pointed) return;
    this.pointed = place;
    if (!this.busy) this.draw();
  }

  cancel() {
    if (this.animating) return this.stage.skip();
    this.chosen.clear();
    this.notify("");
  }

  /**
   * Selects a place for a drag, if something can follow it.
   * @param {string} place
   */
  pickUp(place) {
    if (!this.actions.some(({ clicks }) => clicks[0] === place && clicks.length > 1)) return false;
    this.chosen.clicks = [place];
    this.notify("");
    return true;
  }

  /**
   * @param {string} place
   * @param {boolean} [byTouch] A finger cannot hover, so its first tap shows any preview.
   */
  click(place, byTouch = false) {
    this.pointed = place;
    if (this.busy) return void (this.#early = place);
    if (!this.myTurn) return this.draw();
    const again = this.chosen.clicks.at(-1) === place && this.chosen.settled;
    if (again) return void (again.confirm || this.play(again.moves));
    const retraction = this.retractionAt(place);
    if (retraction) return void this.#retract(retraction);
    const tried = [...this.chosen.clicks, place];
    const outcome = this.chosen.click(place);
    const action = outcome === "on" && this.chosen.settled;
    // What is placed was described when it was chosen.
    const unread = byTouch && action && action.preview && action.kind !== "place";
    if (action && !action.confirm && !unread) return void this.play(action.moves);
    this.notify("");
    if (outcome === "refused") this.#explain(tried);
    else if (outcome === "on")
      announce(action ? `${action.label}. ${action.preview}` : `${nameOf(this, place)} selected`);
  }

  /** @param {string} place */
  retractionAt(place) {
    if (this.actions.length === 0) return undefined;
    return this.scene.retractions?.find(({ at }) => at === place);
  }

  /** @param {Retraction} retraction */
  async #retract({ move, holds = "" }) {
    // The later moves are played again, which is nothing to watch.
    this.stage.skip();
    this.#early = holds;
    await this.#send((version) => this.feed.command("/retract", { move, version }));
  }

  /** @param {string[]} clicks */
  async #explain(clicks) {
    const place = clicks[clicks.length - 1];
    const blocked =
      trayItem(this, place)?.blocked ??
      this.scene.actions.find((action) => action.clicks.join() === clicks.join())?.blocked;
    if (blocked) return this.notify(blocked);
    const { scene } = this;
    const { reason } = await post(this.feed.url("/explain"), { clicks }).catch((error) => ({
      reason: messageOf(error),
    }));
    if (scene === this.scene && this.pointed === place && !this.busy) this.notify(reason);
  }

  /** @param {string[]} moves */
  play(moves) {
    return this.#send(async (version) => {
      await this.feed.play(moves, version);
      this.batches.set(version + moves.length, moves.length);
    });
  }

  /** @param {(version: number) => Promise<void>} request */
  async #send(request) {
    if (this.busy) return false;
    this.#sending = true;
    this.#previewed = null;
    this.notify("");
    try {
      await request(this.data.version);
      return true;
    } catch (error) {
      this.chosen.clear();
      toast(messageOf(error), "bad");
      return false;
    } finally {
      this.#sending = false;
      this.#rest();
    }
  }

  /** @param {string} text */
  emote(text) {
    return this.feed.command("/chat", { text, emote: true });
  }

  /**
   * Looks through another of the player's seats, which has a log of its own.
   * @param {number} seat
   */
  async sitAt(seat) {
    /** @type {TableData} */
    const data = await get(`/api/tables/${this.data.id}?screen=1&seat=${seat}`);
    if (this.signal.aborted) return;
    this.feed.close();
    this.feed = this.#listen(data);
    this.trouble = "";
    this.#show(data);
  }

  /**
   * Shows a moment of a finished game.
   * @param {Frame} frame
   * @param {Pick<Entry, "cues">[]} entries Played on the way there.
   */
  async showFrame(frame, entries) {
    this.stage.skipping = false;
    await this.stage.perform(entries.flatMap((entry) => entry.cues));
    this.#show({ ...this.feed.latest, ...frame });
  }

  /** @param {TableData} data */
  #listen(data) {
    return new this.Source(data, {
      update: (latest, fresh) => {
        this.#queue.push({ data: latest, fresh });
        if (!this.animating) this.#catchUp();
      },
      chat: (/** @type {ChatMessage} */ message) =>
        this.parts.forEach((part) => part.chat?.(message)),
      trouble: (trouble) => {
        this.trouble = trouble;
        this.draw();
      },
      unseated: async () => {
        await recheckPlayer();
        if (!this.signal.aborted) await show();
      },
    });
  }

  async #catchUp() {
    for (let next; (next = this.#queue.shift()) && !this.signal.aborted;) {
      const { data, fresh } = next;
      const cues = fresh.flatMap((entry) => entry.cues);
      if (cues.length > 0) {
        this.animating = true;
        this.draw();
        this.stage.speed = 1 + this.#queue.length / BACKLOG;
        if (Math.max(this.#queue.length, fresh.length / BACKLOG) > HOPELESS_BACKLOG)
          this.stage.skip();
        // A fault in a game's animation must not stop the game.
        await this.stage.perform(cues).catch(reportError);
      }
      for (const line of fresh.flatMap((entry) => entry.lines)) announce(line);
      const { version, view, scene, status } = this.data;
      // Someone stepping through a finished game stays where they are.
      this.#show(status === "finished" ? { ...data, version, view, scene } : data);
    }
    this.animating = false;
    this.#rest();
  }

  /** @param {TableData} data */
  #show(data) {
    const before = this.data;
    const same =
      data.version === before.version &&
      data.seat === before.seat &&
      JSON.stringify(data.scene) === JSON.stringify(before.scene);
    this.data = same ? { ...data, scene: before.scene } : data;
    if (!same) {
      this.chosen = new Selection(this.scene.actions, this.scene.selected);
      this.hinted = this.#previewed = null;
      this.notice = "";
    }
    this.draw();
    this.stage.settle();
    if (this.myTurn || (data.turn !== before.turn && this.#queue.length === 0))
      this.stage.skipping = false;
  }

  #rest() {
    if (!this.busy) {
      const place = this.#early;
      this.#early = "";
      if (place && this.pickUp(place)) return;
    }
    this.draw();
  }
}
