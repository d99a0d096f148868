// The helper's best guess, or the repairs for a dead end.

import type { JSX } from "preact";
import type { DeadEndView, SuggestedGuess } from "../../pkg/mastermind_web";
import type { HelperProps } from "./helper-rows";
import { Awaited, Fitting, sentence } from "./parts";
import { Code } from "./pegs";

export function AdviceCard(props: HelperProps & { onRetry: () => void }): JSX.Element {
  const { advice, obstacle, faulty_row } = props.helper;
  return (
    <div class="card advice" role="status">
      {obstacle && (
        <>
          <h3>No advice yet</h3>
          <p class="problem" data-code={obstacle.code}>
            {sentence(obstacle.message)}
          </p>
          {faulty_row !== null && (
            <button onClick={() => props.edit("put_back")}>Put row {faulty_row + 1} back</button>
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
  return (
    <>
      <h3>{solved ? "Solved" : left}</h3>
      <div class="suggestion">
        <Code setup={props.helper.setup} code={guess} />
        {!solved && <button onClick={() => props.edit("use_suggestion")}>Use</button>}
      </div>
      <p>{reason}</p>
      {details && (
        <>
          {props.helper.setup.has_words && <Fitting suggestion={props.suggestion} />}
          <details>
            <summary>Details</summary>
            {!props.helper.setup.has_words && <Fitting suggestion={props.suggestion} />}
            <ul class="places">
              {places.map((place) => (
                <li>{place}</li>
              ))}
            </ul>
            <p>{details}</p>
          </details>
        </>
      )}
    </>
  );
}

function DeadEnd({ edit, deadEnd }: HelperProps & { deadEnd: DeadEndView }): JSX.Element {
  return (
    <>
      <h3>A dead end</h3>
      <p>{deadEnd.reason}</p>
      <p>{deadEnd.lead}</p>
      {deadEnd.repairs.map(({ description }, repair) => (
        <button class="repair" onClick={() => edit({ repair })}>
          {description}
        </button>
      ))}
    </>
  );
}
