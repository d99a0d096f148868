// The helper's rows as forms, and the symbols that write into them.

import type { JSX } from "preact";
import type { Edit, RowInputView, HelperView } from "../../pkg/mastermind_web";
import { Field, Select, TextInput } from "./parts";
import { Marked, Palette } from "./pegs";

export interface HelperProps {
  helper: HelperView;
  edit: (edit: Edit) => void;
}

interface RowProps extends HelperProps {
  row: number | null;
  input: RowInputView;
}

/** For when the focused control has been removed. The index after the last row is the new row. */
export function focusRow(index: number, control?: string): void {
  const form = document.querySelectorAll<HTMLElement>(".row-editor")[index];
  (control ? form?.querySelector<HTMLElement>(control) : form)?.focus();
}

export function Rows({ helper, edit }: HelperProps): JSX.Element {
  const { fields, selected } = helper;
  return (
    <div class="rows">
      {fields.map((input, row) => (
        <RowForm key={row} helper={helper} edit={edit} row={row} input={input} />
      ))}
      <RowForm helper={helper} edit={edit} row={null} input={helper.input} />
      <Palette setup={helper.setup} earned={helper.earned} onPick={(put) => edit({ put })} />
      <div class="line">
        <p class="note">
          {`These write in ${selected === null ? "the new row" : `row ${selected + 1}`}.`}
          {helper.setup.has_marks && " Tap a peg of the row to change its mark."}
        </p>
        {selected !== null && (
          <button
            onClick={() => {
              edit({ select: null });
              focusRow(fields.length);
            }}
          >
            Done
          </button>
        )}
        <button data-repeats onClick={() => edit("erase")}>
          Erase
        </button>
      </div>
    </div>
  );
}

function RowForm(props: RowProps): JSX.Element {
  const { helper, edit, row, input } = props;
  const { setup, advice } = helper;
  const isDead =
    advice?.state === "ready" && "dead_end" in advice.value && advice.value.dead_end.row === row;
  const classes = [
    "row-editor",
    row !== null && (isDead || row === helper.faulty_row) ? "dead" : "",
    row !== null && row === helper.selected ? "selected" : "",
  ];
  // The first row's labels serve as column headings.
  const hidesLabel = (row ?? helper.fields.length) > 0;
  const submit = (event: Event): void => {
    event.preventDefault();
    edit(row === null ? "add" : { select: null });
    const takesKeys = row !== null || matchMedia("(pointer: fine)").matches;
    if (takesKeys) document.querySelector<HTMLElement>(".row-editor:last-of-type input")?.focus();
  };
  return (
    <form
      class={classes.join(" ")}
      aria-label={row === null ? "New row" : `Row ${row + 1}`}
      data-number={row === null ? undefined : row + 1}
      style={{ "--pegs": String(setup.pegs) }}
      tabindex={-1}
      onSubmit={submit}
    >
      <Field label="guess" hidesLabel={hidesLabel}>
        <TextInput
          class="guess"
          aria-invalid={row !== null && row === helper.faulty_row}
          value={input.text}
          onText={(text) => edit({ write: { row, text } })}
          onFocus={() => helper.selected !== row && edit({ select: row })}
        />
      </Field>
      {setup.has_marks ? (
        <Marks {...props} />
      ) : (
        setup.selectors.map(({ name, options }, which) => (
          <Field label={name} hidesLabel={hidesLabel}>
            <Select
              options={options.map(([value, label]) => [`${value}`, label])}
              value={input.counts[which] ?? 0}
              onPick={(value) => edit({ count: { row, which, value: Number(value) } })}
            />
          </Field>
        ))
      )}
      {row === null ? (
        <button class="primary">Add</button>
      ) : (
        <button
          type="button"
          aria-label={`Remove row ${row + 1}`}
          onClick={() => {
            edit({ remove: row });
            focusRow(row);
          }}
        >
          ×
        </button>
      )}
    </form>
  );
}

/** Each tap on a peg gives it the next mark. */
function Marks({ helper: { setup }, edit, row, input }: RowProps): JSX.Element {
  return (
    <div class="marks" data-repeats>
      {setup.selectors.map(({ name, options }, which) => {
        const value = input.counts[which] ?? 0;
        const next = { row, which, value: (value + 1) % options.length };
        return (
          <button
            type="button"
            class="slot"
            aria-label={`${name}: ${options[value]?.[1] ?? ""}`}
            onClick={() => edit({ count: next })}
          >
            <Marked setup={setup} symbol={input.symbols[which] ?? null} mark={"·○●"[value]} />
          </button>
        );
      })}
    </div>
  );
}
