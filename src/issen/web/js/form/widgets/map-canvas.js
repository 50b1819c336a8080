// The map as its designer handles it: by mouse, finger and keyboard. It reports what was meant, and
// changes nothing.

import { ARROWS, Camera, clamp } from "../../board/camera.js";
import { nextTowards, zoomButtons } from "../../board/map.js";
import { fill, h, refill, svg, uniqueId } from "../../shell/dom.js";
import { inWords } from "../schema.js";
import { middleOf, spacingOf } from "./map-placing.js";

/** @import { Counter, MapModel } from "./map-model.js" */
/** @import { Spot } from "./map-placing.js" */
/**
 * @typedef {object} Hands
 * @property {() => boolean} drawing Whether a drag from a place draws a link.
 * @property {(...places: string[]) => void} choose A place, the two ends of a link, or nothing.
 * @property {(place: string, spot: Spot) => void} move
 * @property {(a: string, b: string) => void} join
 * @property {(counter: Counter, place: string) => void} put
 * @property {(counter: Counter, member: number, place: string, rival?: number) => void} exchange
 * @property {(spot: Spot) => void} add
 * @property {(place: string) => void} remove
 */
/** @typedef {{ follow(event: PointerEvent): void, clear(): void, drop(event: PointerEvent): void }} Drag */

/** In the units of css/map.css: the gap between neighbours, the room to grow into, and a key's step. */
const GAP = 200;
const MARGIN = { x: 150, y: 120 };
const NUDGE = 20;
/** In pixels: a press that wanders less is a click, and a finger cannot aim at a smaller counter. */
const SLOP = 6;
const FINGER = 22;
const DASHES = ["none", "26 18", "1 16"];
const HELP =
  "Arrow keys go from place to place, and Enter chooses one. Shift with an arrow moves it, and Delete removes it. Plus and minus zoom.";

/** @param {string} name @param {string} colour @param {boolean} [isSide] It stands for several. */
export function chip(name, colour, isSide = false) {
  const letters = name.match(/(?<!\S)\S/gu) ?? [];
  const initials = letters.length > 1 ? `${letters[0]}${letters.at(-1)}` : letters[0];
  const props = { class: ["map-chip", isSide && "is-side"], title: name, "aria-hidden": true };
  return h("span", { ...props, "data-initials": initials, style: { "--chip": colour } });
}

/** A link's look, which differs by more than colour. @param {MapModel} model */
export const strokeOf = (model, kind = "") => ({
  stroke: model.linkColour(kind),
  "stroke-dasharray": DASHES[model.kinds.indexOf(kind) % DASHES.length] ?? "none",
});

/** @param {EventTarget | null} target @param {string} name */
const dataAround = (target, name) =>
  (target instanceof Element && target.closest(`[${name}]`)?.getAttribute(name)) || "";

/** @param {EventTarget | null} target */
const placeOf = (target) => dataAround(target, "data-spot");

/** The place that an element is part of, or the ends of its link. @param {EventTarget | null} target */
const partsOf = (target) =>
  (placeOf(target) || dataAround(target, "data-ends")).split(" ").filter(Boolean);

/** @param {Element} line @param {Spot} from @param {Spot} to */
function stretch(line, from, to) {
  for (const [name, value] of Object.entries({ x1: from.x, y1: from.y, x2: to.x, y2: to.y }))
    line.setAttribute(name, String(value));
}

export class MapCanvas {
  #size = { width: 1, height: 1 };
  #corner = { x: 0, y: 0 };
  #scale = 1;
  /** @type {Map<string, Spot>} Where each place is drawn. */
  #spots = new Map();
  /** @type {WeakMap<Element, { counter: Counter, member?: number }>} */
  #counters = new WeakMap();
  #ground = svg("svg", { class: "map-ground", "aria-hidden": true });
  #points = h("div");
  #world = h("div", { class: "map-world" }, this.#ground, this.#points);
  #tabStop = "";
  #dragged = false;

  /** @param {MapModel} model @param {Hands} hands @param {AbortSignal} signal */
  constructor(model, hands, signal) {
    this.model = model;
    this.hands = hands;
    const help = h("p", { id: uniqueId(), hidden: true }, HELP);
    this.view = h(
      "div",
      { class: "map-view", role: "group", "aria-label": "Places", "aria-describedby": help.id },
      this.#world,
      help,
    );
    this.camera = new Camera(this.view, this.#world, this.#size, signal);
    this.element = h("div", { class: "map" }, this.view, zoomButtons(this.camera));
    this.#points.addEventListener("pointerdown", (event) => this.#press(event));
    this.#points.addEventListener("keydown", (event) => this.#key(event));
    this.#points.addEventListener("focusin", ({ target }) => this.#setTabStop(placeOf(target)));
    this.view.addEventListener("pointerdown", () => (this.#dragged = false), { capture: true });
    this.view.addEventListener("click", (event) => {
      if (!this.#dragged || event.detail === 0) hands.choose(...partsOf(event.target));
    });
    this.view.addEventListener("dblclick", (event) => {
      const under = document.elementFromPoint(event.x, event.y);
      if (partsOf(under).length === 0) hands.add(this.#inOptions(this.#under(event)));
    });
  }

  /** @param {string[]} chosen */
  draw(chosen) {
    this.#frame();
    const { model } = this;
    const counters = model.counters();
    fill(
      this.#ground,
      model.links.map(([a, b, kind]) =>
        svg(
          "g",
          {
            class: ["link", chosen.includes(a) && chosen.includes(b) && "is-lit"],
            "data-ends": `${a} ${b}`,
          },
          svg("line", { class: "casing" }),
          svg("line", { class: "core", style: strokeOf(model, kind) }),
        ),
      ),
    );
    // A place keeps its button, which may be under the pointer or have the focus.
    for (const point of [...this.#points.children]) if (!model.has(placeOf(point))) point.remove();
    for (const place of Object.keys(model.places.rows)) {
      const here = counters.filter(({ at }) => at === place);
      this.#drawPoint(place, here, chosen.join() === place);
    }
    this.#setTabStop([this.#tabStop, ...this.#spots.keys()].find(model.has) ?? "");
    this.#position();
  }

  focus(place = this.#tabStop) {
    const point = this.#pointOf(place);
    if (!point) return;
    point.focus({ preventScroll: true });
    this.camera.reveal(point);
  }

  /** Fits the world around the places, with a margin. */
  #frame() {
    const given = this.model.spots();
    const all = given.size > 0 ? [...given.values()] : [middleOf([])];
    const [xs, ys] = [all.map(({ x }) => x), all.map(({ y }) => y)];
    this.#scale = GAP / spacingOf(all);
    this.#corner = { x: Math.min(...xs), y: Math.min(...ys) };
    /** @param {Spot} spot */
    const drawn = ({ x, y }) => ({
      x: (x - this.#corner.x) * this.#scale + MARGIN.x,
      y: (y - this.#corner.y) * this.#scale + MARGIN.y,
    });
    this.#spots = new Map([...given].map(([place, spot]) => [place, drawn(spot)]));
    const far = drawn({ x: Math.max(...xs), y: Math.max(...ys) });
    const { width, height } = Object.assign(this.#size, {
      width: Math.max(far.x + MARGIN.x, 4 * GAP),
      height: Math.max(far.y + MARGIN.y, 3 * GAP),
    });
    this.element.style.setProperty("--width", String(width));
    this.element.style.setProperty("--height", String(height));
    this.#ground.setAttribute("viewBox", `0 0 ${width} ${height}`);
    if (this.view.isConnected) this.camera.zoomBy(1);
  }

  /** @param {Spot} spot As drawn. */
  #inOptions = ({ x, y }) => ({
    x: (x - MARGIN.x) / this.#scale + this.#corner.x,
    y: (y - MARGIN.y) / this.#scale + this.#corner.y,
  });

  /** @param {Spot} pointer On the screen. */
  #under({ x, y }) {
    const { left, top, width } = this.#world.getBoundingClientRect();
    const unit = width / this.#size.width;
    return { x: (x - left) / unit, y: (y - top) / unit };
  }

  /** @param {string} place @returns {HTMLElement | null} */
  #pointOf = (place) => this.#points.querySelector(`[data-spot="${CSS.escape(place)}"]`);

  /** @param {string} place @param {Counter[]} counters @param {boolean} chosen */
  #drawPoint(place, counters, chosen) {
    const { model } = this;
    const props = { type: "button", class: "point", "data-spot": place, "data-key": `at ${place}` };
    const point = this.#pointOf(place) ?? this.#points.appendChild(h("button", props));
    const name = model.name(place);
    const features = model.featuresOf(place).map(({ noun }) => inWords(noun));
    const colour = model.colourOf(model.places, model.places.rows[place]) ?? "";
    point.classList.toggle("has-feature", features.length > 0);
    point.setAttribute("aria-pressed", String(chosen));
    point.setAttribute("aria-description", [...features, ...counters.map((c) => c.name)].join(", "));
    for (const tinted of ["--point-line", "--tint"]) point.style.setProperty(tinted, colour);
    /** Its own, and then its members'. @param {Counter} counter */
    const chipsOf = (counter) =>
      [counter.name, ...counter.members].map((face, at) => {
        const element = chip(face, counter.colour, at === 0 && counter.members.length > 0);
        this.#counters.set(element, { counter, member: at > 0 ? at - 1 : undefined });
        return element;
      });
    refill(point, [name, counters.map(({ table, ...counter }) => [table.path, counter])], () => [
      h("span", { class: "point-name" }, name),
      counters.length > 0 && h("span", { class: "map-chips" }, counters.flatMap(chipsOf)),
    ]);
  }

  #position() {
    for (const point of this.#points.querySelectorAll("button")) {
      const spot = this.#spots.get(placeOf(point));
      point.style.setProperty("--x", String(spot?.x));
      point.style.setProperty("--y", String(spot?.y));
    }
    for (const link of this.#ground.querySelectorAll("[data-ends]")) {
      const [a, b] = partsOf(link).map((end) => this.#spots.get(end));
      if (a && b) for (const line of link.children) stretch(line, a, b);
    }
  }

  /** The map is one stop for the Tab key. @param {string} place */
  #setTabStop(place) {
    this.#tabStop = place;
    for (const point of this.#points.querySelectorAll("button"))
      point.tabIndex = placeOf(point) === place ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [place, way] = [placeOf(event.target), ARROWS[event.key]];
    const spot = this.#spots.get(place);
    if (!spot || event.altKey || event.ctrlKey || event.metaKey) return;
    if (way && event.shiftKey) {
      const next = { x: spot.x + way[0] * NUDGE, y: spot.y + way[1] * NUDGE };
      this.hands.move(place, this.#inOptions(next));
    } else if (way) {
      const cells = [...this.#spots].map(([id, at]) => ({ id, name: id, ...at }));
      this.focus(nextTowards({ id: place, name: place, ...spot }, way, cells).id);
    } else if (event.key === "Delete") this.hands.remove(place);
    else if (event.key === "Escape") this.hands.choose();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {PointerEvent} press */
  #press(press) {
    const [{ target }, place] = [press, placeOf(press.target)];
    const home = this.#spots.get(place);
    if (!home || !(target instanceof HTMLElement) || press.button !== 0 || !press.isPrimary) return;
    // Or the camera would pan.
    press.stopPropagation();
    const aimed = press.pointerType !== "touch" || target.offsetWidth >= FINGER;
    const held = aimed ? this.#counters.get(target) : undefined;
    const drag = this.hands.drawing()
      ? this.#pulling(place, home, (to) => this.hands.join(place, to))
      : held
        ? this.#pulling(place, home, (to, onto) => this.#drop(held, to, onto), target)
        : this.#carrying(place, home, this.#under(press));
    const over = new AbortController();
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.pointerId !== press.pointerId) return;
      this.#dragged ||= Math.hypot(event.x - press.x, event.y - press.y) > SLOP;
      if (event.type !== "pointermove") over.abort();
      if (!this.#dragged) return;
      if (event.type === "pointermove") return drag.follow(event);
      drag.clear();
      if (event.type === "pointerup") drag.drop(event);
    };
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]))
      addEventListener(type, follow, { signal: over.signal });
  }

  /** @param {{ counter: Counter, member?: number }} held @param {string} place @param {Element | null} onto */
  #drop({ counter, member }, place, onto) {
    if (member === undefined) this.hands.put(counter, place);
    else this.hands.exchange(counter, member, place, onto ? this.#counters.get(onto)?.member : undefined);
  }

  /** A place follows the pointer. @param {string} place @param {Spot} home @param {Spot} grip @returns {Drag} */
  #carrying(place, home, grip) {
    /** @param {PointerEvent} event */
    const held = (event) => {
      const { left, right, top, bottom } = this.view.getBoundingClientRect();
      const inView = { x: clamp(event.x, left, right), y: clamp(event.y, top, bottom) };
      const { x, y } = this.#under(inView);
      return { x: home.x + x - grip.x, y: home.y + y - grip.y };
    };
    /** @param {Spot} spot */
    const show = (spot) => {
      this.#spots.set(place, spot);
      this.#position();
    };
    return {
      follow: (event) => show(held(event)),
      clear: () => show(home),
      drop: (event) => this.hands.move(place, this.#inOptions(held(event))),
    };
  }

  /**
   * A line follows the pointer, to another place.
   * @param {string} from @param {Spot} home @param {(to: string, onto: Element | null) => void} arrive
   * @param {HTMLElement} [lifted]
   * @returns {Drag}
   */
  #pulling(from, home, arrive, lifted) {
    const line = svg("line", { class: "map-pull" });
    /** @param {PointerEvent} event */
    const goalOf = ({ x, y }) => {
      const place = placeOf(document.elementFromPoint(x, y));
      return place === from ? "" : place;
    };
    /** @param {string} goal */
    const mark = (goal) => {
      for (const point of this.#points.children)
        point.classList.toggle("is-target", placeOf(point) === goal);
    };
    return {
      follow: (event) => {
        this.#ground.append(line);
        stretch(line, home, this.#under(event));
        lifted?.classList.add("is-lifted");
        mark(goalOf(event));
      },
      clear() {
        line.remove();
        lifted?.classList.remove("is-lifted");
        mark("");
      },
      drop(event) {
        if (goalOf(event)) arrive(goalOf(event), document.elementFromPoint(event.x, event.y));
      },
    };
  }
}
