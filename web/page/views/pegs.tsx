// Pegs, key pegs and their legend. A peg always shows its symbol, and key pegs differ in shape.

import type { JSX } from "preact";
import type { CodeView, RowView, SetupView, SymbolView } from "../../pkg/mastermind_web";
import { NOTICE } from "../host/words";

const KEY_KINDS: Record<string, string> = { "●": "exact", "○": "misplaced" };

export function paint(color: number[][]): Record<string, string | undefined> {
  const [fill, ink] = color.map((channels) => `rgb(${channels.join(" ")})`);
  return { "--fill": fill, "--ink": ink };
}

/** Numbers after the symbols are the letters that only an unlisted word has. */
function lookOf({ symbols, other_letters }: SetupView, symbol: number): SymbolView {
  const text = (): string => [...other_letters][symbol - symbols.length] ?? "?";
  return symbols[symbol] ?? { text: text(), name: text(), color: symbols[0]?.color ?? null };
}

export function Peg(props: {
  setup: SetupView;
  symbol: number | null;
  /** The mark of this peg, under a scoring that marks each peg. */
  mark?: string | null;
}): JSX.Element {
  const { setup, symbol, mark } = props;
  if (symbol === null) return <span class="peg hole" />;
  const { text, color } = lookOf(setup, symbol);
  if (!color) return <span class={text === "_" ? "peg blank" : "peg emoji"}>{text}</span>;
  const tint = mark ? (KEY_KINDS[mark] ?? "neither") : "";
  return (
    <span class={setup.has_words ? `peg letter ${tint}` : "peg"} style={paint(color)}>
      {text}
    </span>
  );
}

export function spoken(setup: SetupView, symbols: number[]): string {
  return symbols.map((symbol) => lookOf(setup, symbol).name).join(" ");
}

export function spokenReply(setup: SetupView, row: RowView): string {
  const marks = [...row.key_pegs].map((mark) => KEY_KINDS[mark] ?? "neither");
  return (setup.has_marks ? marks : row.words).join(", ");
}

export function Code({ setup, code }: { setup: SetupView; code: CodeView }): JSX.Element {
  return (
    <span class="code" role="img" aria-label={spoken(setup, code.symbols)}>
      {code.symbols.map((symbol) => (
        <Peg setup={setup} symbol={symbol} />
      ))}
    </span>
  );
}

/** A played guess. Under a scoring that marks each peg, the marks sit on the pegs. */
export function Played({ setup, row }: { setup: SetupView; row: RowView }): JSX.Element {
  if (!setup.has_marks) return <Code setup={setup} code={row.guess} />;
  const { symbols } = row.guess;
  return (
    <span
      class="code"
      role="img"
      aria-label={`${spoken(setup, symbols)}: ${spokenReply(setup, row)}`}
    >
      {symbols.map((symbol, peg) => (
        <Marked setup={setup} symbol={symbol} mark={row.key_pegs[peg]} />
      ))}
    </span>
  );
}

export function Marked(props: Parameters<typeof Peg>[0]): JSX.Element {
  const kind = KEY_KINDS[props.mark ?? ""];
  return (
    <span class="marked">
      <Peg {...props} />
      {kind && <span class={`key ${kind}`} />}
    </span>
  );
}

export function keyColumns(keys: number): number {
  return keys > 2 ? Math.ceil(keys / 2) : keys;
}

export function KeyPegs({ marks }: { marks: string }): JSX.Element {
  const columns = keyColumns(marks.length);
  return (
    <span class="keys" aria-hidden="true" style={{ "--columns": String(columns) }}>
      {[...marks].map((mark, turn) => (
        <span class={`key ${KEY_KINDS[mark] ?? ""}`} style={{ "--turn": String(turn) }} />
      ))}
    </span>
  );
}

export function Reply({ row }: { row: RowView }): JSX.Element {
  return (
    <span class="reply">
      <KeyPegs marks={row.key_pegs} />
      <span class="words">
        {row.words.map((count) => (
          <span>{`${count} `}</span>
        ))}
      </span>
    </span>
  );
}

export function Palette(props: {
  setup: SetupView;
  ruledOut?: boolean[];
  earned?: (string | null)[];
  onPick: (symbol: number) => void;
}): JSX.Element {
  const { setup, ruledOut, earned } = props;
  // Lines of equal length: up to eight targets across a phone, or an alphabet in three lines.
  const { length } = setup.symbols;
  const columns = Math.ceil(
    length / Math.min(Math.ceil(length / 8), Math.max(3, Math.ceil(length / 10))),
  );
  const key = (symbol: number): JSX.Element => {
    const { text, name } = lookOf(setup, symbol);
    return (
      <button
        class={ruledOut?.[symbol] ? "ruled-out" : ""}
        aria-label={ruledOut?.[symbol] ? `${name}, ruled out` : name === text ? undefined : name}
        onClick={() => props.onPick(symbol)}
      >
        <Peg setup={setup} symbol={symbol} mark={earned?.[symbol]} />
      </button>
    );
  };
  const isKeyboard = setup.keyboard.length > 0;
  return (
    <div
      class={isKeyboard ? "palette keyboard" : "palette"}
      role="group"
      aria-label="Symbols"
      data-repeats
      style={{ "--columns": String(isKeyboard ? 10 : columns) }}
    >
      {isKeyboard
        ? setup.keyboard.map((line) => <div>{line.map(key)}</div>)
        : setup.symbols.map((_, symbol) => key(symbol))}
    </div>
  );
}

export function Legend({ setup }: { setup: SetupView }): JSX.Element {
  return (
    <ul class="legend">
      {setup.legend.map(({ name, marks, meaning }) => (
        <li>
          <KeyPegs marks={marks} />
          <span>
            <b>{name}</b>: {meaning}
          </span>
        </li>
      ))}
      {setup.has_built_in_words && (
        <li class="credit">
          <a href={NOTICE} target="_blank">
            The words come from SCOWL
          </a>
        </li>
      )}
    </ul>
  );
}
