// What the club's routes send.

export interface Person {
  id: string;
  name: string;
  guest: boolean;
  title: string | null;
}
export interface Member extends Person {
  mina: number;
  wearing: Record<string, string | null>;
  turns: number;
}
export interface Standing {
  game: string;
  points: number;
  rank: string;
  wins: number;
  draws: number;
  losses: number;
}

export interface Item {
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
}
export interface Ware extends Item {
  left: number | null;
  owned: boolean;
}
export interface Copy extends Item {
  copy: number;
  serial: number;
}

export interface Side extends Person {
  loadout: string[];
  stake: Copy | null;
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
  host: Side;
  rival: Side | null;
  table: string | null;
}

export interface Ticket {
  game: string;
  clock: number;
  bracket: string;
  points: number;
  waited: number;
  reach: number;
  bot: string | null;
  table: string | null;
}

export interface Earnings {
  outcome: string;
  points_before: number | null;
  points_after: number | null;
  mina: number;
  note: string;
}
export interface PastGame extends Earnings {
  table: string;
  game: string;
  at: number;
  reason: string;
  opponents: (Person | { name: string })[];
}
