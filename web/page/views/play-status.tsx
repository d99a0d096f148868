// The game's current message: a prompt, a warning, a hint or the verdict.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardView, HintStage } from "../../pkg/mastermind_web";
import type { BoardProps } from "./board";
import { Awaited, Fitting, sentence } from "./parts";
import { Code, spoken, spokenReply } from "./pegs";

export function Status({ board, act }: BoardProps): JSX.Element {
  const { setup, rows, refusal, guess_warning, hint, ending } = board;
  const last = rows.at(-1);
  const heard =
    last &&
    `Guess ${rows.length}: ${spoken(setup, last.guess.symbols)}. ${spokenReply(setup, last)}. `;
  const warning = refusal
    ? sentence(refusal.message)
    : guess_warning && `${sentence(guess_warning.reason)} Guess again to play it.`;
  const message = warning ?? (ending ? null : prompt(board));
  // A long hint scrolls, and whatever is new starts at the top.
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [message, JSON.stringify(hint)]);
  return (
    <div ref={scroller} class="status" role="status" aria-atomic="false" tabindex={0}>
      <span class="unseen">{heard}</span>
      <p class={warning ? "problem" : ""} data-code={refusal?.code}>
        {message}
      </p>
      {hint && (
        <Awaited query={hint} name="hint" onRetry={() => act("hint")}>
          {({ stage }) => <Hint board={board} act={act} stage={stage} />}
        </Awaited>
      )}
      {ending && <p class="verdict">{ending.verdict}</p>}
    </div>
  );
}

function prompt(board: BoardView): string | null {
  const { setup, mode, awaits_reply, is_retry, rows, hint, draft } = board;
  if (mode === "marking") return `Tap a ${setup.symbol_noun} to rule it out, or to bring it back.`;
  if (mode === "filling") return `Tap a ${setup.symbol_noun} to fill the row with it.`;
  if (awaits_reply) return "The adversary is thinking…";
  if (hint) return null;
  if (is_retry) return "The same secret again. Your record keeps retries separate.";
  if (rows.length > 0) return null;
  return draft.pegs.includes(null) ? "Tap or type a guess." : "Now press Guess.";
}

function Hint({ board, act, stage }: BoardProps & { stage: HintStage }): JSX.Element {
  const next = (label: string): JSX.Element => <button onClick={() => act("hint")}>{label}</button>;
  if ("rows" in stage) {
    return (
      <div class="line">
        <p>{stage.rows[1]}</p>
        {next("Show me")}
      </div>
    );
  }
  if ("reason" in stage) {
    return (
      <>
        <p>{stage.reason}</p>
        {next("Suggest a guess")}
      </>
    );
  }
  const { guess, reason } = stage.guess;
  return (
    <>
      <div class="suggestion">
        <Code setup={board.setup} code={guess} />
        {next("Use")}
      </div>
      <p>{reason}</p>
      {board.setup.has_words && <Fitting suggestion={stage.guess} />}
    </>
  );
}
