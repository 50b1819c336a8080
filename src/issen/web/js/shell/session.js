// Who is playing. Nobody becomes a guest until they do something that needs a name.

import { get, post } from "./api.js";

/** @typedef {{ id: string, name: string, guest: boolean }} Player */

/** @type {Promise<Player | null> | undefined} */
let known;
/** @type {Promise<Player> | undefined} */
let joining;

/** The current player, or null. */
export function me() {
  return (known ??= get("/api/me").then(
    (answer) => answer.player,
    (error) => {
      known = undefined;
      throw error;
    },
  ));
}

/** Asks the server again, as after signing in or out, and fires `issen:player` on the window. */
export async function refreshPlayer() {
  known = undefined;
  const player = await me();
  window.dispatchEvent(new Event("issen:player"));
  return player;
}

/** The current player, who is made a guest if need be. */
export function ensurePlayer() {
  // Another tab may have signed in since, and a new guest would replace its cookie.
  return (joining ??= (async () => {
    const player = (await me()) ?? (await refreshPlayer());
    if (player) return player;
    await post("/api/players");
    return /** @type {Player} */ (await refreshPlayer());
  })().finally(() => (joining = undefined)));
}
