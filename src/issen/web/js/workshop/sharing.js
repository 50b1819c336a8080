// The link to a game, and which of its versions that shows.

import { shareControls } from "../playtests/listing.js";
import { h } from "../shell/dom.js";
import { shareLink } from "../shell/share.js";
import { button, dialog } from "../shell/ui.js";

/** @import { Desk, Work } from "./types.js" */

/** @param {Work} work @param {boolean} behind Whether the draft has gone on from what is shared. @param {Desk["share"]} share */
export function shareDialog({ id, notes, shared }, behind, share) {
  const path = `/variants/${id}`;
  const help = `Anyone with this link can play version ${shared}, and see what the lab found in it. Only you can edit it, and the link shows your changes only once you share them.`;

  async function catchUp() {
    const work = await share();
    element.close();
    shareDialog(work, false, share);
  }

  const element = dialog("Share your game", [
    behind &&
      h(
        "div",
        { class: "workshop" },
        h(
          "p",
          { class: "row spread stale" },
          `The link still shows version ${shared}.`,
          button("Share my changes", catchUp, { class: "primary" }),
        ),
      ),
    shareLink("Link", path),
    h("p", { class: "muted small" }, help),
    h("div", null, h("a", { class: "button", href: path }, "See the page")),
    shareControls({ id, notes }),
  ]);
}
