// Who is playing. Nobody becomes a guest until they do something that needs a name.
// Every tab has the same cookie, so each follows a sign-in or a sign-out in another.

import { get, post, signedOut } from "./api.js";
import { show } from "./router.js";
import { toast } from "./ui.js";

/** @import { Player } from "../types.js" */

const otherTabs = new BroadcastChannel("issen.player");
/** @type {Promise<Player | null> | undefined} */
let known;
/** @type {Promise<Player> | undefined} */
let joining;
/** While a page is rebuilt for someone who has just signed out, and did not ask to be a guest. */
let leaving = false;

/** The current player, or null. @returns {Promise<Player | null>} */
export function me() {
  return (known ??= get("/api/me").then(
    (answer) => answer.player,
    (error) => {
      known = undefined;
      throw error;
    },
  ));
}

/** Asks the server again, after this tab has signed in or out. Fires `issen:player` on the window. */
export async function refreshPlayer() {
  known = undefined;
  otherTabs.postMessage("changed");
  const player = await me();
  window.dispatchEvent(new Event("issen:player"));
  return player;
}

/** Shows the page afresh if the player has changed behind its back. */
export async function recheckPlayer() {
  const asked = me();
  const [before, answer] = await Promise.all([asked, get("/api/me")]).catch(() => []);
  if (!answer || known !== asked) return;
  /** @type {Player | null} */
  const now = answer.player;
  if (now?.id === before?.id && now?.guest === before?.guest) return;
  known = Promise.resolve(now);
  window.dispatchEvent(new Event("issen:player"));
  // A new guest owns nothing yet, so what is half filled in here may stay.
  if (!before && now?.guest) return;
  toast(now ? `You are now playing as ${now.name}.` : "You are signed out.");
  leaving = !now;
  await show().finally(() => (leaving = false));
}

/** The current player, who is made a guest if need be. */
export function ensurePlayer() {
  if (leaving) return Promise.reject(signedOut());
  // Another tab may have signed in since, and a new guest would replace its cookie.
  return (joining ??= (async () => {
    const player = (await me()) ?? (await refreshPlayer());
    if (player) return player;
    await post("/api/players");
    return /** @type {Player} */ (await refreshPlayer());
  })().finally(() => (joining = undefined)));
}

export function followOtherTabs() {
  otherTabs.addEventListener("message", recheckPlayer);
  window.addEventListener("issen:unrecognised", recheckPlayer);
  document.addEventListener("visibilitychange", () => document.hidden || recheckPlayer());
  // Asking also renews the cookie. The page reports a server that is away.
  me().catch(() => {});
}
