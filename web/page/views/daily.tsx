// The daily puzzles: today's, the streak, and a calendar of the days before.

import type { JSX } from "preact";
import type { CalendarView, DayState } from "../../pkg/mastermind_web";
import type { Send } from "../engine";
import { Icon } from "./icons";
import { Choices, Figures } from "./parts";

interface Props {
  calendar: CalendarView;
  send: Send;
}

const STATES: Record<DayState, [mark: string, name: string]> = {
  open: ["", "not played"],
  begun: ["…", "begun"],
  solved: ["✓", "solved"],
  solved_late: ["+", "solved on another day"],
  lost: ["×", "lost"],
  future: ["", "still to come"],
};
const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

const GAMES: [string, string][] = [
  ["classic", "Classic"],
  ["words", "Words"],
  ["alphabetic", "Alphabetic"],
  ["gotw", "Three Colours"],
  ["super", "Super"],
  ["bulls-cows", "Bulls and Cows"],
];

export function TodayButton({ calendar: { today, streak }, send }: Props): JSX.Element {
  const [mark, name] = STATES[today.state];
  return (
    <button
      class={`today ${today.state}`}
      aria-label={`Today's puzzle: ${name}${streak > 0 ? `, streak ${streak}` : ""}`}
      onClick={() => send({ daily: null })}
    >
      <Icon name="calendar" />
      {`${streak > 0 ? streak : "Today"} ${mark}`}
    </button>
  );
}

export function TodayCard({
  calendar,
  send,
  onChange,
}: Props & { onChange: () => void }): JSX.Element {
  const { title, today, streak } = calendar;
  return (
    <div class="today-card">
      <button class="choice primary" onClick={() => send({ daily: null })}>
        <Icon name="calendar" />
        <span>
          <b>Today's puzzle</b>
          <small>{`${title}, ${STATES[today.state][1]}${streak > 0 ? `, streak ${streak}` : ""}`}</small>
        </span>
      </button>
      <button aria-label="Change the game of today's puzzle" onClick={onChange}>
        Change
      </button>
    </div>
  );
}

export function Daily({ calendar, send }: Props): JSX.Element {
  const { streak, longest_streak, next_in } = calendar;
  return (
    <div class="card daily">
      <h3>Daily puzzles</h3>
      <Figures
        figures={[
          ["day streak", streak],
          ["longest", longest_streak],
          ["next puzzle in", next_in],
        ]}
      />
      <Month calendar={calendar} send={send} />
      <Choices
        label="Your daily game"
        options={GAMES}
        value={calendar.preset}
        onPick={(name) => send({ daily_game: name })}
      />
    </div>
  );
}

function Month({ calendar, send }: Props): JSX.Element {
  const { title, month, days, today, first_weekday, is_latest_month } = calendar;
  return (
    <div class="month">
      <div class="line">
        <button data-repeats aria-label="Earlier month" onClick={() => send({ turn_calendar: 1 })}>
          ‹
        </button>
        <p aria-live="polite">
          <b>{month}</b>
          <small>{title}</small>
        </p>
        <button
          data-repeats
          aria-label="Later month"
          disabled={is_latest_month}
          onClick={() => send({ turn_calendar: -1 })}
        >
          ›
        </button>
      </div>
      <div class="days">
        {WEEKDAYS.map((weekday) => (
          <span aria-hidden="true">{weekday}</span>
        ))}
        {days.map(({ date, state }, index) => (
          <button
            class={state}
            style={index === 0 ? { gridColumn: first_weekday + 1 } : {}}
            aria-current={date === today.date ? "date" : undefined}
            disabled={state === "future"}
            onClick={() => send({ daily: date })}
          >
            <span class="unseen">{`${date}: ${STATES[state][1]}`}</span>
            <span aria-hidden="true">{index + 1}</span>
            <small aria-hidden="true">{STATES[state][0]}</small>
          </button>
        ))}
      </div>
      <p class="note">
        ✓ solved on its day, + on another day, × lost, … begun. Only ✓ counts toward a streak.
      </p>
    </div>
  );
}
