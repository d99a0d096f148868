// One riddle: its clues, the symbols still open, the player's answer, and the steps so far.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RiddleAction, RiddleView } from "../../pkg/mastermind_web";
import { linkToRiddle } from "../host/address";
import { Field, sentence, TextInput } from "./parts";
import { Share } from "./share";

interface Props {
  sheet: RiddleView;
  act: (action: RiddleAction) => void;
}

export function RiddleSheet({ sheet, act }: Props): JSX.Element {
  const { setup, verdict } = sheet;
  const check = (event: Event): void => {
    event.preventDefault();
    act("check");
  };
  const isNumeric = setup.symbols.every(({ text }) => /\d/.test(text));
  return (
    <>
      <div class="card">
        <p class="note">
          {`Find the code: ${setup.description}. Tap a ${setup.symbol_noun} to cross it out. `}
          {sheet.remarks.map(sentence).join(" ")}
        </p>
        {sheet.clues.length > 0 && <Clues sheet={sheet} act={act} />}
        {sheet.conditions.length > 0 && <Conditions sheet={sheet} />}
        <Places sheet={sheet} act={act} />
        <form class="attempt" onSubmit={check}>
          <Field label="Your answer">
            <TextInput
              class="guess"
              value={sheet.answer}
              inputmode={isNumeric ? "numeric" : "text"}
              onText={(write) => act({ write })}
            />
          </Field>
          <button class="primary">Check</button>
        </form>
        <p class={verdict?.is_right ? "verdict" : "remark"} role="status">
          {verdict?.text}
        </p>
      </div>
      <Steps sheet={sheet} act={act} />
    </>
  );
}

function Clues({ sheet: { setup, clues, crossed, steps }, act }: Props): JSX.Element {
  const isOut = (symbol: number): boolean => crossed.every((peg) => peg[symbol]);
  return (
    <ol class="clues">
      {clues.map(([code, text], row) => (
        <li class={steps.at(-1)?.rows.includes(row) ? "in-use" : ""}>
          <span class="number">{row + 1}</span>
          <span class="code">
            {code.symbols.map((symbol) => (
              <button
                class="digit"
                aria-pressed={isOut(symbol)}
                aria-label={`Cross out ${setup.symbols[symbol]?.name ?? ""}`}
                onClick={() => act({ cross: { peg: null, symbol } })}
              >
                {setup.symbols[symbol]?.text}
              </button>
            ))}
          </span>
          <span>{text}</span>
        </li>
      ))}
    </ol>
  );
}

function Conditions({ sheet: { conditions, steps } }: Pick<Props, "sheet">): JSX.Element {
  return (
    <ol class="clues conditions">
      {conditions.map((text, index) => (
        <li class={steps.at(-1)?.conditions.includes(index) ? "in-use" : ""}>
          <span class="number">{`Condition ${index + 1}`}</span>
          <span>{text}</span>
        </li>
      ))}
    </ol>
  );
}

function Places({ sheet: { setup, crossed }, act }: Props): JSX.Element {
  return (
    <details>
      <summary>What can stand in each place</summary>
      {crossed.map((symbols, peg) => (
        <fieldset class="place">
          <legend>{`Place ${peg + 1}`}</legend>
          {symbols.map((isOut, symbol) => (
            <button
              class="digit"
              aria-pressed={isOut}
              onClick={() => act({ cross: { peg, symbol } })}
            >
              {setup.symbols[symbol]?.text}
            </button>
          ))}
        </fieldset>
      ))}
    </details>
  );
}

function Steps({ sheet: { steps, conclusion, text, can_undo }, act }: Props): JSX.Element {
  const next = useRef<HTMLButtonElement>(null);
  const wasAsked = useRef(false);
  useLayoutEffect(() => {
    if (wasAsked.current) next.current?.scrollIntoView({ block: "nearest" });
  }, [steps.length, conclusion.length]);
  const showNext = (): void => {
    wasAsked.current = true;
    act("next_step");
  };
  return (
    <div class="card">
      <div class="steps" aria-live="polite">
        <ol hidden={steps.length === 0}>
          {steps.map((step) => (
            <li>{step.text}</li>
          ))}
        </ol>
        {conclusion.map((part) => (
          <p>{part}</p>
        ))}
      </div>
      <button ref={next} class={conclusion.length > 0 ? "idle" : ""} onClick={showNext}>
        {steps.length === 0 ? "Show the first step" : "Show the next step"}
      </button>
      <div class="actions">
        <Share label="Share riddle" text={linkToRiddle(text)} />
        <button onClick={() => act("start_over")}>{can_undo ? "Undo" : "Start over"}</button>
      </div>
    </div>
  );
}
