// Runs the coach in a worker, so that the page never freezes.

import { loadedWords } from "./words";

let worker: Worker | undefined;

/** Takes one question at a time. A failure may be the network's, so the next gets a new worker. */
export function askCoach(question: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const current = (worker ??= new Worker(new URL("../coach.worker.ts", import.meta.url), {
      type: "module",
    }));
    const fail = (cause: string): void => {
      current.terminate();
      worker = undefined;
      reject(new Error(cause));
    };
    current.onmessage = ({ data }: MessageEvent<string | { failure: "load" | "work" }>) => {
      if (typeof data === "string") resolve(data);
      else fail(data.failure === "load" ? NOT_LOADED : "the coach failed");
    };
    current.onerror = () => fail(NOT_LOADED);
    current.postMessage({ question, words: loadedWords() });
  });
}

const NOT_LOADED = "the coach could not be downloaded; check the connection and try again";
