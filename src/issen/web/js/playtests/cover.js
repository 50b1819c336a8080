// Covers for the gallery: a designer's picture, or one drawn from the game.

import { openingOf } from "../board/still.js";
import { h } from "../shell/dom.js";
import { artUrl } from "../shell/games.js";
import { newcomers } from "./newcomers.js";

/** @import { GameInfo, Layout, Scene } from "../types.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

const [WIDTH, HEIGHT] = [512, 288];
const MARGIN = 14;
const LONGEST = 130_000;
const MOST_PORTRAITS = 3;
const HEX_RADIUS = 1 / Math.sqrt(3);

/** @param {string} name */
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(name);

/** @param {(pen: Pen) => unknown} draw @returns {Promise<string>} A JPEG that the server takes. */
async function painted(draw) {
  const canvas = h("canvas", { width: WIDTH, height: HEIGHT });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: colour("--raised"), imageSmoothingQuality: "high" });
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  await draw(pen);
  for (let quality = 0.92; ; quality *= 0.7) {
    const picture = canvas.toDataURL("image/jpeg", quality);
    if (picture.length <= LONGEST) return picture;
  }
}

/** It fills the cover, and loses what sticks out. @param {File} file */
export async function coverFromFile(file) {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that can be read. Use PNG or JPEG.`);
  });
  const scale = Math.max(WIDTH / image.width, HEIGHT / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  return painted((pen) => pen.drawImage(image, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height));
}

/** Centred, in a square. A picture that cannot be loaded is left out. @param {Pen} pen @param {string} src @param {number} x @param {number} y @param {number} side */
async function stamp(pen, src, x, y, side) {
  const image = h("img", { src });
  if (await image.decode().catch(() => "unreadable")) return;
  const shape = image.naturalWidth / image.naturalHeight || 1;
  const [width, height] = shape > 1 ? [side, side / shape] : [side * shape, side];
  pen.drawImage(image, x - width / 2, y - height / 2, width, height);
}

/** @param {Layout["hexes"]} hexes @param {number} x @param {number} y The cell's centre. */
function outline(hexes, x, y) {
  const path = new Path2D();
  if (!hexes) path.rect(x - 0.5, y - 0.5, 1, 1);
  for (let corner = 0; hexes && corner < 6; corner++) {
    const angle = (Math.PI / 3) * (corner + (hexes === "rows" ? 0.5 : 0));
    path.lineTo(x + HEX_RADIUS * Math.cos(angle), y + HEX_RADIUS * Math.sin(angle));
  }
  path.closePath();
  return path;
}

/** @param {Pen} pen @param {string} game @param {Layout} layout @param {Scene} scene */
async function drawBoard(pen, game, { width, height, cells, hexes, pictures }, { pieces }) {
  /** @param {string} art */
  const address = (art) => artUrl(game, pictures?.[art] ?? art);
  const scale = Math.min((WIDTH - 2 * MARGIN) / width, (HEIGHT - 2 * MARGIN) / height);
  pen.setTransform(scale, 0, 0, scale, (WIDTH - (width - 1) * scale) / 2, (HEIGHT - (height - 1) * scale) / 2);
  Object.assign(pen, { lineWidth: 0.04, strokeStyle: "#0005", font: "0.5px sans-serif" });
  for (const { x, y, terrain, art } of cells) {
    const shape = outline(hexes, x, y);
    pen.save();
    pen.clip(shape);
    pen.fillStyle = "#cdbf94";
    pen.fill(shape);
    if (terrain) await stamp(pen, address(terrain), x, y, hexes ? 2 * HEX_RADIUS : 1);
    if (art) await stamp(pen, address(art), x, y, 0.9);
    pen.stroke(shape);
    pen.restore();
  }
  for (const { at, seat, art, counter, glyph, name } of pieces) {
    const cell = cells.find(({ id }) => id === at);
    if (!cell) continue;
    if (counter || !art) {
      pen.beginPath();
      pen.arc(cell.x, cell.y, 0.43, 0, 2 * Math.PI);
      pen.fillStyle = colour(seat === null ? "--line" : `--seat-${seat}`);
      pen.fill();
    }
    pen.fillStyle = "#fff";
    if (art) await stamp(pen, address(art), cell.x, cell.y, counter ? 0.66 : 0.95);
    else pen.fillText(glyph ?? name.slice(0, 2), cell.x, cell.y, 0.75);
  }
}

/**
 * A game of its own shows its board, and a variant its new pictures. Otherwise it is empty.
 * @param {GameInfo} game @param {Record<string, any>} options
 */
export async function coverFromGame(game, options) {
  if (game.own_games.length > 0) {
    const { layout, scene } = await openingOf(game, options);
    if (layout.kind === "grid") return painted((pen) => drawBoard(pen, game.id, layout, scene));
  }
  const portraits = newcomers(game, options).flatMap(({ src }) => src ?? []).slice(0, MOST_PORTRAITS);
  if (portraits.length === 0) return "";
  const step = WIDTH / portraits.length;
  const side = Math.min(step, HEIGHT) - 2 * MARGIN;
  return painted((pen) => Promise.all(portraits.map((src, at) => stamp(pen, src, step * (at + 0.5), HEIGHT / 2, side))));
}
