import { get, post } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { ensurePlayer } from "../shell/session.js";
import { button, confirm, toast } from "../shell/ui.js";
import { picture, shelves, shopName, tile } from "./items.js";
import { refreshMember } from "./member.js";
import { heading, learnGames, linkButton, mina } from "./parts.js";

/** @import { Route } from "../types.js" */
/** @import { Ware } from "./types.js" */

/** @type {Route["page"]} */
export async function storePage({ params }) {
  const page = h("div", { class: "page" });
  const shop = params.game ?? "club";

  /** @param {Ware} ware */
  async function buy(ware) {
    const terms = h(
      "div",
      { class: "stack ware" },
      picture(ware),
      h("p", null, "It costs ", mina(ware.price), "."),
    );
    if (!(await confirm(`Buy ${ware.name}?`, terms, "Buy"))) return;
    await ensurePlayer();
    await post("/api/store/purchases", { item: ware.key }).finally(draw);
    toast(`${ware.name} is yours${ware.game === "club" ? ", and in use" : ""}.`, "good");
  }

  /** @param {Ware} ware @param {number} purse */
  function offer(ware, purse) {
    const stock =
      ware.left !== null &&
      h("span", { class: "tag" }, ware.left ? `${ware.left} of ${ware.cap} left` : "Sold out");
    if (ware.owned) return tile(ware, stock, h("span", { class: "tag gold" }, "Yours"));
    const short = ware.price - purse;
    const props = {
      class: ["small", short <= 0 && "primary"],
      disabled: short > 0 || ware.left === 0,
      title: short > 0 && `You need ${short} more Mina`,
      "aria-label": `Buy ${ware.name}`,
      "data-key": ware.key,
    };
    return tile(
      ware,
      mina(ware.price),
      stock,
      button("Buy", () => buy(ware), props),
    );
  }

  async function draw() {
    const [member, stock] = await Promise.all([refreshMember(), get("/api/store"), learnGames()]);
    /** @type {Ware[]} */
    const wares = stock.items;
    const tabs = [...new Map(wares.map((ware) => [ware.game, shopName(ware)]))].map(
      ([game, name]) =>
        h(
          "a",
          {
            href: game === "club" ? "/store" : `/store/${game}`,
            "aria-current": game === shop ? "page" : null,
          },
          name,
        ),
    );
    fill(
      page,
      heading(
        "Store",
        `Everyone starts with ${stock.welcome} Mina, and games earn more. It is never bought or cashed for money.`,
        linkButton("/collection", "My collection"),
      ),
      h("nav", { class: "shop-tabs", "aria-label": "Shops" }, tabs),
      shelves(
        wares.filter((ware) => ware.game === shop),
        (ware) => offer(ware, member?.mina ?? stock.welcome),
      ),
    );
  }

  await draw();
  return page;
}
