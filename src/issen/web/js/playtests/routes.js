// Playtests and the gallery, as a part of the site. Each page loads only when it is visited.

import { mountPanel } from "./panel.js";

/** @type {import("../types.js").Extension} */
export default {
  routes: [
    {
      path: "/gallery",
      title: "Gallery",
      page: async (context) => (await import("./gallery.js")).galleryPage(context),
    },
    {
      path: "/variants/:id/playtests",
      title: "Playtests",
      page: async (context) => (await import("./results.js")).resultsPage(context),
    },
    {
      path: "/playtests/:table",
      title: "Playtest",
      page: async (context) => (await import("./replay.js")).replayPage(context),
    },
  ],
  nav: [{ label: "Gallery", href: "/gallery" }],
  styles: ["/static/css/playtests.css"],
  mount: mountPanel,
};
