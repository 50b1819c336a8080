// The rulebook, as a table opens it.

import { extensions } from "../extensions.js";
import { rulebookAtTable, showRulebook } from "../home/rulebook.js";
import { get } from "../shell/api.js";
import { dialog } from "../shell/ui.js";

/** @param {import("../types.js").Table} table */
export async function openRulebook(table) {
  const { game, data } = table;
  // A lesson has no stored table to ask about.
  const options = data.id ? (await get(`/api/tables/${data.id}/options`)).options : game.defaults;
  // The kit's games have no standard to differ from.
  if (data.id && game.own_games.length > 0) return showRulebook(game, options);
  const notes = data.id ? extensions.map((extension) => extension.beforeRules?.(table)) : [];
  const book = rulebookAtTable(game, options, !data.clock);
  dialog("Rules", await Promise.all([...notes, book]), { wide: true });
}
