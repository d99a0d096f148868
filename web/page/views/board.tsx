// The board: the hidden secret, the rows played, the draft and the rows still to come.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Action, BoardView } from "../../pkg/mastermind_web";
import { classes, range } from "./parts";
import { Code, keyColumns, KeyPegs, Legend, Peg, Played, Reply, spoken } from "./pegs";

/** The rows shown from the start if there is no guess limit, and the most ever shown ahead. */
const OPEN_ROWS = 6;
const MOST_ROWS_AHEAD = 12;

export interface BoardProps {
  board: BoardView;
  act: (action: Action) => void;
}

export function Board({ board, act }: BoardProps): JSX.Element {
  const { setup, rows, ending, guess_warning, hint } = board;
  const ahead = Math.min((board.max_guesses ?? OPEN_ROWS) - rows.length - 1, MOST_ROWS_AHEAD);
  const layout = setup.has_marks
    ? "per-peg"
    : setup.pegs > 6
      ? "crowded"
      : setup.pegs > 4 && "long";
  const lit = guess_warning ? [guess_warning.row] : hint?.state === "ready" ? hint.value.rows : [];
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || rows.length === 0) return;
    // The latest rows are sticky, so scrolling can show the rows that a hint or warning points to.
    const show = (): void => {
      const pointed = element.querySelector<HTMLElement>(".lit:not(.fresh)");
      element.scrollTop = pointed?.offsetTop ?? element.scrollHeight;
    };
    const watcher = new ResizeObserver(show);
    watcher.observe(element);
    show();
    return () => watcher.disconnect();
  }, [rows.length, lit.join()]);
  return (
    <div
      ref={scroller}
      class={classes("board", layout)}
      style={{ "--pegs": `${setup.pegs}`, "--key-columns": `${keyColumns(setup.pegs)}` }}
    >
      {!ending && <Rules board={board} />}
      <div class={classes("row secret", ending && "revealed")}>
        <span class="number" />
        {ending ? (
          <Code setup={setup} code={ending.secret} />
        ) : (
          <span class="code" aria-hidden="true">
            {range(setup.pegs).map(() => (
              <span class="peg cover">?</span>
            ))}
          </span>
        )}
        <span class="reply">{ending ? "the secret" : "hidden"}</span>
      </div>
      <ol aria-label="Guesses">
        {rows.map((row, index) => (
          <li
            key={index}
            class={classes(
              "row",
              index === rows.length - 1 && "fresh",
              lit.includes(index) && "lit",
            )}
          >
            <span class="number">{index + 1}</span>
            <Played setup={setup} row={row} />
            {!setup.has_marks && <Reply row={row} />}
          </li>
        ))}
        {!ending && <Draft board={board} act={act} />}
      </ol>
      <div class="ahead" aria-hidden="true">
        {range(ending ? 0 : ahead, rows.length + 2).map((number) => (
          <div key={number} class="row">
            <span class="number">{number}</span>
            <span class="code">
              {range(setup.pegs).map(() => (
                <Peg setup={setup} symbol={null} />
              ))}
            </span>
            <NoReply pegs={setup.pegs} />
          </div>
        ))}
      </div>
    </div>
  );
}

/** All that a newcomer needs for a first guess and its reply. */
export function Rules({ board: { setup, adversary } }: { board: BoardView }): JSX.Element {
  const goal = adversary
    ? "Corner a code that dodges for as long as it can"
    : `Find the hidden ${setup.code_noun}`;
  return (
    <div class="rules">
      <p>
        <b>{goal}</b>
        {`: ${setup.description}. Each guess earns marks:`}
      </p>
      <Legend setup={setup} />
      <p>
        {setup.has_marks
          ? "Each mark sits on the peg that earned it."
          : "The marks do not line up with the pegs: they say how many, not which."}
      </p>
    </div>
  );
}

function Draft({ board: { setup, rows, draft }, act }: BoardProps): JSX.Element {
  const label = (symbol: number | null, peg: number): string => {
    const content = symbol === null ? "empty" : spoken(setup, [symbol]);
    return `Peg ${peg + 1}: ${content}${draft.held[peg] ? ", held" : ""}`;
  };
  return (
    <li class="row draft" tabindex={-1}>
      <span class="number">{rows.length + 1}</span>
      <span class="code">
        {draft.pegs.map((symbol, peg) => (
          <button
            class={draft.held[peg] ? "slot held" : "slot"}
            aria-label={label(symbol, peg)}
            aria-current={peg === draft.focus}
            onClick={() => act({ aim_at: peg })}
          >
            <Peg key={symbol} setup={setup} symbol={symbol} />
          </button>
        ))}
      </span>
      <NoReply pegs={setup.pegs} />
    </li>
  );
}

function NoReply({ pegs }: { pegs: number }): JSX.Element {
  return (
    <span class="reply">
      <KeyPegs marks={"·".repeat(pegs)} />
    </span>
  );
}
