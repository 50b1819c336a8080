// The shot clocks, in words.

const DAY = 86400;

/** @param {number | null} seconds */
export function clockName(seconds) {
  if (!seconds) return "No clock";
  return seconds === DAY ? "A day a turn" : `${seconds} seconds a turn`;
}
