//! A player's record as text.

use mastermind::app::{CalendarView, StatisticsView, TallyView};
use mastermind::notation::{counted, grouped};

use crate::text::chart;
use crate::text::layout::wrap;

pub fn text(record: &StatisticsView, days: Option<&CalendarView>) -> String {
    if record.played == 0 {
        return "No finished games yet. Games played on a terminal are counted here.\n".to_owned();
    }
    let sections = record.tallies.iter().map(section).collect::<String>();
    let days = days.filter(|days| days.longest_streak > 0);
    let streak = days.map_or(String::new(), |days| format!(" Daily puzzles: {}.", streak(days)));
    format!(
        "Won {} of {}.{streak}\n{sections}",
        grouped(record.won),
        counted(record.played, "game")
    )
}

/// The streak and the time until the next puzzle.
pub fn daily_summary(days: &CalendarView) -> String {
    format!("You have {}. The next puzzle comes in {}.", streak(days), days.next_in)
}

fn streak(days: &CalendarView) -> String {
    match (days.streak, days.longest_streak) {
        (0, 0) => "no streak yet".to_owned(),
        (now, longest) => format!("a streak of {}, and {longest} at best", counted(now, "day")),
    }
}

fn section(tally: &TallyView) -> String {
    let mut text = format!(
        "\n{}\nWon {} of {}; {} in a row now, {} at best\n",
        tally.title,
        grouped(tally.won),
        grouped(tally.played),
        tally.streak,
        tally.longest_streak
    );
    if let Some(average) = &tally.average {
        text += &format!("On average a win takes you {average} guesses");
        if let Some(par) = &tally.par {
            let best = if tally.par_proven { "best play" } else { "the coach" };
            text += &format!("; {best} takes {par}");
        }
        text += &format!("\n{}", chart::bars(&tally.distribution));
    }
    if let Some(trend) = &tally.trend {
        let skills = Vec::from_iter(tally.scores.iter().map(|it| it.skill));
        text += &format!("Your skill in each game, oldest first\n{}", chart::columns(&skills));
        text += &wrap(trend, 0);
    }
    text
}
