// Undo and redo, as whole drafts.

const MOST_STEPS = 200;
const MOST_LETTERS = 30_000_000;

/** @template T */
export class Steps {
  /** Each as JSON, the oldest first. @type {string[]} */
  #all;
  #at = 0;
  /** Where the latest step is still being typed. @type {unknown} */
  #typingIn = null;

  /** @param {T} first */
  constructor(first) {
    this.#all = [JSON.stringify(first)];
  }

  /** @param {T} value @param {unknown} [typingIn] Keystrokes in one field make one step. */
  add(value, typingIn = null) {
    const [text, goesOn] = [JSON.stringify(value), typingIn !== null && typingIn === this.#typingIn];
    if (text === this.#all[this.#at]) {
      if (!goesOn) this.#typingIn = null;
      return;
    }
    const all = [...this.#all.slice(0, goesOn ? this.#at : this.#at + 1), text];
    this.#all = all.slice(-Math.min(MOST_STEPS, Math.ceil(MOST_LETTERS / text.length)));
    [this.#at, this.#typingIn] = [this.#all.length - 1, typingIn];
  }

  /** @param {-1 | 1} way */
  can(way) {
    return this.#at + way in this.#all;
  }

  /** @param {-1 | 1} way @returns {T} */
  go(way) {
    this.#at += this.can(way) ? way : 0;
    this.#typingIn = null;
    return JSON.parse(this.#all[this.#at]);
  }
}
