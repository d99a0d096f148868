// The options of a game: notes, aids, giving up, and the rules.

import type { JSX } from "preact";
import { Rules, type BoardProps } from "./board";
import { Check } from "./parts";

export function Options({ board, act }: BoardProps): JSX.Element {
  const isGivingUp = board.mode === "giving_up";
  return (
    <div class="card options">
      <div class="actions">
        <button aria-pressed={board.draft.held[board.draft.focus]} onClick={() => act("hold")}>
          Hold this peg
        </button>
        <button aria-pressed={board.mode === "marking"} onClick={() => act("start_marking")}>
          {`Rule out a ${board.setup.symbol_noun}`}
        </button>
      </div>
      <div>
        <Check
          label={`Show ${board.setup.code_noun}s left`}
          isOn={board.shows_count}
          onToggle={() => act("toggle_count")}
        />
        <Check
          label="Warn if the rows rule out my guess"
          isOn={board.checks_guesses}
          onToggle={() => act("toggle_check")}
        />
      </div>
      <div class="actions">
        {isGivingUp && (
          <button key="confirm" class="danger" onClick={() => act("confirm_give_up")}>
            Really give up?
          </button>
        )}
        <button key="ask" onClick={() => act(isGivingUp ? "cancel" : "give_up")}>
          {isGivingUp ? "Keep playing" : "Give up"}
        </button>
      </div>
      <Rules board={board} />
    </div>
  );
}
