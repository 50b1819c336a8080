// What the pages of playtests and the gallery share.

import { get, post } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { coverOf } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { navigate } from "../shell/router.js";
import { ensurePlayer } from "../shell/session.js";
import { button, dialog, field, toast } from "../shell/ui.js";

/** @import { GalleryEntry, Origin, SharedGame } from "../openapi.js" */
/** @import { GameSummary } from "../types.js" */

export const API = "/api/playtests";
const LONGEST_REASON = 500;

/** @param {string} id @returns {Promise<SharedGame>} */
export const sharedGame = (id) => get(`${API}/games/${encodeURIComponent(id)}`);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} plays */
export const playsInWords = (plays) => (plays ? counted(plays, "play") : "Not played yet");

/** What a player is told before they sit down. @param {string} designer */
export const disclosure = (designer) =>
  `The designer, ${designer}, will see your name, the moves, the chat, the result, how long it took, and any ratings or notes that you give. Your ratings and notes are deleted with your account.`;

/** @param {Pick<GalleryEntry, "cover">} entry @param {GameSummary | undefined} game */
export const coverFor = ({ cover }, game) =>
  cover ? h("img", { class: "game-cover", src: cover, alt: "", width: 512, height: 288 }) : coverOf(game);

/** @param {Origin} origin */
export const credit = ({ id, credit: words }) =>
  h("span", null, "Based on ", id ? h("a", { href: `/variants/${id}` }, words) : words);

/** @param {string} id */
export async function copyGame(id) {
  await ensurePlayer();
  const copy = await post(`${API}/games/${id}/copies`);
  await navigate(`/workshop/${copy.id}`);
  toast("This copy is yours to change. Its page and its file credit the original.");
}

/** @param {string} title @param {string} address Of whatever is reported. */
export function reportButton(title, address) {
  function open() {
    const reason = h("textarea", { rows: 3, maxlength: LONGEST_REASON, autofocus: true });
    async function send() {
      if (!reason.value.trim()) throw new Error("Say what is wrong, so that the host can judge it.");
      await ensurePlayer();
      await post(`${address}/reports`, { reason: reason.value });
      opened.close();
      toast("Thank you. The host will see your report.");
    }
    const opened = dialog(title, [
      field("What is wrong with it?", reason, "Only this server's host sees your report and your name."),
      button("Send the report", send, { class: "primary" }),
    ]);
  }
  return button([icon("flag"), "Report"], open, { class: "quiet small", "aria-label": title });
}
