// Chooses a picture: one of the game's own, an emoji, or a file.

import { fill, h } from "../shell/dom.js";
import { artUrl } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { button, dialog, field, fileButton, messageOf } from "../shell/ui.js";
import { inWords } from "./schema.js";

/** @import { Schema } from "./schema.js" */
/** @import { Slot } from "./slot.js" */

const PICTURE_PX = 256;
const LONGEST_PNG = 130_000;
const LONGEST_SYMBOL = 8;
const OPAQUE = 255;

/** @param {ImageBitmap} image @param {number} side */
function drawn(image, side) {
  const scale = Math.min(1, side / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((n) => Math.max(1, Math.round(n * scale)));
  const canvas = h("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  const { data } = pen.getImageData(0, 0, width, height);
  return { canvas, isOpaque: data.every((byte, at) => at % 4 !== 3 || byte === OPAQUE) };
}

/**
 * A file as a small inline picture. A JPEG turns what is clear to black, so a picture with any
 * clear part is made smaller instead.
 * @param {File} file
 */
async function shrink(file) {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that can be read. Use PNG or JPEG.`);
  });
  for (let side = PICTURE_PX; ; side *= 0.85) {
    const { canvas, isOpaque } = drawn(image, side);
    const png = canvas.toDataURL("image/png");
    if (png.length <= LONGEST_PNG) return png;
    if (isOpaque) return canvas.toDataURL("image/jpeg");
  }
}

/** An image, or the short text that stands in for one. @param {{ game: string }} form @param {Schema} schema @param {string} picture */
export function pictureOf({ game }, schema, picture) {
  const file = schema["x-gallery"]?.[picture] ?? (/^data:|\.\w+$/.test(picture) && picture);
  return file ? h("img", { src: artUrl(game, file), alt: "" }) : h("span", null, picture);
}

/** @param {string} picture */
const titleOf = (picture) =>
  picture.startsWith("data:") ? "Your own" : inWords(picture.replace(/\.svg$/, ""));

/** @param {Slot} slot @param {string} current @param {(picture: string) => void} use */
function chooser({ label, schema, form }, current, use) {
  /** @param {string} picture */
  function choose(picture) {
    element.close();
    use(picture);
  }
  const gallery = Object.keys(schema["x-gallery"] ?? {});
  const isSymbol = current.length <= LONGEST_SYMBOL && !gallery.includes(current);
  const symbol = h("input", { type: "text", maxlength: LONGEST_SYMBOL, value: isSymbol && current });
  const useSymbol = button("Use it", () => choose(symbol.value.trim()));
  symbol.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    useSymbol.click();
  });
  const problem = h("p", { class: "error", role: "alert" });
  const upload = fileButton(
    [icon("upload"), "Choose a file"],
    (file) => shrink(file).then(choose, (error) => (problem.textContent = messageOf(error))),
    { accept: "image/*" },
  );
  const tiles = gallery.map((picture) =>
    h(
      "button",
      { type: "button", "aria-pressed": picture === current, onclick: () => choose(picture) },
      h("span", { class: "thumbnail" }, pictureOf(form, schema, picture)),
      h("small", null, titleOf(picture)),
    ),
  );
  const element = dialog(
    label,
    [
      h("div", { class: "row" }, upload, current && button("No picture", () => choose(""))),
      problem,
      h("div", { class: "adder" }, field("Or an emoji, or a letter", symbol), useSymbol),
      h("div", { class: "picture-gallery" }, tiles),
    ],
    { wide: gallery.length > 0 },
  );
}

/** @param {Slot} slot @param {boolean} optional */
export function pictureInput(slot, optional) {
  /** @type {string} */
  let picture = slot.value ?? "";
  const thumbnail = h("button", {
    type: "button",
    class: "thumbnail",
    onclick: () => chooser(slot, picture, use),
  });

  function show() {
    thumbnail.ariaLabel = `${slot.label}: ${picture ? titleOf(picture) : "none"}`;
    fill(thumbnail, picture ? pictureOf(slot.form, slot.schema, picture) : icon("plus"));
  }

  /** @param {string} chosen */
  function use(chosen) {
    picture = chosen;
    slot.set(chosen || (optional ? null : ""));
    show();
    slot.form.changed();
  }

  show();
  return h("div", { class: "field picture" }, h("span", { class: "label" }, slot.label), thumbnail);
}
