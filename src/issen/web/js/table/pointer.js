// Clicks, pointing, dragging and keys, for every element with `data-place`.

import { h } from "../shell/dom.js";

/** @import { LiveTable } from "./table.js" */

const DRAG_THRESHOLD_PX = 8;

/** @param {EventTarget | null} target */
const placeElement = (target) =>
  target instanceof Element ? target.closest("[data-place]") : null;

/** @param {EventTarget | null} target */
const placeOf = (target) => placeElement(target)?.getAttribute("data-place") ?? null;

/** @param {LiveTable} table */
export function listenToPlaces(table) {
  const { root, signal } = table;
  let byTouch = false;
  let justDragged = false;

  root.addEventListener("click", (event) => {
    const place = placeOf(event.target);
    if (place === null || justDragged) return;
    table.click(place, byTouch);
    if (event.detail === 0) focusTarget();
  });
  root.addEventListener(
    "pointerover",
    (event) => event.pointerType === "mouse" && table.point(placeOf(event.target)),
  );
  root.addEventListener("focusin", (event) => !byTouch && table.point(placeOf(event.target)));
  root.addEventListener("keydown", (event) => {
    byTouch = false;
    const place = placeOf(event.target);
    if (
      place === null ||
      event.target instanceof HTMLButtonElement ||
      !["Enter", " "].includes(event.key)
    )
      return;
    event.preventDefault();
    table.click(place);
  });
  root.addEventListener("pointerdown", (event) => {
    byTouch = event.pointerType !== "mouse";
    const source = placeElement(event.target);
    if (event.isPrimary && event.button === 0 && source?.matches(".is-ready, .is-selected"))
      follow(source, event);
  });

  /** A tray is many presses of Tab from the board, so the keyboard follows what it picked up. */
  function focusTarget() {
    if (!document.activeElement?.matches(".tray .is-selected")) return;
    const target = table.board.element.querySelector(".is-target");
    if (target instanceof HTMLElement || target instanceof SVGElement) target.focus();
  }

  /**
   * Watches a press, in case it becomes a drag.
   * @param {Element} source
   * @param {PointerEvent} press
   */
  function follow(source, press) {
    const place = placeOf(source) ?? "";
    const released = new AbortController();
    /** @type {HTMLElement | undefined} */
    let ghost;

    /** @param {PointerEvent} event */
    const under = (event) => placeOf(document.elementFromPoint(event.clientX, event.clientY));

    /** @param {PointerEvent} event */
    function move(event) {
      if (!ghost) {
        if (
          Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) <
          DRAG_THRESHOLD_PX
        )
          return;
        const picture = table.stage.piece(place) ?? source.querySelector("img");
        const size = `${Math.max(picture?.getBoundingClientRect().width ?? 0, 36)}px`;
        if (!table.pickUp(place)) return released.abort();
        ghost = h(
          "div",
          { class: "ghost", style: { "font-size": size } },
          picture instanceof HTMLElement && picture.cloneNode(true),
        );
        root.append(ghost);
      }
      Object.assign(ghost.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
      table.point(under(event));
    }

    /** @param {PointerEvent} event */
    function release(event) {
      released.abort();
      if (!ghost) return;
      ghost.remove();
      // The browser may follow the release with a click, which would undo the selection.
      justDragged = true;
      setTimeout(() => (justDragged = false));
      const target = event.type === "pointerup" ? under(event) : null;
      if (target === null || target === place) return;
      table.click(target, byTouch);
      if (table.busy) table.stage.dropped = target;
    }

    const options = { signal: released.signal };
    window.addEventListener("pointermove", move, options);
    window.addEventListener("pointerup", release, options);
    window.addEventListener("pointercancel", release, options);
  }

  window.addEventListener(
    "keydown",
    (event) => event.key === "Escape" && !document.querySelector("dialog") && table.cancel(),
    { signal },
  );
}
