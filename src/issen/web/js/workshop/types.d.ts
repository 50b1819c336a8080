export interface Change {
  option: string;
  before: string;
  after: string;
}

export interface Draft {
  game: string;
  name: string;
  notes: string;
  options: Record<string, any>;
}

export interface Verdict {
  status: "good" | "problem" | "unsettled" | "note";
  headline: string;
  text: string;
  advice: string;
}

export interface Run {
  id: string;
  status: "queued" | "running" | "done" | "failed" | "cancelled";
  deep: boolean;
  stage: string;
  done: number;
  total: number;
  ahead: number;
  created_at: number;
  /** Whether the variant is still saved as it was tested. */
  current: boolean;
  verdicts: Verdict[];
  error: string;
}

export interface Saved extends Draft {
  id: string;
  revision: number;
  mine: boolean;
  changes: Change[];
  runs: Run[];
}

export interface Listed {
  id: string;
  game: string;
  name: string;
  saved_at: number;
}
