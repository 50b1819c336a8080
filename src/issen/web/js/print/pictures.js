// Turns the printer's drawings into PNG files, with this browser's fonts.

import { h } from "../shell/dom.js";
import { zip } from "./zip.js";

/** @import { TabletopPicture, TabletopPictures } from "../openapi.js" */

/** @param {TabletopPicture} picture @returns {Promise<Blob>} */
async function png({ name, svg, width, height }) {
  const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = h("canvas", { width, height });
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, width, height);
  const made = await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  canvas.width = 0; // a phone has memory for only a few large ones
  if (!made) throw new Error(`This browser could not draw ${name}.`);
  return made;
}

/** @param {TabletopPictures} album @param {(done: number, all: number) => void} tell */
export async function archiveOf({ notes, pictures }, tell) {
  /** @type {[string, Blob][]} */
  const files = [["README.txt", new Blob([notes])]];
  for (const picture of pictures) {
    tell(files.length, pictures.length);
    files.push([picture.name, await png(picture)]);
  }
  return zip(files);
}
