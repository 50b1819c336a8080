// Written by scripts/browser_types.py from core/screen/scene.py. Do not edit it.

export interface Cell {
  id: string;
  x: number;
  y: number;
  name: string;
  kind?: string;
  art?: string;
  details?: string;
  terrain?: string;
  glyph?: string;
}

export interface Link {
  a: string;
  b: string;
  kind?: string;
}

export interface Layout {
  kind: "grid" | "map" | "cards";
  width: number;
  height: number;
  cells: Cell[];
  hexes?: "rows" | "columns";
  links?: Link[];
  pictures?: Record<string, string>;
  turned_for?: number[];
  extra?: Record<string, any>;
}

export interface Badge {
  text: string;
  name: string;
  art?: string;
  kind?: string;
}

export interface Piece {
  at: string;
  seat: number | null;
  name: string;
  kind: string;
  art?: string;
  counter?: boolean;
  glyph?: string;
  health?: [number, number];
  facing?: "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";
  badges?: Badge[];
  spent?: boolean;
  details?: string;
  group?: string;
  extra?: Record<string, any>;
}

export interface Mark {
  at: string;
  kind: string;
  text?: string;
  name?: string;
}

export interface TrayItem {
  id: string;
  name: string;
  seat?: number;
  art?: string;
  note?: string;
  details?: string;
  blocked?: string;
}

export interface Tray {
  title: string;
  items: TrayItem[];
}

export interface Panel {
  title: string;
  rows: [string, string][];
  seat?: number;
}

export interface Action {
  moves: string[];
  clicks: string[];
  label: string;
  kind?: string;
  preview?: string;
  marks?: Mark[];
  group?: string;
  blocked?: string;
  confirm?: boolean;
}

export interface Retraction {
  at: string;
  move: string;
  label: string;
  holds?: string;
}

export interface Score {
  what: string;
  by_seat: number[];
}

export interface Ending {
  why: string;
  why_for_me: string;
  score: Score | null;
}

export interface Scene {
  prompt: string;
  pieces: Piece[];
  actions: Action[];
  retractions?: Retraction[];
  marks?: Mark[];
  trays?: Tray[];
  panels?: Panel[];
  selected?: string;
  tip?: string;
  ending?: Ending;
  extra?: Record<string, any>;
}

export interface Cue {
  kind: string;
  at?: string;
  to?: string;
  text?: string;
  seat?: number;
  sides?: number;
  face?: number;
  good?: boolean;
  handful?: string;
  extra?: Record<string, any>;
}

export interface Narration {
  lines: string[];
  cues: Cue[];
  reveals?: boolean;
}
