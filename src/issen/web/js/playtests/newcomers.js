// The figurines, units and the like that a variant adds, or gives another picture.

import { resolve, valuesOf } from "../form/schema.js";
import { artUrl } from "../shell/games.js";

/** @import { GameInfo } from "../types.js" */

/**
 * `src` is null where `picture` is an emoji.
 * @param {GameInfo} game @param {Record<string, any>} options
 * @returns {{ name: string, picture: string, src: string | null }[]}
 */
export function newcomers({ id, schema, defaults }, options) {
  return Object.entries(schema.properties ?? {}).flatMap(([table, property]) => {
    const entry = valuesOf(resolve(property, schema));
    if (!entry) return [];
    const fields = Object.entries(resolve(entry, schema).properties ?? {});
    const [field] = fields.find(([, each]) => resolve(each, schema).format === "picture") ?? [];
    if (!field) return [];
    return Object.entries(options[table] ?? {})
      .filter(([key, row]) => row[field] && row[field] !== defaults[table]?.[key]?.[field])
      .map(([key, { name, [field]: picture }]) => ({
        name: name || key,
        picture,
        src: /^data:|\.\w+$/.test(picture) ? artUrl(id, picture) : null,
      }));
  });
}
