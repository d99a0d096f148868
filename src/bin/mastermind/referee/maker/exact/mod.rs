//! Holds a program to the dialogue of Alphabetic Mastermind or of the three-colour game.
//!
//! `conversation` waits for its output, which `response` and `wording` parse. Each check starts a new
//! run wherever another fault could have confused the program, so that one fault fails one check.

mod conversation;
mod guess_count;
mod no_win;
mod play;
mod refusals;
mod replay;
mod response;
mod wording;

use conversation::Conversation;
use mastermind::Code;

use super::run_log::RunLog;
use super::secret_search::PlayStyle;
use super::settings::MakerSettings;
use super::tester::{Aborted, Dialogue, MakerTester, Stage};
use super::verdicts::{Check, MakerFault, Verdicts};
use crate::referee::pool::TestProgress;
use crate::referee::session::Program;

struct ExactDialogue;

type ExactTester<'a> = MakerTester<'a, ExactDialogue>;

#[derive(Default)]
struct Findings {
    /// Whether the program has crashed in a game. Further games are then kept short.
    has_crashed: bool,
    /// By how much the first reported number of guesses was off.
    count_error: Option<i64>,
    /// Faults of a later game. They count under `Replay` unless another check explains them.
    stale_count: Option<MakerFault>,
    same_secret: Option<MakerFault>,
}

impl Dialogue for ExactDialogue {
    type Conversation<'a> = Conversation<'a>;
    type Findings = Findings;
    const FALSE_WIN: Check = Check::Feedback;

    fn log<'b>(tester: &'b ExactTester) -> &'b RunLog {
        &tester.conversation.log
    }

    fn typed(tester: &ExactTester, guess: Code) -> String {
        let text = tester.settings.rules.format(guess);
        if tester.conversation.types_lower_case { text.to_lowercase() } else { text }
    }

    fn find_first_secret(tester: &mut ExactTester, style: PlayStyle) -> Result<(), Aborted> {
        tester.win_first_game(style, &[]).map(drop)
    }
}

const ALPHABETIC_STAGES: &[Stage<ExactDialogue>] = &[
    |it| it.play_in_one_run(),
    |it| it.check_ending("N"),
    |it| it.check_refusals(),
    |it| it.check_refusals_in_a_game(),
    |it| it.check_ending("n"),
    |it| it.check_invalid_answers(),
    |it| it.check_first_secrets(),
];

const GOTW_STAGES: &[Stage<ExactDialogue>] = &[
    |it| it.check_letter_case(),
    |it| it.play_in_many_runs(),
    |it| it.check_refusals(),
    |it| it.check_first_secrets(),
];

pub fn test(settings: &MakerSettings, program: &Program, progress: &TestProgress) -> Verdicts {
    let mut tester = ExactTester::new(settings, program, Conversation::new(settings, program));
    tester.run(if settings.is_alphabetic() { ALPHABETIC_STAGES } else { GOTW_STAGES }, progress);
    let MakerTester { mut verdicts, conversation, findings, .. } = tester;
    if let Some(fault) = conversation.prompt_fault {
        verdicts.fail(Check::Prompt, fault);
    }
    if let Some(fault) = findings.stale_count.filter(|_| !verdicts.has_failed(Check::GuessCount)) {
        verdicts.fail(Check::Replay, fault);
    }
    match findings.same_secret {
        Some(_) if verdicts.has_failed(Check::Random) => {
            verdicts.remark(Check::Replay, "The secret never changes, which counts under random.");
        }
        Some(fault) => verdicts.fail(Check::Replay, fault),
        None => {}
    }
    verdicts
}
