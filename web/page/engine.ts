// The typed door to the Rust library. Every rule, score and sentence comes through here.

import init, { call } from "../pkg/mastermind_web";

export interface Rules {
  pegs: number;
  symbols: string;
  distinct: boolean;
  free_guesses: boolean;
}

/** All that the library needs to know a board again. */
export interface BoardKey {
  game: string;
  rules: Rules;
}

export interface Board extends BoardKey {
  title: string;
  description: string;
  is_preset: boolean;
  max_guesses: number | null;
  codes: number;
  /** A colour is a fill and an ink. */
  symbols: { text: string; color: [string, string] | null }[];
  legend: [Count, Count];
}

interface Count {
  name: string;
  marks: string;
  meaning: string;
}

export interface Row {
  /** As the library reads it back. */
  text: string;
  guess: string;
  symbols: number[];
  key_pegs: string;
  /** In the order of the board's legend. */
  numbers: [number, number];
  words: [string, string];
}

export interface Game {
  saved: string;
  board: Board;
  title: string;
  rows: Row[];
  max_guesses: number | null;
  adversary: boolean;
  played_at: number;
  ending: { won: boolean; secret: number[]; verdict: string; share: string } | null;
}

export interface Hint {
  remaining: number;
  count: string;
  guess: string;
  candidates: string[];
  places: string[][];
  solved: boolean;
  reason: string;
}

export interface DeadEnd {
  dead_row: number;
  reason: string;
  repairs_complete: boolean;
  repairs: { row: number; exact: number; misplaced: number; description: string }[];
}

export interface Turn {
  guess: string;
  before: number;
  after: number;
  cost: number;
  luck: number;
  proven: boolean;
  comment: string;
}

export interface Review {
  proven: boolean;
  summary: string;
  rows: Turn[];
}

export interface Tally {
  title: string;
  played: number;
  won: number;
  streak: number;
  longest_streak: number;
  average: number | null;
  distribution: number[];
  par: number | null;
  par_proven: boolean;
}

export type Change = { guess: number[] } | { retry: number } | "hinted" | "give_up";

interface Position {
  board: BoardKey;
  rows: string;
}

/** For each question, what it takes and what it gives. */
export interface Questions {
  presets: [Record<string, never>, Board[]];
  custom: [Rules & { colors: number }, Board];
  board: [BoardKey, Board];
  seeded: [{ board: BoardKey; seed: string; max_guesses: number | null }, Game];
  daily: [{ board: BoardKey; date: string }, Game];
  adversary: [{ board: BoardKey; max_guesses: number | null }, Game];
  open: [{ saved: string }, Game];
  change: [{ saved: string; change: Change; now: number }, Game];
  symbols: [{ board: BoardKey; text: string }, number[]];
  row: [{ board: BoardKey; text: string }, Row];
  history: [{ board: BoardKey; text: string }, { rows: Row[]; notices: string[] }];
  remaining: [Position, string];
  hint: [Position, Hint | DeadEnd];
  review: [Position, Review | DeadEnd];
  stats: [{ saved: string[] }, { played: number; won: number; games: Tally[] }];
}

export async function loadEngine(): Promise<void> {
  await init();
}

export function encode<Q extends keyof Questions>(question: Q, input: Questions[Q][0]): string {
  // Half a surrogate pair has no UTF-8, so it becomes the character that says so.
  return JSON.stringify({ [question]: input }, (_, value: unknown) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
  );
}

/** Throws the library's message if the answer is an error. */
export function decode<Q extends keyof Questions>(answer: string): Questions[Q][1] {
  const parsed = JSON.parse(answer) as { ok: Questions[Q][1] } | { error: string };
  if ("error" in parsed) throw new Error(parsed.error);
  return parsed.ok;
}

/** For questions that take no time. Others go to `think`. */
export function ask<Q extends keyof Questions>(
  question: Q,
  input: Questions[Q][0],
): Questions[Q][1] {
  return decode<Q>(call(encode(question, input)));
}

export function position(board: Board, rows: Row[]): Position {
  return {
    board: { game: board.game, rules: board.rules },
    rows: rows.map((row) => row.text).join("\n"),
  };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
