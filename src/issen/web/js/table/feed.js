// One seat's line to a table: the socket, requests, and what to do when either is lost.

import { ApiError, get, post } from "../shell/api.js";

/** @import { ChatMessage, Entry, TableData } from "../types.js" */

const RETRY_MS = { first: 400, longest: 5000 };
const UNREACHABLE = [0, 502, 503, 504];
const REFUSED = 4000;
const REFUSED_FOR_NOW = [4429, 4503];
/** A connection that dies silently never closes, so a quiet one is checked by a request. */
const QUIET_MS = 25_000;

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
 */

export class Feed {
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #closed = false;
  #lastChat;
  #heardAt = Date.now();
  #watchdog = setInterval(() => this.#check(), QUIET_MS / 5);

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
    clearInterval(this.#watchdog);
    this.#socket?.close();
  }

  /** @param {string} route */
  url(route) {
    const { id, seat, version } = this.latest;
    return `/api/tables/${id}${route}?screen=1&since=${version}${seat === null ? "" : `&seat=${seat}`}`;
  }

  #connect() {
    if (this.#closed) return;
    const socket = (this.#socket = new WebSocket(
      location.origin.replace("http", "ws") + this.url("/live"),
    ));
    socket.onmessage = (event) => {
      this.#heardAt = Date.now();
      if (this.#failures > 0) this.listener.trouble("");
      this.#failures = 0;
      this.#take(JSON.parse(event.data));
    };
    socket.onclose = async ({ code, reason }) => {
      if (this.#closed || socket !== this.#socket) return;
      if (code >= REFUSED && !REFUSED_FOR_NOW.includes(code)) {
        return this.listener.trouble(
          reason || "The server has closed this table. Reload the page.",
        );
      }
      this.listener.trouble("The connection is lost. Reconnecting…");
      await backOff(this.#failures++);
      this.#connect();
    };
  }

  async #check() {
    if (this.latest.status === "finished" || Date.now() - this.#heardAt < QUIET_MS) return;
    this.#heardAt = Date.now();
    const { version } = this.latest;
    const data = await get(this.url("")).catch(() => null);
    if (
      data?.version > version &&
      this.latest.version === version &&
      this.#socket?.readyState === WebSocket.OPEN
    ) {
      this.#socket.close();
      this.#connect();
    }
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
   */
  async command(route, body) {
    this.#answered(await post(this.url(route), body));
  }

  /**
   * Sends moves until the server answers. Its version makes a repeat harmless.
   * @param {string[]} moves @param {number} version The one that the player was looking at.
   */
  async play(moves, version) {
    for (let failures = 0; !this.#closed; failures++) {
      try {
        await this.command("/moves", { moves, version }).catch((error) =>
          this.#refused(error, moves, version),
        );
        if (failures > 0) this.listener.trouble("");
        return;
      } catch (error) {
        if (!(error instanceof ApiError && UNREACHABLE.includes(error.status))) {
          if (failures > 0) this.listener.trouble("");
          throw error;
        }
        this.listener.trouble("The connection is lost. Your move will be sent when it is back.");
        await backOff(failures);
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
    this.#answered(await get(this.url("")));
    const next = this.log.find((entry) => entry.version > version);
    if (next?.kind === "move" && next.seat === this.latest.seat && next.move === moves[0]) return;
    throw new Error(`Your move was not played. ${error.message}`);
  }
}
