// Plays cues over the board. It needs only where places are on screen, so it suits any board.

import { h } from "../shell/dom.js";
import { roll, standard } from "./cues.js";
import { beats } from "./dice.js";
import { centre } from "./geometry.js";
import { sound } from "./sound.js";

/** @import { Board, Cue, GameScreen, Stage, Table } from "../types.js" */

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @implements {Stage} */
export class Animator {
  element = h("div", { class: "effects", "aria-hidden": true });
  skipping = false;
  /** Above 1 to catch up with a long queue of moves. */
  speed = 1;
  /** Where the player has just dragged a piece, which need not travel there again. */
  dropped = "";
  /** @type {Set<Animation>} */
  #animations = new Set();
  /**
   * Pieces that cues have moved since the scene was drawn, by where they now stand.
   * @type {Map<string, Element | null>}
   */
  moved = new Map();
  /** @type {string[]} */
  arriving = [];

  /** @param {Table} table @param {Board} board @param {GameScreen} screen */
  constructor(table, board, screen) {
    this.table = table;
    this.board = board;
    this.screen = screen;
  }

  get instant() {
    return this.skipping || calm.matches || document.hidden;
  }

  /** @param {string} id */
  place(id) {
    return this.table.root.querySelector(`[data-place="${CSS.escape(id)}"]`);
  }

  /** @param {string} id */
  piece(id) {
    if (this.moved.has(id)) return this.moved.get(id) ?? null;
    return (
      this.board.piece?.(id) ??
      [...(this.place(id)?.querySelectorAll(".piece") ?? [])].at(-1) ??
      null
    );
  }

  /**
   * @param {Element} element
   * @param {Keyframe[]} frames
   * @param {number} ms
   * @param {KeyframeAnimationOptions} [timing]
   */
  async animate(element, frames, ms, timing) {
    const animation = element.animate(frames, {
      duration: ms / this.speed,
      easing: "ease-in-out",
      fill: "both",
      ...timing,
    });
    this.#animations.add(animation);
    if (this.instant) animation.finish();
    await animation.finished.catch(() => {});
  }

  /** @param {number} ms */
  wait(ms) {
    return this.animate(this.element, [], ms);
  }

  skip() {
    this.skipping = true;
    for (const animation of this.#animations) animation.finish();
  }

  /** Lets go of everything that cues changed. Call it once the next scene is drawn. */
  settle() {
    for (const animation of this.#animations) animation.cancel();
    this.#animations.clear();
    this.moved.clear();
    this.dropped = "";
    for (const lifted of this.table.root.querySelectorAll(".is-lifted"))
      lifted.classList.remove("is-lifted");
    for (const place of this.arriving.splice(0)) {
      if (!this.instant)
        this.piece(place)?.animate({ scale: [0.2, 1.15, 1], opacity: [0, 1, 1] }, 220);
    }
  }

  /** @param {Cue[]} cues */
  async perform(cues) {
    for (const beat of beats(cues)) {
      const [cue] = beat;
      if (cue.at && !this.instant) this.board.reveal?.(cue.at);
      if (cue.kind === "die") await (this.screen.dice?.(beat, this) ?? this.roll(beat));
      else await (this.screen.cues?.[cue.kind]?.(cue, this) ?? this.standard(cue));
    }
  }

  /**
   * Puts an effect over a place.
   * @param {string} id
   * @param {HTMLElement} effect
   */
  over(id, effect) {
    const place = this.place(id);
    if (!place || this.instant) return null;
    const { x, y, size } = centre(place);
    const origin = this.element.getBoundingClientRect();
    Object.assign(effect.style, { left: `${x - origin.x}px`, top: `${y - origin.y}px` });
    effect.style.setProperty("--size", `${size}px`);
    this.element.append(effect);
    return effect;
  }

  /**
   * Shows an effect that may outlast its cue.
   * @param {string} id
   * @param {HTMLElement} effect
   * @param {Keyframe[]} frames
   * @param {number} ms
   */
  flash(id, effect, frames, ms) {
    this.over(id, effect)
      ?.animate(frames, { duration: ms, easing: "ease-out" })
      .finished.then(() => effect.remove());
  }

  /** @param {string} place @param {string} text @param {boolean} [good] */
  async float(place, text, good) {
    const frames = [
      { opacity: 0, scale: 0.6 },
      { opacity: 1, scale: 1, offset: 0.12 },
      { opacity: 1, offset: 0.75 },
      { opacity: 0, translate: "0 -2.2rem" },
    ];
    this.flash(
      place,
      h("span", { class: ["float", good && "good"] }, text),
      frames,
      1100 + 35 * text.length,
    );
    await this.wait(220 + 18 * text.length);
  }

  /** @param {Parameters<typeof sound>[0]} name */
  sound(name) {
    if (!this.instant) sound(name);
  }

  /** @param {Cue[]} dice */
  roll(dice) {
    return roll(this, dice);
  }

  /** @param {Cue} cue */
  standard(cue) {
    return standard(this, cue);
  }
}
