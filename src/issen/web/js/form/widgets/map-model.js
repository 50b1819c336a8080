// A map among the options: which tables hold its places, links and counters, and the edits to them.
// Nothing here touches the page.

import { choicesFor } from "../references.js";
import { inWords, resolve } from "../schema.js";
import { required, Table } from "../table.js";
import { arranged, clearSpot, middleOf, spacingOf } from "./map-placing.js";

/** @import { Slot } from "../slot.js" */
/** @import { Spot } from "./map-placing.js" */
/** @typedef {Table & { field: string, to: string }} Standing A table whose `field` names a place. */
/**
 * A row that stands on the map.
 * @typedef {object} Counter
 * @property {Standing} table
 * @property {string | number} key
 * @property {string} name
 * @property {string} at
 * @property {string[]} members Their names. They start wherever it does, as a faction's heroes do.
 * @property {string} colour
 */

const PALETTE = ["#3570c4", "#c93a26", "#2b7f52", "#8a55b8", "#9a6a12", "#1f7f8c", "#b0407e"];
const NOBODYS = "#3d3831";
const ROAD = "#7d6540";
/** These three are in gaps between neighbours. */
const STEP = 1 / 20;
const ROOM_WHEN_MOVED = 0.4;
const ROOM_WHEN_NEW = 0.9;

/** The fields that name a row, and the table of each. @param {Table} table @returns {[string, string][]} */
const referencesOf = ({ fields }) =>
  Object.entries(fields).flatMap(([field, schema]) =>
    schema["x-refers"] ? [[field, schema["x-refers"]]] : [],
  );

/** The field that lists a row's members, and the table that has them. @param {Table} table @returns {string[]} */
function membershipOf({ fields }) {
  const [field, schema] = Object.entries(fields).find(([, { items }]) => items?.["x-refers"]) ?? [];
  return field ? [field, schema?.items["x-refers"]] : [];
}

/** @param {Table} table */
const keyOf = ({ path }) => path.join(".");

export class MapModel {
  /** @param {Slot} slot The links': each is two places' keys, and perhaps a kind. */
  constructor({ form, path, schema }) {
    this.form = form;
    this.schema = schema;
    this.linksKey = String(path[0]);
    /** @type {string} */
    this.linkNoun = schema["x-noun"];
    const link = resolve(schema.items, form.root);
    const [end, , kind] = link.prefixItems ?? [link.items];
    /** @type {string[]} Empty if all links are alike. */
    this.kinds = kind ? resolve(kind, form.root).enum : [];
    const tables = Object.entries(form.root.properties)
      .filter(([, option]) => option["x-editor"] === "rows")
      .map(([key, option]) => new Table(form, [key], resolve(option, form.root)));
    this.places = tables.filter((table) => keyOf(table) === end["x-refers"])[0];
    /** What a place may also be, such as a city. */
    this.features = tables.filter((table) => table.keysTo === keyOf(this.places));
    const grounds = [this.places, ...this.features].map(keyOf);
    /** @type {Standing[]} */
    this.standing = tables.flatMap((table) => {
      const [field, to] = referencesOf(table).find(([, named]) => grounds.includes(named)) ?? [];
      return field && to ? [Object.assign(table, { field, to })] : [];
    });
  }

  /** @returns {string[][]} */
  get links() {
    return this.form.values[this.linksKey];
  }

  /** @param {string} place */
  has = (place) => Object.hasOwn(this.places.rows, place);

  /** @param {string} place */
  name = (place) => this.places.name(place);

  /** Every place, by name. */
  choices = () =>
    choicesFor(keyOf(this.places), this.form.values).sort((a, b) => a[1].localeCompare(b[1]));

  /** @param {string} place */
  featuresOf = (place) => this.features.filter((table) => Object.hasOwn(table.rows, place));

  /** Where each place is drawn. One that the options do not place goes beside its neighbours. */
  spots() {
    /** @type {[string, Spot | null][]} */
    const given = Object.entries(this.places.rows).map(([key, { x, y }]) => [
      key,
      Number.isFinite(x) && Number.isFinite(y) ? { x, y } : null,
    ]);
    return arranged(new Map(given), this.links, this.#limits());
  }

  /** Open ground for a new place: beside this one, or else near the middle. */
  spotBeside(place = "") {
    const spots = this.spots();
    const taken = [...spots.values()];
    const room = ROOM_WHEN_NEW * spacingOf(taken);
    return clearSpot(spots.get(place) ?? middleOf(taken), taken, room, this.#limits());
  }

  #limits() {
    const x = required(this.places.fields.x, this.form.root);
    const { minimum = -Infinity, maximum = Infinity, type } = x;
    return { least: minimum, most: maximum, whole: type === "integer" };
  }

  /**
   * The colour of a row's side or region, if it has one.
   * @param {Table} table @param {Record<string, any>} row
   * @returns {string | undefined}
   */
  colourOf(table, row) {
    const field = this.schema["x-tints"].find((/** @type {string} */ key) => row[key]);
    if (!field) return undefined;
    const to = table.fields[field]["x-refers"];
    const index = to ? Object.keys(this.form.values[to]).indexOf(row[field]) : 0;
    return this.schema["x-colours"][row[field]] ?? PALETTE[index % PALETTE.length];
  }

  /** @param {string} kind @returns {string} */
  linkColour = (kind) => this.schema["x-colours"][kind] ?? ROAD;

  /** @returns {Counter[]} */
  counters() {
    const { values } = this.form;
    return this.standing.flatMap((table) => {
      const isList = Array.isArray(table.rows);
      const [members, from] = membershipOf(table);
      const names = new Map(members ? choicesFor(from, values) : []);
      const nameOfMember = (/** @type {string} */ member) => names.get(member) ?? inWords(member);
      return Object.entries(table.rows).map(([key, row], index) => {
        const name = table.name(isList ? index : key);
        return {
          table,
          key: isList ? index : key,
          name,
          at: row[table.field],
          members: row[members]?.map(nameOfMember) ?? [],
          // A list is the seats, in their order.
          colour: this.colourOf(table, row) ?? (isList ? PALETTE[index % PALETTE.length] : NOBODYS),
        };
      });
    });
  }

  /** @param {string} a @param {string} b */
  linkBetween = (a, b) =>
    this.links.find(([one, other]) => (one === a && other === b) || (one === b && other === a));

  /** Makes a link, or changes its kind. @param {string} a @param {string} b @param {string} [kind] */
  join(a, b, kind = this.kinds[0]) {
    const link = this.linkBetween(a, b);
    if (link && kind) link[2] = kind;
    if (link) return;
    if (this.links.length >= this.schema.maxItems)
      throw new Error(`A map has at most ${this.schema.maxItems} ${this.linkNoun}s.`);
    this.links.push(kind ? [a, b, kind] : [a, b]);
  }

  /** @param {string} a @param {string} b */
  part(a, b) {
    const link = this.linkBetween(a, b);
    if (link) this.links.splice(this.links.indexOf(link), 1);
  }

  /**
   * Puts a place at the nearest spot that is clear of the others.
   * @param {string} place @param {Spot} wanted
   */
  move(place, wanted) {
    const spots = this.spots();
    const gap = spacingOf([...spots.values()]);
    const limits = this.#limits();
    const power = Math.round(Math.log10(gap * STEP));
    const decimals = limits.whole ? 0 : Math.max(0, -power);
    const step = 10 ** Math.max(power, -decimals);
    /** @param {number} value */
    const rounded = (value) => Number((Math.round(value / step) * step).toFixed(decimals));
    spots.delete(place);
    spots.set(place, clearSpot(wanted, [...spots.values()], gap * ROOM_WHEN_MOVED, limits));
    // Those without a spot keep the one that they are shown at, or they would jump with every edit.
    for (const [key, spot] of spots)
      for (const [axis, value] of Object.entries(spot)) {
        const row = this.places.rows[key];
        const stays = Number.isFinite(row[axis]) && Math.abs(row[axis] - value) < step / 100;
        if (!stays) row[axis] = rounded(value);
      }
  }

  /** @param {Table} table @param {string} name @param {Record<string, any>} [fields] */
  #add(table, name, fields) {
    if (table.keys().length >= table.most)
      throw new Error(`There is no room for another ${table.noun}: the most is ${table.most}.`);
    const key = String(table.add(name));
    Object.assign(table.rows[key], fields);
    return key;
  }

  /**
   * What the nearest row of a table names, since a new place lies in its neighbour's region.
   * @param {Table} table The places, or a feature. @param {Spot} spot
   */
  #likeNearest(table, spot) {
    /** @param {Spot} other */
    const away = (other) => Math.hypot(other.x - spot.x, other.y - spot.y);
    const [nearest] = [...this.spots()]
      .filter(([place]) => Object.hasOwn(table.rows, place))
      .sort((a, b) => away(a[1]) - away(b[1]));
    const fields = nearest ? referencesOf(table) : [];
    return Object.fromEntries(fields.map(([field]) => [field, table.rows[nearest[0]][field]]));
  }

  /** @param {string} name @param {Spot} spot @returns {string} Its key. */
  addPlace(name, spot) {
    const key = this.#add(this.places, name, this.#likeNearest(this.places, spot));
    this.move(key, spot);
    return key;
  }

  /** @param {Table} feature @param {string} place */
  addFeature(feature, place) {
    const spot = this.spots().get(place);
    if (!spot || Object.hasOwn(feature.rows, place)) return;
    this.#add(feature, place, this.#likeNearest(feature, spot));
  }

  /** A place becomes a city, if only a city will do. @param {Standing} table @param {string} place */
  #prepare(table, place) {
    const feature = this.features.find((each) => keyOf(each) === table.to);
    if (feature) this.addFeature(feature, place);
  }

  /** @param {Counter} counter @param {string} place */
  put({ table, key }, place) {
    this.#prepare(table, place);
    table.rows[key][table.field] = place;
  }

  /**
   * A member has no place of its own, so it can only change sides with one who starts elsewhere.
   * @param {Counter} counter @param {number} member @param {string} place
   * @param {number} [rival] By default, the one with the same position on that side.
   */
  exchange({ table, key, name, members }, member, place, rival = member) {
    const [field] = membershipOf(table);
    const other = Object.values(table.rows).find((row) => row[table.field] === place)?.[field];
    if (!other?.length)
      throw new Error(
        `${members[member]} starts with ${name}. Drag their square counter to move them all, or drag ${members[member]} to another ${table.noun} to change sides.`,
      );
    const [own, at] = [table.rows[key][field], Math.min(rival, other.length - 1)];
    [own[member], other[at]] = [other[at], own[member]];
  }

  /** @param {Standing} table @param {string} name @param {string} place */
  addCounter(table, name, place) {
    // It takes the side of whoever is there already.
    const host = Object.values(table.rows).find((other) => other[table.field] === place) ?? {};
    const side = Object.entries(host).filter(([field]) => this.schema["x-tints"].includes(field));
    this.#prepare(table, place);
    this.#add(table, name, { ...Object.fromEntries(side), [table.field]: place });
  }
}
