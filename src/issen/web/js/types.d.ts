// How boards, games and pages plug into the client. docs/screens.md is the guide.

import type { Action, Cue, Layout, Mark, Piece, Scene } from "./scene.js";
import type { ChatMessage, GameInfo, NewTable, TableData } from "./wire.js";

export type * from "./scene.js";
export type * from "./wire.js";

/**
 * The table, as a board, a game's screen.js or an extension sees it. The fields are always
 * current.
 */
export interface Table {
  readonly game: GameInfo;
  readonly layout: Layout;
  readonly scene: Scene;
  /** The server's last word: `view`, `seats`, `status`, `result` and the rest. */
  readonly data: TableData;
  /** Whose eyes the scene is drawn for. Null for a spectator. */
  readonly seat: number | null;
  /** Whether the board is to be drawn upside down. */
  readonly turned: boolean;
  /** What can be done now: the scene's actions, or none while a move is sent or animated. */
  readonly actions: Action[];
  /** The places clicked so far towards an action. */
  readonly selection: string[];
  /** What the bot advised, until the next move. */
  readonly hinted: Action | null;
  /** The scene's marks, and those of the action that is being previewed. */
  readonly marks: Mark[];
  /** Has the classes `table` and `game-ID`. */
  readonly root: HTMLElement;
  /**
   * Containers to append to, which the table never redraws: around the board, in the side
   * column, and under the title.
   */
  readonly slots: { above: HTMLElement; below: HTMLElement; side: HTMLElement; tools: HTMLElement };
  /** Aborted when the player leaves the page. */
  readonly signal: AbortSignal;
  /** The address of a picture. */
  art(file: string): string;
  /** The standard element for a piece, after the game's `piece` hook. It fills a square parent. */
  drawPiece(piece: Piece): HTMLElement;
  /**
   * A place in words, for its `aria-label`: its name, pieces and marks, and what a click would do.
   */
  describe(place: string): string;
  /** As if the player had clicked there. */
  click(place: string): void;
  /** Shows an action's preview and marks. Null stops. */
  preview(action: Action | null): void;
  /** Plays moves, all or none. A refusal is shown to the player, and resolves to false. */
  play(moves: string[]): Promise<boolean>;
  /** Sends a line of chat that is marked as an emote. */
  emote(text: string): Promise<void>;
  /** Shows a line by the prompt, such as why something cannot be done. */
  notify(text: string): void;
}

/**
 * Draws the places. The table handles every `[data-place]` element's clicks, drags and highlights.
 */
export interface Board {
  element: HTMLElement;
  /**
   * Called whenever the scene, the selection or the preview changes. Keep place elements between
   * calls.
   */
  draw(): void;
  /** What a cue or a drag moves. By default, the last `.piece` inside the place's element. */
  piece?(place: string): Element | null;
  /** Brings a place into view before a cue plays there. */
  reveal?(place: string): void;
}

/** What a cue may do. Every wait ends at once when the player skips, or prefers reduced motion. */
export interface Stage {
  table: Table;
  place(id: string): Element | null;
  piece(id: string): Element | null;
  /** Plays a Web Animation. Its last frame holds until the next scene is drawn. */
  animate(element: Element, frames: Keyframe[], ms: number): Promise<void>;
  wait(ms: number): Promise<void>;
  /** Floats text up from a place. */
  float(place: string, text: string, good?: boolean): Promise<void>;
  /** Plays a cue in the standard way. */
  standard(cue: Cue): Promise<void>;
  /** Rolls dice together. */
  roll(dice: Cue[]): Promise<void>;
}

export interface Editor {
  element: HTMLElement;
  /** May throw an Error, whose message is shown. */
  value(): Record<string, any>;
}

export interface Mounted {
  /** Called after every draw. */
  update?(): void;
  /** Called for each new line of chat, unless the chat is muted. */
  chat?(message: ChatMessage): void;
}

/** The default export of a game's web/screen.js. */
export interface GameScreen {
  /** Replaces the board. */
  board?(table: Table): Board;
  /** Changes the standard element of a piece, or returns another with the class `piece`. */
  piece?(piece: Piece, element: HTMLElement, table: Table): HTMLElement | void;
  /** Called once, when the board is in `table.root`. */
  mount?(table: Table): Mounted | void;
  /** Plays cues by kind, in place of the standard way. */
  cues?: Record<string, (cue: Cue, stage: Stage) => Promise<unknown>>;
  /** Plays a handful of dice, in place of `stage.roll`. */
  dice?(dice: Cue[], stage: Stage): Promise<unknown>;
  /** True for a button that the game draws itself. */
  drawsAction?(action: Action): boolean;
  /** Parts of the scene that the game draws itself. */
  draws?: ("panels" | "trays")[];
  /**
   * An editor for the options in `fields`, shown above the form for the rest. Its value holds
   * those fields.
   */
  setup?: {
    fields: string[];
    editor(context: { game: GameInfo; options: Record<string, any> }): Editor;
  };
  /**
   * An editor for what one seat brings. `owned` lists item ids, or is null when everything is
   * lent.
   */
  loadout?(context: {
    game: GameInfo;
    owned: string[] | null;
    value: Record<string, any> | null;
  }): Editor | Promise<Editor>;
}

export interface Route {
  /** Such as `/players/:name`. */
  path: string;
  title?: string;
  /** `signal` is aborted when the player leaves. What the page throws is shown in its place. */
  page(context: {
    params: Record<string, string>;
    query: URLSearchParams;
    signal: AbortSignal;
  }): Node | Promise<Node>;
}

/** A part of the site, listed in extensions.js. */
export interface Extension {
  routes: Route[];
  nav?: { label: string; href: string }[];
  styles?: string[];
  /** Called once, with the masthead's corner. */
  start?(account: HTMLElement): void;
  /** More ways to play, for a game's start dialog. */
  ways?(game: GameInfo): Node | null;
  /**
   * More fields for the new-table form. Its value is merged into the request, and `update` is told
   * of the seats. What `draft` returns is handed back when the player returns to the form.
   */
  tableFields?(
    game: GameInfo,
    draft?: any,
  ): Promise<(Editor & { update?(request: NewTable): void; draft?(): unknown }) | null>;
  /** The body of a request to join, or null if the player thinks better of it. */
  beforeJoin?(table: Table): Promise<Record<string, any> | null>;
  /** What to say above the rulebook at a table. */
  beforeRules?(table: Table): Promise<Node | null>;
  /** Called once at each table, as a game's `mount` is. */
  mount?(table: Table): Mounted | void;
}
