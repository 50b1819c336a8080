import club from "./club/routes.js";
import { extensions } from "./extensions.js";
import { homePage } from "./home/page.js";
import { rulebookPage } from "./home/rulebook.js";
import { newTablePage } from "./home/setup.js";
import { lessonPage } from "./lessons/page.js";
import playtests from "./playtests/routes.js";
import print from "./print/routes.js";
import { byId, fill, h, stylesheet } from "./shell/dom.js";
import { keepFocus } from "./shell/focus.js";
import { startRouter } from "./shell/router.js";
import { followOtherTabs } from "./shell/session.js";
import { tablePage } from "./table/page.js";
import workshop from "./workshop/routes.js";

extensions.push(club, playtests, print, workshop);
followOtherTabs();
keepFocus();
const links = [
  { label: "Play", href: "/" },
  ...extensions.flatMap((extension) => extension.nav ?? []),
];
fill(
  byId("nav"),
  links.map(({ label, href }) => h("a", { href }, label)),
);
await Promise.all(extensions.flatMap((extension) => extension.styles ?? []).map(stylesheet));
for (const extension of extensions) extension.start?.(byId("account"));
startRouter([
  { path: "/", page: homePage },
  { path: "/new/:game", title: "New game", page: newTablePage },
  { path: "/rules/:game", title: "Rules", page: rulebookPage },
  { path: "/learn/:game/:number", title: "Lesson", page: lessonPage },
  { path: "/tables/:id", page: tablePage },
  ...extensions.flatMap((extension) => extension.routes),
]);
