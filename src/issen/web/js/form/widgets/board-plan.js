// A board with its terrain, zones and starting units, as the options hold them. Nothing here touches the page.

import { valueAt } from "../references.js";
import { centreOf, extent } from "./cells.js";

/** @import { Schema } from "../schema.js" */
/** @import { Cell, Grid } from "./cells.js" */

export const PLAIN = ".";
export const NO_CELL = "-";
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @param {Cell} cell */
export const cellName = ([column, row]) => `${LETTERS[column]}${row + 1}`;

/** @param {string} name @returns {Cell} */
export const cellNamed = (name) => [LETTERS.indexOf(name[0]), Number(name.slice(1)) - 1];

/** @param {number} from @param {number} to */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Spells out blocks such as `a1-h2`. @param {string[]} words */
function namesIn(words = []) {
  return words.flatMap((word) => {
    const corners = word.split("-").map(cellNamed);
    const [columns, rows] = [0, 1].map((axis) => extent(corners.map((corner) => corner[axis])));
    return range(columns[0], columns[1]).flatMap((column) =>
      range(rows[0], rows[1]).map((row) => cellName([column, row])),
    );
  });
}

export class Plan {
  /**
   * @param {{ values: Record<string, any> }} form @param {(string | number)[]} path The board's.
   * @param {Schema} schema The board's, which says where the rest is.
   */
  constructor(form, path, schema) {
    this.form = form;
    this.path = path;
    this.schema = schema;
  }

  /** @param {string} part @returns {Record<string, any>} */
  table(part) {
    return valueAt(this.form.values, this.schema[`x-${part}`].split("."));
  }

  /** @returns {{ rows: string[], grid: Grid, forward: string, [more: string]: any }} */
  get board() {
    return valueAt(this.form.values, this.path);
  }

  get size() {
    return [this.board.rows[0].length, this.board.rows.length];
  }

  /** The keys of the sides, in order. */
  get seats() {
    return Object.keys(this.table("sides"));
  }

  /** @returns {string} */
  get mirror() {
    return valueAt(this.form.values, this.schema["x-mirror"].split("."));
  }

  set mirror(mirror) {
    const path = this.schema["x-mirror"].split(".");
    valueAt(this.form.values, path.slice(0, -1))[path.at(-1)] = mirror;
  }

  /** Holes too. @returns {Cell[]} */
  get places() {
    const [width, height] = this.size;
    return range(0, height - 1).flatMap((row) =>
      range(0, width - 1).map((column) => /** @type {Cell} */ ([column, row])),
    );
  }

  get cells() {
    return this.places.filter((cell) => this.letterAt(cell) !== NO_CELL);
  }

  /** @param {Cell} cell */
  letterAt([column, row]) {
    const { rows } = this.board;
    return rows[rows.length - 1 - row]?.[column] ?? NO_CELL;
  }

  /** @param {Cell} cell @param {string} letter */
  paint(cell, letter) {
    const { rows } = this.board;
    const [column, line] = [cell[0], rows.length - 1 - cell[1]];
    rows[line] = rows[line].slice(0, column) + letter + rows[line].slice(column + 1);
    if (letter === NO_CELL) this.#moveContents((other) => other);
  }

  /** Which row a cell is on, counted from 1 at a side's own edge. @param {number} seat @param {Cell} cell */
  rowFor(seat, cell) {
    const { forward } = this.board;
    const along = Number("ns".includes(forward));
    return "ne".includes(forward) === (seat === 0)
      ? cell[along] + 1
      : this.size[along] - cell[along];
  }

  /** The side in whose half a cell is. The middle is the first's. @param {Cell} cell */
  halfOf(cell) {
    return Number(this.rowFor(0, cell) > this.rowFor(1, cell));
  }

  /**
   * Each place's opposite, where it has one, as the rules find it.
   * @returns {(cell: Cell) => Cell | undefined}
   */
  twins(mirror = this.mirror, cells = this.cells) {
    const { grid, forward } = this.board;
    const spot = (/** @type {number[]} */ at) => String(at.map((each) => Math.round(each * 1000)));
    const places = new Map(this.places.map((cell) => [spot(centreOf(grid, cell)), cell]));
    const ends = [0, 1].map((axis) => extent(cells.map((cell) => centreOf(grid, cell)[axis])));
    const flips = [
      mirror === "turn" || "ew".includes(forward),
      mirror === "turn" || "ns".includes(forward),
    ];
    return (cell) => {
      const at = centreOf(grid, cell);
      const opposite = at.map((own, axis) =>
        flips[axis] ? ends[axis][0] + ends[axis][1] - own : own,
      );
      return mirror === "none" ? undefined : places.get(spot(opposite));
    };
  }

  /** Whether every cell has an opposite. */
  isSymmetrical(mirror = this.mirror, cells = this.cells) {
    const [twinOf, names] = [this.twins(mirror, cells), new Set(cells.map(String))];
    return mirror === "none" || cells.every((cell) => names.has(String(twinOf(cell))));
  }

  /** The hexes that stick out at one edge. */
  get overhang() {
    const { grid } = this.board;
    const axis = Number(grid === "hex columns");
    return this.cells.filter(
      (cell) =>
        grid !== "squares" && cell[axis] === this.size[axis] - 1 && cell[1 - axis] % 2 === 1,
    );
  }

  /** Who starts where, by the cell's name. */
  get figures() {
    /** @type {Map<string, { unit: string, seat: number, mirrored?: boolean }>} */
    const figures = new Map();
    for (const [seat, side] of Object.values(this.table("sides")).entries())
      for (const [unit, words] of Object.entries(side.units))
        for (const name of namesIn(words))
          if (this.letterAt(cellNamed(name)) !== NO_CELL) figures.set(name, { unit, seat });
    const twinOf = this.twins();
    for (const [name, { unit, seat }] of [...figures]) {
      const twin = seat === 0 && twinOf(cellNamed(name));
      if (twin && this.letterAt(twin) !== NO_CELL && !figures.has(cellName(twin)))
        figures.set(cellName(twin), { unit, seat: 1, mirrored: true });
    }
    return figures;
  }

  /** @param {Cell} cell */
  lift(cell) {
    const name = cellName(cell);
    const twin = this.figures.get(name)?.mirrored && this.twins()(cell);
    const gone = twin ? cellName(twin) : name;
    this.#moveUnits((other) => (cellName(other) === gone ? null : other));
  }

  /** @param {Cell} cell @param {string} unit @param {number} seat */
  put(cell, unit, seat) {
    const { units } = this.table("sides")[this.seats[seat]];
    units[unit] = [...(Object.hasOwn(units, unit) ? units[unit] : []), cellName(cell)];
  }

  /** Without a mirror, the second side keeps as its own the units that it saw there. @param {string} mirror */
  setMirror(mirror) {
    const images = [...this.figures].filter(([, { mirrored }]) => mirrored);
    this.mirror = mirror;
    if (mirror === "none")
      for (const [name, { unit }] of images) this.put(cellNamed(name), unit, 1);
    const [figures, twinOf] = [this.figures, this.twins()];
    /** @param {Cell} cell */
    function isHidden(cell) {
      const twin = twinOf(cell);
      return (
        twin && figures.get(cellName(cell))?.seat === 1 && figures.get(cellName(twin))?.seat === 0
      );
    }
    this.#moveUnits((cell) => (isHidden(cell) ? null : cell));
  }

  /** The names of each side's cells. @param {string} key */
  zoneCells(key) {
    const zone = this.table("zones")[key];
    const letters = zone.terrain.map(
      (/** @type {string} */ name) => this.table("terrain")[name]?.letter,
    );
    const { cells } = this;
    return this.seats.map((side, seat) => {
      const listed = new Set(namesIn([...zone.cells, ...zone[side]]));
      const has = (/** @type {Cell} */ cell) =>
        listed.has(cellName(cell)) ||
        zone.rows.includes(this.rowFor(seat, cell)) ||
        (letters.includes(this.letterAt(cell)) &&
          this.rowFor(seat, cell) <= this.rowFor(1 - seat, cell));
      return new Set(cells.filter(has).map(cellName));
    });
  }

  /** @param {Cell} cell @param {string} key @param {number} seat */
  addToZone(cell, key, seat) {
    if (!this.zoneCells(key)[seat].has(cellName(cell)))
      this.table("zones")[key][this.seats[seat]].push(cellName(cell));
  }

  /** A zone that was whole rows or a terrain is then a list of cells. @param {Cell} cell @param {string} key */
  takeFromZone(cell, key) {
    const [zone, sides] = [this.table("zones")[key], this.zoneCells(key)];
    if (!sides.some((names) => names.has(cellName(cell)))) return;
    Object.assign(zone, { cells: [], rows: [], terrain: [] });
    for (const [seat, side] of this.seats.entries())
      zone[side] = [...sides[seat]].filter((name) => name !== cellName(cell));
  }

  /**
   * Lines come and go between the sides, so that each keeps its home, and at both flanks.
   * @param {number} axis 0 for the columns, and 1 for the rows. @param {number} length
   */
  resize(axis, length) {
    const old = this.size[axis];
    const isDepth = axis === Number("ns".includes(this.board.forward));
    const kept = Math.min(old, length);
    /** @param {number} line */
    function moved(line) {
      if (!isDepth) return line + (length >> 1) - (old >> 1);
      return line < (kept + 1) >> 1 ? line : line >= old - (kept >> 1) ? line + length - old : -1;
    }
    /** @param {Cell} cell @returns {Cell} */
    const move = ([column, row]) => (axis ? [column, moved(row)] : [moved(column), row]);
    const letters = new Map(this.places.map((cell) => [String(move(cell)), this.letterAt(cell)]));
    const [width, height] = axis ? [this.size[0], length] : [length, this.size[1]];
    this.board.rows = range(1, height).map((down) =>
      range(0, width - 1)
        .map((column) => letters.get(`${column},${height - down}`) ?? PLAIN)
        .join(""),
    );
    this.#moveContents(move);
  }

  /** Gives each terrain a letter of its own, and clears the ground of one that has gone. */
  mendLetters() {
    const terrains = Object.entries(this.table("terrain"));
    const known = [PLAIN, NO_CELL, ...terrains.map(([, { letter }]) => letter)];
    const { rows } = this.board;
    for (const [line, row] of rows.entries())
      rows[line] = [...row].map((letter) => (known.includes(letter) ? letter : PLAIN)).join("");
    const taken = new Set([NO_CELL]);
    for (const [key, terrain] of terrains) {
      if (!terrain.letter || taken.has(terrain.letter))
        terrain.letter = [...key, ...LETTERS].find(
          (each) => LETTERS.includes(each) && !taken.has(each) && !known.includes(each),
        );
      taken.add(terrain.letter);
    }
  }

  /** A list that does not change keeps its blocks. @param {string[]} words @param {(cell: Cell) => Cell | null} move */
  #moved(words, move) {
    const before = namesIn(words);
    const after = before.flatMap((name) => {
      const cell = move(cellNamed(name));
      return cell && this.letterAt(cell) !== NO_CELL ? cellName(cell) : [];
    });
    return String(before) === String(after) ? words : after;
  }

  /** @param {(cell: Cell) => Cell | null} move */
  #moveUnits(move) {
    for (const { units } of Object.values(this.table("sides")))
      for (const unit of Object.keys(units)) {
        units[unit] = this.#moved(units[unit], move);
        if (units[unit].length === 0) delete units[unit];
      }
  }

  /** What lands on no cell is dropped. @param {(cell: Cell) => Cell | null} move */
  #moveContents(move) {
    this.#moveUnits(move);
    for (const zone of Object.values(this.table("zones")))
      for (const list of ["cells", ...this.seats]) zone[list] = this.#moved(zone[list], move);
  }
}
