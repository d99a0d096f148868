// A game: its board, and beside or below it the controls, the ending or the review.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action, CalendarView, SectionView } from "../../pkg/mastermind_web";
import type { Send } from "../engine";
import { Ending } from "./ending";
import { IconButton } from "./icons";
import { classes } from "./parts";
import { Palette } from "./pegs";
import { PlayBoard } from "./play-board";
import { Hint } from "./play-hint";
import { actionFor, Keys } from "./play-keys";
import { Options } from "./play-options";
import { Status } from "./play-status";
import { Review } from "./review";
import { Rules } from "./rules";

type Props = Extract<SectionView, { section: "play" }> & {
  calendar: CalendarView | null;
  send: Send;
};

const LONGEST_PASTE = 10_000;
const ACTIONS_AMONG_OPTIONS: Action[] = ["toggle_count", "toggle_check", "give_up", "cancel"];

export function Play(props: Props): JSX.Element {
  const { board, review, rules, is_reviewing, send } = props;
  const { setup, rows, ending } = board;
  const section = useRef<HTMLElement>(null);
  const [showsOptions, setShowsOptions] = useState(false);
  const [isHintClosed, setHintClosed] = useState(false);
  const [wasOver] = useState(ending !== null);
  const showsHint = board.hint !== null && !isHintClosed;

  const act = (action: Action): void => {
    // On a small screen a hint takes the place of the palette, until the player goes on.
    const hasRoom = section.current?.querySelector(".palette")?.clientHeight !== 0;
    const isUse = board.hint?.state === "ready" && "guess" in board.hint.value.stage;
    const reopens = action === "hint" && board.hint !== null && isHintClosed;
    if (action === "hint" && (reopens || !isUse)) setHintClosed(false);
    else if (!hasRoom || action === "cancel") setHintClosed(true);
    if (!ACTIONS_AMONG_OPTIONS.includes(action)) setShowsOptions(false);
    if (!reopens) send({ board: action });
  };

  // Whenever the control that had the focus is gone, the focus goes to what has taken its place.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused !== document.body && (focused?.clientHeight ?? 0) > 0) return;
    const next = [".hint button.primary", ".verdict", ".review", ".draft"];
    const targets = next.map((it) => section.current?.querySelector<HTMLElement>(it));
    targets.find(Boolean)?.focus({ preventScroll: true });
  });

  useLayoutEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, action: Action | undefined): void => {
      const dialog = document.querySelector("dialog[open]");
      // A player who starts to type has read enough of the rules.
      const leavesRules =
        dialog?.matches(".rules") && (typeof action === "object" || action === "hint");
      if (action === undefined || (dialog && !leavesRules)) return;
      event.preventDefault();
      if (leavesRules) send({ show_rules: false });
      act(action);
      section.current?.querySelector<HTMLElement>(".draft")?.focus({ preventScroll: true });
    };
    const onPaste = (event: ClipboardEvent): void =>
      take(event, { paste: event.clipboardData?.getData("text").slice(0, LONGEST_PASTE) ?? "" });
    document.addEventListener("keydown", (it) => take(it, actionFor(it, board)), listening);
    document.addEventListener("paste", onPaste, listening);
    return () => listening.abort();
  });

  const limit = board.max_guesses === null ? "" : ` of ${board.max_guesses}`;
  const count = board.count === null ? "" : ` · ${board.count}`;
  return (
    <section ref={section} class={classes("play fitted", showsHint && "with-hint")}>
      <div class="heading">
        <h2>{board.title}</h2>
        <p class="turn">{!ending && `Guess ${rows.length + 1}${limit}${count}`}</p>
      </div>
      {is_reviewing && review ? (
        <Review
          {...{ setup, review, send }}
          onRetry={(retry) => send({ retry })}
          onClose={() => send({ show_review: false })}
        />
      ) : (
        <>
          <PlayBoard board={board} act={act} />
          <div class="controls">
            <Status board={board} act={act} />
            {ending && <Ending {...props} ending={ending} isFresh={!wasOver} />}
            {showsHint && <Hint board={board} act={act} />}
            {!ending && (
              <>
                <Palette
                  setup={setup}
                  ruledOut={board.draft.ruled_out}
                  earned={board.earned}
                  onPick={(put) => act({ put })}
                />
                <div class="actions toolbar">
                  <IconButton
                    icon="more"
                    label="More"
                    isCaptioned
                    onClick={() => setShowsOptions(true)}
                  />
                  <IconButton icon="hint" label="Hint" isCaptioned onClick={() => act("hint")} />
                  <IconButton
                    icon="erase"
                    label="Erase"
                    isCaptioned
                    repeats
                    onClick={() => act("erase")}
                  />
                  <button class="primary" onClick={() => act("guess")}>
                    Guess
                  </button>
                </div>
                <Keys setup={setup} />
              </>
            )}
          </div>
        </>
      )}
      {showsOptions && !ending && (
        <Options board={board} act={act} onClose={() => setShowsOptions(false)} />
      )}
      {rules && <Rules board={board} example={rules} onClose={() => send({ show_rules: false })} />}
    </section>
  );
}
