// Above its rulebook, a table says where its rules differ from the standard game's.

import { get, post } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { API, changeList, draftOf } from "./parts.js";

/** @import { Table } from "../types.js" */

const MOST_SHOWN_AT_ONCE = 8;

/** @param {Table} table */
export async function houseRules({ game, data }) {
  const { options } = await get(`/api/tables/${data.id}/options`);
  if (JSON.stringify(options) === JSON.stringify(game.defaults)) return null;
  const draft = draftOf({ game: game.id, name: "", notes: "", options });
  const { changes } = await post(`${API}/check`, draft);
  if (changes.length === 0) return null;
  return h(
    "details",
    { class: "section workshop", open: changes.length <= MOST_SHOWN_AT_ONCE },
    h("summary", null, h("b", null, "How this table differs from the standard game")),
    h("div", null, changeList(changes)),
  );
}
