// A wager's terms, as its own page, the lobby and the table all show them.

import { h } from "../shell/dom.js";
import { copyName, picture } from "./items.js";
import { mina, person } from "./parts.js";

/** @import { Side, Wager } from "./types.js" */

/** @param {Wager} wager */
export function stakeLine({ kind, mina: amount, dispute, host }) {
  if (kind === "mina") return h("span", null, mina(amount), " each");
  if (kind === "dispute") return h("span", null, "To settle: ", h("q", null, dispute));
  return h("span", null, host.stake && `A ${host.stake.kind} each`);
}

/** @param {Side} side */
export function stakedItem({ stake, name }) {
  if (!stake) return null;
  return h(
    "div",
    { class: ["staked", `rarity-${stake.rarity}`] },
    picture(stake),
    h("p", null, `${name} stakes `, h("strong", null, copyName(stake))),
  );
}

/** @param {Side} side */
export function sideCard(side) {
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, person(side)),
    side.loadout.length > 0 &&
      h(
        "ul",
        { class: "brought" },
        side.loadout.map((line) => h("li", null, line)),
      ),
    stakedItem(side),
  );
}
