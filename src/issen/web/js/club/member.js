// The masthead's corner: who is playing, their Mina, and what they wear to every table.

import { get } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { me, recheckPlayer } from "../shell/session.js";
import { mountCalls, showCalls } from "./calls.js";
import { every, linkButton, mina } from "./parts.js";

/** @import { Member, Membership } from "./types.js" */

const REFRESH_MS = { idle: 20_000, expecting: 2500 };

/** @type {HTMLElement | undefined} */
let corner;
let expecting = false;

/** Asks the server again, after anything that may have changed the balance. @returns {Promise<Member | null>} */
export async function refreshMember() {
  /** @type {Membership} */
  const { member } = await get("/api/club", REFRESH_MS.idle);
  expecting = Boolean(member?.expecting);
  if (member?.id !== (await me())?.id) recheckPlayer();
  await showCalls(member?.calls ?? []);
  for (const slot of ["pieces", "board"]) {
    const worn = member?.wearing[slot];
    if (worn) document.documentElement.dataset[slot] = worn;
    else delete document.documentElement.dataset[slot];
  }
  const mine = document.querySelector('#nav a[href="/mine"]');
  if (mine)
    fill(
      mine,
      "My games",
      !!member?.turns &&
        h(
          "span",
          { class: "count" },
          member.turns,
          h("span", { class: "sr-only" }, " waiting for you"),
        ),
    );
  if (!corner) return member;
  if (!member) fill(corner, linkButton("/account", "Sign in", "small"));
  else {
    fill(
      corner,
      h(
        "a",
        {
          href: "/collection",
          class: "purse",
          title: "Your Mina and collection",
          "data-key": "purse",
        },
        mina(member.mina),
      ),
      h(
        "a",
        { href: "/account", class: "button small", "data-key": "name" },
        h("span", { class: "own-name" }, member.name),
      ),
    );
  }
  return member;
}

/** The pages report a server that is away. The corner only keeps what it had. */
export const refreshCorner = async () =>
  (document.hidden && !expecting) || refreshMember().catch(() => null);

/** @param {HTMLElement} element */
export function showMember(element) {
  corner = element;
  mountCalls();
  window.addEventListener("issen:player", refreshCorner);
  window.addEventListener("issen:page", refreshCorner);
  document.addEventListener("visibilitychange", refreshCorner);
  const forever = new AbortController().signal;
  every(REFRESH_MS.idle, forever, async () => expecting || refreshCorner());
  every(REFRESH_MS.expecting, forever, async () => expecting && refreshCorner());
}
