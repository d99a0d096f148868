use mastermind::app::Edit::{self, *};
use mastermind::app::{
    Advice, CoachClient, EntryKind, Helper, QueryState, Request, RulesChoice, SectionView, Setup,
};
use mastermind::coach::CoachError;
use mastermind::{Feedback, Preset, Row, Secrets};

use crate::support::{Device, Tab};

fn write(row: Option<usize>, text: &str) -> Edit {
    Write { row, text: text.into() }
}

fn count(row: Option<usize>, which: usize, value: u8) -> Edit {
    Count { row, which, value }
}

fn with_two_rows(device: &Device) -> Tab {
    let mut tab = device.helper();
    tab.edit([ReplaceAll("1122=1,0\n1344=0,1".into())]);
    tab
}

fn rules(tab: &Tab, change: impl FnOnce(&mut RulesChoice)) -> Edit {
    let mut choice = tab.helper().choice;
    change(&mut choice);
    Rules(choice)
}

fn codes_left(tab: &Tab) -> Option<String> {
    match tab.helper().advice? {
        QueryState::Ready(Advice::Guess(suggestion)) => Some(suggestion.left),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_correction_counts_at_once_and_leaves_the_new_row_alone() {
    let mut tab = with_two_rows(&Device::default());
    tab.edit([
        write(None, "3526"),
        count(None, 0, 1),
        write(Some(0), "112"),
        write(Some(0), "1123"),
    ]);
    tab.edit([count(Some(1), 1, 2), Add]);
    assert_eq!(tab.rows(), ["1123●···", "1344○○··", "3526●···"]);
}

#[test]
fn there_is_no_advice_beside_a_refused_edit_or_refused_rules() {
    let mut tab = with_two_rows(&Device::default());
    for mend in [PutBack, Undo, write(Some(1), "1344")] {
        tab.edit([write(Some(1), "1349")]);
        assert_eq!(
            (tab.helper().obstacle.unwrap().code, codes_left(&tab)),
            ("unknown-symbol".into(), None)
        );
        assert_eq!(codes_left(tab.edit([mend])).unwrap(), "44 codes left");
        assert_eq!(tab.helper().fields[1].text, "1344");
    }
    tab.send(Request::ReviewHelper);
    let twice = rules(&tab, |choice| (choice.preset, choice.symbols) = (None, "RR".into()));
    assert_eq!(tab.edit([twice]).helper().obstacle.unwrap().code, "impossible-rules");
    assert!(matches!(tab.0.view().screen, SectionView::Helper { review: None, .. }));
    assert_eq!(codes_left(tab.edit([Undo])).unwrap(), "44 codes left");
}

#[test]
fn chosen_counts_are_never_overruled_in_silence() {
    let mut tab = Device::default().helper();
    let colours = rules(&tab, |choice| (choice.preset, choice.symbols) = (None, "RGBYOP".into()));
    tab.edit([colours]);
    for text in ["RRGB.", "RRGB. ", "r r g b", "RRGB=2,1"] {
        tab.edit([write(None, text), count(None, 0, 2), count(None, 1, 1), Add]);
        assert_eq!(tab.rows().pop().unwrap(), "RRGB●●○·");
    }
    for text in ["RRGB -", "RRGB 0", "RRGB ..·"] {
        let view = tab.edit([write(None, text), count(None, 0, 2), Add]).helper();
        assert_eq!((view.rows.len(), view.refusal.unwrap().code), (4, "ambiguous".into()));
    }
}

#[test]
fn the_three_colour_games_counts_are_in_its_own_order() {
    let mut tab = Device::default().helper();
    let gotw = rules(&tab, |choice| choice.preset = Some(Preset::Gotw));
    tab.edit([gotw, write(None, "rbrr"), count(None, 1, 1), Add]);
    assert_eq!(tab.helper().refusal.unwrap().code, "bad-feedback");
    assert_eq!(tab.edit([count(None, 0, 3), Add]).rows(), ["RBRR●○○·"]);
}

#[test]
fn no_change_of_rules_costs_a_row() {
    let device = Device::default();
    let mut tab = with_two_rows(&device);
    let rows = tab.rows();
    let longer = rules(&tab, |choice| choice.preset = Some(Preset::Super));
    assert_eq!((tab.edit([longer]).rows().len(), tab.helper().remarks.len()), (0, 1));
    assert_eq!(tab.edit([Undo]).rows(), rows);
    assert_eq!(tab.edit([Redo]).helper().setup.pegs, 5);

    let mut again = device.helper();
    let classic = rules(&again, |choice| (choice.preset, choice.pegs) = (Some(Preset::Classic), 4));
    assert_eq!(again.edit([classic]).rows(), rows);
    for symbols in ["7", "76", "765", "7654", "76543", "765432", "7654321"] {
        let typed =
            rules(&again, |choice| (choice.preset, choice.symbols) = (None, symbols.into()));
        again.edit([typed]);
    }
    assert_eq!((again.rows(), again.helper().setup.symbols.len()), (rows, 7));
}

#[test]
fn rules_with_rows_of_their_own_keep_them() {
    let mut tab = Device::default().helper();
    let [bulls_cows, classic] = [Preset::BullsCows, Preset::Classic]
        .map(|it| rules(&tab, |choice| choice.preset = Some(it)));
    tab.edit([
        bulls_cows.clone(),
        Enter("0123=1,0".into()),
        classic,
        Enter("1234=0,1".into()),
        bulls_cows,
    ]);
    assert_eq!((tab.rows(), tab.helper().remarks.len()), (vec!["0123●···".into()], 1));
    assert_eq!(tab.edit([Undo]).rows(), ["1234○···"]);
}

#[test]
fn the_half_entered_row_moves_to_new_rules_with_its_counts() {
    let mut tab = Device::default().helper();
    let gotw = rules(&tab, |choice| choice.preset = Some(Preset::Gotw));
    tab.edit([write(None, "RRGB"), count(None, 0, 2), count(None, 1, 1), Add, gotw, Add]);
    assert_eq!(tab.rows(), ["RRGB●●○·"]);
    let classic = rules(&tab, |choice| choice.preset = Some(Preset::Classic));
    assert_eq!(tab.edit([classic]).helper().input.text, "");
}

#[test]
fn a_stray_key_in_a_row_leaves_its_counts_alone() {
    let mut tab = with_two_rows(&Device::default());
    for text in ["1122-", "1122 0", "1122 w", "1122."] {
        assert_eq!(tab.edit([write(Some(0), text), write(Some(0), "1122")]).rows()[0], "1122●···");
    }
    assert_eq!(tab.edit([write(Some(0), "1122=0,2")]).rows()[0], "1122○○··");
}

#[test]
fn an_empty_paste_is_refused() {
    let mut tab = with_two_rows(&Device::default());
    for text in ["", " \n", "# nothing", "guess,exact,misplaced"] {
        let view = tab.edit([ReplaceAll(text.into())]).helper();
        assert_eq!((view.rows.len(), view.refusal.unwrap().code), (2, "no-rows".into()));
    }
}

#[test]
fn symbols_go_to_the_row_being_edited_and_can_be_taken_back() {
    let mut tab = with_two_rows(&Device::default());
    tab.edit([Put(2), Put(4), Erase, Select(Some(0)), Erase, Put(5)]);
    assert_eq!((tab.rows()[0].as_str(), tab.helper().input.text.as_str()), ("1126●···", "3"));
    tab.edit([Select(Some(1)), Put(3), Put(3), Put(3), Put(3), Put(3)]);
    assert_eq!(tab.rows()[1], "4444○···");
    assert_eq!(tab.edit([count(Some(0), 0, 2), Put(0)]).helper().input.text, "341");
}

#[test]
fn rows_undo_and_the_half_entered_row_survive_a_reload() {
    let device = Device::default();
    let mut tab = with_two_rows(&device);
    let rows = tab.rows();
    tab.edit([Remove(0), Clear, write(None, "35"), count(None, 1, 2)]);
    let mut again = device.helper();
    assert_eq!(again.helper(), tab.helper());
    assert_eq!(again.edit([Undo, Undo]).rows(), rows);
    assert_eq!(device.helper().edit([Redo]).rows(), rows[1..]);
}

#[test]
fn two_windows_add_to_one_helper_and_neither_edits_rows_it_has_not_seen() {
    let device = Device::default();
    let (mut first, mut second) = (with_two_rows(&device), device.helper());
    first.edit([Remove(0)]);
    assert_eq!(second.edit([Remove(0)]).helper().refusal.unwrap().code, "changed-elsewhere");
    first.edit([Enter("3526=1,2".into())]);
    second.edit([write(None, "1462=1,1"), Add]);
    assert_eq!(first.send(Request::Sync).rows(), ["1344○···", "3526●○○·", "1462●○··"]);
}

#[test]
fn the_released_pages_helper_is_taken_over_once() {
    let page = |rows: &str| {
        let board = r#"{"game":"gotw","rules":{"pegs":4,"symbols":"RGB","distinct":false}}"#;
        format!(
            r#"{{"format":"mastermind-page","version":1,"helper":{{"board":{board},"rows":"{rows}"}}}}"#
        )
    };
    let device = Device::default();
    device.put(EntryKind::Legacy, "", &page("RBRR=1,2"));
    assert_eq!(device.helper().rows(), ["RBRR●○○·"]);
    device.helper().edit([Clear]);
    assert_eq!(device.helper().rows().len(), 0);
    device.put(EntryKind::Legacy, "", &page(r"RBRR=1,2\nRBGG=1,1"));
    assert_eq!(device.helper().rows().len(), 2);
}

#[test]
fn a_late_slip_in_a_long_game_is_the_one_repair() {
    let (setup, mut codes) =
        (Setup::from(Preset::Classic), Secrets::new(&Preset::Classic.rules(), 9));
    let secret = codes.draw();
    let guesses = std::iter::repeat_with(|| codes.draw()).filter(|&guess| guess != secret);
    let mut rows: Vec<Row> =
        guesses.take(30_000).map(|guess| Row { guess, feedback: secret.score(guess) }).collect();
    let slip = rows.iter().rposition(|row| row.feedback == Feedback::new(1, 2)).unwrap();
    rows[slip].feedback = Feedback::new(2, 1);
    let Err(CoachError::DeadEnd(dead_end)) = setup.coach().hint(&rows) else {
        panic!("some code fits")
    };
    let repairs: Vec<_> = dead_end.repairs.iter().map(|it| (it.row, it.feedback)).collect();
    assert_eq!((repairs, dead_end.repairs_complete), (vec![(slip, Feedback::new(1, 2))], true));
}

/// The coach's work is in proportion to the rows, so it must be asked only now and then.
#[test]
fn a_very_long_game_gets_true_advice_from_few_questions() {
    for (preset, slip_at) in
        [(Preset::Super, None), (Preset::Classic, Some(3)), (Preset::BullsCows, Some(40))]
    {
        let (setup, mut store) = (Setup::from(preset), Device::default().store());
        let mut codes = Secrets::new(&preset.rules(), 5);
        let secret = codes.draw();
        let (mut helper, mut questions) = (Helper::open(&setup, &mut store), 0);
        for index in 0..3000 {
            let guess = codes.draw();
            let mut feedback = secret.score(guess);
            while Some(index) == slip_at && feedback == secret.score(guess) {
                feedback = codes.draw().score(guess);
            }
            let row = preset.rules().format_rows(&[Row { guess, feedback }]);
            helper.act_unsaved(Enter(row), &mut store).unwrap();
            questions += helper.questions().len();
            helper.answer_all(&mut store);
            if index < 100 || index % 500 == 0 {
                helper.sync(&mut store);
                let mut afresh = Helper::open(&setup, &mut store);
                afresh.answer_all(&mut store);
                assert_eq!(helper.advice(), afresh.advice(), "{preset:?} after {index}");
            }
        }
        let is_dead_end = matches!(helper.advice(), QueryState::Ready(Advice::DeadEnd(_)));
        assert!(questions < 50 && is_dead_end == slip_at.is_some(), "{preset:?}: {questions}");
    }
}
