//! Which games count as first attempts, and that nothing is lost.

use mastermind::app::{
    Action, Board, Edit, EntryKey, EntryKind, GameKind, GameSpec, ImportCounts, Request,
    RulesChoice, SecretSource, Section, SectionView, Setup, Window,
};
use mastermind::{Preset, Repeats, Rules};

use crate::support::{Device, Tab};

const SEEDED: &str = "game=classic&seed=1";
const DAILY: &str = "daily=";
const RELEASED_GAME: &str = include_str!("../data/saved-game-v1.json");

fn todays_puzzle(tab: &mut Tab) -> &mut Tab {
    tab.start(GameKind::Daily, |choice| choice.preset = Some(Preset::Classic))
}

#[test]
fn giving_up_at_once_is_a_loss_and_the_next_attempt_a_retry() {
    for (query, secret) in [(DAILY, "6644"), (SEEDED, "4334")] {
        let device = Device::default();
        device.visit(query).give_up().start(GameKind::Random, |_| {});
        let share = device.visit(query).guess(secret).board().ending.unwrap().share;
        assert!(share.contains("Solved in 1 guess, on a retry"), "{share}");
        assert_eq!(device.tallies(), ["Unaided 0/1", "Retried 1/1"]);
    }
}

#[test]
fn a_hint_before_the_first_guess_is_remembered() {
    let device = Device::default();
    let mut tab = device.visit(DAILY);
    tab.act([Action::Hint]).answer_all().start(GameKind::Random, |_| {});
    todays_puzzle(&mut tab).guess("6644");
    assert_eq!(device.tallies(), ["Hinted 1/1"]);
}

#[test]
fn a_day_has_one_first_attempt_under_any_name_for_its_rules() {
    let device = Device::default();
    let mut tab = device.visit("game=bulls-cows&daily=");
    tab.guess("0123").start(GameKind::Daily, |choice| {
        *choice = RulesChoice::custom(&Setup::from(Preset::BullsCows).rules);
    });
    assert_eq!(tab.guess("2069").guesses(), ["0123", "2069"]);

    // Other symbols in the same places.
    tab.start(GameKind::Daily, |choice| {
        (choice.preset, choice.symbols) = (None, "ABCDEFGHIJ".into())
    });
    assert!(tab.guess("CAGJ").board().ending.unwrap().won);
    assert_eq!(device.tallies(), ["Unaided 1/1", "Retried 1/1"]);
}

#[test]
fn an_open_attempt_is_a_retry_once_another_has_shown_its_secret() {
    let device = Device::default();
    let mut tab = device.visit(DAILY);
    tab.guess("1122")
        .start(GameKind::Daily, |choice| (choice.preset, choice.symbols) = (None, "abcdef".into()));
    assert_eq!(tab.give_up().board().ending.unwrap().secret.text, "ffdd");
    assert!(device.visit(DAILY).guess("6644").board().ending.unwrap().share.contains("on a retry"));
    assert_eq!(device.tallies(), ["Retried 1/1", "Retried 0/1"]);
}

#[test]
fn a_clock_that_is_set_back_does_not_put_a_retry_first() {
    let device = Device::default();
    device.0.borrow_mut().ticks = 500;
    let mut tab = device.visit(SEEDED);
    tab.give_up();
    device.0.borrow_mut().ticks = 0;
    tab.send(Request::Retry(0)).guess("4334");
    assert_eq!(device.tallies(), ["Unaided 0/1", "Retried 1/1"]);
}

#[test]
fn a_seed_has_one_first_attempt_under_any_symbols() {
    let device = Device::default();
    device.visit(SEEDED).give_up();
    for (symbols, is_retry) in [("abcdef", true), ("abcdefg", false)] {
        let rules = (&Rules::new(4, symbols, Repeats::Allowed).unwrap()).into();
        let source = SecretSource::seeded(&rules, 1).next().unwrap();
        let spec = GameSpec::new(Setup { preset: Preset::Classic, rules }, source);
        assert_eq!(Board::open(&spec, &mut device.store()).unwrap().record().retried, is_retry);
    }
}

#[test]
fn a_tab_that_is_reloaded_has_its_own_half_made_row() {
    let device = Device::default();
    let (mut first, mut second) = (device.visit(SEEDED), device.visit(SEEDED));
    first.types("112");
    second.types("3");
    for (tab, draft) in [(&mut first, "112_"), (&mut second, "3___")] {
        assert_eq!(device.reload(tab.send(Request::Leave)).draft(), draft);
    }
}

#[test]
fn a_puzzle_that_the_release_saved_is_found_under_its_old_name() {
    let device = Device::default();
    device.put(EntryKind::Game, "1798173605701-0a1b2c3d", RELEASED_GAME);
    assert_eq!(device.visit(DAILY).guesses(), ["1122", "6644"]);
    device.put(EntryKind::Game, "1798173605702-0a1b2c3e", RELEASED_GAME);
    assert_eq!(device.tallies(), ["Hinted 1/1", "Retried 1/1"]);
}

#[test]
fn two_windows_play_one_puzzle() {
    let device = Device::default();
    let (mut first, mut second) = (device.visit(DAILY), device.visit(DAILY));
    first.guess("1122");
    second.guess("3344").types("6644");
    assert_eq!(first.guess("6644").guesses(), ["1122", "3344", "6644"]);
    assert_eq!(second.act([Action::Guess]).board().refusal.unwrap().code, "game-over");
    assert_eq!(device.tallies(), ["Unaided 1/1"]);
}

#[test]
fn a_game_listed_before_it_was_won_elsewhere_opens_as_won() {
    let device = Device::default();
    let mut first = device.visit(SEEDED);
    first.guess("1122").start(GameKind::Random, |_| {}).send(Request::OpenChooser);
    let mut record = device.visit("");
    record.go_to(Section::Record).answer_all();
    device.visit(SEEDED).guess("4334");

    let listed = first.0.view().chooser.unwrap().unfinished.remove(0);
    assert!(first.send(Request::Continue(listed.id)).board().ending.unwrap().won);
    let SectionView::Record { record, .. } =
        record.send(Request::Sync).answer_all().0.view().screen
    else {
        panic!("no record in view");
    };
    assert_eq!(record.won, 1);
}

#[test]
fn what_found_no_room_is_saved_once_there_is_some() {
    let device = Device::default();
    device.set_room(Some(0));
    let mut tab = device.visit(SEEDED);
    tab.guess("4334").send(Request::PlayAgain).types("12");
    assert_eq!(tab.0.view().warning.unwrap().code, "io");

    tab.go_to(Section::Helper).edit([Edit::Enter("1122=1,0".into())]).go_to(Section::Play);

    let restarted = Device::default();
    assert!(Window::recover(&tab.0.unsaved().unwrap(), &mut restarted.store()));
    assert_eq!(restarted.tallies(), ["Unaided 1/1"]);
    assert_eq!((restarted.visit("").draft(), restarted.helper().rows().len()), ("12__".into(), 1));

    device.set_room(None);
    assert_eq!(tab.send(Request::Sync).0.view().warning, None);
    assert_eq!(device.tallies(), ["Unaided 1/1"]);
    assert_eq!(device.visit("").draft(), "12__");
}

#[test]
fn windows_that_went_different_ways_both_keep_their_guesses_and_count_once() {
    let device = Device::default();
    let (mut first, mut second) = (device.visit(SEEDED), device.visit(SEEDED));
    device.set_room(Some(0));
    first.guess("1122");
    device.set_room(None);
    second.guess("3456").guess("4334");
    let share = first.guess("4334").board().ending.unwrap().share;
    assert!(share.contains("on a retry"), "{share}");
    assert_eq!(first.guesses(), ["1122", "4334"]);
    assert_eq!(device.tallies(), ["Unaided 1/1", "Retried 1/1"]);
}

#[test]
fn an_unreadable_entry_is_reported_and_kept_and_saving_goes_on_beside_it() {
    let later = r#"{"format":"mastermind-game","version":9}"#;
    for (text, code) in [("{", "malformed-file"), (later, "later-version")] {
        let device = Device::default();
        let keys = [
            (EntryKind::Game, SEEDED),
            (EntryKind::Settings, "desk"),
            (EntryKind::HelperRows, "game=classic"),
        ];
        keys.iter().for_each(|&(kind, name)| device.put(kind, name, text));
        let mut tab = device.visit(SEEDED);
        tab.guess("1122").types("5").go_to(Section::Helper);
        tab.edit([Edit::Enter("1122=1,0".into())]);
        let view = tab.0.view();
        assert_eq!((view.notices.len(), view.warning), (3, None));
        assert!(view.notices.iter().any(|notice| notice.code == code));

        for query in ["", SEEDED] {
            let again = device.visit(query);
            assert_eq!((again.guesses().len(), again.draft()), (1, "5___".into()));
        }
        assert_eq!(device.helper().rows(), ["1122●···"]);
        assert!(
            keys.iter().all(|&(kind, name)| device.entries()[&EntryKey::new(kind, name)] == text)
        );
    }
}

#[test]
fn importing_merges_and_twice_is_the_same_as_once() {
    let (phone, laptop) = (Device::default(), Device::default());
    laptop.0.borrow_mut().ticks = 500;
    phone.visit(SEEDED).guess("1122").guess("4334").send(Request::Retry(1));
    phone.visit(DAILY).guess("1122").guess("6644");
    phone.visit("game=gotw&seed=1").guess("RRRR");
    phone.put(
        EntryKind::Game,
        r#"../2026-12-24 {"pegs":4}"#,
        &RELEASED_GAME.replace("12-25", "12-24"),
    );
    laptop.visit(SEEDED).guess("1122");
    laptop.visit(DAILY).guess("6644");
    laptop.visit("game=gotw&seed=1").guess("RRRR").guess("RRBR");

    let import = |to: &Device, from: &Device| to.store().import(from.store().export().0.as_bytes());
    assert_eq!(import(&laptop, &phone), Ok(ImportCounts { added: 3, updated: 1, unchanged: 1 }));
    let once = laptop.entries();
    assert_eq!(import(&laptop, &phone), Ok(ImportCounts { added: 0, updated: 0, unchanged: 5 }));
    assert_eq!(laptop.entries(), once);
    assert!(once.keys().all(|key| !key.name.contains(['/', '.', ' '])));

    import(&phone, &laptop).unwrap();
    assert_eq!(phone.records(), laptop.records());
    assert_eq!(laptop.tallies(), ["Unaided 1/1", "Unaided 2/2", "Hinted 1/1", "Retried 1/1"]);
    assert_eq!(import(&laptop, &phone).unwrap().unchanged, 6);
}

#[test]
fn a_faulty_file_changes_nothing() {
    let (from, to) = (Device::default(), Device::default());
    from.visit(SEEDED).guess("4334");
    from.visit(DAILY).guess("1122");
    let good = from.store().export().0;
    for (file, code, place) in [
        (good[..good.len() - 9].to_owned(), "malformed-file", "cut short"),
        (good.replace("\"exact\":0", "\"exact\":1"), "malformed-file", "game 2"),
        (good.replacen("\"version\":1", "\"version\":9", 1), "later-version", "version 9"),
        (RELEASED_GAME.to_owned(), "malformed-file", "not a record"),
    ] {
        let refusal = to.store().import(file.as_bytes()).unwrap_err();
        assert!(refusal.code == code && refusal.message.contains(place), "{refusal:?}");
    }
    assert_eq!(to.entries().len(), 0);
}
