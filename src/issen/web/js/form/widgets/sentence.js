// A model as sentences with menus in them, from the clauses in its schema. A clause that is left at
// its default is not shown, and is offered in a menu. Any other value is one labelled phrase.

import { h, stylesheet } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { button } from "../../shell/ui.js";
import { blankFor, cross, labelledBlank, reshape } from "../blanks.js";
import { hindranceTo, started } from "../choices.js";
import { menuButton } from "../menu.js";
import { blank, labelOf } from "../schema.js";
import { child } from "../slot.js";

/** @import { Control, Slot } from "../slot.js" */
/**
 * @typedef {object} Clause
 * @property {string} text With `{field}` for each blank.
 * @property {string[]} fields
 * @property {string} group
 * @property {string} [offer]
 * @property {Record<string, any>} [start]
 * @property {string[]} [resets]
 * @property {string[]} [unless] It is shown only while these fields are left alone.
 */

await stylesheet("/static/css/sentences.css");

/** @param {Slot} slot @param {string} key */
const usual = ({ schema, form }, key) => blank(schema.properties[key], form.root);

/** @param {Slot} slot @param {string} key */
const isSet = (slot, key) =>
  key in slot.value && JSON.stringify(slot.value[key]) !== JSON.stringify(usual(slot, key));

/** @param {Slot} slot @param {Clause} clause */
function isShown(slot, { fields, offer, unless }) {
  if (unless) return !unless.some((key) => isSet(slot, key));
  return !offer || fields.some((key) => isSet(slot, key));
}

/** What a clause needs of other fields is set only where they are left alone. @param {Slot} slot @param {Clause} clause */
const startOf = (slot, { start = {} }) =>
  Object.fromEntries(
    Object.entries(start)
      .filter(([key]) => !isSet(slot, key))
      .map(([key, value]) => [key, started(value, slot.schema.properties[key], slot.form)]),
  );

/** @param {Slot} slot @param {Clause} clause */
function add(slot, clause) {
  for (const key of clause.resets ?? []) slot.value[key] = usual(slot, key);
  Object.assign(slot.value, startOf(slot, clause));
  return reshape(slot, clause.fields[0]);
}

/** "1 turn", and "2 turns". @param {Slot} slot @param {string} key @param {string} words */
function agreeing({ form, value }, key, words) {
  const text = new Text();
  const agree = () => (text.data = words.replace("(s)", String(value[key]) === "1" ? "" : "s"));
  form.watch(agree);
  agree();
  return text;
}

/** @param {Slot} slot @param {Clause} clause @param {Control} control */
function drawn(slot, clause, control) {
  const { text, fields, offer, unless } = clause;
  const parts = text.split(/\{(\w+)\}/).map((part, index, all) => {
    if (index % 2 === 0) return part.includes("(s)") ? agreeing(slot, all[index - 1], part) : part;
    const schema = slot.schema.properties[part];
    const inner = child(slot, part, schema, labelOf(part, schema));
    return blankFor({ ...inner, inClause: true }, control);
  });
  function remove() {
    for (const key of fields) slot.value[key] = usual(slot, key);
    return reshape(slot);
  }
  /** @type {Clause | undefined} */
  const other =
    unless &&
    slot.schema["x-clauses"].find((/** @type {Clause} */ each) => each.fields.includes(unless[0]));
  const isLine = !slot.schema["x-more"];
  return h(
    isLine ? "li" : "span",
    {
      class: "clause",
      "data-path": parts.length === 1 && offer && [...slot.path, fields[0]].join("."),
    },
    parts,
    isLine && !text.endsWith("}") && ".",
    other &&
      button("Change", () => add(slot, other), {
        class: "quiet tiny extend",
        "aria-label": `Change: ${text}`,
      }),
    offer && cross(`“${offer}”`, remove),
    " ",
  );
}

/** @param {Slot} slot @param {Control} control */
export default function sentence(slot, control) {
  const { schema, label } = slot;
  if (!schema["x-clauses"]) return labelledBlank(slot, control);
  /** @type {Clause[]} */
  const clauses = schema["x-clauses"];
  const shown = clauses.filter((clause) => isShown(slot, clause));
  const parts = shown.map((clause) => drawn(slot, clause, control));
  const absent = clauses.filter((clause) => clause.offer && !shown.includes(clause));
  const offers = () => [
    ...absent.map((clause) => ({
      label: clause.offer ?? "",
      group: clause.group,
      hindrance: hindranceTo(() => startOf(slot, clause)),
      choose: () => add(slot, clause),
    })),
    ...(slot.offers ?? []),
  ];
  const more =
    (absent.length > 0 || !!slot.offers?.length) &&
    menuButton(schema["x-more"] || [icon("plus"), "Add a rule"], offers, {
      class: schema["x-more"] ? "quiet tiny extend" : "small",
      "aria-label": schema["x-more"]
        ? `${schema["x-more"]} (more of ${label})`
        : `Add a rule to ${label}`,
    });
  if (schema["x-more"])
    return h("span", { class: "subclause", role: "group", "aria-label": label }, parts, more);
  return h(
    "div",
    { class: "sentences whole", role: "group", "aria-label": label },
    slot.path.length === 1 && !slot.inClause && h("h3", null, label),
    h("ul", { class: "phrase" }, parts),
    more && h("div", null, more),
  );
}
