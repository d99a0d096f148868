// The board of a game: the rows played, the draft and the rows still to come.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Action, BoardView } from "../../pkg/mastermind_web";
import { Board, EmptyRow, OpenReply, PlayedCells } from "./board";
import { classes, range } from "./parts";
import { Peg, spoken } from "./pegs";

/** The rows shown from the start if there is no guess limit, and the most ever shown ahead. */
const OPEN_ROWS = 10;
const MOST_ROWS_AHEAD = 12;

export interface BoardProps {
  board: BoardView;
  act: (action: Action) => void;
}

export function PlayBoard({ board, act }: BoardProps): JSX.Element {
  const { setup, rows, ending, guess_warning, hint } = board;
  const ahead = Math.min((board.max_guesses ?? OPEN_ROWS) - rows.length - 1, MOST_ROWS_AHEAD);
  const lit = guess_warning ? [guess_warning.row] : hint?.state === "ready" ? hint.value.rows : [];
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const scroller = list.current?.parentElement;
    if (!scroller) return;
    // The draft is sticky, so scrolling can show the rows that a hint or a warning points to.
    const show = (): void => {
      const pointed = scroller.querySelector<HTMLElement>(".lit");
      const end = (list.current?.offsetHeight ?? 0) - scroller.clientHeight + 8;
      scroller.scrollTop = Math.min(pointed?.offsetTop ?? end, end);
    };
    const watcher = new ResizeObserver(show);
    watcher.observe(scroller);
    show();
    return () => watcher.disconnect();
  }, [rows.length, lit.join()]);
  return (
    <Board setup={setup} class="scroller" scrolls={ending !== null}>
      <ol ref={list} aria-label="Guesses">
        {rows.map((row, index) => (
          <li
            key={index}
            class={classes(
              "row",
              index === rows.length - 1 && "fresh",
              lit.includes(index) && "lit",
            )}
          >
            <PlayedCells setup={setup} row={row} number={index + 1} />
          </li>
        ))}
        {!ending && <Draft board={board} act={act} />}
      </ol>
      <div class="ahead" aria-hidden="true">
        {range(ending ? ahead + 1 : ahead, rows.length + (ending ? 1 : 2)).map((number) => (
          <EmptyRow key={number} setup={setup} number={number} />
        ))}
      </div>
    </Board>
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
      <OpenReply setup={setup} />
    </li>
  );
}
