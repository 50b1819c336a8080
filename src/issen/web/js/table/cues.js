// The standard animation of each kind of cue.

import { h } from "../shell/dom.js";
import { drawDie } from "./dice.js";
import { centre, shift } from "./geometry.js";

/** @import { Cue } from "../types.js" */
/** @import { Animator } from "./stage.js" */

/** @param {Animator} stage @param {Cue[]} dice */
export async function roll(stage, dice) {
  if (stage.instant) return;
  const faces = dice.map(drawDie);
  const title = dice[0].handful ?? dice[0].text;
  const tray = h(
    "div",
    { class: "dice-tray" },
    title && h("b", null, title),
    h("div", { class: "dice" }, faces),
  );
  stage.element.append(tray);
  stage.sound("dice");
  const tumbles = faces.map((face, index) => {
    const thrown = {
      translate: `${((index * 37) % 90) - 45}px -70px`,
      rotate: `${index % 2 ? 400 : -400}deg`,
      opacity: 0,
    };
    return stage.animate(
      face,
      [thrown, { opacity: 1, offset: 0.3 }, {}],
      420 + ((index * 53) % 200),
      { easing: "ease-out" },
    );
  });
  await Promise.all(tumbles);
  await stage.wait(Math.min(550 + 60 * dice.length, 1200));
  tray.remove();
}

/** @param {Animator} stage @param {Cue} cue */
export async function standard(stage, cue) {
  const { kind, at = "", to = "", text, good } = cue;
  if (kind === "move") await move(stage, at, to);
  else if (kind === "strike" || kind === "shoot") {
    await (kind === "strike" ? lunge(stage, at, to) : shoot(stage, at, to));
    impact(stage, to || at);
  } else if (kind === "appear") {
    stage.arriving.push(at);
    stage.flash(
      at,
      h("span", { class: "ripple" }),
      [{ scale: 1.8, opacity: 0 }, { opacity: 1 }, { scale: 0.7, opacity: 0 }],
      380,
    );
    stage.sound("move");
    await stage.wait(200);
  } else if (kind === "remove") await remove(stage, at);
  if (!text) return;
  if (stage.place(to || at)) await stage.float(to || at, text, good);
  else await proclaim(stage, text);
}

/** @param {Animator} stage @param {string} text */
async function proclaim(stage, text) {
  if (stage.instant) return;
  const banner = h("div", { class: "dice-tray" }, h("b", null, text));
  stage.element.append(banner);
  await stage.wait(Math.min(600 + 25 * text.length, 2500));
  banner.remove();
}

/**
 * The way from one place to another on screen.
 * @param {Animator} stage
 * @param {string} at
 * @param {string} to
 */
function wayBetween(stage, at, to) {
  const [from, onto] = [stage.place(at), stage.place(to)];
  if (!from || !onto) return null;
  const [start, end] = [centre(from), centre(onto)];
  const [x, y] = [end.x - start.x, end.y - start.y];
  return { x, y, squares: Math.hypot(x, y) / (start.size || 1) };
}

/** @param {Animator} stage @param {string} at @param {string} to */
async function move(stage, at, to) {
  const [piece, way] = [stage.piece(at), wayBetween(stage, at, to)];
  if (!piece || !way) return;
  piece.classList.add("is-lifted");
  const frames = [{ translate: "0 0" }, { translate: shift(piece, way.x, way.y) }];
  // Added, since an earlier cue may have moved the piece already.
  await stage.animate(
    piece,
    frames,
    to === stage.dropped ? 0 : Math.min(170 + 45 * way.squares, 450),
    { composite: "add" },
  );
  stage.moved.set(at, null).set(to, piece);
  stage.sound("move");
}

/** @param {Animator} stage @param {string} at @param {string} to */
async function lunge(stage, at, to) {
  const [piece, way] = [stage.piece(at), wayBetween(stage, at, to)];
  if (!piece || !way) return;
  piece.classList.add("is-lifted");
  const frames = [0, -0.12, 0.55, 0].map((share) => ({
    translate: shift(piece, way.x * share, way.y * share),
  }));
  stage.animate(piece, frames, 340, { composite: "add" });
  await stage.wait(210);
}

/** @param {Animator} stage @param {string} at @param {string} to */
async function shoot(stage, at, to) {
  const way = wayBetween(stage, at, to);
  const shot =
    way &&
    stage.over(
      at,
      h("span", { class: "shot", style: { rotate: `${Math.atan2(way.y, way.x)}rad` } }),
    );
  if (!way || !shot) return;
  await stage.animate(shot, [{ translate: "0 0" }, { translate: `${way.x}px ${way.y}px` }], 260, {
    easing: "linear",
  });
  shot.remove();
}

/** @param {Animator} stage @param {string} at */
function impact(stage, at) {
  stage.sound("hit");
  stage.flash(
    at,
    h("span", { class: "burst" }),
    [{ scale: 0.3 }, { scale: 1.2, opacity: 0, rotate: "25deg" }],
    380,
  );
  const piece = stage.piece(at);
  if (piece)
    stage.animate(
      piece,
      [0, -4, 4, -2, 0].map((x) => ({ translate: shift(piece, x, 0) })),
      240,
      { composite: "add" },
    );
}

/** @param {Animator} stage @param {string} at */
async function remove(stage, at) {
  const piece = stage.piece(at);
  if (piece)
    await stage.animate(piece, [{}, { opacity: 0, filter: "grayscale(1) blur(3px)" }], 260);
}
