// The helper's board. A tap on a row opens it for correction.

import type { JSX } from "preact";
import type { Edit, HelperView, RowInputView } from "../../pkg/mastermind_web";
import { Board, PlayedCells } from "./board";
import { classes } from "./parts";
import { Marked } from "./pegs";

export interface HelperProps {
  helper: HelperView;
  edit: (edit: Edit) => void;
}

export function Rows({ helper, edit }: HelperProps): JSX.Element {
  const { setup, rows, fields, selected, advice } = helper;
  const deadRow =
    advice?.state === "ready" && "dead_end" in advice.value && advice.value.dead_end.row;
  return (
    <Board setup={setup}>
      <ol aria-label="Rows">
        {rows.map((row, index) => {
          const isDead = index === deadRow || index === helper.faulty_row;
          const look = classes("row", index === selected && "lit", isDead && "dead");
          const select = (): void => edit({ select: index === selected ? null : index });
          const input = fields[index];
          return (
            <li key={index}>
              {setup.has_marks && input ? (
                <div class={look}>
                  <button class="number" aria-label={`Correct row ${index + 1}`} onClick={select}>
                    {index + 1}
                  </button>
                  <Marks helper={helper} edit={edit} row={index} input={input} />
                </div>
              ) : (
                <button class={look} aria-pressed={index === selected} onClick={select}>
                  <span class="unseen">Correct row </span>
                  <PlayedCells setup={setup} row={row} number={index + 1} />
                </button>
              )}
            </li>
          );
        })}
      </ol>
    </Board>
  );
}

/** Each tap on a peg gives it the next mark. */
export function Marks(
  props: HelperProps & { row: number | null; input: RowInputView },
): JSX.Element {
  const {
    helper: { setup },
    edit,
    row,
    input,
  } = props;
  return (
    <span class="code" data-repeats>
      {setup.selectors.map(({ name, options }, which) => {
        const [value, symbol] = [input.counts[which] ?? 0, input.symbols[which] ?? null];
        const text = symbol === null ? "empty" : (setup.symbols[symbol]?.name ?? "");
        return (
          <button
            type="button"
            class="slot"
            aria-label={`${name}, ${text}: ${options[value]?.[1] ?? ""}`}
            onClick={() => edit({ count: { row, which, value: (value + 1) % options.length } })}
          >
            <Marked setup={setup} symbol={symbol} mark={"·○●"[value]} />
          </button>
        );
      })}
    </span>
  );
}
