// Written by scripts/browser_types.py from /openapi.json. Do not edit it.

import type * as screen from "./scene.js";

export interface Adjustment {
  game: string;
  name?: string;
  notes?: string;
  options?: Record<string, any>;
  based_on?: string;
  settings: string[];
}

export interface Answer {
  revision: number;
  staked?: number | null;
  loadout?: Record<string, any> | null;
}

export interface AtSeat {
  seat?: number | null;
}

export interface Begun {
  game: string;
  name?: string;
  notes?: string;
  options?: Record<string, any>;
  based_on?: string;
  key: string;
}

export interface Branch {
  version: number;
  side: number;
  bot?: string;
  moves?: string[];
}

export interface Call {
  kind: "table" | "answer" | "rematch";
  id: string;
  game: string;
}

export interface Can {
  undo: boolean;
  hint: boolean;
  resign: boolean;
  draw: boolean;
  rematch: boolean;
  record: boolean;
}

export interface Catalogue {
  games: GameSummary[];
  bots: string[];
  clocks: number[];
  compiled: boolean;
}

export interface Chance {
  what: string;
  share: number;
  percent: string;
  fraction: string;
}

export interface Chances {
  version: number;
  chances: number[];
}

export interface Change {
  option: string;
  before: string;
  after: string;
  text: string;
}

export interface Changes {
  changes: Change[];
}

export interface Chat {
  seat?: number | null;
  text: string;
  emote?: boolean;
}

export interface ChatLine {
  number: number;
  seat: number;
  text: string;
  emote: boolean;
}

export interface CheckedDraft {
  game: string;
  name: string;
  notes: string;
  options: Record<string, any>;
  based_on: string;
  origin: string;
  changes: Change[];
  warnings: OptionWarning[];
  seat_names: string[];
  fingerprint: string;
  rules: string;
}

export interface Choices {
  variant?: string | null;
  options?: Record<string, any> | null;
}

export interface Clicks {
  seat?: number | null;
  clicks: string[];
}

export interface Clock {
  seconds: number;
  allowed: number;
  left: (number | null)[];
}

export interface Collection {
  copies: Copy[];
  staked: Copy[];
  ledger: LedgerLine[];
}

export interface Complaint {
  reason: string;
}

export interface Copied {
  id: string;
}

export interface Copy {
  key: string;
  game: string;
  id: string;
  name: string;
  kind: string;
  price: number;
  description: string;
  art: string;
  rarity: string;
  cap: number | null;
  stakeable: boolean;
  starter: boolean;
  copy: number;
  serial: number;
}

export interface Credentials {
  name: string;
  password: string;
}

export interface Deletion {
  password?: string;
}

export interface Dial {
  option: string;
  group: string;
  label: string;
  value: number;
  lowest: number;
  highest: number;
}

export interface Dials {
  dials: Dial[];
}

export interface Draft {
  game: string;
  name?: string;
  notes?: string;
  options?: Record<string, any>;
  based_on?: string;
}

export interface Draw {
  seat?: number | null;
  action?: "offer" | "accept" | "decline";
  offer?: number | null;
}

export interface DrawOffer {
  offer: number;
  seats: number[];
}

export interface Ending {
  by?: "rules" | "resignation" | "timeout" | "agreement" | "abandonment";
  winner?: number | null;
  reason?: string;
  cut_off?: boolean;
  out?: number[];
}

export interface EndingCount {
  reason: string;
  games: number;
}

export interface Entry {
  game: string;
  clock?: number;
  loadout?: Record<string, any> | null;
}

export interface Error {
  detail: string;
}

export interface Estimate {
  value: number;
  low: number;
  high: number;
  games: number;
}

export interface Explanation {
  reason: string;
}

export interface Face {
  name: string;
  group: string;
  picture: string;
  width: number;
  height: number;
}

export interface Faces {
  faces: Face[];
}

export interface Frame {
  version: number;
  view: Record<string, any>;
  scene: screen.Scene;
}

export interface FullPreset {
  id: string;
  title: string;
  name: string;
  notes: string;
  seat_names: string[];
  options: Record<string, any>;
}

export interface Gallery {
  games: GalleryEntry[];
  found: number;
}

export interface GalleryEntry {
  id: string;
  game: string;
  name: string;
  designer: string;
  blurb: string;
  cover: string | null;
  plays: number;
  origin: Origin | null;
}

export interface GameInfo {
  id: string;
  title: string;
  blurb: string;
  credit: string;
  minutes: number;
  shot_clock: number | null;
  seat_names: string[];
  files: string[];
  loadouts: boolean;
  own_games: OwnGame[];
  lessons: string[];
  presets: FullPreset[];
  schema: Record<string, any>;
  defaults: Record<string, any>;
}

export interface GameSummary {
  id: string;
  title: string;
  blurb: string;
  credit: string;
  minutes: number;
  shot_clock: number | null;
  seat_names: string[];
  files: string[];
  loadouts: boolean;
  own_games: OwnGame[];
  lessons: string[];
  presets: Preset[];
}

export interface GivenUp {
  table: string;
  company: "people" | "screen" | "bots";
  how: string;
  length: number | null;
  at: number;
}

export interface Hint {
  move: string;
  version: number;
}

export interface Join {
  seat?: number | null;
  loadout?: Record<string, any> | null;
}

export interface LabExample {
  name: string;
  title: string;
  text: string;
}

export interface LabRun {
  id: string;
  basis: string;
}

export interface LabVerdict {
  status: "good" | "problem" | "unsettled" | "note";
  headline: string;
  text: string;
  advice: string;
  setting?: string;
  goal?: string;
  play_on?: PlayOn | null;
}

export interface Leader {
  game: string;
  points: number;
  rank: string;
  wins: number;
  draws: number;
  losses: number;
  player: Person | Named;
}

export interface Leaderboard {
  game: string;
  leaders: Leader[];
}

export interface Leaderboards {
  ranks: Rank[];
  boards: Leaderboard[];
}

export interface LedgerLine {
  at: number;
  reason: string;
  gained: boolean;
  mina: number;
  item: string | null;
  table: string | null;
}

export interface Lesson {
  title: string;
  intro: string;
  why: string;
  steps: number;
  steps_done: number;
  goal: string | null;
  table: Table;
}

export interface Line {
  moves: string[];
  chance: number;
  lines: string[];
  then: string[];
  cues: screen.Cue[];
  marks: screen.Cue[];
}

export interface Link {
  version: number;
}

export interface ListedVariant {
  id: string;
  game: string;
  name: string;
  saved_at: number;
  version: number;
  shared: number;
}

export interface ListedVersion {
  number: number;
  label: string;
  summary: string;
  created_at: number;
}

export interface Listing {
  id: string;
  game: string;
  variant: string;
  clock: number | null;
  rated: boolean;
  practice: boolean;
  standard: boolean;
  playtest: boolean;
  bracket: string;
  seated: (Person | Named)[];
  open_seats: number;
  my_turn: boolean;
  active_at: number;
}

export interface Lobby {
  open: Listing[];
  live: Listing[];
  wagers: Wager[];
  queues: Pool[];
}

export interface LogEntry {
  version: number;
  kind: "move" | "undo" | "timeout" | "resign" | "end";
  seat: number | null;
  turn: number;
  move: string | null;
  lines: string[];
  cues: screen.Cue[];
  undoes?: number | null;
}

export interface Me {
  player: Player | null;
}

export interface Member {
  name: string;
  id: string;
  guest: boolean;
  title: string | null;
  mina: number;
  wearing: Record<string, string | null>;
  turns: number;
  calls: Call[];
  expecting: boolean;
}

export interface Membership {
  member: Member | null;
}

export interface Menu {
  key: string;
  label: string;
  choices: [string, string][];
  chosen: string;
}

export interface Milestone {
  revision: number;
  label?: string;
}

export interface Mistake {
  version: number;
  until: number;
  seat: number;
  move: string;
  better: string;
  loss: number;
  played: Line;
  instead: Line;
}

export interface Move {
  seat?: number | null;
  version: number;
  move?: string | null;
  moves?: string[] | null;
}

export interface MyTables {
  tables: Summary[];
}

export interface MyVariants {
  variants: ListedVariant[];
}

export interface Named {
  name: string;
}

export interface NamedChoices {
  variant?: string | null;
  options?: Record<string, any> | null;
  name?: string;
}

export interface NewListing {
  blurb?: string;
  cover?: string | null;
}

export interface NewPassword {
  old: string;
  new: string;
}

export interface NewPin {
  seat?: number | null;
  version: number;
  text: string;
}

export interface NewPlayer {
  name?: string | null;
  password?: string | null;
}

export interface NewPlaytest {
  seats: string[];
  version?: number | null;
  clock?: number | null;
  listed?: boolean;
}

export interface NewTable {
  variant?: string | null;
  options?: Record<string, any> | null;
  game: string;
  seats: string[];
  clock?: number | null;
  listed?: boolean;
  rated?: boolean;
  practice?: boolean;
  loadout?: Record<string, any> | null;
  loadouts?: (Record<string, any> | null)[] | null;
}

export interface Note {
  id: string;
  table: string;
  author: string;
  side: string;
  company: "people" | "screen" | "bots";
  text: string;
  pinned: boolean;
  at: number;
}

export interface Odds {
  menus: Menu[];
  summary: string;
  spreads?: Outcomes[];
  notes?: string[];
}

export interface OddsFound {
  rules: Record<string, Odds>;
}

export interface OddsWanted {
  options?: Record<string, any>;
  rules: Record<string, Record<string, string>>;
}

export interface Offer {
  game: string;
  kind: "mina" | "item" | "dispute";
  mina?: number;
  dispute?: string;
  staked?: number | null;
  loadout?: Record<string, any> | null;
  clock?: number;
  listed?: boolean;
}

export interface Opening {
  seat_names: string[];
  view: Record<string, any>;
  layout: screen.Layout;
  scene: screen.Scene;
}

export interface Opinion {
  fun?: number | null;
  clarity?: number | null;
  note?: string;
}

export interface OptionWarning {
  option: string;
  text: string;
}

export interface Origin {
  id: string | null;
  credit: string;
}

export interface Outcome {
  winner: number | null;
  reason: string;
  by?: "rules" | "resignation" | "timeout" | "agreement" | "abandonment";
  cut_off?: boolean;
  aborted?: boolean;
}

export interface Outcomes {
  title: string;
  chances: Chance[];
}

export interface OwnFeedback {
  fun: number | null;
  clarity: number | null;
  note: string;
  pins: Pin[];
}

export interface OwnGame {
  variant: string;
  title: string;
  blurb: string;
  credit: string;
  cover: string;
}

export interface OwnGames {
  tables: Listing[];
  rematches: Listing[];
  wagers: Wager[];
}

export interface PastGame {
  outcome: string;
  points_before: number | null;
  points_after: number | null;
  mina: number;
  note: string;
  table: string;
  game: string;
  at: number;
  reason: string;
  opponents: (Person | Named)[];
}

export interface Person {
  name: string;
  id: string;
  guest: boolean;
  title: string | null;
}

export interface Pin {
  id: string;
  text: string;
  seat: number;
  version: number;
}

export interface PlayOn {
  wishes: Wishes;
  enough: boolean;
  minutes: number;
}

export interface PlayedGame {
  table: string;
  company: "people" | "screen" | "bots";
  players: string[];
  winner: number | null;
  ending: string;
  length: number | null;
  minutes: number | null;
  at: number;
}

export interface Player {
  id: string;
  name: string;
  guest: boolean;
}

export interface Pool {
  game: string;
  clock: number;
  bracket: string;
  players: number;
}

export interface Preset {
  id: string;
  title: string;
  name: string;
  notes: string;
  seat_names: string[];
}

export interface PrintOrder {
  variant?: string | null;
  options?: Record<string, any> | null;
  name?: string;
  paper?: "a4" | "letter";
}

export interface PrintedSet {
  title: string;
  sheets: number;
  style: string;
  html: string;
}

export interface Profile {
  name: string;
  id: string;
  guest: boolean;
  title: string | null;
  standings: Standing[];
  showcase: Copy[];
  history: PastGame[];
  older: number | null;
}

export interface Purchase {
  item: string;
}

export interface Rank {
  name: string;
  points: number;
}

export interface Record {
  issen_record?: number;
  game: string;
  rules_version?: number;
  options: Record<string, any>;
  players: string[];
  ending?: Ending | null;
  moves: [number, string][];
}

export interface Rematch {
  seats: number[];
  table: string | null;
}

export interface Replay {
  table: Table;
  position: number;
  note: Note | null;
  withheld: boolean;
}

export interface Results {
  turn_name: string;
  versions: VersionResults[];
  cut_short: boolean;
}

export interface Retraction {
  seat?: number | null;
  version: number;
  move: string;
}

export interface Review {
  chances: Chances[];
  mistakes: Mistake[];
  luck: number[];
  rolls: Roll[];
  secrets: boolean;
}

export interface Revised {
  game: string;
  name?: string;
  notes?: string;
  options?: Record<string, any>;
  based_on?: string;
  revision: number;
}

export interface RevisionInput {
  revision: number;
}

export interface RevisionOutput {
  revision: number;
}

export interface Roll {
  version: number;
  until: number;
  luck: number[];
}

export interface Seat {
  name: string;
  kind: "player" | "bot" | "open";
  player: Player | null;
  bot: string | null;
  label: string | null;
  loadout: string[] | null;
  present: boolean;
  warnings: number;
  out: boolean;
  extra: Record<string, any>;
}

export interface SharedGame {
  id: string;
  game: string;
  name: string;
  designer: string;
  blurb: string;
  cover: string | null;
  plays: number;
  origin: Origin | null;
  listed: boolean;
  barred: boolean;
  version: number;
  seat_names: string[];
  credit: string;
  showcase: boolean;
  options: Record<string, any>;
  unused: string[];
}

export interface SharedVariant {
  game: string;
  name: string;
  notes: string;
  options: Record<string, any>;
  based_on: string;
  origin: string;
  changes: Change[];
  warnings: OptionWarning[];
  seat_names: string[];
  fingerprint: string;
  rules: string;
  id: string;
  revision: number;
  version: number;
  mine: boolean;
  runs: WorkshopRun[];
}

export interface Sheet {
  name: string;
  rows: SheetRow[];
}

export interface SheetRow {
  line: number;
  cells: string[];
}

export interface Side {
  name: string;
  id?: string | null;
  guest?: boolean;
  title?: string | null;
  loadout: string[];
  stake: Copy | null;
}

export interface Spread {
  median: number;
  least: number;
  most: number;
}

export interface Standing {
  game: string;
  points: number;
  rank: string;
  wins: number;
  draws: number;
  losses: number;
}

export interface Stars {
  mean: number;
  players: number;
}

export interface Stock {
  items: Ware[];
  welcome: number;
}

export interface Summary {
  id: string;
  game: string;
  title: string;
  variant: string;
  status: "waiting" | "playing" | "finished";
  rated: boolean;
  clock: number | null;
  players: (string | null)[];
  mine: number[];
  my_turn: boolean;
  turn: number;
  result: Outcome | null;
  active_at: number;
}

export interface Table {
  id: string;
  game: string;
  title: string;
  variant: string;
  changed?: boolean;
  status: "waiting" | "playing" | "finished";
  rated: boolean;
  practice: boolean;
  seats: Seat[];
  extra: Record<string, any>;
  spectators: number;
  mine: number[];
  seat: number | null;
  host: boolean;
  actors: number[];
  awaited: number[];
  turn: number;
  secrets: boolean;
  version: number;
  since: number;
  log: LogEntry[];
  view: Record<string, any>;
  moves: string[];
  can: Can;
  clock: Clock | null;
  draw: DrawOffer | null;
  rematch: Rematch | null;
  chat: ChatLine[];
  result: Outcome | null;
  scene?: screen.Scene | null;
  layout?: screen.Layout | null;
}

export interface TabletopPicture {
  name: string;
  width: number;
  height: number;
  svg: string;
  use: string;
}

export interface TabletopPictures {
  file: string;
  notes: string;
  pictures: TabletopPicture[];
}

export interface Ticket {
  game: string;
  clock: number;
  bracket: string;
  points: number;
  joined: number;
  waited: number;
  reach: number;
  bot: string | null;
  table: string | null;
}

export interface Totals {
  company: "people" | "screen" | "bots" | "lab";
  games: number;
  wins: number[];
  draws: number;
  shares: Estimate[];
  people_won?: Estimate | null;
  length: number | null;
  minutes?: Spread | null;
  endings: EndingCount[];
  fun?: Stars | null;
  clarity?: Stars | null;
}

export interface Tuning {
  ranges: string[];
  goals?: string[];
}

export interface Undo {
  seat?: number | null;
  version: number;
  count?: number;
}

export interface Usual {
  loadout: Record<string, any> | null;
}

export interface UsualLoadout {
  loadout: Record<string, any>;
  lines: string[];
  owned: string[];
}

export interface VersionResults {
  version: number;
  label: string;
  summary: string;
  shared: boolean;
  sides: string[];
  totals: Totals[];
  lab: LabRun | null;
  playing: number;
  given_up: GivenUp[];
  games: PlayedGame[];
  notes: Note[];
  notes_held: number;
}

export interface Wager {
  id: string;
  game: string;
  clock: number;
  kind: "mina" | "item" | "dispute";
  mina: number;
  dispute: string;
  status: "open" | "answered" | "playing" | "settled" | "withdrawn";
  revision: number;
  shortfall: string;
  host: Side;
  rival: Side | null;
  table: string | null;
}

export interface Ware {
  key: string;
  game: string;
  id: string;
  name: string;
  kind: string;
  price: number;
  description: string;
  art: string;
  rarity: string;
  cap: number | null;
  stakeable: boolean;
  starter: boolean;
  left: number | null;
  owned: boolean;
}

export interface Wearing {
  slot: "title" | "pieces" | "board";
  item: string | null;
}

export interface Welcome {
  token: string;
  id: string;
  name: string;
  guest: boolean;
}

export interface Wishes {
  deep?: boolean;
  games?: number | null;
  simulations?: number | null;
  seed?: number | null;
  tune?: Tuning | null;
}

export interface Work {
  game: string;
  name: string;
  notes: string;
  options: Record<string, any>;
  based_on: string;
  id: string;
  revision: number;
  fingerprint: string;
  rules: string;
  shared: number;
  versions: ListedVersion[];
  runs: WorkshopRun[];
}

export interface Workbook {
  sheets: Sheet[];
}

export interface WorkshopRun {
  id: string;
  variant: string;
  version: number;
  current: boolean;
  status: "queued" | "running" | "done" | "failed" | "cancelled";
  deep: boolean;
  tuning: boolean;
  created_at: number;
  ahead: number;
  stage: string;
  done: number;
  total: number;
  verdicts: LabVerdict[];
  examples: LabExample[];
  settings: string[];
  error: string;
}
