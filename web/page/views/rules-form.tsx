// The fields of rules that the player makes up.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RulesChoice, RulesFormView } from "../../pkg/mastermind_web";
import type { Lists, Send } from "../engine";
import { Check, Choices, Field, Stepper, TextInput, type Option } from "./parts";
import { paint } from "./pegs";
import { WordList } from "./word-list";

interface Props {
  choice: RulesChoice;
  form: RulesFormView;
  onChoose: (choice: RulesChoice) => void;
  send: Send;
  lists: Lists;
}

interface FieldsProps extends Props {
  change: (fields: Partial<RulesChoice>) => void;
}

const RESTRICTIONS: Option[] = [
  ["allowed", "Allowed"],
  ["barred", "Barred"],
  ["guesses", "Guesses only"],
];

export function RulesForm(props: Props): JSX.Element {
  const { choice, form, onChoose } = props;
  const change = (fields: Partial<RulesChoice>): void => onChoose({ ...choice, ...fields });
  return (
    <div class="stack">
      {hasOwnWords(form) && (
        <WordList {...props} role="secrets" label="Word list" inUse={form.secret_words} />
      )}
      {form.has_hard_mode && (
        <Check
          label="Hard mode: use every green and yellow"
          isOn={choice.hard ?? false}
          onToggle={() => change({ hard: !choice.hard })}
        />
      )}
      {choice.preset === null && (
        <>
          <Pieces {...props} change={change} />
          <MoreRules {...props} change={change} />
        </>
      )}
    </div>
  );
}

function hasOwnWords({ game }: RulesFormView): boolean {
  return game === "own-words" || game === "hacking";
}

function Pieces(props: FieldsProps): JSX.Element {
  const { choice, form, change } = props;
  const hasWords = hasOwnWords(form);
  return (
    <div class="stack">
      <Stepper
        label={hasWords ? "Letters" : "Pegs"}
        value={choice.pegs}
        range={[1, 16]}
        onPick={(pegs) => change({ pegs })}
      />
      {!hasWords && (
        <>
          {choice.symbols.trim() === "" && (
            <Stepper
              label="Colours"
              value={choice.colors}
              range={[2, 26]}
              onPick={(colors) => change({ colors })}
            />
          )}
          <Box {...props} />
          <Field label="Or your own symbols">
            <TextInput
              value={choice.symbols}
              placeholder="such as RGBYOP"
              onText={(symbols) => change({ symbols })}
            />
          </Field>
        </>
      )}
      <Restriction {...props} label="Repeats" rule="distinct" />
    </div>
  );
}

function Box({ form, change }: FieldsProps): JSX.Element {
  return (
    <fieldset class="box">
      <legend>Or tap the colours in your box</legend>
      {form.box_colors.map(({ name, color, is_chosen, symbols }) => (
        <button aria-pressed={is_chosen} onClick={() => change({ symbols })}>
          <span class="peg" style={paint(color)} aria-hidden="true">
            {is_chosen ? "✓" : ""}
          </span>
          {name}
        </button>
      ))}
    </fieldset>
  );
}

/** `free_guesses` exempts guesses from both restrictions at once. */
function Restriction(
  props: FieldsProps & { label: string; rule: "distinct" | "no_leading_zero" },
): JSX.Element {
  const { choice, change, rule } = props;
  const pick = (kind: string): void =>
    change(
      kind === "allowed" ? { [rule]: false } : { [rule]: true, free_guesses: kind === "guesses" },
    );
  return (
    <Choices
      label={props.label}
      options={RESTRICTIONS}
      value={!choice[rule] ? "allowed" : choice.free_guesses ? "guesses" : "barred"}
      onPick={pick}
    />
  );
}

function MoreRules(props: FieldsProps): JSX.Element {
  const { choice, form, change } = props;
  const [startsOpen] = useState(form.has_extra_rules);
  return (
    <details open={startsOpen}>
      <summary>Scoring and more</summary>
      <div class="stack">
        <Choices
          label="Scoring"
          options={form.scorings}
          value={choice.scoring ?? ""}
          onPick={(scoring) => change({ scoring })}
        />
        {form.secret_words !== null && (
          <WordList
            {...props}
            role="guesses"
            label="Words that may only be guessed"
            inUse={form.guess_words}
          />
        )}
        <Restriction {...props} label="0 in front" rule="no_leading_zero" />
        <Choices
          label="Blanks"
          options={RESTRICTIONS.slice(1)}
          value={choice.blanks ? "guesses" : "barred"}
          onPick={(kind) => change({ blanks: kind === "guesses" })}
        />
      </div>
    </details>
  );
}
