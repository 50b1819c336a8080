// The armies that this browser keeps. Each is stored as the Navy would place it, and suits both sides.

import { recall, remember } from "/static/js/shell/prefs.js";

/** @typedef {{ name: string, moves: string[] }} SavedArmy */

const KEY = "navy.armies";
const FILES = "abcdefghijk";
const PLACEMENT = /^place [a-z]+ [a-e][1-8]$/;
const MOST_ARMIES = 50;

/** Mirrors the Navy's placements into a seat's, or that seat's back. @param {string[]} moves @param {number} seat */
export function forSeat(moves, seat) {
  if (seat === 0) return moves;
  return moves.map((move) =>
    move.replace(/[a-k](?=\d$)/, (file) => FILES[FILES.length - 1 - FILES.indexOf(file)]),
  );
}

/** @returns {SavedArmy[]} */
export function savedArmies() {
  /** @type {SavedArmy[]} */
  const stored = recall(KEY, []);
  if (!Array.isArray(stored)) return [];
  return stored.filter(
    (army) =>
      typeof army?.name === "string" &&
      Array.isArray(army.moves) &&
      army.moves.every((move) => PLACEMENT.test(move)),
  );
}

/** @param {SavedArmy} army */
export function saveArmy(army) {
  const armies = savedArmies();
  if (!army.name) throw new Error("Give the army a name.");
  if (armies.some(({ name }) => name === army.name))
    throw new Error("You already have an army with that name.");
  if (armies.length >= MOST_ARMIES)
    throw new Error(`You can keep ${MOST_ARMIES} armies. Delete one first.`);
  if (!remember(KEY, [...armies, army])) throw new Error("This browser would not store the army.");
}

/** @param {string} name */
export function deleteArmy(name) {
  remember(
    KEY,
    savedArmies().filter((army) => army.name !== name),
  );
}
