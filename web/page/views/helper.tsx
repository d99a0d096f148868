// Help with a game played elsewhere: its rules, its rows and the advice on them.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Edit, HelperView, ReviewView, SetupView, QueryState } from "../../pkg/mastermind_web";
import type { Lists, Send } from "../engine";
import { AdviceCard } from "./helper-advice";
import { Previews } from "./helper-paste";
import { Rows } from "./helper-rows";
import { Field, sentence } from "./parts";
import { Legend } from "./pegs";
import { Review } from "./review";
import { RulesForm } from "./rules-form";

interface Props {
  helper: HelperView;
  review: QueryState<ReviewView> | null;
  send: Send;
  lists: Lists;
}

export function Helper({ helper, review, send, lists }: Props): JSX.Element {
  const edit = (change: Edit): void => send({ helper: change });
  const pasted = useRef<HTMLTextAreaElement>(null);
  return (
    <section class="helper">
      <div class="heading">
        <h2>Help with a game played elsewhere</h2>
      </div>
      <div class="card">
        <RulesForm
          choice={helper.choice}
          form={helper.form}
          {...{ send, lists }}
          onChoose={(rules) => edit({ rules })}
        />
        <Rows helper={helper} edit={edit} />
        <Outcome helper={helper} />
        {helper.offered_rules.map((rules, accept) => (
          <button class="repair" onClick={() => edit({ accept })}>{`Switch to ${rules}`}</button>
        ))}
      </div>
      <div class="side">
        <AdviceCard helper={helper} edit={edit} onRetry={() => send("ask_again")} />
        {review && <Review setup={helper.setup} review={review} send={send} />}
      </div>
      <div class="card">
        <div class="actions">
          <button class={helper.can_undo ? "" : "idle"} onClick={() => edit("undo")}>
            Undo
          </button>
          <button class={helper.can_redo ? "" : "idle"} onClick={() => edit("redo")}>
            Redo
          </button>
          <button onClick={() => edit("clear")}>Clear</button>
          <button onClick={() => send("review_helper")}>Review</button>
        </div>
        <details>
          <summary>Paste a whole game</summary>
          <Field label="A list, a table, a chat or a log">
            <textarea
              ref={pasted}
              rows={4}
              spellcheck={false}
              placeholder={example(helper.setup)}
            />
          </Field>
          <button onClick={() => edit({ preview: pasted.current?.value ?? "" })}>
            Read these rows
          </button>
          <Previews helper={helper} edit={edit} />
        </details>
        <Legend setup={helper.setup} />
      </div>
    </section>
  );
}

function example({ has_marks, has_words, selectors }: SetupView): string {
  const guess = has_words ? "crane" : "11234";
  if (has_marks) return `${guess} GY..G\n${guess} 🟩🟨⬛⬛🟩`;
  return selectors.length === 1 || has_words
    ? `${guess} ${selectors.length === 1 ? "2" : "1 0"}`
    : "1122 1 0\n1344: W\n3526 1A2B";
}

/** The result of the last edit. It scrolls into view, since the edit's button may be far away. */
function Outcome({ helper: { refusal, remarks } }: { helper: HelperView }): JSX.Element {
  const place = useRef<HTMLParagraphElement>(null);
  const text = refusal ? `Not taken: ${refusal.message}.` : remarks.map(sentence).join(" ");
  useLayoutEffect(() => {
    if (text) place.current?.scrollIntoView({ block: "center" });
  }, [text]);
  return (
    <p ref={place} class={refusal ? "problem" : "remark"} role="alert" data-code={refusal?.code}>
      {text || null}
    </p>
  );
}
