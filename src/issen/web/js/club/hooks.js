/** Where the club appears on the other pages. */

/** @param {HTMLElement} _element */
export function mountAccount(_element) {}

/** @param {{id: string}} _game */
export function onlineChoices(_game) {
  return document.createElement("div");
}

/**
 * @param {HTMLElement} _element
 * @param {string} _gameId
 * @param {{practice?: boolean}} [_settings] `practice` fixes the choice; without it, the player chooses.
 * @returns {Promise<{value(): object, practice(): boolean} | null>}
 */
export async function mountLoadout(_element, _gameId, _settings) {
  return null;
}

/**
 * @param {HTMLElement} _element
 * @param {{id: string, status: string}} _table
 */
export function mountTableClub(_element, _table) {
  return { update(/** @type {{id: string, status: string}} */ _next) {} };
}

/** @param {{id: string}} _table */
export function resultExtras(_table) {
  return document.createElement("div");
}
