// At a playtest's table: what the designer will see, notes pinned to positions, and ratings.

import { get, post, request } from "../shell/api.js";
import { fill, h, refill, uniqueId } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { button, dialog, field, messageOf, toast } from "../shell/ui.js";
import { API, disclosure } from "./parts.js";

/** @import { OwnFeedback, Pin } from "../openapi.js" */
/** @import { Extension, Table } from "../types.js" */

const LONGEST_NOTE = 1000;
const STARS = [1, 2, 3, 4, 5];

/** A box whose text outlasts a closed dialog or a reload, until it is sent. @param {string} key */
function noteBox(key, sent = "") {
  const box = h("textarea", { rows: 3, maxlength: LONGEST_NOTE });
  /** @template T @param {(storage: Storage) => T} use */
  function stored(use) {
    try {
      return use(sessionStorage);
    } catch {
      return null; // the browser may forbid storage
    }
  }
  box.value = stored((storage) => storage.getItem(key)) ?? sent;
  box.addEventListener("input", () => stored((storage) => storage.setItem(key, box.value)));
  return { box, forget: () => stored((storage) => storage.removeItem(key)) };
}

/** @param {string} question @param {[string, string]} ends @param {number | null} given */
function scale(question, [low, high], given) {
  const name = uniqueId();
  const words = ["", `, ${low}`, "", "", "", `, ${high}`];
  const radios = STARS.map((stars) =>
    h("input", { type: "radio", name, checked: stars === given, "aria-label": stars + words[stars] }),
  );
  const element = h(
    "fieldset",
    { class: "segments" },
    h("legend", null, question),
    h("div", null, radios.map((radio, at) => h("label", null, radio, h("span", null, STARS[at])))),
    h("p", { class: "row spread muted small", "aria-hidden": true }, h("small", null, low), h("small", null, high)),
  );
  return { element, value: () => STARS[radios.findIndex((radio) => radio.checked)] ?? null };
}

/** @param {string} address @param {OwnFeedback} before */
function opinionForm(address, before) {
  const fun = scale("Was it fun?", ["Dull", "Great fun"], before.fun);
  const clarity = scale("Were the rules clear?", ["Baffling", "Very clear"], before.clarity);
  const { box, forget } = noteBox(`${address}/feedback`, before.note);
  const thanks = h("p", { class: "small sent", role: "status" });
  const SENT = "Sent. Thank you!";
  let said = Boolean(before.fun || before.clarity || before.note);
  if (said && box.value === before.note) thanks.textContent = SENT;

  async function send() {
    const opinion = { fun: fun.value(), clarity: clarity.value(), note: box.value.trim() };
    if (!said && !Object.values(opinion).some(Boolean))
      throw new Error("Choose a rating, or write a note.");
    await request("PUT", `${address}/feedback`, opinion);
    forget();
    [said, thanks.textContent] = [true, SENT];
  }
  return h(
    "div",
    { class: "stack", oninput: () => (thanks.textContent = "") },
    fun.element,
    clarity.element,
    field("A note for the designer", box),
    h("div", { class: "row" }, button("Send to the designer", send, { class: "gold" }), thanks),
  );
}

/**
 * The position is the one on the board now, however long the note takes to write.
 * @param {Table} table @param {string} address @param {(answer: OwnFeedback) => void} done
 */
function askForPin({ data: { version, clock, status }, seat }, address, done) {
  const { box, forget } = noteBox(`${address}/notes`);
  Object.assign(box, { autofocus: true, placeholder: "This rule confused me…" });
  async function pin() {
    if (!box.value.trim()) throw new Error("Write something first.");
    done(await post(`${address}/notes`, { text: box.value, version, seat }));
    forget();
    opened.close();
    toast("Your note is pinned to this position.");
  }
  const running = clock && status === "playing" ? " The clock keeps running." : "";
  const opened = dialog("Pin a note here", [
    field("Your note", box, `The designer will read it beside this position.${running}`),
    button("Pin the note", pin, { class: "primary" }),
  ]);
}

/** @type {NonNullable<Extension["mount"]>} */
export function mountPanel(table) {
  const about = table.data.extra.playtest;
  if (!about) return;
  const address = `${API}/tables/${table.data.id}`;
  const [told, opinion] = [h("div"), h("div")];
  const pins = h("ul", { class: "pins" });
  const pin = button([icon("pin"), "Pin a note"], () => askForPin(table, address, showPins), {
    class: "small",
  });
  const heading = h(
    "h2",
    { class: "eyebrow" },
    h("a", { href: `/variants/${about.variant}` }, `Playtest of version ${about.version}`),
  );
  table.slots.tools.append(pin);
  table.slots.side.prepend(
    h("section", { class: "card playtest", "aria-label": "Playtest" }, heading, pins, opinion, told),
  );

  /** @param {Pin} each */
  function pinned({ id, text }) {
    const remove = async () => showPins(await request("DELETE", `${address}/notes/${id}`));
    const cross = button(icon("close"), remove, {
      class: "quiet small",
      "aria-label": `Remove your note: ${text}`,
    });
    return h("li", null, h("span", { title: text }, text), cross);
  }

  /** @param {OwnFeedback} own */
  const showPins = (own) => fill(pins, own.pins.map(pinned));

  /** @param {boolean} over */
  async function recall(over) {
    try {
      const own = await get(`${address}/feedback`);
      showPins(own);
      if (over) fill(opinion, opinionForm(address, own));
    } catch (error) {
      const again = button("Try again", () => recall(over), { class: "small" });
      if (over) fill(opinion, h("p", { class: "row error" }, messageOf(error), again));
    }
  }

  let stage = "";

  function update() {
    const { status, mine, seats } = table.data;
    const begun = mine.length > 0 && seats.every(({ kind }) => kind !== "open");
    pin.hidden = !begun;
    refill(told, [status, begun], () => {
      const words = h("p", { class: "muted small" }, disclosure(about.designer));
      if (status === "waiting") return words;
      return begun && h("details", null, h("summary", { class: "muted small" }, "The designer sees this game"), words);
    });
    if (begun && stage !== status) recall(status === "finished");
    stage = status;
  }
  return { update };
}
