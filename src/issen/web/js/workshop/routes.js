// The workshop's pages. Each loads only when it is visited.

import { offerWayBack, replayPage } from "./trial.js";

/** @type {import("../types.js").Extension} */
export default {
  routes: [
    {
      path: "/workshop",
      title: "Workshop",
      page: async () => (await import("./lobby.js")).lobbyPage(),
    },
    {
      path: "/workshop/new/:game",
      title: "Workshop",
      page: async ({ params, query, signal }) =>
        (await import("./editor.js")).newPage(params.game, query.get("from"), signal),
    },
    {
      path: "/workshop/:id",
      title: "Workshop",
      page: async ({ params, signal }) => (await import("./editor.js")).editPage(params.id, signal),
    },
    {
      path: "/variants/:id",
      title: "Variant",
      page: async ({ params, signal }) => (await import("./shared.js")).sharedPage(params.id, signal),
    },
    {
      path: "/reports/:run/games/:name",
      title: "Replay",
      page: ({ params }) => replayPage(params.run, params.name),
    },
  ],
  mount: offerWayBack,
  beforeRules: async (table) => (await import("./house-rules.js")).houseRules(table),
  nav: [{ label: "Workshop", href: "/workshop" }],
  styles: ["/static/css/workshop.css"],
};
