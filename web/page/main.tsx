// Starts the page.

import { render } from "preact";
import { Engine } from "./engine";
import { dropDoubleTaps } from "./host/double-taps";
import { watchForUpdates } from "./updates";
import { App } from "./views/app";

const root = document.getElementById("page") as HTMLElement;
let hasUpdate = false;

/** A module with one function, which returns a vector of zeros. */
const SIMD_PROBE = [
  [0, 97, 115, 109, 1, 0, 0, 0],
  [1, 5, 1, 96, 0, 1, 123],
  [3, 2, 1, 0],
  [10, 8, 1, 6, 0, 65, 0, 253, 15, 11],
].flat();

function Failure(): preact.JSX.Element {
  const isCapable = "WebAssembly" in window && WebAssembly.validate(new Uint8Array(SIMD_PROBE));
  return (
    <main class="loading">
      <p>
        {isCapable
          ? "The game could not be downloaded. Check the connection."
          : "The game needs a newer browser, with WebAssembly SIMD."}
      </p>
      {isCapable && <button onClick={() => location.reload()}>Try again</button>}
    </main>
  );
}

function show(content: preact.JSX.Element): void {
  document.getElementById("loading")?.remove();
  render(content, root);
}

dropDoubleTaps();
// A tablet may have a keyboard. Keys typed into a field may come from one on the screen.
addEventListener("keydown", ({ target }) => {
  const isField = target instanceof Element && target.matches("input, textarea");
  if (!isField) document.documentElement.classList.add("has-keyboard");
});
Engine.start((view, engine) =>
  show(<App view={view} engine={engine} hasUpdate={hasUpdate} />),
).then(
  (engine) =>
    watchForUpdates(() => {
      hasUpdate = true;
      engine.update();
    }),
  () => show(<Failure />),
);
