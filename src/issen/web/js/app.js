import { extensions } from "./extensions.js";
import { byId, fill, h, stylesheet } from "./shell/dom.js";
import { startRouter } from "./shell/router.js";

const links = [{ label: "Play", href: "/" }, ...extensions.flatMap((extension) => extension.nav ?? [])];
fill(byId("nav"), links.map(({ label, href }) => h("a", { href }, label)));
await Promise.all(extensions.flatMap((extension) => extension.styles ?? []).map(stylesheet));
for (const extension of extensions) extension.start?.(byId("account"));
startRouter([...extensions.flatMap((extension) => extension.routes)]);
