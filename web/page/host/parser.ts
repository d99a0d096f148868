// The parser of rows, which the helper needs at every key and a game never does. It is in the
// coach's module, so the board does not wait for it.

import init, { parse, supplyWords } from "../../pkg/mastermind_web_coach";
import { loadedWords } from "./words";

let loading: Promise<void> | undefined;
let isLoaded = false;

/** Never rejects, since the helper can take rows from its fields without the parser. */
export function loadParser(): Promise<void> {
  return (loading ??= init().then(
    () => void (isLoaded = true),
    () => (loading = undefined),
  ));
}

export function hasParser(): boolean {
  return isLoaded;
}

export function parseIfLoaded(request: string): string | undefined {
  const words = loadedWords();
  if (isLoaded && words) supplyWords(words);
  if (isLoaded) return parse(request);
  void loadParser();
  return undefined;
}
