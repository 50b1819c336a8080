// A strip on every page, for a quick game or an offer that waits somewhere else.

import { byId, h, refill } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { setAlert } from "../shell/router.js";
import { button } from "../shell/ui.js";
import { sound } from "../table/sound.js";
import { learnGames, linkButton, titleOf } from "./parts.js";

/** @import { Call } from "./types.js" */

/** @type {Record<Call["kind"], { page: string, alert: string, says: (game: string) => string, link: string }>} */
const KINDS = {
  table: {
    page: "tables",
    alert: "● Your game is on",
    says: (game) => `Your game of ${game} is on.`,
    link: "Go to the table",
  },
  answer: {
    page: "wagers",
    alert: "● Your offer is answered",
    says: (game) => `Your offer of a stake on ${game} is answered.`,
    link: "See the answer",
  },
  rematch: {
    page: "tables",
    alert: "● A rematch is offered",
    says: (game) => `You are offered a rematch of ${game}.`,
    link: "See the offer",
  },
};
const MOST_SHOWN = 3;

const strip = h("div", { class: "calls", role: "status" });
/** @type {Set<string>[]} */
const [heard, dismissed] = [new Set(), new Set()];
/** @type {Call[]} */
let current = [];

/** @param {Call} call */
const pathOf = ({ kind, id }) => `/${KINDS[kind].page}/${id}`;
/** @param {Call} call */
const keyOf = ({ kind, id }) => `${kind} ${id}`;

/** @param {Call} call */
function line(call) {
  const { says, link } = KINDS[call.kind];
  function dismiss() {
    dismissed.add(keyOf(call));
    draw();
  }
  return h(
    "div",
    { class: "call" },
    h("p", null, says(titleOf(call.game))),
    linkButton(pathOf(call), link, "small primary"),
    button(icon("close"), dismiss, { class: "quiet small", "aria-label": "Dismiss" }),
  );
}

function draw() {
  const shown = current
    .filter((call) => pathOf(call) !== location.pathname && !dismissed.has(keyOf(call)))
    .slice(0, MOST_SHOWN);
  if (shown.some((call) => !heard.has(keyOf(call)))) sound("turn");
  for (const call of current) heard.add(keyOf(call));
  setAlert(shown.length > 0 ? KINDS[shown[0].kind].alert : "");
  refill(strip, shown, () => shown.map(line));
}

/** @param {Call[]} calls */
export async function showCalls(calls) {
  if (calls.length > 0) await learnGames();
  current = calls;
  draw();
}

export function mountCalls() {
  byId("page").before(strip);
  window.addEventListener("issen:page", draw);
}
