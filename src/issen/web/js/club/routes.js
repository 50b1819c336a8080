/** @type {any[]} */
export const routes = [];
