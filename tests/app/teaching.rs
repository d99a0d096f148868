//! Hints in stages, warnings about guesses, and what the coach knows of a game's terms.

use mastermind::app::Action::*;
use mastermind::app::{
    GameKind, HintStage, HintView, Limit, Mode, Request, ReviewView, SectionView,
};

use crate::support::{Device, Tab};

const SEEDED: &str = "game=classic&seed=1";

fn hint(tab: &mut Tab) -> HintView {
    tab.act([Hint]).answer_all().board().hint.unwrap().ready().unwrap().clone()
}

fn review(tab: &mut Tab) -> ReviewView {
    let SectionView::Play { review, .. } = tab.answer_all().0.view().screen else {
        panic!("no board")
    };
    review.unwrap().ready().unwrap().clone()
}

#[test]
fn a_hint_comes_in_stages_and_the_first_counts() {
    let device = Device::default();
    let mut tab = device.visit(SEEDED);
    tab.guess("1122").guess("5566");
    let HintView { stage: HintStage::Rows(_, pointer), rows } = hint(&mut tab) else { panic!() };
    assert_eq!((pointer.starts_with("Look at row 2."), rows), (true, vec![1]));
    assert!(device.records()[0].hinted);
    assert_eq!(hint(&mut tab).stage, HintStage::Reason("Row 2 rules out 5 and 6.".into()));
    let HintStage::Guess(suggestion) = hint(&mut tab).stage else { panic!() };
    assert_eq!(tab.draft(), "____");
    assert_eq!(tab.act([Hint]).draft(), suggestion.guess.text);
    assert!(matches!(hint(tab.act([Guess])).stage, HintStage::Rows(..)), "each turn starts afresh");
}

#[test]
fn a_hint_points_at_what_the_last_guess_overlooked() {
    let mut tab = Device::default().visit(SEEDED);
    assert_eq!(hint(tab.guess("1122").guess("5566").guess("5555").guess("1256")).rows, [0]);
    assert_eq!(hint(&mut tab).stage, HintStage::Reason("Row 1 rules out 1 and 2.".into()));
}

#[test]
fn two_turns_running_never_give_the_same_lesson() {
    for seed in 0..12 {
        let (mut tab, mut before) =
            (Device::default().visit(&format!("game=classic&seed={seed}")), String::new());
        for guess in ["1234", "1256", "3356", "1111", "1112", "4415", "6263"] {
            if tab.guess(guess).board().ending.is_some() {
                break;
            }
            hint(&mut tab);
            let HintStage::Reason(reason) = hint(&mut tab).stage else { panic!() };
            assert!(!before.contains(&reason) && reason.split(' ').count() < 80, "{reason}");
            before = reason;
        }
    }
}

#[test]
fn a_row_that_rules_out_no_symbol_still_has_every_stage() {
    let mut tab = Device::default().visit(SEEDED);
    assert_eq!(hint(tab.guess("4123")).rows, [0]);
    assert!(
        matches!(hint(&mut tab).stage, HintStage::Reason(it) if it.contains("of 4, 1, 2 and 3"))
    );
}

#[test]
fn the_hint_for_the_last_guess_can_win_and_the_review_knows_it() {
    let mut tab = Device::default().visit("game=classic&seed=11");
    tab.act([Paste("1111 2222 3333 1122 1133 2233 1123 1223 1233".replace(' ', "\n"))]);
    let HintStage::Guess(suggestion) = hint(tab.act([Hint]).answer_all().act([Hint])).stage else {
        panic!()
    };
    assert!(
        suggestion.fitting.starts_with("6 codes fit")
            && suggestion.fitting.contains(&suggestion.guess.text)
    );
    assert!(suggestion.reason.ends_with("Your chance to win with this last guess is 17%."));
    let last = review(tab.guess("1415")).turns.remove(9);
    assert!(
        last.comment.contains("With 1 guess left, your chance to win was 0%.")
            && last.verdict == "risky",
        "{last:?}"
    );
}

#[test]
fn a_repeated_guess_is_played_only_if_the_player_insists() {
    let mut tab = Device::default().visit(SEEDED);
    let warning = tab.guess("1122").guess("3456").guess("1122").board().guess_warning.unwrap();
    assert_eq!((warning.row, warning.reason.as_str()), (0, "you already played 1122 in row 1"));
    assert_eq!(tab.act([Left, Guess]).board().mode, Mode::ConfirmingGuess, "it asks again");
    assert_eq!(tab.act([Guess]).guesses(), ["1122", "3456", "1122"]);
}

#[test]
fn the_check_names_the_row_and_is_remembered_but_is_no_hint() {
    let device = Device::default();
    device.visit(SEEDED).guess("5566").guess("1122").guess("3331").act([ToggleCheck, ToggleCount]);
    let mut tab = device.visit(SEEDED);
    assert_eq!(tab.answer_all().board().count.unwrap(), "3 codes left");
    let reason = tab.guess("3332").board().guess_warning.unwrap().reason;
    assert_eq!(reason, "the secret cannot be 3332: it has a 2, and row 2 rules that out");
    assert!(tab.act([AimAt(0)]).guess("4334").board().ending.unwrap().won);
    assert_eq!(device.tallies(), ["Unaided 1/1"]);
}

#[test]
fn one_action_fills_the_rest_of_a_row() {
    let mut tab = Device::default().visit(SEEDED);
    assert_eq!(tab.types("12").act([Fill]).draft(), "1222");
    assert_eq!(tab.act([Fill]).board().refusal.unwrap().code, "row-full");
    assert_eq!(tab.act([Guess, Fill, Put(4)]).draft(), "5555");
    assert_eq!(tab.act([AimAt(1), Hold, Guess]).types("3").act([Fill]).draft(), "3533");
}

#[test]
fn a_review_leads_with_the_turn_that_lost_the_game() {
    let mut tab = Device::default().visit("game=classic&seed=7");
    tab.act([Paste("1111 2222 1212 3333 4444 5555 1234 1234 6543 6161".replace(' ', "\n"))]);
    let ReviewView { key_turn, lesson, turns, solution, .. } = review(&mut tab);
    let lesson = lesson.unwrap();
    assert_eq!(key_turn, Some(8));
    assert!(
        lesson.contains("1354") && lesson.contains("row 1 needs a 1, and it has none"),
        "{lesson}"
    );
    assert!(turns[9].comment.contains("it has two 1s, and row 1 allows only one of them"));
    assert!(solution.concat().contains("1354"), "{solution:?}");
    assert!(turns[7].comment.contains("You had tried that in row 7"));
}

#[test]
fn against_the_adversary_par_is_the_shortest_sure_win() {
    let mut tab = Device::default().visit("");
    tab.start(GameKind::Adversary, |_| {}).guess("1111");
    while tab.board().ending.is_none() {
        tab.act([Hint]).answer_all().act([Hint, Hint, Hint, Guess]);
    }
    let review = review(&mut tab);
    assert!(review.summary.ends_with("You won in 6 guesses, and the adversary leaves nothing to luck. Best play is sure to win in 5 guesses."));
    assert_eq!((review.has_luck, review.key_turn), (false, Some(0)));
}

#[test]
fn the_chooser_is_as_it_was_left_and_warns_of_rules_without_reviews() {
    let device = Device::default();
    let mut tab = device.visit("");
    let reopened = || device.visit("").send(Request::OpenChooser).0.view().chooser.unwrap();
    assert_eq!((reopened().usual_limit, reopened().caution), (Some(10), None));
    tab.start(GameKind::Adversary, |choice| {
        (choice.preset, choice.pegs, choice.colors, choice.limit) =
            (None, 12, 9, Limit::Guesses(7));
    });
    let chooser = reopened();
    assert_eq!(
        (chooser.choice.preset, chooser.choice.pegs, chooser.choice.limit),
        (None, 12, Limit::Guesses(7))
    );
    assert!(chooser.caution.is_some());
    tab.send(Request::Start(GameKind::Random)).guess("111111111111").give_up();
    assert!(tab.send(Request::Retry(0)).board().is_retry);
    assert_eq!(reopened().choice.limit, Limit::Guesses(7));
}
