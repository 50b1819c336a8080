// What the server sends. docs/api.md defines each field.

export interface GameInfo { id: string; title: string; files: string[]; [field: string]: any }
export interface TableData { id: string; version: number; [field: string]: any }
export interface ChatMessage { seat: number | null; name: string; text: string; emote?: boolean }
export interface NewTable { game: string; options: Record<string, any>; seats: string[]; [field: string]: any }
