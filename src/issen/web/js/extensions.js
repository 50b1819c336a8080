// The parts of the site beyond the home page and the table.

import club from "./club/routes.js";
import playtests from "./playtests/routes.js";
import print from "./print/routes.js";
import workshop from "./workshop/routes.js";

/** @type {import("./types.js").Extension[]} */
export const extensions = [club, playtests, print, workshop];
