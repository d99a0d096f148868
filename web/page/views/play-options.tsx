// The options of a game: notes, aids and giving up.

import type { JSX } from "preact";
import { Check } from "./parts";
import type { BoardProps } from "./play-board";
import { Sheet } from "./sheet";

export function Options({
  board,
  act,
  onClose,
}: BoardProps & { onClose: () => void }): JSX.Element {
  const { setup, draft } = board;
  const isGivingUp = board.mode === "giving_up";
  return (
    <Sheet title="More" onClose={onClose}>
      <div class="actions">
        <button onClick={() => act("start_marking")}>{`Rule out ${setup.symbol_noun}s`}</button>
        <button aria-pressed={draft.held[draft.focus]} onClick={() => act("hold")}>
          Hold this peg
        </button>
        {setup.can_repeat && <button onClick={() => act("fill")}>Fill the row</button>}
      </div>
      <div>
        <Check
          label={`Show ${setup.code_noun}s left`}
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
    </Sheet>
  );
}
