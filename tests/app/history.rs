//! The list of saved games, and the chart of costs.

use mastermind::app::{
    Action, GameKind, HistoryAction, HistoryView, Request, Section, SectionView, StatisticsView,
};
use mastermind::coach::Coach;

use crate::support::{Device, HOUR, Tab};

fn record(tab: &mut Tab) -> (StatisticsView, HistoryView) {
    let SectionView::Record { record, history, .. } = tab.0.view().screen else {
        panic!("no record")
    };
    (record, history)
}

fn discard(tab: &mut Tab, id: &str) {
    tab.go_to(Section::Record).send(Request::History(HistoryAction::Discard(id.into())));
    tab.send(Request::History(HistoryAction::ConfirmDiscard));
}

#[test]
fn games_are_told_apart_and_reopened() {
    let device = Device::default();
    device.visit("seed=1").guess("1122").guess("4334");
    device.wait(24 * HOUR);
    device.visit("seed=2").guess("1111");
    device.wait(HOUR);
    let mut tab = device.visit("seed=3");
    let (_, history) = record(tab.guess("2222").go_to(Section::Record));
    let lines = history.unfinished.lines.iter().chain(&history.finished.lines);
    assert_eq!(
        Vec::from_iter(lines.map(|line| format!("{}: {}", line.when, line.detail))),
        [
            "today 13:00: at guess 2, after 2222",
            "today 12:00: at guess 2, after 1111",
            "yesterday 12:00: won in 2 guesses"
        ]
    );
    tab.send(Request::Continue(history.finished.lines[0].id.clone())).answer_all();
    assert!(
        matches!(tab.0.view().screen, SectionView::Play { review: Some(it), .. } if it.ready().is_some())
    );
}

#[test]
fn a_discarded_game_stays_gone_but_its_secret_has_been_met() {
    let device = Device::default();
    let (mut tab, mut other) = (device.visit("daily="), device.visit("daily="));
    let id = tab.guess("1122").board().id;
    let backup = device.store().export().0;
    tab.go_to(Section::Record).send(Request::History(HistoryAction::ConfirmDiscard));
    assert_eq!(record(&mut tab).1.unfinished.lines.len(), 1, "it asks first");
    discard(&mut tab, &id);
    other.send(Request::Sync);
    tab.0.import(Ok(backup.as_bytes()));
    assert_eq!(record(&mut tab).1.unfinished.lines, []);
    assert_ne!(tab.go_to(Section::Play).board().id, id);
    let again = device.visit("daily=").board();
    assert!(again.is_retry && again.rows.is_empty());

    other.guess("3344");
    assert_eq!(device.store().unfinished(9)[0].id, id, "playing on takes it back");
    other.guess("6644");
    discard(&mut tab, &id);
    assert_eq!(record(&mut tab).1.refusal.unwrap().code, "game-over");
}

#[test]
fn a_long_history_is_listed_a_page_at_a_time() {
    let device = Device::default();
    (0..25).for_each(|seed| _ = device.visit(&format!("seed={seed}")).give_up());
    let mut tab = device.visit("");
    let finished = record(tab.go_to(Section::Record)).1.finished;
    assert_eq!(
        (finished.lines.len(), finished.more, &*finished.lines[0].id),
        (10, 15, "game=classic&seed=24")
    );
    assert_eq!(record(tab.send(Request::History(HistoryAction::MoreFinished))).1.finished.more, 5);
}

#[test]
fn the_chart_has_the_cost_of_each_unaided_game_and_finds_each_once() {
    let device = Device::default();
    let mut tab = device.visit("");
    for wasted in [3, 2, 1, 0] {
        tab.start(GameKind::Adversary, |choice| choice.preset = Some(mastermind::Preset::Gotw));
        tab.guess("RRRR");
        (0..wasted).for_each(|_| _ = tab.guess("RRRR").act([Action::Guess]));
        while let Some(game) =
            device.records().pop().map(|it| it.game).filter(|it| it.outcome().is_none())
        {
            let hint = Coach::new(game.rules()).hint(game.rows()).unwrap();
            tab.guess(&game.rules().format(hint.guess));
        }
    }
    device.visit("seed=1").guess("1122").give_up();
    device.visit("seed=2").act([Action::Hint]).answer_all().guess("1122").give_up();
    let (view, _) = record(tab.go_to(Section::Record).answer_all());
    let costs = Vec::from_iter(view.tallies[0].scores.iter().map(|it| it.cost));
    assert_eq!(Vec::from_iter(costs.iter().map(|cost| cost - costs[3])), [3.0, 2.0, 1.0, 0.0]);
    assert!(view.tallies[0].scores.is_sorted_by(|a, b| a.skill < b.skill));
    assert_eq!(view.tallies[0].par.as_deref(), Some("4"));
    assert!(view.tallies[0].trend.as_ref().unwrap().contains("in your last 2"));
    assert!(view.tallies[1..].iter().all(|tally| tally.scores.is_empty()));
    let (unasked, _) = record(device.visit("").go_to(Section::Record));
    assert_eq!(unasked.tallies[0].scores, view.tallies[0].scores);
}
