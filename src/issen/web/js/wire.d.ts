// What the server sends. docs/api.md defines each field.

import type { Cue, Layout, Scene } from "./scene.js";

type Json = Record<string, any>;
type Status = "waiting" | "playing" | "finished";

export interface Preset {
  id: string;
  name: string;
  notes: string;
  seat_names: string[];
  options?: Json;
}

export interface GameSummary {
  id: string;
  title: string;
  blurb: string;
  credit: string;
  minutes: number;
  seat_names: string[];
  files: string[];
  loadouts: boolean;
  presets: Preset[];
}

export interface GameInfo extends GameSummary {
  schema: Json;
  defaults: Json;
}
export interface Catalogue {
  games: GameSummary[];
  bots: string[];
  clocks: number[];
  compiled: boolean;
}

export interface Seat {
  name: string;
  kind: "player" | "bot" | "open";
  player: { id: string; name: string; guest: boolean } | null;
  bot: string | null;
  label: string | null;
  loadout: string[] | null;
  present: boolean;
  warnings: number;
  out: boolean;
  extra: Json;
}

export interface Entry {
  version: number;
  kind: "move" | "undo" | "timeout" | "resign" | "end";
  seat: number | null;
  turn: number;
  move?: string;
  undoes?: number;
  lines: string[];
  cues: Cue[];
}

export interface ChatMessage {
  number: number;
  seat: number;
  text: string;
  emote?: boolean;
}
export interface Result {
  winner: number | null;
  reason: string;
  cut_off: boolean;
  by: string;
  aborted: boolean;
}

export interface TableData {
  id: string;
  game: string;
  title: string;
  variant: string;
  status: Status;
  rated: boolean;
  practice: boolean;
  seats: Seat[];
  extra: Json;
  spectators: number;
  mine: number[];
  seat: number | null;
  host: boolean;
  actors: number[];
  turn: number;
  secrets: boolean;
  version: number;
  since: number;
  log: Entry[];
  view: Json;
  moves: string[];
  can: Record<"undo" | "hint" | "resign" | "draw" | "rematch" | "record", boolean>;
  clock: { seconds: number; allowed: number; left: (number | null)[] } | null;
  draw: { offer: number; seats: number[] } | null;
  rematch: { seats: number[]; table: string | null } | null;
  chat: ChatMessage[];
  result: Result | null;
  scene: Scene;
  layout?: Layout;
}

export interface TableSummary {
  id: string;
  game: string;
  title: string;
  variant: string;
  status: Status;
  rated: boolean;
  clock: number | null;
  players: (string | null)[];
  mine: number[];
  my_turn: boolean;
  turn: number;
  result: Result | null;
  active_at: number;
}

export interface Frame {
  version: number;
  view: Json;
  scene: Scene;
}
export interface Mistake {
  version: number;
  seat: number;
  move: string;
  better: string;
  loss: number;
}
export interface Review {
  chances: { version: number; chances: number[] }[];
  mistakes: Mistake[];
}

export interface NewTable {
  game: string;
  seats: string[];
  options?: Json;
  variant?: string;
  clock?: number | null;
  listed?: boolean;
  [field: string]: unknown;
}
