// Pegs, key pegs and their legend. A peg always shows its symbol, and key pegs differ in shape.

import type { JSX } from "preact";
import type { CodeView, RowView, SetupView, SymbolView } from "../../pkg/mastermind_web";
import { NOTICE } from "../host/words";
import { range } from "./parts";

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

/** `children` stand in place of the words, which are then only heard. */
export function Reply({ row, children }: { row: RowView; children?: JSX.Element }): JSX.Element {
  return (
    <span class="reply">
      <KeyPegs marks={row.key_pegs} />
      {children}
      <span class={children ? "unseen" : "words"}>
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
  const key = (symbol: number): JSX.Element => {
    const { text, name } = lookOf(setup, symbol);
    return (
      <button
        type="button"
        class={ruledOut?.[symbol] ? "ruled-out" : ""}
        aria-label={ruledOut?.[symbol] ? `${name}, ruled out` : name === text ? undefined : name}
        onClick={() => props.onPick(symbol)}
      >
        <Peg setup={setup} symbol={symbol} mark={earned?.[symbol]} />
      </button>
    );
  };
  const isKeyboard = setup.keyboard.length > 0;
  const lines = isKeyboard ? setup.keyboard : evenLines(setup.symbols.length);
  return (
    <div
      class={isKeyboard ? "palette keyboard" : "palette"}
      role="group"
      aria-label="Symbols"
      data-repeats
      style={{ "--columns": String(Math.max(...lines.map(({ length }) => length))) }}
    >
      {lines.map((line) => (
        <div>{line.map(key)}</div>
      ))}
    </div>
  );
}

/** Lines of up to nine symbols, whose lengths differ by one at most. */
function evenLines(symbols: number): number[][] {
  const lines = Math.ceil(symbols / 9);
  const start = (line: number): number => Math.ceil((line * symbols) / lines);
  return range(lines).map((line) => range(start(line + 1) - start(line), start(line)));
}

export function Legend({ setup }: { setup: SetupView }): JSX.Element {
  return (
    <ul class="legend">
      {setup.legend.map(({ name, marks, meaning }) => (
        <li>
          {setup.has_words && setup.has_marks ? (
            <Marked setup={setup} symbol={0} mark={marks} />
          ) : (
            <KeyPegs marks={marks} />
          )}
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
