// Builds a form anew without the person noticing: the focus, the caret and the scrolling stay.

const FOCUSABLE = "input, select, textarea, button, summary, a[href], [tabindex]";

/** @type {Promise<unknown>} */
let released = Promise.resolve();

document.addEventListener(
  "pointerdown",
  ({ target }) => {
    // An open menu keeps the release to itself.
    if (target instanceof HTMLSelectElement) return;
    released = new Promise((resolve) => {
      const done = new AbortController();
      done.signal.onabort = resolve;
      for (const type of ["pointerup", "pointercancel", "keydown", "contextmenu"])
        document.addEventListener(type, () => done.abort(), { capture: true, signal: done.signal });
    });
  },
  { capture: true },
);

/** Leaving a box fires `change` in the middle of a click or a Tab, whose target must outlive it. */
export async function afterThePress() {
  await released;
  await new Promise((resolve) => setTimeout(resolve));
}

/** @param {Element} root @param {string} path @returns {HTMLElement | null} */
export const partAt = (root, path) => root.querySelector(`[data-path="${CSS.escape(path)}"]`);

/** @param {Element} part @returns {HTMLElement[]} */
export const focusables = (part) =>
  [part, ...part.querySelectorAll(FOCUSABLE)]
    .filter((each) => each.matches(FOCUSABLE) && !each.matches("[hidden], :disabled"))
    .map((each) => /** @type {HTMLElement} */ (each));

/**
 * Returns a function that finds the focused control's heir: by its `data-key`, or else by its place
 * in the nearest part that is still there.
 * @param {HTMLElement} root @param {Element} focused
 */
function heirOf(root, focused) {
  const key = focused.getAttribute("data-key");
  /** @type {[path: string | undefined, index: number][]} */
  const places = [];
  for (let part = /** @type {Element | null} */ (focused); part; part = part.parentElement) {
    const path = part.getAttribute("data-path") ?? undefined;
    if (path !== undefined || part === root)
      places.push([path, focusables(part).findIndex((each) => each === focused)]);
    if (part === root) break;
  }
  return () => {
    for (const [path, index] of places) {
      const part = path === undefined ? root : partAt(root, path);
      const controls = part ? focusables(part) : [];
      const heir =
        controls.find((each) => key !== null && each.dataset.key === key) ??
        controls[Math.min(index, controls.length - 1)];
      if (heir) return heir;
    }
    return undefined;
  };
}

/**
 * Returns a function that gives a box the caret or the selection that this one has.
 * @param {HTMLInputElement} box @returns {(heir: HTMLInputElement) => void}
 */
function caretOf({ type, value, selectionStart, selectionEnd }) {
  if (type !== "number")
    return (heir) => {
      if (typeof selectionStart === "number" && typeof heir.selectionStart === "number")
        heir.setSelectionRange(selectionStart, selectionEnd);
    };
  // A number box does not tell where its caret is. Writing in it puts the caret at the end.
  const isSelected = value !== "" && String(getSelection()) === value;
  return (heir) => {
    if (heir.type !== "number") return;
    const shown = heir.value;
    heir.value = "";
    heir.value = shown;
    if (isSelected) heir.select();
  };
}

/** @param {HTMLElement} root @param {() => Node} build */
export function rebuild(root, build) {
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  const findHeir = focused && heirOf(root, focused);
  const putCaret = focused && caretOf(/** @type {HTMLInputElement} */ (focused));
  const scrolled = [...root.querySelectorAll("[data-scrolls]")].map((each) => ({
    name: each.getAttribute("data-scrolls") ?? "",
    left: each.scrollLeft,
    top: each.scrollTop,
  }));
  root.replaceChildren(build());
  for (const { name, left, top } of scrolled)
    root.querySelector(`[data-scrolls="${CSS.escape(name)}"]`)?.scrollTo(left, top);
  const heir = /** @type {HTMLInputElement | undefined} */ (findHeir?.());
  heir?.focus({ preventScroll: true });
  if (heir) putCaret?.(heir);
}
