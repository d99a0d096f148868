import init, { call } from "../pkg/mastermind_web";

const ready = init();

self.onmessage = async ({ data }: MessageEvent<string>) => {
  try {
    await ready;
    self.postMessage(call(data));
  } catch (error) {
    self.postMessage(JSON.stringify({ error: `the coach failed (${String(error)})` }));
  }
};
