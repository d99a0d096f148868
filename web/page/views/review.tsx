// The review of a game: the skill, one lesson and a verdict on each row. Figures come on request.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ReviewView, SetupView, QueryState } from "../../pkg/mastermind_web";
import type { Send } from "../engine";
import { Awaited, Bar, Check } from "./parts";
import { Played, Reply } from "./pegs";

interface Props {
  setup: SetupView;
  review: QueryState<ReviewView>;
  send: Send;
  /** Takes the number of rows to keep. */
  onRetry?: (rows: number) => void;
}

export function Review({ setup, review, send, onRetry }: Props): JSX.Element {
  const [hasDetails, setHasDetails] = useState(false);
  return (
    <div class="card review">
      <h3>Review</h3>
      <Awaited query={review} name="review" onRetry={() => send("ask_again")}>
        {({ summary, details, lesson, solution, key_turn, key, has_luck, turns, proven }) => (
          <>
            <p>{summary}</p>
            {key_turn !== null && (
              <div class="lesson">
                <p>{lesson}</p>
                {onRetry && (
                  <button
                    onClick={() => onRetry(key_turn)}
                  >{`Try row ${key_turn + 1} again`}</button>
                )}
              </div>
            )}
            {solution.length > 0 && (
              <details>
                <summary>How the secret could have been found</summary>
                {solution.map((paragraph) => (
                  <p>{paragraph}</p>
                ))}
              </details>
            )}
            <Check
              label="Show the figures"
              isOn={hasDetails}
              onToggle={() => setHasDetails(!hasDetails)}
            />
            {hasDetails && (
              <p class="note">
                {`${details} ${key} Bars to the left add guesses${has_luck ? "; bars to the right save them" : ""}.`}
                {!proven && " ~ marks an estimate."}
              </p>
            )}
            <ol class="turns">
              {turns.map((turn, index) => (
                <li class={index === key_turn ? "key-turn" : ""}>
                  <div class="played">
                    <b>{index + 1}</b>
                    <Played setup={setup} row={turn.row} />
                    {!setup.has_marks && <Reply row={turn.row} />}
                  </div>
                  <div class="line">
                    <b class="row-verdict">{turn.verdict}</b>
                    <span class="counts">{turn.won ? "won" : `${turn.left} left`}</span>
                    {onRetry && (
                      <button
                        aria-label={`Retry from row ${index + 1}`}
                        onClick={() => onRetry(index)}
                      >
                        Retry
                      </button>
                    )}
                  </div>
                  {hasDetails && <Measure name="cost" figure={turn.cost} saved={-turn.cost_bar} />}
                  {hasDetails && has_luck && (
                    <Measure name="luck" figure={turn.luck} saved={turn.luck_bar} />
                  )}
                  <p>{turn.comment}</p>
                </li>
              ))}
            </ol>
          </>
        )}
      </Awaited>
    </div>
  );
}

function Measure(props: { name: string; figure: string; saved: number }): JSX.Element {
  return (
    <div class="measure">
      <span>{props.name}</span>
      <span class="figure">{props.figure} guesses</span>
      <span class="track left">
        <Bar share={-props.saved} kind="added" />
      </span>
      <span class="track">
        <Bar share={props.saved} kind="saved" />
      </span>
    </div>
  );
}
