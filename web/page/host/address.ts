// The address and the tab's history.

import type { Link, Section, WindowView } from "../../pkg/mastermind_web";

export interface Place {
  link: Link;
  section: Section;
  /** The game that this tab last showed at this address. */
  game: string | null;
}

/** What the tab showed at one entry of its history. */
interface Shown {
  game: string | null;
  riddle: string | null;
}

/** Earlier releases kept the game alone. */
function shownHere(): Shown {
  const state = history.state as Shown | string | null;
  return typeof state === "object" && state !== null ? state : { game: state, riddle: null };
}

export function currentPlace(): Place {
  const query = new URLSearchParams(location.search);
  return {
    link: {
      game: query.get("game"),
      seed: query.get("seed"),
      daily: query.get("daily"),
      challenge: linkedToken() ?? query.get("challenge"),
    },
    section:
      (["helper", "riddles", "record"] as const).find((name) => location.hash === `#${name}`) ??
      "play",
    game: shownHere().game,
  };
}

/** The last riddle that was on the screen. */
let lastRiddle: string | null = null;

/** If the player `moves` to another game or riddle, the one before stays for Back to return to. */
export function showAddress({ query, game, screen }: WindowView, moves: boolean): void {
  const search = query && `?${query}`;
  const own = linkedToken() === null ? location.hash : "";
  const hash = screen.section === currentPlace().section ? own : `#${screen.section}`;
  const isElsewhere = search !== location.search || hash !== location.hash;
  const address = location.pathname + search + hash;

  const before = shownHere();
  const open =
    screen.section === "riddles" && !screen.open_riddle.is_pending && screen.open_riddle.sheet;
  const riddle = open ? open.text : before.riddle;
  const isNewRiddle =
    riddle !== before.riddle && before.riddle !== null && before.riddle === lastRiddle;
  if (open) lastRiddle = open.text;

  const isNewGame = game !== before.game;
  if (isNewRiddle || (moves && (isElsewhere || isNewGame)))
    history.pushState({ game, riddle }, "", address);
  else if (isElsewhere || isNewGame || riddle !== before.riddle)
    history.replaceState({ game, riddle }, "", address);
}

/** The token is removed from the address once its game is open. */
function linkedToken(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("challenge");
}

/** The riddle in the address, which is removed once it is open, or else the one that was shown here. */
export function linkedRiddle(): string | null {
  const shown = currentPlace().section === "riddles" ? shownHere().riddle : null;
  return new URLSearchParams(location.search).get("riddle") ?? shown;
}

export function linkToRiddle(text: string): string {
  return linkTo(`?${new URLSearchParams({ riddle: text }).toString()}#riddles`);
}

/** The page's own address with a query or a fragment. */
export function linkTo(rest: string): string {
  return location.origin + location.pathname + rest;
}
