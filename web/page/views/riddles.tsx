// Lock riddles: taking a new one or pasting one.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Level, RiddleAction, OpenRiddleView } from "../../pkg/mastermind_web";
import type { Send } from "../engine";
import { Choices, Field, sentence, type Option } from "./parts";
import { RiddleSheet } from "./riddle-sheet";

const LEVELS: Option[] = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];
const DIGITS = ["3", "4", "5"].map((digits): Option => [digits, digits]);
const EXAMPLE = "391: one digit is right and in its place\n375: one is right but misplaced";

export function Riddles(props: { open_riddle: OpenRiddleView; send: Send }): JSX.Element {
  const act = (riddle: RiddleAction): void => props.send({ riddle });
  const { sheet, series, refusal, is_pending, wanted } = props.open_riddle;
  const [level, setLevel] = useState<Level>(wanted[0]);
  const [digits, setDigits] = useState(wanted[1]);
  const [section, pasted] = [useRef<HTMLElement>(null), useRef<HTMLTextAreaElement>(null)];
  // The buttons that open a riddle are below the place where it appears.
  useLayoutEffect(() => section.current?.parentElement?.scrollTo(0, 0), [sheet?.text]);
  useLayoutEffect(() => {
    section.current?.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
  }, [refusal?.message]);
  return (
    <section ref={section} class="riddles">
      <div class="heading">
        <h2>Lock riddles</h2>
        <p class="turn">{sheet?.level}</p>
      </div>
      {series && <SeriesButtons index={series[0]} count={series[1]} act={act} />}
      {sheet && <RiddleSheet key={sheet.text} sheet={sheet} act={act} />}
      <div class="card">
        <p class={refusal ? "problem" : "remark"} role="alert" data-code={refusal?.code}>
          {is_pending ? "The coach is thinking…" : refusal && sentence(refusal.message)}
        </p>
        <Choices
          label="Level"
          options={LEVELS}
          value={level}
          onPick={(it) => setLevel(it as Level)}
        />
        <Choices
          label="Digits"
          options={DIGITS}
          value={digits}
          onPick={(it) => setDigits(Number(it))}
        />
        <button class={sheet ? "" : "primary"} onClick={() => act({ new: { level, digits } })}>
          New riddle
        </button>
        <Field label="Or paste one just as you found it">
          <textarea ref={pasted} rows={4} spellcheck={false} placeholder={EXAMPLE} />
        </Field>
        <button onClick={() => act({ paste: pasted.current?.value ?? "" })}>
          Read this riddle
        </button>
      </div>
    </section>
  );
}

/** Steps through the riddles of a text that holds several. */
function SeriesButtons(props: {
  index: number;
  count: number;
  act: (action: RiddleAction) => void;
}): JSX.Element {
  const { index, count, act } = props;
  const show = (step: number): void => act({ show: (index + step + count) % count });
  return (
    <div class="line">
      <button data-repeats onClick={() => show(-1)}>
        Previous riddle
      </button>
      <p role="status">{`${index + 1} of ${count}`}</p>
      <button data-repeats onClick={() => show(1)}>
        Next riddle
      </button>
    </div>
  );
}
