// A grid whose cells are too small for a finger is enlarged, and scrolls within its frame.

import { h } from "../shell/dom.js";

/** In pixels. Under the first, enlarging is offered. Under the second, it is done unasked. */
const SMALL_CELL = 28;
const TINY_CELL = 24;

/**
 * @param {HTMLElement} board @param {HTMLElement} frame
 * @param {() => Element | undefined} focus Where the player will want to look.
 * @param {AbortSignal} signal
 */
export function zoomControl(board, frame, focus, signal) {
  const element = h("button", { type: "button", class: "button small zoom", hidden: true });
  let chosen = false;

  /** Scrolls the frame, and never the page. @param {Element | undefined} cell */
  function reveal(cell) {
    if (!cell || !board.matches(".is-zoomed")) return;
    const [inner, outer] = [cell.getBoundingClientRect(), frame.getBoundingClientRect()];
    const across = (inner.left + inner.right - outer.left - outer.right) / 2;
    const down = (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
    const margin = 1.5 * inner.width;
    if (Math.abs(across) > outer.width / 2 - margin) frame.scrollLeft += across;
    if (Math.abs(down) > outer.height / 2 - margin) frame.scrollTop += down;
  }

  /** @param {Element} cell */
  function shows(cell) {
    const [inner, outer] = [cell.getBoundingClientRect(), frame.getBoundingClientRect()];
    const across = inner.left >= outer.left && inner.right <= outer.right;
    return across && inner.top >= outer.top && inner.bottom <= outer.bottom;
  }

  /** @param {boolean} zoomed */
  function show(zoomed) {
    board.classList.toggle("is-zoomed", zoomed);
    element.textContent = zoomed ? "Show the whole board" : "Enlarge the board";
    reveal(focus());
  }

  function measure() {
    if (board.matches(".is-zoomed") || board.clientWidth === 0) return;
    const cell = parseFloat(getComputedStyle(frame).fontSize);
    element.hidden = cell >= SMALL_CELL;
    show(!chosen && cell < TINY_CELL && matchMedia("(pointer: coarse)").matches);
  }

  element.addEventListener("click", () => {
    chosen = true;
    show(!board.matches(".is-zoomed"));
  });
  // Enlarging resizes the board, which an observer may not do while it is being told.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  observer.observe(board);
  signal.addEventListener("abort", () => observer.disconnect());
  return { element, reveal, shows };
}
