// Becoming an account, signing in and out, and a player's say over their data.

import { get, post, request } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { navigate, show } from "../shell/router.js";
import { refreshPlayer } from "../shell/session.js";
import { button, dialog, download, field, toast } from "../shell/ui.js";
import { refreshMember } from "./member.js";
import { form, heading, linkButton } from "./parts.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Member, OwnGames } from "./types.js" */

const PASSWORD_HELP = "At least 8 characters.";

const nameInput = () =>
  h("input", { required: true, maxlength: 30, autocomplete: "username", autocapitalize: "none" });

/** @param {"new" | "current"} age */
function passwordInput(age) {
  return h("input", {
    type: "password",
    required: true,
    minlength: age === "new" && 8,
    autocomplete: `${age}-password`,
  });
}

/** @param {string} title @param {Child} lead @param {Child[]} body */
function card(title, lead, ...body) {
  return h(
    "section",
    { class: "card stack", "aria-label": title },
    h("h2", null, title),
    h("p", { class: "muted" }, lead),
    ...body,
  );
}

/** @param {string} greeting */
async function changed(greeting) {
  await refreshPlayer();
  toast(greeting, "good");
  await show();
}

/** @param {Member | null} guest */
function signUp(guest) {
  const [name, password] = [nameInput(), passwordInput("new")];
  async function create() {
    await post("/api/players", { name: name.value, password: password.value });
    await changed(`Welcome, ${name.value.trim()}.`);
  }
  return card(
    "Create an account",
    `${guest ? "You keep your games, Mina and collection. " : ""}Accounts are rated, earn more, and can play for stakes.`,
    form("Create account", create, field("Name", name), field("Password", password, PASSWORD_HELP)),
  );
}

/** @param {Member | null} guest */
function signIn(guest) {
  const [name, password] = [nameInput(), passwordInput("current")];
  async function enter() {
    await post("/api/session", { name: name.value, password: password.value });
    await changed("Welcome back.");
  }
  return card(
    "Sign in",
    guest
      ? `${guest.name}’s games, variants and notes move to your account. Their Mina and items do not.`
      : "If you forget your password, the host can reset it.",
    form("Sign in", enter, field("Name", name), field("Password", password)),
  );
}

function changePassword() {
  const [old, fresh] = [passwordInput("current"), passwordInput("new")];
  async function change() {
    await request("PUT", "/api/account/password", { old: old.value, new: fresh.value });
    await changed("Your password is changed.");
  }
  return card(
    "Password",
    "Changing it signs you out everywhere else.",
    form(
      "Change password",
      change,
      field("Current password", old),
      field("New password", fresh, PASSWORD_HELP),
    ),
  );
}

/** @param {Member} member */
async function askToDelete(member) {
  /** @type {OwnGames} */
  const { tables } = await get("/api/club/games");
  const password = passwordInput("current");
  async function erase() {
    await post("/api/account/deletion", member.guest ? {} : { password: password.value });
    await refreshPlayer();
    toast("Your data is deleted.");
    await navigate("/");
  }
  dialog(`Delete ${member.name}?`, [
    h(
      "p",
      null,
      "Your name, ratings, Mina, collection, variants, playtest notes and chat go for good. Your opponents keep the games, without your name.",
    ),
    h(
      "p",
      { class: tables.length > 0 && "error" },
      tables.length > 0 &&
        `You have ${tables.length} unfinished game${tables.length > 1 ? "s" : ""}. `,
      "Unfinished games are resigned, and any stake on them is paid to your opponent.",
    ),
    form("Delete for good", erase, !member.guest && field("Password", password)),
  ]);
}

/** @param {Member} member */
function ownData(member) {
  const save = async () =>
    download("issen-data.json", JSON.stringify(await get("/api/account/export"), null, 2));
  return card(
    "Your data",
    "Take a copy of what this server knows about you, or have it forgotten.",
    h(
      "div",
      { class: "row" },
      button("Export", save),
      button("Delete…", () => askToDelete(member)),
    ),
  );
}

async function signOut() {
  await request("DELETE", "/api/session");
  await changed("You are signed out.");
}

export async function accountPage() {
  const member = await refreshMember();
  const account = member && !member.guest;
  return h(
    "div",
    { class: "page narrow" },
    heading(
      member?.name ?? "Join the club",
      member?.guest ? "You are a guest, known only to this browser." : member?.title,
      member && [
        linkButton(`/players/${member.id}`, "Profile"),
        linkButton("/collection", "Collection"),
      ],
      account && button("Sign out", signOut),
    ),
    h(
      "div",
      { class: "halves" },
      account ? changePassword() : [signUp(member), signIn(member)],
      member && ownData(member),
    ),
  );
}
