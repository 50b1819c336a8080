// What the server sends, under the client's names. docs/api.md defines each field.

import type * as api from "./openapi.js";
import type { Scene } from "./scene.js";

export type {
  Catalogue,
  ChatLine as ChatMessage,
  Frame,
  GameInfo,
  GameSummary,
  LogEntry as Entry,
  Mistake,
  NewTable,
  Outcome as Result,
  Player,
  Preset,
  Review,
  Seat,
  Summary as TableSummary,
} from "./openapi.js";

/** The client always asks for the scene. */
export interface TableData extends api.Table {
  scene: Scene;
}
