import type { WorkshopRun, LabVerdict, SharedVariant } from "../openapi.js";

export type { Change, CheckedDraft, Dial, ListedVariant, Wishes, Work } from "../openapi.js";
export type Run = WorkshopRun;
export type Verdict = LabVerdict;
export type Saved = SharedVariant;

export interface Draft {
  game: string;
  name: string;
  notes: string;
  options: Record<string, any>;
  /** Credit to the game that it is a copy of. */
  based_on?: string;
}

/** What the editor offers its panels. */
export interface Desk {
  draft(): Draft;
  /** Makes the draft a version, which only its owner sees. If it has a mistake, this leads there and throws. */
  keep(label?: string): Promise<import("../openapi.js").Work>;
  /** Makes other options the next version, after keeping what they replace. False if called off. */
  replace(options: Record<string, any>, label: string): Promise<boolean>;
  /** Makes the link show a version, or else the draft. */
  share(version?: number): Promise<import("../openapi.js").Work>;
  /** Asks the server for the versions and runs again. */
  refresh(): Promise<unknown>;
}
