// The club's panel at a table: ranks, the stake, and what the game earned.

import { fill, h } from "../shell/dom.js";
import { refreshCorner } from "./member.js";
import { linkButton, mina, person, ratingChange, signed } from "./parts.js";
import { stakeLine, stakedItem } from "./stake.js";

/** @import { Extension, Seat } from "../types.js" */
/** @import { Earnings, Wager } from "./types.js" */

/** @param {Seat} seat */
function rankLine({ player, label, extra }) {
  const rank = extra.rank ? `${extra.rank} ${extra.rating}` : player?.guest ? "Guest" : "Unranked";
  const change = extra.earned && ratingChange(extra.earned);
  return h(
    "p",
    { class: "row spread" },
    person(player ? { ...player, title: null } : { name: label ?? "" }),
    h("span", { class: "row small" }, rank, change),
  );
}

/** @param {Wager} wager @param {Seat[]} seats */
function stake(wager, seats) {
  const winner = seats.find((seat) => seat.extra.earned?.outcome === "win")?.label;
  const [open, won, drawn] =
    wager.kind === "dispute"
      ? ["This game settles it.", `Settled in favour of ${winner}.`, "It stays unsettled."]
      : [
          "Held in escrow for the winner.",
          `${winner} takes the stake.`,
          "The stakes are returned.",
        ];
  return h(
    "div",
    { class: "stack table-stake" },
    h("p", { class: "stake-line" }, stakeLine(wager)),
    stakedItem(wager.host),
    wager.rival && stakedItem(wager.rival),
    h("p", null, h("strong", null, wager.status !== "settled" ? open : winner ? won : drawn)),
  );
}

/** @param {Earnings} earned */
function reward({ mina: amount, note }) {
  return [
    amount > 0 &&
      h(
        "p",
        { class: "row spread earned" },
        mina(signed(amount)),
        linkButton("/store", "Spend it", "small gold"),
      ),
    note && h("p", { class: "muted small" }, note),
  ];
}

/** @type {NonNullable<Extension["mount"]>} */
export function mountPanel(table) {
  const panel = h("section", {
    class: "card stack club-panel",
    "aria-label": "Ranks and stakes",
    hidden: true,
  });
  table.slots.side.append(panel);
  let drawn = "";

  function update() {
    const { status, rated, extra, mine, seats } = table.data;
    if (status === drawn) return;
    drawn = status;
    const earned = seats[mine[0]]?.extra.earned;
    fill(
      panel,
      earned && reward(earned),
      extra.wager && stake(extra.wager, seats),
      rated && [
        h("p", { class: "eyebrow" }, "Rated game"),
        ...seats.filter((seat) => seat.label).map(rankLine),
      ],
    );
    panel.hidden = !panel.childElementCount;
    refreshCorner();
  }
  update();
  return { update };
}
