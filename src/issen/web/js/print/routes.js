// The print page, which loads only when it is visited.

/** @type {import("../types.js").Extension} */
export default {
  routes: [
    {
      path: "/print/:game",
      title: "Print and play",
      page: async (request) => (await import("./page.js")).printPage(request),
    },
  ],
  styles: ["/static/css/print.css"],
};
