// What has been typed into a new-table form. The page's entry in the history keeps it for Back and
// a reload, and this module for a return by a link, as from the rulebook.

/**
 * @typedef {object} Draft
 * @property {string[]} seats
 * @property {string | null} clock Null until the player picks one.
 * @property {boolean} listed
 * @property {string} variant
 * @property {Record<string, any> | null} options Null while they are the variant's own.
 * @property {{ name: string, options: Record<string, any> } | null} brought From the last page.
 * @property {any[]} extras One for each extension's fields.
 */

/** @type {Map<string, Draft>} */
const latest = new Map();

/** An address or a page that asks for a particular table begins afresh. @param {string} game @returns {Draft | undefined} */
export function recallDraft(game) {
  const asked = location.search || history.state?.options;
  return history.state?.form ?? (asked ? undefined : latest.get(game));
}

/** @param {string} game @param {Draft} form */
export function keepDraft(game, form) {
  latest.set(game, form);
  history.replaceState({ form }, "");
}

/** @param {string} game */
export const dropDraft = (game) => latest.delete(game);
