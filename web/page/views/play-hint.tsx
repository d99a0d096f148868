// A hint, a stage at a time.

import type { JSX } from "preact";
import type { HintStage } from "../../pkg/mastermind_web";
import { Awaited, Fitting } from "./parts";
import { Code } from "./pegs";
import type { BoardProps } from "./play-board";

export function Hint({ board: { setup, hint }, act }: BoardProps): JSX.Element {
  const stage = hint?.state === "ready" ? hint.value.stage : undefined;
  const text = (stage: HintStage): JSX.Element => {
    if (!("guess" in stage)) return <p>{"rows" in stage ? stage.rows[1] : stage.reason}</p>;
    return (
      <>
        <div class="suggestion">
          <Code setup={setup} code={stage.guess.guess} />
        </div>
        <p>{stage.guess.reason}</p>
        {setup.has_words && <Fitting suggestion={stage.guess} />}
      </>
    );
  };
  return (
    <div class="hint card">
      <div class="scroller" role="status" aria-label="Hint" tabindex={0}>
        {hint && (
          <Awaited query={hint} name="hint" onRetry={() => act("hint")}>
            {({ stage }) => text(stage)}
          </Awaited>
        )}
      </div>
      <div class="actions">
        <button onClick={() => act("cancel")}>Close</button>
        {stage && (
          <button class="primary" onClick={() => act("hint")}>
            {"rows" in stage ? "Show me" : "reason" in stage ? "Suggest a guess" : "Use"}
          </button>
        )}
      </div>
    </div>
  );
}
