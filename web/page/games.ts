// Starting games, and the links that name them.
//
// A game that a link can name has that link's query as its id, so opening the link again finds it.

import { ask, type Board, type Game } from "./engine";
import { loadGame, type StoredGame } from "./storage";

export function randomSeed(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}

function savedOrNew(id: string, game: Game): StoredGame {
  return loadGame(id) ?? { id, game };
}

export function seededGame(board: Board, limit: number | null, seed = randomSeed()): StoredGame {
  const game = ask("seeded", { board, seed, max_guesses: limit });
  const hasLink = board.is_preset && limit === board.max_guesses;
  return savedOrNew(hasLink ? `game=${board.game}&seed=${BigInt(seed)}` : seed, game);
}

export function dailyGame(board: Board, date = today()): StoredGame {
  const id = board.is_preset
    ? `game=${board.game}&daily=${date}`
    : `${date} ${JSON.stringify(board.rules)}`;
  return savedOrNew(id, ask("daily", { board, date }));
}

export function adversaryGame(board: Board, limit: number | null): StoredGame {
  return { id: randomSeed(), game: ask("adversary", { board, max_guesses: limit }) };
}

export function retriedGame(game: Game, rows: number): StoredGame {
  return {
    id: randomSeed(),
    game: ask("change", { saved: game.saved, change: { retry: rows }, now: Date.now() }),
  };
}

export function preset(name: string): Board {
  const presets = ask("presets", {});
  const found = presets.find((board) => board.game === name);
  if (found) return found;
  throw new Error(`the games are ${presets.map((board) => board.game).join(", ")}`);
}

/** The game that an address names, if it names one. Throws if it is mangled. */
export function linkedGame(query: URLSearchParams): StoredGame | undefined {
  const [name, seed, date] = [query.get("game"), query.get("seed"), query.get("daily")];
  if (name === null && seed === null && date === null) return undefined;
  if (seed !== null && date !== null) throw new Error("it has both a seed and a day");
  const board = preset(name ?? "classic");
  return date === null
    ? seededGame(board, board.max_guesses, seed ?? undefined)
    : dailyGame(board, date || today());
}

/** Where others can play the same secret. */
export function linkTo(id: string): string | undefined {
  return id.startsWith("game=") ? `${location.origin}${location.pathname}?${id}` : undefined;
}

function today(): string {
  const now = new Date();
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}
