// Reads the JSON Schema that pydantic writes.

/** @typedef {Record<string, any>} Schema */

/**
 * Follows a reference, keeping what the field says for itself.
 * @param {Schema} schema @param {Schema} root
 * @returns {Schema}
 */
export function resolve(schema, root) {
  const { $ref, ...own } = schema;
  if (!$ref) return own;
  // A model's title is its class's name, which means nothing to a player.
  const { title: _, ...model } = root.$defs[$ref.split("/").pop()];
  return { ...model, ...own };
}

/**
 * The schema without its `null` choice, or null if it has none.
 * @param {Schema} schema
 * @returns {Schema | null}
 */
export function withoutNull({ anyOf, default: _, ...rest }) {
  /** @type {Schema[]} */
  const kinds = anyOf?.filter((/** @type {Schema} */ kind) => kind.type !== "null") ?? [];
  if (!anyOf || kinds.length === anyOf.length) return null;
  return { ...(kinds.length === 1 ? kinds[0] : { anyOf: kinds }), ...rest };
}

/**
 * The schema of a dictionary's values, or undefined if this is none.
 * @param {Schema} schema
 * @returns {Schema | undefined}
 */
export function valuesOf({ type, properties, additionalProperties, patternProperties }) {
  if (type !== "object" || properties) return undefined;
  const values = Object.values(patternProperties ?? {})[0] ?? additionalProperties;
  return typeof values === "object" ? values : {};
}

/**
 * A value to begin with.
 * @param {Schema} given
 * @param {Schema} root
 * @returns {any}
 */
export function blank(given, root) {
  const schema = resolve(given, root);
  if ("default" in schema) return structuredClone(schema.default);
  if ("const" in schema) return schema.const;
  if (schema.enum) return schema.enum[0];
  if (schema.anyOf) return withoutNull(schema) ? null : blank(schema.anyOf[0], root);
  switch (schema.type) {
    case "object":
      return Object.fromEntries(
        (schema.required ?? []).map((/** @type {string} */ key) => [
          key,
          blank(schema.properties[key], root),
        ]),
      );
    case "array":
      return (schema.prefixItems ?? Array(schema.minItems ?? 0).fill(schema.items)).map(
        (/** @type {Schema} */ item) => blank(item, root),
      );
    case "integer":
    case "number":
      return Math.min(Math.max(schema.minimum ?? 0, 0), schema.maximum ?? Infinity);
    case "boolean":
      return false;
    default:
      return "";
  }
}

/**
 * `point_cap` as "Point cap".
 * @param {unknown} key
 */
export function inWords(key) {
  const words = String(key).replaceAll(/[_-]/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * A field's label. Pydantic's own titles Capitalise Every Word.
 * @param {string} key
 * @param {Schema} schema
 */
export function labelOf(key, { title }) {
  return title && title.toLowerCase() !== inWords(key).toLowerCase() ? title : inWords(key);
}

/**
 * A name as one word, for what is its own key. `inWords` undoes it.
 * @param {string} name
 */
export const asWord = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[\s\0-/:-@[-`{-\x7f]+/g, "-")
    .replaceAll(/^-|-$/g, "");
