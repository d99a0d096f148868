import init, { answer, supplyWords } from "../pkg/mastermind_web_coach";

self.onmessage = async ({ data }: MessageEvent<{ question: string; words?: string }>) => {
  let failure = "load";
  try {
    await init();
    failure = "work";
    if (data.words) supplyWords(data.words);
    self.postMessage(answer(data.question));
  } catch {
    self.postMessage({ failure });
  }
};
