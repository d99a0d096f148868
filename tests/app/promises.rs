//! What every later release must open. Add to these; never change what is here.

use std::collections::BTreeMap;

use mastermind::app::{
    Action, Edit, EntryKind, GameKind, Limit, ListRole, Request, RulesChoice, Section, SectionView,
    SharedWordLists, Store, Window,
};
use mastermind::{Preset, Scoring};
use serde_json::{Value, json};

use crate::support::Device;

fn device_with(sample: &str) -> Device {
    let device = Device::default();
    let entries: BTreeMap<String, Value> = serde_json::from_str(sample).unwrap();
    for (path, entry) in entries {
        let (kind, name) = match path.split_once('/') {
            Some(("games", name)) => (EntryKind::Game, name),
            Some(("notes", name)) => (EntryKind::Notes, name),
            Some((_, name)) => (EntryKind::HelperRows, name),
            None => (EntryKind::Settings, &path[..]),
        };
        device.put(kind, name, &entry.to_string());
    }
    device
}

#[test]
fn version_1_of_every_entry_opens_whole() {
    let device = device_with(include_str!("../data/shelf-v1.json"));
    let mut tab = device.visit("");
    let draft = tab.board().draft;
    assert_eq!((tab.guesses(), tab.draft()), (vec!["1122".into()], "34__".into()));
    assert!(draft.held[0] && draft.ruled_out[0] && draft.focus == 2);
    let custom = tab.send(Request::OpenChooser).0.view().chooser.unwrap().choice;
    assert_eq!((custom.pegs, custom.symbols.as_str()), (5, "RGBYOP"));
    assert_eq!(tab.0.view().notices, []);

    // Stored names hold this digest of the rules.
    tab.start(GameKind::Daily, |choice| choice.preset = None).act([Action::Put(0)]);
    assert_eq!(tab.board().id, "rules=0dca9778db67c9d3&daily=2026-12-25");

    let mut helper = device.helper();
    assert_eq!(helper.helper().input.text, "46");
    assert_eq!(helper.edit([Edit::Redo]).rows(), ["1122●···", "1344○···", "3526●○○·", "1462●●●·"]);
    assert_eq!(helper.edit([Edit::Undo, Edit::Undo]).rows().len(), 2);
}

#[test]
fn a_version_1_record_imports_whole() {
    let device = Device::default();
    device.store().import(include_bytes!("../data/record-v1.json")).unwrap();
    assert_eq!(device.visit("daily=").guesses(), ["1122"]);
}

#[test]
fn version_1_of_what_was_left_unsaved_is_recovered() {
    let record: Value = serde_json::from_str(include_str!("../data/record-v1.json")).unwrap();
    let store: Value = serde_json::from_str(include_str!("../data/shelf-v1.json")).unwrap();
    let unsaved = json!({
        "format": "mastermind-unsaved", "version": 1, "record": {"games": record["games"]},
        "papers": [{"name": "game=classic", "base": null, "text": store["notebooks/game=classic"].to_string()}],
    });
    let device = Device::default();
    assert!(Window::recover(&unsaved.to_string(), &mut device.store()));
    assert_eq!((device.visit("daily=").guesses().len(), device.helper().rows().len()), (1, 3));
}

#[test]
fn version_2_of_every_entry_opens_whole() {
    let device = device_with(include_str!("../data/shelf-v2.json"));
    let helper = device.helper();
    assert_eq!(
        (helper.rows(), helper.helper().input.counts),
        (vec!["red green _ _●???".into()], vec![255, 1])
    );

    // The remembered words and scoring, with the list's further word, name the saved puzzle.
    let mut tab = device.visit("");
    let form = tab.send(Request::OpenChooser).0.view().chooser.unwrap().form;
    assert_eq!(form.secret_words.unwrap().description, "w, 7 words");
    tab.0.take_list(ListRole::Guesses, "more", Ok(b"salet"));
    let choice = tab.0.view().chooser.unwrap().choice;
    let scoring = Scoring::Total;
    tab.send(Request::Choose(RulesChoice { preset: None, scoring, ..choice }));
    assert_eq!(tab.send(Request::Start(GameKind::Daily)).guesses(), ["salet", "stale"]);
    assert_eq!(tab.0.view().notices, []);
}

#[test]
fn a_version_2_record_imports_whole() {
    let device = Device::default();
    device.store().import(include_bytes!("../data/record-v2.json")).unwrap();
    assert_eq!(device.records()[0].game.clues().len(), 2);
}

#[test]
fn a_list_that_is_stored_once_is_found() {
    let (device, words) = (Device::default(), "abbey bobby crane erase least speed stale");
    device.put(
        EntryKind::Game,
        "a",
        &include_str!("../data/saved-game-v2.json").replace(words, "#1f"),
    );
    device.put(
        EntryKind::Words,
        "1f",
        &json!({"format": "mastermind-words", "version": 1, "text": words}).to_string(),
    );
    let mut store = Store::new(Box::new(SharedWordLists(device.clone())), Box::new(device));
    assert_eq!(store.games()[0].record.game.variant().secret_count(), 7);
}

#[test]
fn version_1_tokens_name_their_games() {
    for (token, secret, limit) in [
        ("m1mmyrxguqp3gj5cqx4cprjrltrvovpecf5e5xwt6tgowpk3k7", "3632", 10),
        (
            "m1ve4iqqhbqfx575adm7tfl5n2zw6uzofj3cboqrtztl44zvaq54qvyoi3liu4pcyuvvpjw3wixywrur4jnmeyhj3pr5kkhkip4ruiy47j3atvsxx6sg2hmkmmwjfvww2ncdaqcgwefbbzaffchzbxkh25epu5b2ccuuq63kknvphsqsyhguc7nyuno2zqmje6gspu3tiagbs6yaiqaaj54zfae4lpk4h37ehjgfgovhglpfgytboubu2brgenubvvz5h3g",
            "crêpe",
            6,
        ),
    ] {
        let board = Device::default().visit(&format!("challenge={token}")).guess(secret).board();
        assert_eq!((board.ending.unwrap().won, board.max_guesses), (true, Some(limit)));
    }
}

#[test]
fn version_1_of_the_preferences_opens_whole() {
    let device = Device::default();
    let preferences = json!({
        "format": "mastermind-preferences", "version": 1, "shows_count": true, "checks_guesses": true,
        "form": {"board": "game=classic", "preset": "super", "limit": {"guesses": 7}},
        "riddle": ["hard", 4], "menu": "game=gotw",
    });
    device.put(EntryKind::Settings, "preferences", &preferences.to_string());
    let mut tab = device.visit("");
    assert!(tab.board().shows_count && tab.board().checks_guesses);
    let choice = tab.send(Request::OpenChooser).0.view().chooser.unwrap().choice;
    assert_eq!((choice.preset, choice.limit), (Some(Preset::Super), Limit::Guesses(7)));
    let SectionView::Riddles { open_riddle } = tab.go_to(Section::Riddles).0.view().screen else {
        panic!()
    };
    assert_eq!(open_riddle.wanted.1, 4);
    let offered = device.store().offered_rules();
    assert_eq!(offered[device.store().last_started_among(&offered)].setup.preset, Preset::Gotw);
}

#[test]
fn version_3_of_every_entry_opens_whole() {
    let device = device_with(include_str!("../data/shelf-v3.json"));
    let mut tab = device.visit("");
    assert_eq!((tab.guesses(), tab.draft()), (vec!["slate".into()], "cr___".into()));
    assert!(tab.board().title.starts_with("Words in Hard Mode"));
    let choice = tab.send(Request::OpenChooser).0.view().chooser.unwrap().choice;
    assert_eq!((choice.preset, choice.hard), (Some(Preset::Words), true));
    assert!(device.helper().rows()[0].starts_with("crane"));

    let screen = tab.go_to(Section::Riddles).answer_all().0.view().screen;
    let SectionView::Riddles { open_riddle } = screen else { panic!() };
    assert!(open_riddle.sheet.unwrap().crossed.iter().all(|peg| peg[3]));
    assert_eq!(tab.0.view().notices, []);
}

#[test]
fn a_version_3_record_imports_whole() {
    let device = Device::default();
    device.store().import(include_bytes!("../data/record-v3.json")).unwrap();
    let game = &device.records()[0].game;
    assert_eq!((game.clues().len(), game.variant().is_hard()), (1, true));
}

#[test]
fn a_version_2_token_names_its_game() {
    let token = "m2pbmozdtemsywvrdpbjrj5ajjldfhv7ltrhs7roabve43yz54mjero4zt26erbyksr3z6q";
    let board = Device::default().visit(&format!("challenge={token}")).guess("least").board();
    assert!(board.title.starts_with("Words in Hard Mode"));
    assert_eq!((board.ending.unwrap().won, board.max_guesses), (true, Some(6)));
}
