use mastermind::Scoring;
use mastermind::app::*;

use crate::support::{Device, Tab};

/// A thousand words of five letters.
fn many_words() -> String {
    let word = |number: u32| format!("{:05}", number * 37).replace('0', "a").replace('1', "b");
    (0..1000).map(word).collect::<Vec<_>>().join("\n")
}

fn choose(tab: &mut Tab, change: impl FnOnce(&mut RulesChoice)) {
    let mut choice = tab.helper().choice;
    choice.preset = None;
    change(&mut choice);
    tab.edit([Edit::Rules(choice)]);
}

fn selector(which: usize, value: u8) -> Edit {
    Edit::Count { row: None, which, value }
}

fn write(text: &str) -> Edit {
    Edit::Write { row: None, text: text.into() }
}

fn start_word_game(tab: &mut Tab, start: GameKind) {
    let fields = RulesChoice {
        preset: None,
        scoring: Scoring::Positions,
        ..tab.send(Request::OpenChooser).0.view().chooser.unwrap().choice
    };
    tab.0.take_list(ListRole::Secrets, "list.txt", Ok(many_words().as_bytes()));
    tab.send(Request::Choose(RulesChoice { pegs: 5, lists: WordLists::default(), ..fields }))
        .send(Request::Start(start));
}

#[test]
fn word_games_share_one_stored_list_and_export_whole() {
    let device = Device::default();
    let store = || Store::new(Box::new(SharedWordLists(device.clone())), Box::new(device.clone()));
    let open = || Device::open(store(), "", Section::Play, None);
    let mut tab = open();
    for _ in 0..20 {
        start_word_game(&mut tab, GameKind::Random);
        tab.guess("aaa37").give_up();
    }
    let stored: usize = device.entries().values().map(String::len).sum();
    assert!(stored < 5 * many_words().len(), "{stored} bytes");

    start_word_game(&mut tab, GameKind::Daily);
    tab.guess("aaa74");
    let mut reloaded = open();
    assert_eq!(reloaded.guesses(), ["aaa74"]);
    let chooser = reloaded.send(Request::OpenChooser).0.view().chooser.unwrap();
    assert_eq!(chooser.form.secret_words.unwrap().description, "list.txt, 1,000 words");

    let elsewhere = Device::default();
    assert_eq!(elsewhere.store().import(tab.0.export().as_bytes()).unwrap().added, 21);
    assert_eq!(elsewhere.tallies(), ["Unaided 0/20"]);
}

#[test]
fn a_word_outside_the_list_costs_no_turn() {
    let mut tab = Device::default().visit("");
    start_word_game(&mut tab, GameKind::Adversary);
    assert_eq!(tab.guess("aaaab").board().refusal.unwrap().code, "unknown-word");
    assert!(tab.guesses().is_empty());
}

#[test]
fn each_scoring_has_its_own_daily_puzzle_and_tally() {
    let device = Device::default();
    let mut tab = device.visit("");
    for &scoring in Scoring::ALL {
        tab.start(GameKind::Daily, |choice| (choice.preset, choice.scoring) = (None, scoring))
            .give_up();
    }
    assert_eq!(device.tallies(), vec!["Unaided 0/1"; Scoring::ALL.len()]);
}

#[test]
fn the_selectors_make_every_kind_of_reply() {
    let device = Device::default();
    let mut tab = device.helper();
    let unknown = tab.helper().setup.selectors[1].options.last().unwrap().0;
    tab.edit([
        write("1122"),
        selector(0, 1),
        selector(1, unknown),
        Edit::Add,
        write("3456=total 2"),
        Edit::Add,
    ]);
    tab.edit([Edit::Write { row: Some(1), text: "3455".into() }]);
    assert_eq!(device.helper().rows(), ["1122●???", "3455○○··"]);

    choose(&mut tab, |choice| choice.scoring = Scoring::Positions);
    assert!(tab.rows().is_empty());
    tab.edit([write("1123"), selector(0, 2), selector(2, 1), Edit::Add]);
    assert_eq!(tab.rows(), ["1123●·○·"]);

    choose(&mut tab, |choice| choice.scoring = Scoring::Total);
    let win = tab.helper().setup.selectors[0].options.last().unwrap().0;
    tab.edit([
        write("1234"),
        selector(0, 4),
        Edit::Add,
        write("4321"),
        selector(0, win),
        Edit::Add,
    ]);
    assert!(matches!(tab.helper().advice, Some(QueryState::Ready(Advice::Guess(it))) if it.solved));
}

#[test]
fn tapping_colours_sets_up_a_box_and_rows_follow_their_names() {
    let mut tab = Device::default().helper();
    let tap = |tab: &mut Tab, name: &str| {
        let color = tab.helper().form.box_colors.into_iter().find(|it| it.name == name);
        choose(tab, |choice| choice.symbols = color.unwrap().symbols);
    };
    tap(&mut tab, "black");
    assert!(tab.helper().obstacle.is_some());
    tap(&mut tab, "red");
    tab.edit([write("black black"), Edit::Put(1), Edit::Put(1), selector(0, 1), Edit::Add]);
    // Blue takes the short form that black had.
    tap(&mut tab, "blue");
    assert_eq!(tab.rows(), ["black black red red●···"]);
    assert_eq!(tab.helper().setup.selectors[0].name, "black or red");
}

#[test]
fn no_two_symbols_share_a_colour() {
    let mut tab = Device::default().helper();
    let names: Vec<&str> = tab.helper().form.box_colors.iter().map(|it| it.name).collect();
    for symbols in ["abcdefghijkl", "0123456789abcdefghijklmnopqrstuvwxyz", &names.join(",")] {
        choose(&mut tab, |choice| choice.symbols = symbols.into());
        let colors: Vec<_> =
            tab.helper().setup.symbols.iter().map(|it| it.color.unwrap()).collect();
        assert!(
            colors.len() >= 12 && (1..colors.len()).all(|at| !colors[..at].contains(&colors[at]))
        );
    }
}

#[test]
fn a_blank_is_on_the_palette_and_only_a_variant_is_stored_as_version_2() {
    let device = Device::default();
    let mut tab = device.visit("");
    let versions = || {
        let games = device.entries().into_iter().filter(|(key, _)| key.kind == EntryKind::Game);
        Vec::from_iter(games.map(|(_, text)| text.contains(r#""version":2"#)))
    };
    tab.start(GameKind::Random, |choice| (choice.preset, choice.pegs) = (None, 3)).guess("123");
    assert_eq!(versions(), [false]);
    tab.start(GameKind::Random, |choice| choice.blanks = true)
        .types("1_")
        .act([Action::Put(6), Action::Guess]);
    assert_eq!(device.reload(&tab).guesses(), ["1__"]);
    assert_eq!(versions().iter().filter(|&&is_2| is_2).count(), 1);
}
