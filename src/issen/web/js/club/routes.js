// The club, as a part of the site.

import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { accountPage } from "./account.js";
import { collectionPage } from "./collection.js";
import { beforeJoin, tableFields } from "./loadout.js";
import { lobbyPage, minePage } from "./lobby.js";
import { showMember } from "./member.js";
import { linkButton } from "./parts.js";
import { profilePage, ranksPage } from "./profile.js";
import { queuePage } from "./queue.js";
import { storePage } from "./store.js";
import { mountPanel } from "./table.js";
import { offerPage, wagerPage } from "./wagers.js";

/** @type {import("../types.js").Extension} */
export default {
  routes: [
    { path: "/lobby", title: "Lobby", page: lobbyPage },
    { path: "/mine", title: "My games", page: minePage },
    { path: "/queue/:game", page: queuePage },
    { path: "/wagers/new/:game", title: "Offer a stake", page: offerPage },
    { path: "/wagers/:id", page: wagerPage },
    { path: "/store", title: "Store", page: storePage },
    { path: "/store/:game", title: "Store", page: storePage },
    { path: "/collection", title: "Collection", page: collectionPage },
    { path: "/ranks", title: "Ranks", page: ranksPage },
    { path: "/ranks/:game", title: "Ranks", page: ranksPage },
    { path: "/players/:id", page: profilePage },
    { path: "/account", title: "Account", page: accountPage },
  ],
  nav: [
    { label: "Lobby", href: "/lobby" },
    { label: "My games", href: "/mine" },
    { label: "Ranks", href: "/ranks" },
    { label: "Store", href: "/store" },
  ],
  styles: ["/static/css/club.css"],
  start: showMember,
  ways: (game) =>
    h(
      "div",
      { class: "next" },
      linkButton(`/queue/${game.id}`, [icon("chart"), "Rated queue"]),
      game.seat_names.length === 2 &&
        linkButton(`/wagers/new/${game.id}`, [icon("flag"), "Play for a stake"]),
    ),
  tableFields,
  beforeJoin,
  mount: mountPanel,
};
