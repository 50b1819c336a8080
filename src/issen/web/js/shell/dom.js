// Builds elements without ever parsing a string as HTML, so that people's text stays text.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/**
 * Attributes, and: `class` (text, or a list whose falsy items are dropped), `style` (an object of
 * CSS properties), `onclick` and its kin. `false`, `null` and `undefined` leave an attribute out,
 * except that `aria-*` spells booleans out.
 * @typedef {Record<string, unknown>} Props
 */

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/** @param {HTMLElement | SVGElement} element @param {Props} props */
function assign(element, props) {
  for (const [name, value] of Object.entries(props)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value === false) continue;
    else if (name.startsWith("on"))
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (name === "style") {
      // The content security policy forbids the attribute, but not the object model.
      for (const [key, setting] of Object.entries(value))
        element.style.setProperty(key, String(setting));
    } else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Props | null} [props] @param {Child[]} children
 */
export function h(tag, props, ...children) {
  const element = document.createElement(tag);
  assign(element, props ?? {});
  element.append(...nodes(children));
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Props | null} [props] @param {Child[]} children
 */
export function svg(tag, props, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  assign(element, props ?? {});
  element.append(...nodes(children));
  return element;
}

/**
 * Replaces an element's children. Keyboard focus moves to the new child with the same `data-key`
 * or `data-place`.
 * @param {Element} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...nodes(children));
  for (const name of ["data-key", "data-place"]) {
    const key = focused?.getAttribute(name);
    const heir = key && parent.querySelector(`[${name}="${CSS.escape(key)}"]`);
    if (heir instanceof HTMLElement || heir instanceof SVGElement)
      heir.focus({ preventScroll: true });
  }
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

let lastId = 0;

export function uniqueId() {
  return `id-${++lastId}`;
}

/**
 * Adds a stylesheet, and resolves to its element once it applies.
 * @param {string} href
 * @returns {Promise<HTMLLinkElement>}
 */
export function stylesheet(href) {
  return new Promise((resolve) => {
    const done = () => resolve(link);
    const link = h("link", { rel: "stylesheet", href, onload: done, onerror: done });
    document.head.append(link);
  });
}

/** @type {WeakMap<Element, string>} */
const filledFrom = new WeakMap();

/**
 * Fills an element only if `source` has changed, so that hovering and presses are not disturbed.
 * @param {Element} parent @param {unknown} source Plain data. @param {() => Child} build
 */
export function refill(parent, source, build) {
  const key = JSON.stringify(source ?? null);
  if (filledFrom.get(parent) === key) return;
  filledFrom.set(parent, key);
  fill(parent, build());
}
