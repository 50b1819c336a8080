import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { recall, remember } from "../shell/prefs.js";
import { button, messageOf, toast } from "../shell/ui.js";

/** @import { ChatMessage } from "../types.js" */
/** @import { LiveTable } from "./table.js" */

const LONGEST_LINE = 300;

export const chatMuted = () => recall("chat-muted", false);

/** The address of a table on this server becomes a link, and no other does. @param {string} text */
function withTableLinks(text) {
  const start = `${location.origin}/tables/`;
  return text
    .split(/( )/)
    .map((word) =>
      word.startsWith(start) && /^[\w-]+$/.test(word.slice(start.length))
        ? h("a", { href: word }, word)
        : word,
    );
}

/** @param {LiveTable} table */
export function chat(table) {
  const lines = h("div", { class: "scroll", role: "log", tabindex: 0, "aria-label": "Chat" });
  const input = h("input", {
    type: "text",
    maxlength: LONGEST_LINE,
    autocomplete: "off",
    "aria-label": "Message",
    placeholder: "Say something",
  });
  let sending = Promise.resolve();
  /** The box is free for the next line at once, and gets this one back if it is not sent. */
  const send = button("Send", () => {
    const text = input.value.trim();
    input.value = "";
    if (!text) return;
    sending = sending
      .then(() => table.feed.command("/chat", { text }))
      .catch((error) => {
        input.value = `${text} ${input.value}`.trim();
        toast(messageOf(error), "bad");
      });
  });
  input.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && !event.isComposing && send.click(),
  );
  const form = h("div", { class: "say" }, input, send);
  const mute = button([icon("mute"), "Mute"], toggle, { class: "quiet small" });
  const element = h(
    "section",
    { class: "card chat" },
    h("div", { class: "row spread" }, h("h2", { class: "eyebrow" }, "Chat"), mute),
    lines,
    form,
  );

  function toggle() {
    remember("chat-muted", !chatMuted());
    update();
  }

  /** @param {ChatMessage} message */
  function add({ seat, text, emote }) {
    const { label, name } = table.feed.latest.seats[seat];
    lines.append(
      h(
        "p",
        { class: `seat-${seat}` },
        h("b", null, label ?? name, ": "),
        emote ? h("i", null, text) : withTableLinks(text),
      ),
    );
    lines.scrollTop = lines.scrollHeight;
  }

  /** On a phone the chat is usually scrolled away. @param {ChatMessage} message */
  function hear(message) {
    add(message);
    update();
    const { seats, mine } = table.feed.latest;
    const { seat, text, emote } = message;
    const unseen = lines.getBoundingClientRect().bottom > innerHeight;
    if (unseen && !emote && !mine.includes(seat) && !chatMuted())
      toast(`${seats[seat].label ?? seats[seat].name}: ${text}`);
  }

  function update() {
    const { seats, mine } = table.data;
    const alone = !seats.some((seat, index) => seat.player && !mine.includes(index));
    // With nobody to talk to, it still keeps the emotes.
    element.hidden = alone && !lines.hasChildNodes();
    mute.ariaPressed = String(chatMuted());
    lines.hidden = chatMuted();
    form.hidden = alone || chatMuted() || mine.length === 0;
  }

  table.data.chat.forEach(add);
  return { element, update, chat: hear };
}
