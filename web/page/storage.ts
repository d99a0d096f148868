// What survives a reload. docs/formats.md describes the keys.
//
// Whatever cannot be read is reported and never overwritten. Whatever cannot be written is kept in
// memory, so that play goes on.

import { notify } from "./dom";
import { ask, messageOf, type BoardKey, type Game } from "./engine";

const GAME_PREFIX = "mastermind.game.";
const PAGE_KEY = "mastermind.page";
const FORMAT = "mastermind-page";
const VERSION = 1;

export interface PageState {
  /** The id of the game on the board. */
  current?: string;
  helper?: { board: BoardKey; rows: string };
}

export interface StoredGame {
  id: string;
  game: Game;
}

const unsaved = new Map<string, string>();
const unreadable = new Set<string>();

function attempt<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch {
    notify(
      "This browser is not letting the page save. You can play, but a reload will lose your game.",
    );
    return undefined;
  }
}

function read(key: string): string | undefined {
  return unsaved.get(key) ?? attempt((storage) => storage.getItem(key)) ?? undefined;
}

function write(key: string, value: string): void {
  unsaved.set(key, value);
  if (unreadable.has(key)) return;
  attempt((storage) => {
    storage.setItem(key, value);
    unsaved.delete(key);
  });
}

export function loadGame(id: string): StoredGame | undefined {
  const saved = read(GAME_PREFIX + id);
  try {
    return saved === undefined ? undefined : { id, game: ask("open", { saved }) };
  } catch (error) {
    unreadable.add(GAME_PREFIX + id);
    notify(`A saved game could not be opened and was left as it is: ${messageOf(error)}.`);
    return undefined;
  }
}

export function saveGame({ id, game }: StoredGame): void {
  write(GAME_PREFIX + id, game.saved);
}

/** A game in which nothing happened is not worth keeping. */
export function forgetIfUnplayed(id: string): void {
  const game = loadGame(id)?.game;
  if (game?.rows.length === 0) {
    unsaved.delete(GAME_PREFIX + id);
    if (!unreadable.has(GAME_PREFIX + id))
      attempt((storage) => storage.removeItem(GAME_PREFIX + id));
  }
}

/** The latest comes first. */
export function allGames(): StoredGame[] {
  const keys = new Set([...(attempt((storage) => Object.keys(storage)) ?? []), ...unsaved.keys()]);
  return [...keys]
    .filter((key) => key.startsWith(GAME_PREFIX))
    .flatMap((key) => loadGame(key.slice(GAME_PREFIX.length)) ?? [])
    .sort((a, b) => b.game.played_at - a.game.played_at);
}

/** Calls back with the id of a game that another tab has changed. */
export function onChangeElsewhere(listener: (id: string) => void): void {
  window.addEventListener("storage", ({ key }) => {
    if (key?.startsWith(GAME_PREFIX)) listener(key.slice(GAME_PREFIX.length));
  });
}

export function loadPage(): PageState {
  const text = read(PAGE_KEY);
  if (text === undefined) return {};
  let stored: (PageState & { format?: unknown; version?: unknown }) | null = null;
  try {
    stored = JSON.parse(text) as PageState;
  } catch {
    // Reported below, with every other kind of damage.
  }
  if (stored?.format === FORMAT && stored.version === VERSION) return stored;
  if (stored?.format === FORMAT && Number(stored.version) > VERSION) {
    unreadable.add(PAGE_KEY);
    notify("A later version of this page saved its state here. That was left as it is.");
  } else {
    setPageAside();
  }
  return {};
}

/** Keeps a copy of damaged state, and starts afresh. */
export function setPageAside(): void {
  write(`${PAGE_KEY}.damaged.${Date.now()}`, read(PAGE_KEY) ?? "");
  write(PAGE_KEY, JSON.stringify({ format: FORMAT, version: VERSION }));
  notify("The page's saved state was damaged and has been set aside. Your games are not affected.");
}

export function savePage(change: PageState): void {
  write(PAGE_KEY, JSON.stringify({ format: FORMAT, version: VERSION, ...loadPage(), ...change }));
}
