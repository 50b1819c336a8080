// The parts of the site beyond the home page and the table. app.js lists them, so that the pages
// which they hook into need not import them.

/** @type {import("./types.js").Extension[]} */
export const extensions = [];
