// The end of a game: the secret, how it went, and what to do next.

import type { JSX } from "preact";
import type {
  BoardView,
  CalendarView,
  Ending as EndingView,
  QueryState,
  ReviewView,
  Standing,
} from "../../pkg/mastermind_web";
import type { Send } from "../engine";
import { linkTo } from "../host/address";
import { classes, Figures, range } from "./parts";
import { Code } from "./pegs";
import { Share } from "./share";

interface Props {
  board: BoardView;
  ending: EndingView;
  review: QueryState<ReviewView> | null;
  standing: Standing | null;
  calendar: CalendarView | null;
  /** Whether the game has ended just now. */
  isFresh: boolean;
  send: Send;
}

/** Longer games share the last column. */
const MOST_COLUMNS = 12;

export function Ending(props: Props): JSX.Element {
  const { board, ending, review, standing, calendar, send } = props;
  const skill = review?.state === "ready" ? review.value.skill : null;
  const figures: Parameters<typeof Figures>[0]["figures"] = [["skill of 100", skill]];
  if (standing) figures.push(["won", `${standing.won} of ${standing.played}`]);
  if (calendar && board.daily !== null) {
    figures.push(["day streak", calendar.streak], ["next puzzle", calendar.next_in]);
  } else if (standing) figures.push(["wins in a row", standing.streak]);
  return (
    <div class={classes("ending card", props.isFresh && "fresh")}>
      {ending.won && props.isFresh && (
        <div class="confetti" aria-hidden="true">
          {range(18).map((turn) => (
            <i style={{ "--turn": `${turn}`, "--delay": `${(turn * 7) % 5}` }} />
          ))}
        </div>
      )}
      <p class="verdict" tabindex={-1}>
        {ending.verdict}
      </p>
      <div class="secret" style={{ "--pegs": `${board.setup.pegs}` }}>
        <Code setup={board.setup} code={ending.secret} />
      </div>
      <Figures figures={figures} />
      {standing && standing.won > 0 && (
        <Distribution wins={standing.distribution} latest={ending.won ? board.rows.length : 0} />
      )}
      <div class="actions">
        {review ? (
          <button onClick={() => send({ show_review: true })}>Review</button>
        ) : (
          <button onClick={() => send({ retry: 0 })}>Retry</button>
        )}
        <Share
          label="Share"
          text={ending.share + (ending.invitation ? linkTo(ending.invitation.link) : "")}
        />
        <button class="primary" onClick={() => send("play_again")}>
          Play again
        </button>
      </div>
    </div>
  );
}

function Distribution({ wins, latest }: { wins: number[]; latest: number }): JSX.Element {
  const columns = Math.min(Math.max(wins.length, 6), MOST_COLUMNS);
  const sum = (from: number, to?: number): number =>
    wins.slice(from, to).reduce((a, b) => a + b, 0);
  const counts = range(columns).map((at) => sum(at, at + 1 < columns ? at + 1 : undefined));
  const most = Math.max(...counts);
  return (
    <div class="distribution">
      <span class="note">Wins by guesses</span>
      <ol>
        {counts.map((count, at) => {
          const guesses = `${at + 1}${at + 1 === columns && wins.length > columns ? "+" : ""}`;
          return (
            <li class={at + 1 === Math.min(latest, columns) ? "latest" : ""}>
              <i style={{ "--share": `${count / most}` }} />
              {guesses}
              <span class="unseen">{` guesses: ${count}`}</span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
