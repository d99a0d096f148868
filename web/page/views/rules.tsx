// How to play: all that a newcomer needs for a first guess and its reply.

import type { JSX } from "preact";
import type { BoardView, RulesExample } from "../../pkg/mastermind_web";
import { Board, PlayedCells } from "./board";
import { sentence } from "./parts";
import { Code, Legend } from "./pegs";
import { Sheet } from "./sheet";

interface Props {
  board: BoardView;
  example: RulesExample;
  onClose: () => void;
}

export function Rules({ board, example, onClose }: Props): JSX.Element {
  const { setup, adversary, max_guesses } = board;
  const goal = adversary
    ? `Corner a ${setup.code_noun} that dodges for as long as it can`
    : `Find the hidden ${setup.code_noun}`;
  return (
    <Sheet title="How to play" class="rules" onClose={onClose}>
      <p>
        <b>{`${goal}${max_guesses === null ? "" : ` in ${max_guesses} guesses`}.`}</b>
        {` ${sentence(setup.description)}`}
      </p>
      <Board setup={setup} class="example">
        <p class="note">{`If the ${setup.code_noun} is`}</p>
        <div class="row">
          <span />
          <Code setup={setup} code={example.secret} />
        </div>
        <p class="note">then this guess earns these marks:</p>
        <div class="row">
          <PlayedCells setup={setup} row={example.row} number={1} />
        </div>
      </Board>
      <Legend setup={setup} />
      {!setup.has_marks && <p>The marks say how many pegs are right, but not which.</p>}
      <button class="primary" data-first onClick={onClose}>
        Start playing
      </button>
    </Sheet>
  );
}
