// Small pieces that every section uses.

import type { ComponentChildren, JSX } from "preact";
import type { QueryState, SuggestedGuess } from "../../pkg/mastermind_web";
import { IconButton } from "./icons";

export function sentence(phrase: string): string {
  return `${phrase.charAt(0).toUpperCase()}${phrase.slice(1)}.`;
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function range(length: number, first = 0): number[] {
  return Array.from({ length: Math.max(0, length) }, (_, index) => first + index);
}

export function Field(props: {
  label: string;
  /** Shows the label to screen readers only. */
  hidesLabel?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="field">
      <span class={props.hidesLabel ? "unseen" : ""}>{props.label}</span>
      {props.children}
    </label>
  );
}

export type Option = [value: string, label: string];

/** One of a few values, each a tap away. */
export function Choices(props: {
  label: string;
  options: Option[];
  value: string | number | null;
  /** Stands before the label. */
  picture?: JSX.Element;
  onPick: (value: string) => void;
}): JSX.Element {
  return (
    <div class="choices" role="group" aria-label={props.label}>
      <span aria-hidden="true">
        {props.picture}
        {props.label}
      </span>
      <div>
        {props.options.map(([value, label]) => (
          <button
            type="button"
            aria-pressed={value === String(props.value)}
            onClick={() => props.onPick(value)}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}

export function Stepper(props: {
  label: string;
  value: number;
  /** What to show in place of the number. */
  text?: string;
  range: [least: number, most: number];
  onPick: (value: number) => void;
}): JSX.Element {
  const {
    label,
    value,
    range: [least, most],
  } = props;
  const step = (by: number): void => props.onPick(Math.min(most, Math.max(least, value + by)));
  return (
    <div class="stepper" role="group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      <IconButton
        icon="minus"
        label="Fewer"
        repeats
        isIdle={value <= least}
        onClick={() => step(-1)}
      />
      <output>{props.text ?? value}</output>
      <IconButton icon="plus" label="More" repeats isIdle={value >= most} onClick={() => step(1)} />
    </div>
  );
}

export function TextInput(props: {
  value: string;
  class?: string;
  placeholder?: string;
  "aria-invalid"?: boolean;
  inputmode?: "numeric" | "text";
  onText: (text: string) => void;
}): JSX.Element {
  const { onText, ...rest } = props;
  return (
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      maxlength={1000}
      onInput={(event) => onText(event.currentTarget.value)}
      {...rest}
    />
  );
}

export function Check(props: { label: string; isOn: boolean; onToggle: () => void }): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={props.isOn} onInput={props.onToggle} />
      {props.label}
    </label>
  );
}

export function Figures(props: {
  figures: [name: string, value: string | number | null][];
}): JSX.Element {
  return (
    <dl class="figures">
      {props.figures.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The first codes that fit, and on request every word that does. */
export function Fitting({ suggestion }: { suggestion: SuggestedGuess }): JSX.Element {
  return (
    <>
      <p class="candidates">{suggestion.fitting}</p>
      {suggestion.all_words !== null && (
        <details>
          <summary>See all the words</summary>
          <p class="candidates">{suggestion.all_words}</p>
        </details>
      )}
    </>
  );
}

/** A bar that fills `share` of its track. */
export function Bar({ share, kind }: { share: number; kind: "added" | "saved" }): JSX.Element {
  return <span class={`bar ${kind}`} style={{ width: `${100 * Math.max(0, share)}%` }} />;
}

/** Shows the coach's answer once it has arrived, and its state until then. */
export function Awaited<T>(props: {
  query: QueryState<T>;
  /** What is missing if it fails, such as "review". */
  name: string;
  onRetry: () => void;
  children: (value: T) => JSX.Element;
}): JSX.Element {
  const { query } = props;
  if (query.state === "pending") return <p>The coach is thinking…</p>;
  if (query.state === "ready") return props.children(query.value);
  return (
    <div class="line">
      <p
        class="problem"
        data-code={query.value.code}
      >{`No ${props.name}: ${query.value.message}.`}</p>
      {query.value.code === "coach-failed" && <button onClick={props.onRetry}>Try again</button>}
    </div>
  );
}
