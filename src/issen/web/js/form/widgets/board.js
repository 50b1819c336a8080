// Paints a board of squares or hexes: its terrain, its zones, and the units that start on it.
// The schema says where the options keep each of these.

import { fill, h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { button, dialog, field, select } from "../../shell/ui.js";
import { choicesOf, started } from "../choices.js";
import { addNamed } from "../collections.js";
import { menuButton } from "../menu.js";
import { pictureOf } from "../picture.js";
import { nameOf } from "../references.js";
import { resolve, valuesOf } from "../schema.js";
import { slotAt } from "../slot.js";
import { strokeOf } from "./board-brushes.js";
import { cellName, NO_CELL, Plan } from "./board-plan.js";
import { canvas } from "./cells.js";
import { recipeOffers } from "./sentences.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Control, Slot } from "../slot.js" */
/** @import { Brush, Hand } from "./board-brushes.js" */
/** @import { Cell } from "./cells.js" */

const FEWEST_LINES = 2;

/** Choosing a tool is no edit. @param {() => unknown} work */
const quietly = (work) => (/** @type {Event} */ event) => {
  event.stopPropagation();
  work();
};

/** @param {string} title @param {(name: string) => unknown} use */
function askForName(title, use) {
  const box = h("input", { type: "text", required: true, pattern: ".*\\S.*", maxlength: 50 });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    element.close();
    use(box.value.trim());
  }
  const add = h("div", null, h("button", { class: "button primary" }, "Add"));
  const element = dialog(title, h("form", { class: "stack", onsubmit }, field("Name", box), add));
  box.focus();
}

class Painter {
  /** @param {Slot} slot */
  constructor(slot) {
    this.slot = slot;
    this.form = slot.form;
    this.plan = new Plan(slot.form, slot.path, slot.schema);
    const units = Object.keys(this.plan.table("units"));
    /** @type {Hand & { cursor: string, news: string }} */
    const fresh = {
      brush: { kind: "units", key: units[0] },
      seat: 0,
      mirrorsGround: true,
      cursor: "",
      news: "",
    };
    this.hand = slot.form.memory(slot, fresh);
    const { kind, key } = this.hand.brush;
    if (key && !Object.hasOwn(this.plan.table(kind), key))
      this.hand.brush = { kind: "plain", key: "" };
  }

  /** @param {string} part */
  slotOf(part) {
    return slotAt(this.form, this.slot.schema[`x-${part}`].split("."));
  }

  /** @param {string} part @param {string} key */
  name(part, key) {
    return nameOf(this.form.values, this.plan.table(part)[key], key);
  }

  /** @param {string} part @param {string} key */
  picture(part, key) {
    const table = valuesOf(this.slotOf(part).schema) ?? {};
    const schema = resolve(table, this.form.root).properties.picture;
    const { picture } = this.plan.table(part)[key] ?? {};
    const meant = key.split(/[-_]/).map((word) => schema["x-likenesses"]?.[word] ?? word);
    const chosen = picture || meant.find((word) => Object.hasOwn(schema["x-gallery"] ?? {}, word));
    return pictureOf(this.form, schema, chosen ?? [...this.name(part, key)].slice(0, 2).join(""));
  }

  /** @param {string} key @param {number} seat */
  figure(key, seat) {
    return h("span", { class: `counter-disc seat-${seat}` }, this.picture("units", key));
  }

  /** @param {string} key */
  ground(key) {
    return h("span", { class: "swatch" }, this.picture("terrain", key));
  }

  /** @param {() => void} change */
  edit(change) {
    const { plan, hand } = this;
    const before = plan.figures.size;
    change();
    const lost = before - plan.figures.size;
    hand.news = lost > 0 ? `That left no room for ${lost} of the starting units.` : "";
    this.form.changed();
    return this.form.redraw();
  }

  /** Hexes suit one kind of mirror or the other, as their rows are odd or even. */
  keepSymmetry() {
    const { plan } = this;
    const fitting = [plan.mirror, "flip", "turn"].find((mirror) => plan.isSymmetrical(mirror));
    if (fitting) plan.mirror = fitting;
  }

  looks() {
    const { plan, hand } = this;
    const { figures } = plan;
    const terrains = new Map(
      Object.entries(plan.table("terrain")).map(([key, { letter }]) => [letter, key]),
    );
    const zones = Object.keys(plan.table("zones")).map((key) => ({
      key,
      sides: plan.zoneCells(key),
    }));
    const sides = plan.seats.map((key) => this.name("sides", key));
    return (/** @type {Cell} */ cell) => {
      const [name, letter] = [cellName(cell), plan.letterAt(cell)];
      const [terrain, figure] = [terrains.get(letter), figures.get(name)];
      const within = zones.flatMap(({ key, sides }) => {
        const seats = [0, 1].filter((seat) => sides[seat].has(name));
        const isShared = seats.length > 1 || plan.table("zones")[key].shared;
        return seats.length > 0 ? { key, tint: isShared ? "of-both" : `seat-${seats[0]}` } : [];
      });
      const chosen = within.find(
        ({ key }) => hand.brush.kind === "zones" && key === hand.brush.key,
      );
      const words = [
        name,
        letter === NO_CELL && "no cell",
        terrain && this.name("terrain", terrain),
        figure && `${sides[figure.seat]} ${this.name("units", figure.unit)}`,
        ...within.map(({ key }) => `in ${this.name("zones", key)}`),
      ];
      return {
        name,
        words: words.filter(Boolean).join(", "),
        isHole: letter === NO_CELL,
        terrain,
        figure,
        tint: chosen ? `${chosen.tint} chosen` : within[0]?.tint,
        // So that a new picture is noticed.
        pictures: [
          plan.table("terrain")[terrain ?? ""],
          plan.table("units")[figure?.unit ?? ""],
        ].map((row) => row?.picture.slice(-40)),
      };
    };
  }

  canvas() {
    const { plan, hand, form } = this;
    const { element, refresh } = canvas({
      label: "The board",
      grid: plan.board.grid,
      cells: plan.places,
      memory: hand,
      looks: () => this.looks(),
      draw: ({ name, words, isHole, terrain, figure, tint }) => ({
        name: words,
        kind: isHole ? "hole" : "",
        content: [
          terrain && this.ground(terrain),
          tint && h("span", { class: `tint ${tint}` }),
          figure ? this.figure(figure.unit, figure.seat) : !terrain && h("small", null, name),
        ],
      }),
      stroke: (first) => strokeOf(plan, hand, first),
      done: form.changed,
    });
    const news = h("div", { class: "stack", role: "status" }, this.news());
    form.watch(() => {
      plan.mendLetters();
      refresh();
      fill(news, this.news());
    });
    // What is wrong with the starting units is told here.
    const sides = this.slot.schema["x-sides"];
    const places = plan.seats.map((side) =>
      h("div", { "data-path": `${sides}.${side}.units`, tabindex: -1 }),
    );
    return h("div", { class: "easel" }, element, news, places);
  }

  /** @returns {Child} */
  news() {
    const { plan } = this;
    if (plan.isSymmetrical())
      return this.hand.news && h("p", { class: "muted small" }, this.hand.news);
    const { overhang } = plan;
    const trimmed = plan.cells.filter(
      (cell) => !overhang.some((other) => String(other) === String(cell)),
    );
    const trim = () =>
      this.edit(() => {
        for (const cell of overhang) plan.paint(cell, NO_CELL);
        this.keepSymmetry();
      });
    const helps = ["flip", "turn"].some((mirror) => plan.isSymmetrical(mirror, trimmed));
    return h(
      "p",
      { class: "row muted small" },
      "Some cells have no opposite in the mirror.",
      helps && overhang.length > 0 && button("Trim the edge", trim, { class: "small" }),
    );
  }

  /** @param {number} axis */
  lines(axis) {
    const { plan } = this;
    const most = this.slot.schema.properties.rows.maxItems;
    const box = h("input", {
      type: "number",
      min: FEWEST_LINES,
      max: most,
      required: true,
      value: plan.size[axis],
    });
    const problem = h("small", { class: "error", role: "alert" });
    box.addEventListener("change", (event) => {
      event.stopPropagation();
      problem.textContent = box.validity.valid
        ? ""
        : `Give a number from ${FEWEST_LINES} to ${most}.`;
      if (problem.textContent) return;
      this.edit(() => {
        plan.resize(axis, box.valueAsNumber);
        this.keepSymmetry();
      });
    });
    const element = field(axis ? "Rows" : "Columns", box);
    element.append(problem);
    return element;
  }

  /** @param {string} label @param {Slot} slot @param {(choice: any) => void} use */
  menu(label, slot, use) {
    const menu = select(choicesOf(slot.schema, this.form) ?? [], slot.value);
    menu.addEventListener(
      "change",
      quietly(() => this.edit(() => use(menu.value))),
    );
    const element = field(label, menu);
    element.dataset.path = slot.path.join(".");
    return element;
  }

  settings() {
    const { plan, hand, form, slot } = this;
    const grid = this.menu("Cells", slotAt(form, [...slot.path, "grid"]), (chosen) => {
      plan.board.grid = chosen;
      if (chosen !== "squares")
        Object.assign(plan.board, { diagonals: false, diagonal_facing: false });
      this.keepSymmetry();
    });
    const mirror = this.menu("Mirror", this.slotOf("mirror"), (chosen) => plan.setMirror(chosen));
    const ground = h("input", { type: "checkbox", checked: hand.mirrorsGround });
    ground.addEventListener(
      "change",
      quietly(() => {
        hand.mirrorsGround = ground.checked;
        form.redraw();
      }),
    );
    return h(
      "div",
      { class: "board-settings" },
      grid,
      this.lines(0),
      this.lines(1),
      mirror,
      plan.mirror !== "none" && h("label", { class: "check" }, ground, "Terrain and zones too"),
    );
  }

  /** @param {Brush} brush */
  take(brush) {
    this.hand.brush = brush;
    return this.form.redraw();
  }

  /** @param {Brush["kind"]} kind @param {string} key @param {string} name @param {Child} sample */
  brush(kind, key, name, sample) {
    const { brush } = this.hand;
    return button(
      [h("span", { class: "sample", "aria-hidden": true }, sample), name],
      () => this.take({ kind, key }),
      {
        class: "small",
        "data-key": `${kind} ${key}`,
        "aria-pressed": brush.kind === kind && brush.key === key,
      },
    );
  }

  /** @param {"terrain" | "zones"} kind @param {string} key */
  takeNew(kind, key) {
    this.form.changed();
    return this.take({ kind, key });
  }

  terrainOffers() {
    const table = this.slotOf("terrain");
    const names = Object.keys(table.value).map((key) => this.name("terrain", key));
    /** @type {{ name: string }[]} */
    const stock = this.slot.schema["x-terrains"];
    /** @param {{ name: string }} values */
    const add = (values) => {
      const terrain = started(values, valuesOf(table.schema) ?? {}, this.form);
      return this.takeNew("terrain", addNamed(table, values.name, terrain));
    };
    return [
      ...stock
        .filter(({ name }) => !names.includes(name))
        .map((values) => ({ label: values.name, choose: () => add(values) })),
      {
        label: "One of your own",
        choose: () => askForName("New terrain", (name) => add({ name })),
      },
    ];
  }

  /** Null while the mirror decides. */
  sideChooser() {
    const { plan, hand } = this;
    const { kind } = hand.brush;
    const isMirrored = plan.mirror !== "none";
    if (isMirrored && (kind !== "zones" || hand.mirrorsGround)) return null;
    const sides = plan.seats.map((key, seat) =>
      button(
        [h("span", { class: `sample tint chosen seat-${seat}` }), this.name("sides", key)],
        () => ((hand.seat = seat), this.form.redraw()),
        { class: "small", "aria-pressed": hand.seat === seat },
      ),
    );
    return group("For the side", sides);
  }

  palette() {
    const { plan, hand } = this;
    /** @param {"terrain" | "zones" | "units"} kind @param {(key: string) => Child} sample */
    const brushes = (kind, sample) =>
      Object.keys(plan.table(kind)).map((key) =>
        this.brush(kind, key, this.name(kind, key), sample(key)),
      );
    /** @param {string} part @param {string} label @param {Parameters<typeof menuButton>[1]} offers */
    const adder = (part, label, offers) =>
      menuButton([icon("plus"), label], offers, {
        class: "small quiet",
        disabled: Object.keys(plan.table(part)).length >= this.slotOf(part).schema.maxProperties,
      });
    const zoneOffers = () =>
      recipeOffers(this.slotOf("zones"), (key) => this.takeNew("zones", key));
    const seat = plan.mirror === "none" ? hand.seat : 0;
    return h(
      "div",
      { class: "palette" },
      group("Ground", [
        this.brush("plain", "", "Plain", h("span", { class: "swatch bare" })),
        brushes("terrain", (key) => this.ground(key)),
        this.brush("hole", "", "No cell", h("span", { class: "swatch hole" })),
        adder("terrain", "Terrain", () => this.terrainOffers()),
      ]),
      group("Starting units", [
        brushes("units", (key) => this.figure(key, seat)),
        this.brush("eraser", "", "No unit", icon("close")),
      ]),
      group("Zones", [
        brushes("zones", () => h("span", { class: "tint chosen" })),
        adder("zones", "Zone", zoneOffers),
      ]),
      this.sideChooser(),
      h(
        "p",
        { class: "muted small" },
        "Choose one, then press or drag on the board. Press again to take it away.",
      ),
    );
  }
}

/** @param {string} label @param {(HTMLElement | HTMLElement[])[]} brushes */
const group = (label, brushes) =>
  h("fieldset", null, h("legend", null, label), h("div", { class: "row" }, brushes));

/** @param {Slot} slot @param {Control} control */
export default function board(slot, control) {
  const painter = new Painter(slot);
  const rules = control({
    ...slot,
    inClause: true,
    schema: { ...slot.schema, "x-editor": "sentence" },
  });
  return h(
    "div",
    { class: "board-painter stack whole" },
    painter.settings(),
    h("div", { class: "studio" }, painter.canvas(), painter.palette()),
    rules,
  );
}
