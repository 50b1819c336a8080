// Plays cues over the board. It needs only where places are on screen, so it suits any board.

import { h } from "../shell/dom.js";
import { beats, drawDie } from "./dice.js";
import { sound } from "./sound.js";

/** @import { Board, Cue, GameScreen, Stage, Table } from "../types.js" */

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element} element */
export function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, size: Math.min(width, height) };
}

/**
 * A distance on screen as a CSS `translate` for this element, which a map may have zoomed.
 * @param {Element} element
 * @param {number} x
 * @param {number} y
 */
export function shift(element, x, y) {
  const parent = element.parentElement;
  let zoom = 1;
  if (parent instanceof SVGGraphicsElement) zoom = parent.getScreenCTM()?.a ?? 1;
  else if (parent?.offsetWidth) zoom = parent.getBoundingClientRect().width / parent.offsetWidth;
  return `${x / zoom}px ${y / zoom}px`;
}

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
  #moved = new Map();
  /** @type {string[]} */
  #arriving = [];

  /** @param {Table} table @param {Board} board @param {GameScreen} screen */
  constructor(table, board, screen) {
    this.table = table;
    this.board = board;
    this.screen = screen;
  }

  get #instant() {
    return this.skipping || calm.matches || document.hidden;
  }

  /** @param {string} id */
  place(id) {
    return this.table.root.querySelector(`[data-place="${CSS.escape(id)}"]`);
  }

  /** @param {string} id */
  piece(id) {
    if (this.#moved.has(id)) return this.#moved.get(id) ?? null;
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
    if (this.#instant) animation.finish();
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
    this.#moved.clear();
    this.dropped = "";
    for (const lifted of this.table.root.querySelectorAll(".is-lifted"))
      lifted.classList.remove("is-lifted");
    for (const place of this.#arriving.splice(0)) {
      if (!this.#instant)
        this.piece(place)?.animate({ scale: [0.2, 1.15, 1], opacity: [0, 1, 1] }, 220);
    }
  }

  /** @param {Cue[]} cues */
  async perform(cues) {
    for (const beat of beats(cues)) {
      const [cue] = beat;
      if (cue.at && !this.#instant) this.board.reveal?.(cue.at);
      if (cue.kind === "die") await (this.screen.dice?.(beat, this) ?? this.roll(beat));
      else await (this.screen.cues?.[cue.kind]?.(cue, this) ?? this.standard(cue));
    }
  }

  /**
   * Puts an effect over a place.
   * @param {string} id
   * @param {HTMLElement} effect
   */
  #over(id, effect) {
    const place = this.place(id);
    if (!place || this.#instant) return null;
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
  #flash(id, effect, frames, ms) {
    this.#over(id, effect)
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
    this.#flash(
      place,
      h("span", { class: ["float", good && "good"] }, text),
      frames,
      1100 + 35 * text.length,
    );
    await this.wait(220 + 18 * text.length);
  }

  /** @param {Cue[]} dice */
  async roll(dice) {
    if (this.#instant) return;
    const faces = dice.map(drawDie);
    const title = dice[0].handful ?? dice[0].text;
    const tray = h(
      "div",
      { class: "dice-tray" },
      title && h("b", null, title),
      h("div", { class: "dice" }, faces),
    );
    this.element.append(tray);
    sound("dice");
    const tumbles = faces.map((face, index) => {
      const thrown = {
        translate: `${((index * 37) % 90) - 45}px -70px`,
        rotate: `${index % 2 ? 400 : -400}deg`,
        opacity: 0,
      };
      return this.animate(
        face,
        [thrown, { opacity: 1, offset: 0.3 }, {}],
        420 + ((index * 53) % 200),
        { easing: "ease-out" },
      );
    });
    await Promise.all(tumbles);
    await this.wait(Math.min(550 + 60 * dice.length, 1200));
    tray.remove();
  }

  /** @param {Cue} cue */
  async standard(cue) {
    const { kind, at = "", to = "", text, good } = cue;
    if (kind === "move") await this.#move(at, to);
    else if (kind === "strike" || kind === "shoot") {
      await (kind === "strike" ? this.#lunge(at, to) : this.#shoot(at, to));
      this.#impact(to || at);
    } else if (kind === "appear") {
      this.#arriving.push(at);
      this.#flash(
        at,
        h("span", { class: "ripple" }),
        [{ scale: 1.8, opacity: 0 }, { opacity: 1 }, { scale: 0.7, opacity: 0 }],
        380,
      );
      this.#sound("move");
      await this.wait(200);
    } else if (kind === "remove") await this.#remove(at);
    if (!text) return;
    if (this.place(to || at)) await this.float(to || at, text, good);
    else await this.#proclaim(text);
  }

  /** @param {Parameters<typeof sound>[0]} name */
  #sound(name) {
    if (!this.#instant) sound(name);
  }

  /** @param {string} text */
  async #proclaim(text) {
    if (this.#instant) return;
    const banner = h("div", { class: "dice-tray" }, h("b", null, text));
    this.element.append(banner);
    await this.wait(Math.min(600 + 25 * text.length, 2500));
    banner.remove();
  }

  /**
   * The way from one place to another on screen.
   * @param {string} at
   * @param {string} to
   */
  #way(at, to) {
    const [from, onto] = [this.place(at), this.place(to)];
    if (!from || !onto) return null;
    const [start, end] = [centre(from), centre(onto)];
    const [x, y] = [end.x - start.x, end.y - start.y];
    return { x, y, squares: Math.hypot(x, y) / (start.size || 1) };
  }

  /** @param {string} at @param {string} to */
  async #move(at, to) {
    const [piece, way] = [this.piece(at), this.#way(at, to)];
    if (!piece || !way) return;
    piece.classList.add("is-lifted");
    const frames = [{ translate: "0 0" }, { translate: shift(piece, way.x, way.y) }];
    // Added, since an earlier cue may have moved the piece already.
    await this.animate(
      piece,
      frames,
      to === this.dropped ? 0 : Math.min(170 + 45 * way.squares, 450),
      { composite: "add" },
    );
    this.#moved.set(at, null).set(to, piece);
    this.#sound("move");
  }

  /** @param {string} at @param {string} to */
  async #lunge(at, to) {
    const [piece, way] = [this.piece(at), this.#way(at, to)];
    if (!piece || !way) return;
    piece.classList.add("is-lifted");
    const frames = [0, -0.12, 0.55, 0].map((share) => ({
      translate: shift(piece, way.x * share, way.y * share),
    }));
    this.animate(piece, frames, 340, { composite: "add" });
    await this.wait(210);
  }

  /** @param {string} at @param {string} to */
  async #shoot(at, to) {
    const way = this.#way(at, to);
    const shot =
      way &&
      this.#over(
        at,
        h("span", { class: "shot", style: { rotate: `${Math.atan2(way.y, way.x)}rad` } }),
      );
    if (!way || !shot) return;
    await this.animate(shot, [{ translate: "0 0" }, { translate: `${way.x}px ${way.y}px` }], 260, {
      easing: "linear",
    });
    shot.remove();
  }

  /** @param {string} at */
  #impact(at) {
    this.#sound("hit");
    this.#flash(
      at,
      h("span", { class: "burst" }),
      [{ scale: 0.3 }, { scale: 1.2, opacity: 0, rotate: "25deg" }],
      380,
    );
    const piece = this.piece(at);
    if (piece)
      this.animate(
        piece,
        [0, -4, 4, -2, 0].map((x) => ({ translate: shift(piece, x, 0) })),
        240,
        { composite: "add" },
      );
  }

  /** @param {string} at */
  async #remove(at) {
    const piece = this.piece(at);
    if (piece)
      await this.animate(piece, [{}, { opacity: 0, filter: "grayscale(1) blur(3px)" }], 260);
  }
}
