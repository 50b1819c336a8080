// The dialog that takes a sheet, shows what it would change, and then changes it.

import { post } from "../../shell/api.js";
import { fill, h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { button, dialog, field, fileButton, messageOf, select } from "../../shell/ui.js";
import { effectList } from "../removal.js";
import { layoutOf, newColumn } from "./layout.js";
import { planOf } from "./plan.js";

/** @import { Workbook } from "../../openapi.js" */
/** @import { Table } from "../table.js" */
/** @import { Layout, Target } from "./layout.js" */
/** @import { Change, Plan } from "./plan.js" */

const MOST_BYTES = 5_000_000;
const TYPING_MS = 300;
const LONGEST_SHOWN = 60;
const MOST_PROBLEMS = 30;

/** @param {string} text */
const shown = (text) =>
  /^[[{]/.test(text) && text.length > LONGEST_SHOWN ? "details" : text || "nothing";

/** @param {Change} change */
const changeOf = ({ label, from, to }) =>
  h(
    "span",
    null,
    h("span", { class: "muted" }, `${label} `),
    from && [h("del", null, shown(from)), " → "],
    h("ins", null, shown(to)),
  );

/** @param {Plan} plan @param {boolean} replaces */
function preview({ rows, unchanged, absent, effects, problems, obstacles }, replaces) {
  const added = rows.filter(({ isNew }) => isNew).length;
  const removed = replaces ? absent : [];
  const counts = Object.entries({
    new: added,
    changed: rows.length - added,
    removed: removed.length,
    unchanged,
  }).flatMap(([word, count]) => (count > 0 ? `${count} ${word}` : []));
  /** @param {string} tag @param {string} name @param {Change[]} changes */
  const line = (tag, name, changes) =>
    h(
      "li",
      null,
      h("span", { class: ["tag", `row-${tag.toLowerCase()}`] }, tag),
      h("b", null, name),
      changes.map(changeOf),
    );
  const more = problems.length - MOST_PROBLEMS;
  return [
    h("h3", { role: "status" }, counts.join(", ") || "No rows were found"),
    ...obstacles.map((obstacle) => h("p", { class: "error" }, obstacle)),
    problems.length > 0 &&
      h(
        "div",
        { class: "sheet-problems" },
        effectList([...problems.slice(0, MOST_PROBLEMS), ...(more > 0 ? [`And ${more} more.`] : [])]),
      ),
    h(
      "ul",
      { class: "sheet-changes" },
      rows.map(({ name, isNew, changes }) => line(isNew ? "New" : "Changed", name, changes)),
      removed.map((name) => line("Removed", name, [])),
    ),
    effects.length > 0 && effectList(effects),
  ];
}

/** A menu for each of the sheet's columns. @param {Table} table @param {Layout} layout @param {() => void} changed */
function columnMenus(table, { headings, targets, rows }, changed) {
  const idOf = (/** @type {Target} */ target) =>
    !target ? "" : target === "name" ? target : target.path.join(".");
  const columns = table.columns();
  return headings.map((heading, at) => {
    const example = rows.find(({ cells }) => cells[at])?.cells[at];
    if (!heading && !example) return null;
    const own = newColumn(table, heading);
    const isNew = own && !columns.some((column) => idOf(column) === idOf(own));
    /** @type {[Target, string][]} */
    const choices = [
      [null, "Leave out"],
      ["name", "Name"],
    ];
    for (const column of columns) choices.push([column, column.label]);
    if (isNew) choices.push([own, `New: ${own.label}`]);
    const menu = select(
      choices.map(([target, label]) => [idOf(target), label]),
      idOf(targets[at]),
      { "data-key": `column ${at}`, class: !targets[at] && "left-out" },
    );
    menu.addEventListener("change", () => {
      const taken = targets.findIndex((target) => idOf(target) === menu.value);
      if (taken >= 0) targets[taken] = null;
      targets[at] = choices[menu.selectedIndex][0];
      changed();
    });
    return field(heading || `“${example}”…`, menu);
  });
}

/**
 * Resolves to whether it changed the table's options. The caller then redraws.
 * @param {Table} table @param {string} label @param {string} [pasted]
 * @returns {Promise<boolean>}
 */
export function importSheet(table, label, pasted = "") {
  const example = ["Name", ...table.columnsInView().map((column) => column.label)].join(", ");
  const box = h("textarea", { rows: 4, wrap: "off", spellcheck: "false", placeholder: example }, pasted);
  const problem = h("p", { class: "error", role: "alert" });
  const [source, menus, result] = [1, 2, 3].map(() => h("div", { class: "stack slot" }));
  const replace = h("input", { type: "checkbox", onchange: show });
  const replaceWords = h("span");
  const replacing = h("label", { class: "check", hidden: true }, replace, replaceWords);
  const apply = button("Make these changes", () => element.close("yes"), {
    class: "primary",
    disabled: true,
  });
  /** @type {Layout | null} */
  let layout = null;
  let [readings, timer] = [0, 0];

  function show() {
    const plan = layout && planOf(table, layout, replace.checked);
    const absent = table.fixed ? 0 : (plan?.absent.length ?? 0);
    replacing.hidden = absent === 0 && !replace.checked;
    replaceWords.textContent = `Remove the ${absent === 1 ? "row" : `${absent} rows`} that the sheet does not have`;
    fill(
      menus,
      layout && h("h3", null, "Columns"),
      layout && h("div", { class: "sheet-columns" }, columnMenus(table, layout, show)),
    );
    fill(result, plan && preview(plan, replace.checked));
    apply.disabled =
      !plan ||
      plan.obstacles.length > 0 ||
      JSON.stringify(plan.values) === JSON.stringify(table.draft.values);
  }

  function forget() {
    clearTimeout(timer);
    layout = null;
    problem.textContent = "";
    fill(source);
    show();
    return ++readings;
  }

  /** @param {Blob} file @param {string} [name] */
  async function take(file, name) {
    const mine = forget();
    if (file.size === 0 && !name) return;
    try {
      if (file.size > MOST_BYTES) throw new Error("A sheet has at most 5 MB");
      /** @type {Workbook} */
      const { sheets } = await post("/api/sheets", file.slice(0, file.size, "application/octet-stream"));
      if (mine !== readings) return;
      const layouts = sheets.map((sheet) => layoutOf(table, sheet));
      const fit = (/** @type {number} */ at) =>
        layouts[at].recognised + Number(sheets[at].name.toLowerCase() === label.toLowerCase());
      const [best] = [...sheets.keys()].sort((a, b) => fit(b) - fit(a));
      const menu = select(
        sheets.map((sheet, at) => [String(at), sheet.name]),
        String(best),
        { onchange: () => ((layout = layouts[menu.selectedIndex]), show()) },
      );
      fill(source, name && h("p", { class: "muted" }, name), sheets.length > 1 && field("Sheet", menu));
      layout = layouts[best];
      show();
    } catch (error) {
      if (mine === readings) problem.textContent = messageOf(error).replace(/\.?$/, ".");
    }
  }

  /** @param {File} file */
  function takeFile(file) {
    box.value = "";
    return take(file, file.name);
  }
  const takeText = () => take(new Blob([box.value]));
  box.addEventListener("input", () => {
    forget();
    timer = window.setTimeout(takeText, TYPING_MS);
  });
  const element = dialog(
    `${label} from a sheet`,
    [
      field("Paste the cells, with their headings", box),
      fileButton([icon("upload"), "Choose a CSV or XLSX file"], takeFile, {
        accept: ".csv,.tsv,.txt,.xlsx,.xlsm",
      }),
      problem,
      source,
      menus,
      replacing,
      result,
      h("div", { class: "row sheet-answers" }, apply, button("Cancel", () => element.close())),
    ],
    { wide: true },
  );
  element.classList.add("sheet-import");
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    takeFile(file);
  });
  box.focus();
  if (pasted) takeText();
  return new Promise((resolve) =>
    element.addEventListener("close", () => {
      // Worked out afresh, since another tab's edits may have come in behind the preview.
      const values = element.returnValue === "yes" && layout && planOf(table, layout, replace.checked).values;
      forget();
      if (values) Object.assign(table.draft.values, values);
      resolve(Boolean(values));
    }),
  );
}
