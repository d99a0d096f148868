// The review of a game: its board with a verdict beside each row, and the lesson on a tap.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { QueryState, ReviewView, SetupView } from "../../pkg/mastermind_web";
import type { Send } from "../engine";
import { Board, PlayedCells } from "./board";
import { Awaited, Bar } from "./parts";

interface Props {
  setup: SetupView;
  review: QueryState<ReviewView>;
  send: Send;
  /** Takes the number of rows to keep. */
  onRetry?: (rows: number) => void;
  onClose: () => void;
}

export function Review({ setup, review, send, onRetry, onClose }: Props): JSX.Element {
  const [picked, setPicked] = useState<number>();
  const value = review.state === "ready" ? review.value : undefined;
  const chosen = picked ?? value?.key_turn ?? undefined;
  const text = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    text.current?.scrollTo(0, 0);
    document.querySelector(".reviewed .lit")?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  return (
    <>
      <Board setup={setup} class="scroller reviewed">
        {value?.turns.map(({ row, verdict }, index) => (
          <button
            class={index === chosen ? "row lit" : "row"}
            aria-pressed={index === picked}
            onClick={() => setPicked(index)}
          >
            <PlayedCells setup={setup} row={row} number={index + 1}>
              <b class={`row-verdict ${verdict}`}>{verdict}</b>
            </PlayedCells>
          </button>
        ))}
      </Board>
      <div class="controls">
        <div class="review card" tabindex={-1}>
          <div ref={text} class="scroller stack" role="status" aria-label="Review" tabindex={0}>
            <Awaited query={review} name="review" onRetry={() => send("ask_again")}>
              {(found) =>
                picked === undefined ? (
                  <Summary review={found} />
                ) : (
                  <Turn review={found} index={picked} />
                )
              }
            </Awaited>
          </div>
          <div class="actions">
            <button onClick={picked === undefined ? onClose : () => setPicked(undefined)}>
              {picked === undefined ? "Done" : "Summary"}
            </button>
            {onRetry && (
              <button class="primary" onClick={() => onRetry(chosen ?? 0)}>
                {chosen ? `Retry from row ${chosen + 1}` : "Retry"}
              </button>
            )}
          </div>
        </div>
      </div>
    </>
  );
}

function Summary({ review }: { review: ReviewView }): JSX.Element {
  return (
    <>
      <p>
        <b>{review.summary}</b>
      </p>
      {review.lesson !== null && <p>{review.lesson}</p>}
      <p class="note">Tap a row to see what it told you.</p>
      {review.solution.length > 0 && (
        <details>
          <summary>How the secret could have been found</summary>
          {review.solution.map((paragraph) => (
            <p>{paragraph}</p>
          ))}
        </details>
      )}
      <details>
        <summary>The figures</summary>
        <p class="note">{review.details}</p>
      </details>
    </>
  );
}

function Turn({ review, index }: { review: ReviewView; index: number }): JSX.Element {
  const { key, has_luck, proven } = review;
  const turn = review.turns[index];
  if (!turn) return <></>;
  return (
    <>
      <h3>{`Row ${index + 1}: ${turn.won ? "the win" : `${turn.left} left`}`}</h3>
      <p>{index === review.key_turn ? review.lesson : turn.comment}</p>
      <details>
        <summary>The figures</summary>
        <Measure name="cost" figure={turn.cost} saved={-turn.cost_bar} />
        {has_luck && <Measure name="luck" figure={turn.luck} saved={turn.luck_bar} />}
        <p class="note">{`${key}${proven ? "" : " ~ marks an estimate."}`}</p>
      </details>
    </>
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
