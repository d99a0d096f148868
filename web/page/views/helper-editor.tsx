// The row that is being entered or corrected: first its pegs, then its key pegs.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SetupView } from "../../pkg/mastermind_web";
import { Board, OpenReply } from "./board";
import { Marks, type HelperProps } from "./helper-rows";
import { IconButton } from "./icons";
import { Choices, Field, range, TextInput } from "./parts";
import { KeyPegs, Palette, Peg, spoken } from "./pegs";

export function Editor({ helper, edit }: HelperProps): JSX.Element {
  const { setup, selected: row } = helper;
  const input = (row === null ? undefined : helper.fields[row]) ?? helper.input;
  const isFull = input.symbols.length === setup.pegs;
  const form = useRef<HTMLFormElement>(null);
  // Whenever the control that had the focus is gone, it comes here. A phone would open its keyboard.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    const field = matchMedia("(pointer: fine)").matches && form.current?.querySelector("input");
    (field || form.current)?.focus({ preventScroll: true });
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    edit(row === null ? "add" : { select: null });
  };
  const count = (which: number, value: number): void => edit({ count: { row, which, value } });
  return (
    <form
      ref={form}
      class="editor"
      aria-label={row === null ? "New row" : `Row ${row + 1}`}
      tabindex={-1}
      onSubmit={submit}
    >
      <Board setup={setup}>
        <div class="row draft">
          <span class="number">{(row ?? helper.rows.length) + 1}</span>
          {setup.has_marks ? (
            <Marks {...{ helper, edit, row, input }} />
          ) : (
            <span
              class="code"
              role="img"
              aria-label={spoken(setup, input.symbols) || "No pegs yet"}
            >
              {range(setup.pegs).map((peg) => (
                <Peg key={input.symbols[peg]} setup={setup} symbol={input.symbols[peg] ?? null} />
              ))}
            </span>
          )}
          <OpenReply setup={setup} marks={input.key_pegs} />
        </div>
      </Board>
      {(!isFull || row !== null) && (
        <Palette setup={setup} earned={helper.earned} onPick={(put) => edit({ put })} />
      )}
      {isFull && setup.has_marks && row === null && (
        <div class="line">
          <p>{`Tap each ${setup.has_words ? "letter to change its colour" : "peg to change its mark"}.`}</p>
          {!input.has_reply && (
            <button type="button" onClick={() => (count(0, 0), edit("add"))}>
              None is right
            </button>
          )}
        </div>
      )}
      {isFull &&
        !setup.has_marks &&
        setup.selectors.map(({ name, options }, which) => (
          <Choices
            label={name}
            picture={<KeyPegs marks={setup.legend[which]?.marks ?? ""} />}
            options={options.map(([value, label]) => [`${value}`, label])}
            value={input.has_reply ? (input.counts[which] ?? 0) : null}
            onPick={(value) => count(which, Number(value))}
          />
        ))}
      <div class="entry">
        <Field label="guess" hidesLabel>
          <TextInput
            class="guess"
            placeholder={`or type ${example(setup)}`}
            aria-invalid={row !== null && row === helper.faulty_row}
            value={input.text}
            onText={(text) => edit({ write: { row, text } })}
          />
        </Field>
        <IconButton icon="erase" label="Erase" repeats onClick={() => edit("erase")} />
        {row !== null && (
          <IconButton
            icon="clear"
            label={`Remove row ${row + 1}`}
            onClick={() => edit({ remove: row })}
          />
        )}
        <button class="primary">{row === null ? "Add" : "Done"}</button>
      </div>
    </form>
  );
}

/** A row as it could be typed under these rules. */
export function example(setup: SetupView): string {
  const symbol = (peg: number): string => setup.symbols[peg % setup.symbols.length]?.text ?? "";
  const guess =
    setup.has_words && setup.pegs === 5 ? "crane" : range(setup.pegs).map(symbol).join("");
  const reply = setup.has_marks
    ? "GY".padEnd(setup.pegs, ".")
    : setup.selectors.length === 1
      ? "1"
      : "1,0";
  return `${guess}=${reply}`;
}
