// The board and its rows, which a game, a review and the helper share.

import type { ComponentChildren, JSX } from "preact";
import type { RowView, SetupView } from "../../pkg/mastermind_web";
import { classes, range } from "./parts";
import { keyColumns, KeyPegs, Peg, Played, Reply } from "./pegs";

export function Board(props: {
  setup: SetupView;
  class?: string;
  /** Set if the board scrolls, so that a keyboard must be able to reach it. */
  scrolls?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const { pegs, has_marks, has_words } = props.setup;
  return (
    <div
      class={classes(
        "board",
        has_marks ? "per-peg" : pegs > 6 && "crowded",
        has_words && "tiles",
        props.class,
      )}
      data-pegs={pegs}
      style={{ "--pegs": `${pegs}`, "--key-columns": `${keyColumns(pegs)}` }}
      {...(props.scrolls && { tabindex: 0, role: "group", "aria-label": "Board" })}
    >
      {props.children}
    </div>
  );
}

/** The cells of a played row. `children` stand in place of the reply's words. */
export function PlayedCells(props: {
  setup: SetupView;
  row: RowView;
  number: number;
  children?: JSX.Element;
}): JSX.Element {
  const { setup, row, children } = props;
  return (
    <>
      <span class="number">{props.number}</span>
      <Played setup={setup} row={row} />
      {setup.has_marks ? children : <Reply row={row}>{children}</Reply>}
    </>
  );
}

export function EmptyRow({ setup, number }: { setup: SetupView; number: number }): JSX.Element {
  return (
    <div class="row">
      <span class="number">{number}</span>
      <span class="code">
        {range(setup.pegs).map(() => (
          <Peg setup={setup} symbol={null} />
        ))}
      </span>
      <OpenReply setup={setup} />
    </div>
  );
}

/** The holes for a reply, with the key pegs that have been chosen. */
export function OpenReply(props: { setup: SetupView; marks?: string | null }): JSX.Element | null {
  if (props.setup.has_marks) return null;
  return (
    <span class="reply">
      <KeyPegs marks={props.marks ?? "·".repeat(props.setup.pegs)} />
    </span>
  );
}
