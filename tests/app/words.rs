use mastermind::Preset;
use mastermind::app::*;

use crate::support::{Device, Tab};

fn paste(tab: &mut Tab, text: &str) -> WordListView {
    tab.0.take_list(ListRole::Secrets, "pasted", Ok(text.as_bytes()));
    tab.answer_all().helper().form.secret_words.unwrap()
}

fn suggestion(tab: &mut Tab) -> SuggestedGuess {
    match tab.answer_all().helper().advice {
        Some(QueryState::Ready(Advice::Guess(suggestion))) => suggestion,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_hard_game_refuses_a_guess_survives_a_reload_and_shares_a_short_link() {
    let device = Device::default();
    let mut tab = device.visit("");
    tab.start(GameKind::Adversary, |it| (it.preset, it.hard) = (Some(Preset::Words), true));
    tab.guess("audio").guess("myrrh");
    let board = tab.board();
    assert_eq!((board.refusal.unwrap().code, board.max_guesses), ("hard-mode".into(), Some(6)));
    assert!(device.entries().values().all(|entry| entry.len() < 1000));

    let ending = device.reload(&tab).give_up().board().ending.unwrap();
    let link = ending.invitation.unwrap().link;
    assert!(ending.share.contains('🟨') && link.len() < 100, "{}{link}", ending.share);
    assert!(names_built_in_words(&link) && names_built_in_words("?game=wordle&daily="));
    let mut friend = Device::default().visit("");
    assert!(friend.send(Request::Accept(link)).board().title.starts_with("Words in Hard Mode"));
}

#[test]
fn the_helper_shows_every_word_and_goes_on_with_rarer_ones() {
    let mut tab = Device::default().helper();
    tab.send(Request::PickGame("words".into())).edit([Edit::Enter("crane=.Y..Y".into())]);
    let first = suggestion(&mut tab);
    assert!(first.fitting.ends_with("...") && first.all_words.unwrap().contains(" weird "));
    tab.edit([Edit::Clear, Edit::Enter("boast=GGGYY".into())]);
    assert_eq!(suggestion(&mut tab).guess.text, "boats");
}

#[test]
fn a_stray_word_is_named_and_names_can_be_let_in() {
    let mut tab = Device::default().helper();
    tab.send(Request::PickGame("hacking".into()));
    let list = paste(&mut tab, "WAITNG\nWANTING\nWARNING\nWORKING");
    assert_eq!(list.notices, ["Left out 1 entry of other lengths than 7 (\"waitng\")."]);
    assert_eq!(
        (tab.helper().form.game, suggestion(&mut tab).left),
        ("hacking", "3 words left".into())
    );
    assert!(tab.0.list_text(ListRole::Secrets).unwrap().starts_with("WAITNG\n"));

    assert_eq!(paste(&mut tab, "about Paris crane slate").lower_case_only, Some(true));
    assert_eq!(suggestion(&mut tab).left, "3 words left");
    tab.send(Request::LowerCaseOnly(ListRole::Secrets, false));
    assert_eq!(suggestion(&mut tab).left, "4 words left");
}

#[test]
fn lists_that_nothing_uses_are_freed_and_a_long_link_gets_a_warning() {
    let device = Device::default();
    device.put(EntryKind::Words, "0123456789abcdef", "left by an earlier release");
    let store = Store::new(Box::new(SharedWordLists(device.clone())), Box::new(device.clone()));
    let mut tab = Device::open(store, "", Section::Play, None);
    let words = (5..10).flat_map(|length| (0..900).map(move |it| format!("{:a<length$} ", it * 7)));
    tab.send(Request::OpenChooser).send(Request::PickGame("own-words".into()));
    tab.0.take_list(ListRole::Secrets, "list", Ok(words.collect::<String>().as_bytes()));
    assert_eq!(
        tab.start(GameKind::Random, |_| ())
            .guess("7aaaa")
            .give_up()
            .board()
            .ending
            .unwrap()
            .invitation,
        None
    );

    tab.send(Request::OpenChooser);
    let words = (5..10).flat_map(|length| (0..900).map(move |it| format!("{:b<length$} ", it * 7)));
    tab.0.take_list(ListRole::Secrets, "list", Ok(words.collect::<String>().as_bytes()));
    for pegs in 5..10 {
        let choice = tab.0.view().chooser.unwrap().choice;
        tab.send(Request::Choose(RulesChoice { pegs, ..choice }));
    }
    let lists = device.entries().into_keys().filter(|key| key.kind == EntryKind::Words);
    // The game's list, and the form's.
    assert_eq!(lists.count(), 2);
    assert!(tab.0.export().contains("7aaaa"));

    tab.send(Request::Start(GameKind::Challenge));
    tab.send(Request::SecretEditor(SecretEditorAction::Type("7bbbbbbbb".into())));
    assert!(
        tab.0.view().chooser.unwrap().secret_editor.unwrap().invitation.unwrap().warning.is_some()
    );
}
