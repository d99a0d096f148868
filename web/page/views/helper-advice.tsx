// The helper's best guess, or the repairs for a dead end.

import type { JSX } from "preact";
import type { DeadEndView, SuggestedGuess } from "../../pkg/mastermind_web";
import { focusRow, type HelperProps } from "./helper-rows";
import { Awaited, Fitting, sentence } from "./parts";
import { Code } from "./pegs";

export function AdviceCard(props: HelperProps & { onRetry: () => void }): JSX.Element {
  const { advice, obstacle, faulty_row } = props.helper;
  const putBack = (row: number): void => {
    props.edit("put_back");
    focusRow(row);
  };
  return (
    <div class="card advice" role="status">
      {obstacle && (
        <>
          <h3>No advice yet</h3>
          <p class="problem" data-code={obstacle.code}>
            {sentence(obstacle.message)}
          </p>
          {faulty_row !== null && (
            <button onClick={() => putBack(faulty_row)}>Put row {faulty_row + 1} back</button>
          )}
        </>
      )}
      {advice && (
        <Awaited query={advice} name="suggestion" onRetry={props.onRetry}>
          {(found) =>
            "guess" in found ? (
              <Guess {...props} suggestion={found.guess} />
            ) : (
              <DeadEnd {...props} deadEnd={found.dead_end} />
            )
          }
        </Awaited>
      )}
    </div>
  );
}

function Guess(props: HelperProps & { suggestion: SuggestedGuess }): JSX.Element {
  const { guess, solved, left, reason, details, places } = props.suggestion;
  const use = (): void => {
    props.edit("use_suggestion");
    focusRow(props.helper.rows.length, "select, .slot");
  };
  return (
    <>
      <h3>{solved ? "Solved" : left}</h3>
      <div class="suggestion">
        <Code setup={props.helper.setup} code={guess} />
        {!solved && <button onClick={use}>Use</button>}
      </div>
      <p>{reason}</p>
      {details && (
        <>
          <Fitting suggestion={props.suggestion} />
          <ul class="places">
            {places.map((place) => (
              <li>{place}</li>
            ))}
          </ul>
          <details>
            <summary>Details</summary>
            <p>{details}</p>
          </details>
        </>
      )}
    </>
  );
}

function DeadEnd({ edit, deadEnd }: HelperProps & { deadEnd: DeadEndView }): JSX.Element {
  const apply = (repair: number, row: number): void => {
    edit({ repair });
    focusRow(row);
  };
  return (
    <>
      <h3>A dead end</h3>
      <p>{deadEnd.reason}</p>
      <p>{deadEnd.lead}</p>
      {deadEnd.repairs.map(({ row, description }, index) => (
        <button class="repair" onClick={() => apply(index, row)}>
          {description}
        </button>
      ))}
    </>
  );
}
