// The keyboard on the board.

import type { JSX } from "preact";
import type { Action, BoardView, SetupView } from "../../pkg/mastermind_web";

const KEYS: Record<string, Action | undefined> = {
  Backspace: "erase",
  Delete: "erase",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "next_symbol",
  ArrowDown: "previous_symbol",
  Escape: "cancel",
  "?": "hint",
  "-": "start_marking",
  "=": "fill",
};

/** The game takes its keys wherever the focus is, but leaves a control its own Enter and Space. */
export function actionFor(event: KeyboardEvent, board: BoardView): Action | undefined {
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
  if (board.ending || isShortcut) return undefined;
  const target = event.target instanceof Element ? event.target : undefined;
  const control = target?.closest("button, a, summary");
  const isFullAndOnPegs = control?.closest(".palette, .board") && !board.draft.pegs.includes(null);
  if (event.key === "Enter") return !control || isFullAndOnPegs ? "guess" : undefined;
  if (event.key === " ") return control || target?.closest("input") ? undefined : "space";
  const isNamedKey = /^[A-Z]\w+$/.test(event.key);
  return KEYS[event.key] ?? (isNamedKey ? undefined : { type: event.key });
}

/** The style sheet shows it only to someone with a keyboard. */
export function Keys({ setup }: { setup: SetupView }): JSX.Element {
  const keys = [
    [
      `${setup.symbols[0]?.text}…${setup.symbols.filter(({ text }) => text !== "_").at(-1)?.text}`,
      `put a ${setup.symbol_noun}`,
    ],
    ["Enter", "guess"],
    ["⌫", "erase"],
    ["?", "hint"],
    ["← →", "choose a peg"],
    ["Space", "hold the chosen peg"],
    ["-", `rule out a ${setup.symbol_noun}`],
  ];
  return (
    <dl class="key-list">
      {keys.map(([key, effect]) => (
        <div>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  );
}
