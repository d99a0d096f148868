// Asks the library in a worker, so that the page never freezes.

import { decode, encode, type Questions } from "./engine";

let worker: Worker | undefined;
/** The worker answers in order. */
const waiting: ((answer: string) => void)[] = [];

function startWorker(): Worker {
  const started = new Worker(new URL("./thinker.worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data }: MessageEvent<string>) => waiting.shift()?.(data);
  started.onerror = () => {
    started.terminate();
    worker = undefined;
    const failure = JSON.stringify({ error: "the coach could not be started" });
    for (const resolve of waiting.splice(0)) resolve(failure);
  };
  return started;
}

export async function think<Q extends keyof Questions>(
  question: Q,
  input: Questions[Q][0],
): Promise<Questions[Q][1]> {
  const answer = new Promise<string>((resolve) => waiting.push(resolve));
  (worker ??= startWorker()).postMessage(encode(question, input));
  return decode<Q>(await answer);
}
