// Joins what two tabs made of one draft.

/** Order counts, since it is a rule in some games. @param {unknown} a @param {unknown} b */
export const same = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Takes every change that either side made. Where both changed one value, `mine` stands.
 * @param {any} base @param {any} mine @param {any} theirs
 * @returns {{ value: any, clash: boolean }}
 */
export function merge(base, mine, theirs) {
  if (same(mine, base) || same(mine, theirs)) return { value: theirs, clash: false };
  if (same(theirs, base)) return { value: mine, clash: false };
  if (![base, mine, theirs].every(isTable)) return { value: mine, clash: true };
  const tables = [base, mine, theirs].map((table) => new Map(Object.entries(table)));
  /** @param {object} one @param {object} other */
  const shared = (one, other) => Object.keys(one).filter((key) => Object.hasOwn(other, key));
  const reordered = !same(shared(base, mine), shared(mine, base));
  const parts = Object.keys(reordered ? { ...mine, ...theirs } : { ...theirs, ...mine }).map(
    (key) => ({ key, ...merge(tables[0].get(key), tables[1].get(key), tables[2].get(key)) }),
  );
  const kept = parts.filter(({ value }) => value !== undefined);
  return {
    value: Object.fromEntries(kept.map(({ key, value }) => [key, value])),
    clash: parts.some(({ clash }) => clash),
  };
}
