// Pan and zoom over a flat world, by mouse, touch and keyboard.

const CLOSEST = 3;
/** A press that wanders less than this many pixels is still a click. */
const SLOP = 6;
const KEY_ZOOM = 1.4;
const KEY_PAN = 80;

/** @type {Record<string, [number, number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * Sets the world's position and `--unit`, the pixels to one of its units. It is laid out anew and
 * never scaled, so that text stays sharp and animations inside it can work in plain pixels.
 */
export class Camera {
  /** 1 when the whole world just fits. */
  #zoom = 1;
  /** The point of the world that is in the middle of the view. */
  #x;
  #y;
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();
  #panned = false;

  /**
   * @param {HTMLElement} view @param {HTMLElement} world
   * @param {{width: number, height: number}} size @param {AbortSignal} signal
   */
  constructor(view, world, size, signal) {
    this.view = view;
    this.world = world;
    this.size = size;
    this.#x = size.width / 2;
    this.#y = size.height / 2;

    const observer = new ResizeObserver(() => this.#show());
    observer.observe(view);
    signal.addEventListener("abort", () => observer.disconnect());
    view.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    view.addEventListener("keydown", (event) => this.#key(event));
    view.addEventListener("pointerdown", (event) => this.#press(event));
    // Two fingers are ours even while one finger scrolls the page.
    view.addEventListener(
      "touchmove",
      (event) => event.touches.length > 1 && event.cancelable && event.preventDefault(),
      { passive: false },
    );
    view.addEventListener(
      "click",
      (event) => this.#panned && event.detail > 0 && event.stopPropagation(),
      { capture: true },
    );
    addEventListener("pointermove", (event) => this.#drag(event), { signal });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => this.#pointers.delete(event.pointerId), {
        signal,
        capture: true,
      });
    }
  }

  get #fitted() {
    return (
      Math.min(
        this.view.clientWidth / this.size.width,
        this.view.clientHeight / this.size.height,
      ) || 1
    );
  }

  get #unit() {
    return this.#fitted * this.#zoom;
  }

  /** Zooms about a point of the screen, or about the middle. @param {number} factor @param {{x: number, y: number}} [about] */
  zoomBy(factor, about) {
    const box = this.view.getBoundingClientRect();
    const [dx, dy] = about
      ? [about.x - box.left - box.width / 2, about.y - box.top - box.height / 2]
      : [0, 0];
    const before = this.#unit;
    this.#zoom = clamp(this.#zoom * factor, 1, Math.max(2, CLOSEST / this.#fitted));
    this.#x += dx / before - dx / this.#unit;
    this.#y += dy / before - dy / this.#unit;
    this.#show();
  }

  zoomIn = () => this.zoomBy(KEY_ZOOM);
  zoomOut = () => this.zoomBy(1 / KEY_ZOOM);
  fit = () => this.zoomBy(0);

  /** Pans no further than it must to show an element whole. @param {Element} element */
  reveal(element) {
    const inner = element.getBoundingClientRect();
    const outer = this.view.getBoundingClientRect();
    const margin = 16;
    this.#panBy(
      Math.max(0, outer.left + margin - inner.left) ||
        Math.min(0, outer.right - margin - inner.right),
      Math.max(0, outer.top + margin - inner.top) ||
        Math.min(0, outer.bottom - margin - inner.bottom),
    );
  }

  /** @param {number} dx @param {number} dy In pixels. */
  #panBy(dx, dy) {
    this.#x -= dx / this.#unit;
    this.#y -= dy / this.#unit;
    this.#show();
  }

  #show() {
    const { view, world, size } = this;
    const unit = this.#unit;
    const [across, down] = [view.clientWidth, view.clientHeight];
    const halfX = Math.min(across / unit, size.width) / 2;
    const halfY = Math.min(down / unit, size.height) / 2;
    this.#x = clamp(this.#x, halfX, size.width - halfX);
    this.#y = clamp(this.#y, halfY, size.height - halfY);
    world.style.setProperty("--unit", `${unit}px`);
    world.style.left = `${across / 2 - this.#x * unit}px`;
    world.style.top = `${down / 2 - this.#y * unit}px`;
    view.classList.toggle("is-zoomed", this.#zoom > 1);
    view.classList.toggle("is-far", unit < 0.45);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    // With the whole map in view, scrolling down belongs to the page.
    if (this.#zoom === 1 && event.deltaY >= 0 && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad arrives as a wheel with Ctrl, in much smaller steps.
    this.zoomBy(Math.exp(-clamp(pixels * (event.ctrlKey ? 5 : 1), -200, 200) / 500), event);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow && event.shiftKey) this.#panBy(-arrow[0] * KEY_PAN, -arrow[1] * KEY_PAN);
    else if (event.key === "+" || event.key === "=") this.zoomIn();
    else if (event.key === "-") this.zoomOut();
    else if (event.key === "0") this.fit();
    else return;
    event.preventDefault();
    event.stopPropagation();
    if (!arrow && event.target instanceof Element && this.world.contains(event.target))
      this.reveal(event.target);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (this.#pointers.size === 0) this.#panned = false;
    if (event.button !== 0) return;
    // With a mouse, a drag from a piece that can move is a move. A finger cannot aim between places.
    const ready =
      event.target instanceof Element && event.target.closest(".is-ready, .is-selected");
    if (ready && event.pointerType === "mouse") return;
    this.#pointers.set(event.pointerId, { x: event.x, y: event.y });
    if (this.#zoom > 1 || this.#pointers.size > 1) event.stopPropagation();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    const [dx, dy] = [event.x - last.x, event.y - last.y];
    const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
    if (!other && (this.#zoom === 1 || (!this.#panned && Math.hypot(dx, dy) < SLOP))) return;
    this.#panned = true;
    this.#pointers.set(event.pointerId, { x: event.x, y: event.y });
    if (other) {
      const gap = (/** @type {{x: number, y: number}} */ finger) =>
        Math.hypot(finger.x - other.x, finger.y - other.y) || 1;
      this.zoomBy(gap(event) / gap(last), { x: (last.x + other.x) / 2, y: (last.y + other.y) / 2 });
      this.#panBy(dx / 2, dy / 2);
    } else this.#panBy(dx, dy);
  }
}
