import { svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  bot: "M5 9h14v10H5zM12 9V5M9 13v2M15 13v2M2 13v2M22 13v2",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
  chat: "M4 5h16v11H10l-5 4v-4H4z",
  check: "M5 13l4 4L19 7",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  draw: "M5 9h14M5 15h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 100 6 3 3 0 000-6z",
  first: "M6 5v14M18 5l-7 7 7 7",
  flag: "M5 21V4h14l-3 4.500 3 4.500H5",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  last: "M18 5v14M6 5l7 7-7 7",
  link: "M10 14l4-4M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1",
  more: "M4 7h16M4 12h16M4 17h16",
  mute: "M4 10v4h3l5 4V6l-5 4zM16 10l5 4M21 10l-5 4",
  next: "M9 5l7 7-7 7",
  people: "M9 5a3 3 0 100 6 3 3 0 000-6zM3 20c0-7 12-7 12 0M16 5c4 1 4 5 0 6M18 15c2 1 3 3 3 5",
  pin: "M12 21c-9-9-8-17 0-17s9 8 0 17zM12 8a2 2 0 100 4 2 2 0 000-4z",
  plus: "M12 5v14M5 12h14",
  printer: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  redo: "M15 14l5-5-5-5M20 9H10a6 6 0 000 12h3",
  rematch: "M20 12a8 8 0 11-3-6.200M18 2v5h-5",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9c2 2 2 4 0 6M19 6c3 4 3 8 0 12",
  swords: "M4 4l13 13M14 20l6-6M18 18l3 3M20 4L7 17M4 14l6 6M6 18l-3 3",
  undo: "M9 4L4 9l5 5M4 9h10a6 6 0 010 12h-3",
  up: "M5 15l7-7 7 7",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 4L2 20h20zM12 10v4M12 17v.5",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}
