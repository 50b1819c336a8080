// Finds room for a map's places. Its coordinates may be in any unit.

/** @typedef {{ x: number, y: number }} Spot */
/** @typedef {{ least: number, most: number }} Limits Of a coordinate. */

/** Between neighbours, on a map that does not say otherwise. */
const USUAL_GAP = 200;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const MOST_TRIES = 4000;
/** A place's name is wider than it is tall. */
const WIDER = 1.3;

/** @param {Spot} a @param {Spot} b */
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** How far a typical place is from its nearest. @param {Spot[]} spots */
export function spacingOf(spots) {
  const gaps = spots
    .map((spot) => Math.min(...spots.map((other) => apart(spot, other) || Infinity)))
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  return gaps[gaps.length >> 1] ?? USUAL_GAP;
}

/**
 * The first spot with room, on a spiral out from the one that is wanted.
 * @param {Spot} wanted @param {Spot[]} taken @param {number} room @param {Limits} limits
 */
export function clearSpot(wanted, taken, room, { least, most }) {
  const within = (/** @type {number} */ value) => Math.min(Math.max(value, least), most);
  let spot = wanted;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const [out, angle] = [(room * Math.sqrt(tries)) / 4, tries * GOLDEN_ANGLE];
    spot = {
      x: within(wanted.x + out * Math.cos(angle)),
      y: within(wanted.y + out * Math.sin(angle)),
    };
    if (taken.every(({ x, y }) => Math.hypot((spot.x - x) / WIDER, spot.y - y) >= room)) break;
  }
  return spot;
}

/** @param {Spot[]} spots @returns {Spot} */
export function middleOf(spots) {
  if (spots.length === 0) return { x: 0, y: 0 };
  const mean = (/** @type {"x" | "y"} */ axis) =>
    spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  return { x: mean("x"), y: mean("y") };
}

/**
 * A spot for every place. One that has none, or another's, goes among its neighbours.
 * @param {Map<string, Spot | null>} given @param {string[][]} links @param {Limits} limits
 */
export function arranged(given, links, limits) {
  /** @type {Map<string, Spot>} */
  const spots = new Map();
  for (const [key, spot] of given)
    if (spot && [...spots.values()].every((other) => apart(spot, other) > 0)) spots.set(key, spot);
  const gap = spacingOf([...spots.values()]);
  /** @param {string} key */
  const neighbours = (key) =>
    links.flatMap(([a, b]) => spots.get(a === key ? b : b === key ? a : "") ?? []);
  while (spots.size < given.size) {
    const loose = [...given.keys()].filter((key) => !spots.has(key));
    const key = loose.find((each) => neighbours(each).length > 0) ?? loose[0];
    const [near, taken] = [neighbours(key), [...spots.values()]];
    spots.set(key, clearSpot(middleOf(near.length > 0 ? near : taken), taken, 0.9 * gap, limits));
  }
  return spots;
}
