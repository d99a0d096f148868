// The player's record: the daily puzzles, the saved games, and how they went.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type {
  CalendarView,
  HistoryView,
  StatisticsView,
  Refusal,
  TallyView,
} from "../../pkg/mastermind_web";
import type { Engine } from "../engine";
import { Daily } from "./daily";
import { History } from "./history";
import { Bar, Figures } from "./parts";
import { SkillChart } from "./skill-chart";

interface Props {
  record: StatisticsView;
  history: HistoryView;
  calendar: CalendarView | null;
  imported: string | null;
  refusal: Refusal | null;
  engine: Engine;
}

export function Record(props: Props): JSX.Element {
  const { record, history, calendar, engine } = props;
  return (
    <section class="record">
      <div class="heading">
        <h2>Your record</h2>
        <p class="turn">{record.played > 0 && `Won ${record.won} of ${record.played}`}</p>
      </div>
      <div class="stack">
        {calendar && <Daily calendar={calendar} send={engine.send} />}
        {record.tallies.map((tally) => (
          <Tally tally={tally} />
        ))}
        {record.played === 0 && <p class="card">Finish a game and it will be counted here.</p>}
        {record.has_failed && (
          <div class="line">
            <p class="problem">Some figures are missing, since the coach could not be reached.</p>
            <button onClick={() => engine.send("ask_again")}>Try again</button>
          </div>
        )}
      </div>
      <div class="stack">
        <History history={history} send={engine.send} />
        <Transfer {...props} />
        {record.is_pending && <p class="note">The coach is thinking…</p>}
      </div>
    </section>
  );
}

function Tally({ tally }: { tally: TallyView }): JSX.Element {
  const most = Math.max(...tally.distribution);
  return (
    <div class="card">
      <h3>{tally.title}</h3>
      <Figures
        figures={[
          ["won", `${tally.won} of ${tally.played}`],
          ["wins in a row", tally.streak],
          ["most in a row", tally.longest_streak],
          ["guesses for a win", tally.average],
          [tally.par === null || tally.par_proven ? "with best play" : "by the coach", tally.par],
        ]}
      />
      {tally.won > 0 && (
        <ul aria-label="Wins by number of guesses">
          {tally.distribution.map((wins, index) => (
            <li class="length">
              <span>won in {index + 1}</span>
              <span class="figure">{wins}</span>
              <span class="track">
                <Bar share={wins / most} kind="saved" />
              </span>
            </li>
          ))}
        </ul>
      )}
      {tally.trend !== null && <SkillChart scores={tally.scores} trend={tally.trend} />}
    </div>
  );
}

function Transfer({ imported, refusal, engine }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // Emptied afterwards, so that picking the same file again counts as a change.
    if (file) void engine.importRecord(file).then(() => (input.value = ""));
  };
  return (
    <div class="card transfer">
      <h3>Keep a copy</h3>
      <p>
        Your games are kept in this browser alone. A file takes them to another device or to the
        terminal program. Importing adds to what is here.
      </p>
      <div class="actions">
        <button onClick={engine.exportRecord}>Export</button>
        <button onClick={() => picker.current?.click()}>Import</button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
      <p role="status" class={refusal ? "problem" : "remark"} data-code={refusal?.code}>
        {refusal ? `Nothing was imported: ${refusal.message}.` : imported}
      </p>
    </div>
  );
}
