// One seat's line to a table: the socket, requests, and what to do when either is lost.

import { ApiError, get, post } from "../shell/api.js";

/** @import { ChatMessage, Entry, TableData } from "../types.js" */

const RETRY_MS = { first: 400, longest: 5000 };
const UNREACHABLE = [0, 502, 503, 504];
const REFUSED = 4000;
const REFUSED_FOR_NOW = [4429, 4503];
/** The player has been signed out, or the seat is no longer theirs. */
const UNSEATED = [4401, 4403];
/** A line that dies silently never closes. A live one has a pulse every 1.5 seconds. */
const SILENT_MS = { first: 4000, longest: 16_000 };
const ANSWER_MS = 10_000;
const LOST = "The connection is lost. Reconnecting…";
const MOVE_WAITS = "The connection is lost. Your move will be sent when it is back.";

/** @param {number} failures */
function backOff(failures) {
  const ms =
    Math.min(RETRY_MS.first * 2 ** failures, RETRY_MS.longest) * (0.75 + Math.random() / 2);
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * @typedef {object} Listener
 * @property {(data: TableData, fresh: Entry[]) => void} update
 * @property {(message: ChatMessage) => void} chat
 * @property {(trouble: string) => void} trouble Empty when all is well again.
 * @property {() => void} unseated The table must be read afresh, as someone else.
 */

/** @typedef {Pick<Feed, "latest" | "log" | "url" | "play" | "command" | "close">} Line */

export class Feed {
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #closed = false;
  #lastChat;
  #moveWaits = false;
  #watchdog = 0;

  /** @param {TableData} data With its whole log. @param {Listener} listener */
  constructor(data, listener) {
    this.latest = data;
    this.log = [...data.log];
    this.listener = listener;
    this.#lastChat = data.chat.at(-1)?.number ?? 0;
    this.#connect();
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#watchdog);
    this.#socket?.close();
  }

  /** @param {string} route */
  url(route) {
    const { id, seat, version } = this.latest;
    return `/api/tables/${id}${route}?screen=1&since=${version}${seat === null ? "" : `&seat=${seat}`}`;
  }

  #connect() {
    if (this.#closed) return;
    const address = `${location.origin.replace("http", "ws")}${this.url("/live")}&pulse=1`;
    const socket = (this.#socket = new WebSocket(address));
    this.#expectPulse();
    socket.onmessage = (event) => {
      const recovered = this.#failures > 0;
      this.#failures = 0;
      if (recovered) this.#report();
      this.#expectPulse();
      const message = JSON.parse(event.data);
      if ("id" in message) this.#take(message);
    };
    socket.onclose = ({ code, reason }) => {
      if (this.#closed) return;
      clearTimeout(this.#watchdog);
      if (UNSEATED.includes(code)) this.listener.unseated();
      else if (code >= REFUSED && !REFUSED_FOR_NOW.includes(code))
        this.listener.trouble(reason || "This table cannot be shown just now. Reload the page.");
      else this.#reconnect();
    };
  }

  /** Each failure earns the next try more time, since the line may only be slow. */
  #expectPulse() {
    clearTimeout(this.#watchdog);
    const ms = Math.min(SILENT_MS.first * (1 + this.#failures / 2), SILENT_MS.longest);
    this.#watchdog = setTimeout(() => {
      this.#reconnect();
      // Requests may get through where a socket does not, and the clock is running.
      get(this.url(""), ANSWER_MS).then(
        (data) => this.#answered(data),
        () => {},
      );
    }, ms);
  }

  async #reconnect() {
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    const pause = backOff(this.#failures++);
    this.#report();
    await pause;
    this.#connect();
  }

  #report() {
    if (this.#closed) return;
    this.listener.trouble(this.#moveWaits ? MOVE_WAITS : this.#failures > 0 ? LOST : "");
  }

  /** @param {TableData} data */
  #take(data) {
    if (this.#closed) return;
    for (const message of data.chat.filter(({ number }) => number > this.#lastChat)) {
      this.#lastChat = message.number;
      this.listener.chat(message);
    }
    if (data.version < this.latest.version) return;
    const fresh = data.log.filter((entry) => entry.version > this.latest.version);
    this.log.push(...fresh);
    this.latest = data;
    this.listener.update(data, fresh);
  }

  /**
   * An answer may be older than the socket's last message, unless its version says otherwise.
   * @param {TableData} data
   */
  #answered(data) {
    if (data.version > this.latest.version || this.#socket?.readyState !== WebSocket.OPEN)
      this.#take(data);
  }

  /**
   * Posts to a route that answers with the table.
   * @param {string} route
   * @param {object} [body]
   * @param {number} [patience] Milliseconds.
   */
  async command(route, body, patience) {
    this.#answered(await post(this.url(route), body, patience));
  }

  /**
   * Sends moves until the server answers. Its version makes a repeat harmless.
   * @param {string[]} moves @param {number} version The one that the player was looking at.
   */
  async play(moves, version) {
    try {
      for (let failures = 0; !this.#closed; failures++) {
        try {
          return await this.command("/moves", { moves, version }, ANSWER_MS).catch((error) =>
            this.#refused(error, moves, version),
          );
        } catch (error) {
          if (!(error instanceof ApiError && UNREACHABLE.includes(error.status))) throw error;
          this.#moveWaits = true;
          this.#report();
          await backOff(failures);
        }
      }
    } finally {
      if (this.#moveWaits) {
        this.#moveWaits = false;
        this.#report();
      }
    }
  }

  /**
   * Throws, unless an earlier try was played and only its answer was lost.
   * @param {unknown} error
   * @param {string[]} moves
   * @param {number} version
   */
  async #refused(error, moves, version) {
    if (!(error instanceof ApiError && [403, 409].includes(error.status))) throw error;
    this.#answered(await get(this.url(""), ANSWER_MS));
    const next = this.log.find((entry) => entry.version > version);
    const own = next?.kind === "move" && next.seat === this.latest.seat;
    // The log does not name a secret move that revealed something.
    if (own && (next.move ?? moves[0]) === moves[0]) return;
    throw new Error(`Your move was not played. ${error.message}`);
  }
}
