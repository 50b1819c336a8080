// The workshop's pages. Each loads only when it is visited.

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
      page: async ({ params, signal }) =>
        (await import("./editor.js")).newPage(params.game, signal),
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
  ],
  beforeRules: async (table) => (await import("./house-rules.js")).houseRules(table),
  nav: [{ label: "Workshop", href: "/workshop" }],
  styles: ["/static/css/workshop.css"],
};
