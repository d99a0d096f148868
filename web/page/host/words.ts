// The built-in word lists, which are fetched only once something names them.

import { needsWords, supplyWords } from "../../pkg/mastermind_web";

const LISTS = new URL("../../../src/rules/words/english-1.txt", import.meta.url);
export const NOTICE = new URL("../../../src/rules/words/SCOWL-NOTICE.txt", import.meta.url).href;

let words: string | undefined;

export function loadedWords(): string | undefined {
  return words;
}

/** Never rejects. Whatever needs the lists says that they are missing, and asks again later. */
export async function loadWords(): Promise<void> {
  try {
    const response = await fetch(LISTS);
    const text = await response.clone().text();
    if (!supplyWords(text)) return;
    words = text;
    // The service worker answers from any cache, and this one outlasts new builds.
    await (await caches.open("mastermind-words")).put(LISTS, response);
  } catch {
    // Offline, or on a page that may keep no cache.
  }
}

export function storageNeedsWords(): boolean {
  try {
    return words === undefined && Object.values<string>(localStorage).some(needsWords);
  } catch {
    return false;
  }
}
