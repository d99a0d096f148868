//! What a player does in passing, and what must not come of it.

use mastermind::Preset;
use mastermind::app::Action::{Guess, Left, Put, Space, StartMarking};
use mastermind::app::*;

use crate::support::{Device, Tab};

const HOUR: u64 = 3_600_000;

fn day_after(tab: &Tab, days: usize) -> String {
    let calendar = tab.0.view().calendar.unwrap();
    calendar.days.iter().skip_while(|day| **day != calendar.today).nth(days).unwrap().date.clone()
}

fn win(tab: &mut Tab, query: &str) {
    let secret = Device::default().visit(query).give_up().board().ending.unwrap().secret.text;
    tab.guess(&secret);
}

fn set_code(tab: &mut Tab, code: &str) -> Invitation {
    for action in std::iter::repeat_n(SecretEditorAction::Erase, 4)
        .chain([SecretEditorAction::Type(code.into())])
    {
        tab.send(Request::SecretEditor(action));
    }
    tab.0.view().chooser.unwrap().secret_editor.unwrap().invitation.unwrap()
}

#[test]
fn spaces_between_typed_symbols_hold_nothing() {
    let mut tab = Device::default().visit("game=alphabetic&seed=1");
    tab.guess("abc").act([Space]).types("g").act([Space]).types("h").act([Space]).types("i");
    assert_eq!(tab.act([Space, Guess]).guesses(), ["abc", "ghi"]);
    assert_eq!(tab.act([Left, Space, Space]).draft(), "gh_");
}

#[test]
fn tapped_symbols_are_ruled_out_until_the_player_stops() {
    let mut tab = Device::default().visit("");
    let draft = tab.act([StartMarking, Put(0), Put(1), StartMarking, Put(2)]).board().draft;
    assert_eq!((&draft.ruled_out[..3], draft.pegs[0]), (&[true, true, false][..], Some(2)));
}

#[test]
fn an_early_solve_counts_if_its_day_has_begun_somewhere() {
    let device = Device::default();
    for (days, state) in [(1, DayState::Solved), (3, DayState::SolvedLate)] {
        let date = day_after(&device.visit(""), days);
        let query = format!("game=classic&daily={date}");
        let mut tab = device.visit(&query);
        assert_eq!(tab.board().notice.is_some(), state != DayState::Solved);
        win(&mut tab, &query);
        let calendar = tab.0.view().calendar.unwrap();
        assert_eq!(calendar.days.iter().find(|day| day.date == date).unwrap().state, state);
        assert_eq!(calendar.streak, 1);
    }
}

#[test]
fn todays_puzzle_keeps_its_own_rules() {
    let device = Device::default();
    let mut tab = device.visit("");
    tab.start(GameKind::Random, |it| (it.preset, it.colors) = (None, 9)).send(Request::Daily(None));
    assert!(tab.board().title.starts_with("Classic Mastermind, puzzle"));
    tab.send(Request::DailyGame("super".into()));
    assert_eq!(device.visit("game=gotw").0.view().calendar.unwrap().preset, Preset::Super);
}

#[test]
fn a_begun_puzzle_outlasts_midnight_and_is_lost_only_with_a_warning() {
    let device = Device::default();
    let mut tab = device.visit("game=classic&daily=");
    let day = tab.guess("1122").board().daily;
    device.wait(24 * HOUR);
    assert_eq!(tab.go_to(Section::Helper).go_to(Section::Play).board().daily, day);
    assert_eq!(device.reload(&tab).board().daily, day);
    assert_ne!(device.visit("game=classic&daily=").board().daily, day);

    let discard = Request::History(HistoryAction::Discard(tab.board().id));
    let screen = tab.go_to(Section::Record).send(discard).0.view().screen;
    assert!(
        matches!(screen, SectionView::Record { history, .. } if history.discard_warning.is_some())
    );
    let days =
        tab.send(Request::History(HistoryAction::ConfirmDiscard)).0.view().calendar.unwrap().days;
    assert_eq!(
        days.iter().find(|it| Some(&it.date) == day.as_ref()).unwrap().state,
        DayState::Lost
    );
}

#[test]
fn each_code_for_a_friend_is_its_own_game_and_a_guest_leaves_no_record() {
    let (setter, friend) = (Device::default(), Device::default());
    let (mut tab, mut theirs) = (setter.visit(""), friend.visit(""));
    tab.start(GameKind::Challenge, |_| ());
    let token = set_code(&mut tab, "1234").token;
    theirs.send(Request::Accept(token)).guess("1234");
    let token = set_code(&mut tab, "5566").token;
    for message in
        [format!("Try `{token}`."), format!("m8, here ({token})"), format!("So {token} is it then")]
    {
        assert!(!theirs.send(Request::Accept(message)).board().is_retry);
    }
    theirs.start(GameKind::Random, |_| ());
    assert_eq!(friend.store().unfinished(9).len(), 1);

    tab.send(Request::Start(GameKind::Challenge)).guess("1111");
    assert!(setter.reload(&tab).guess("5566").board().ending.unwrap().won);
    assert!(
        Statistics::open(&mut setter.store()).view().played == 0
            && setter.store().history().is_empty()
    );
}

#[test]
fn back_returns_to_the_game_that_a_review_replaced() {
    let mut tab = Device::default().visit("");
    let over = tab.guess("1122").give_up().board().id;
    let open = tab.send(Request::PlayAgain).guess("3344").board().id;
    let screen = tab.send(Request::Continue(over)).0.view().screen;
    assert!(matches!(screen, SectionView::Play { is_reviewing: true, standing: Some(_), .. }));
    tab.send(Request::Visit { link: Link::default(), section: Section::Play, game: Some(open) });
    assert_eq!(tab.guesses(), ["3344"]);
}

#[test]
fn removed_rows_do_not_come_back_with_other_rules() {
    let rules = |tab: &mut Tab, colors| {
        let choice = RulesChoice { preset: None, colors, ..tab.helper().choice };
        tab.edit([Edit::Rules(choice)]).rows().len()
    };
    for (removal, left) in [(Edit::Clear, 0), (Edit::Remove(1), 1)] {
        let mut tab = Device::default().helper();
        tab.edit([Edit::Append("1122=1,0\n1344=0,1".into())]);
        assert_eq!(rules(&mut tab, 8), 2);
        tab.edit([removal]);
        assert_eq!([6, 8, 6].map(|colors| rules(&mut tab, colors)), [left; 3]);
    }
}

#[test]
fn a_row_needs_its_reply_and_taps_go_on_after_a_correction() {
    let mut tab = Device::default().helper();
    tab.edit([0, 0, 1, 1].map(Edit::Put)).edit([Edit::Add]);
    assert_eq!(tab.helper().refusal.unwrap().code, "no-reply");
    tab.edit([Edit::Count { row: None, which: 0, value: 1 }, Edit::Add, Edit::Select(Some(0))]);
    tab.edit([2, 2, 3, 3, 4].map(Edit::Put));
    assert_eq!((tab.rows(), tab.helper().input.text), (vec!["3344●···".into()], "5".into()));
    assert!(
        tab.edit([Edit::Preview("1111=0,0".into()), Edit::Decline]).helper().previews.is_empty()
    );
}

#[test]
fn notes_on_places_survive_a_tap_on_a_clue_and_starting_over() {
    let mut tab = Device::default().visit("");
    let mut act = |action| {
        let screen = tab.send(Request::Riddle(action)).answer_all().0.view().screen;
        let SectionView::Riddles { open_riddle } = screen else { panic!("no riddle in view") };
        Vec::from_iter(open_riddle.sheet.unwrap().crossed.iter().map(|peg| peg[3]))
    };
    act(RiddleAction::Paste("391=1,0\n375=0,1\n183=0,2".into()));
    let cross = |peg| RiddleAction::Cross { peg, symbol: 3 };
    let noted = act(cross(Some(1)));
    assert_eq!([act(cross(None)), act(cross(None))], [vec![true; 3], noted.clone()]);
    assert_eq!(
        [act(RiddleAction::StartOver), act(RiddleAction::StartOver)],
        [vec![false; 3], noted]
    );
}
