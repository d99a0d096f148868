//! Judges a program with a dialogue of its own, by play alone.
//!
//! Each game is a run of its own. First a `survey` plays a few games of random guesses. From those,
//! `replies` learns how the program words a reply, and the same guess twice shows a changing secret.
//! Then `play` plays to win.

mod conversation;
mod counts;
mod lost_game;
mod pattern;
mod phrases;
mod play;
mod replies;
mod survey;

use conversation::Conversation;
use mastermind::Code;
pub use pattern::ReplyPattern;

use super::run_log::RunLog;
use super::scoring_bugs::ScoringBug;
use super::secret_search::PlayStyle;
use super::settings::MakerSettings;
use super::tester::{Aborted, Dialogue, MakerTester, Stage, WonGame};
use super::verdicts::{Check, MakerFault, Verdicts};
use crate::referee::pool::TestProgress;
use crate::referee::session::Program;

struct AnyDialogue;

type AnyTester<'a> = MakerTester<'a, AnyDialogue>;

#[derive(Default)]
struct Findings {
    /// The last turn on which a guess is known to count.
    last_turn: usize,
    /// Whether two runs have answered the same guess differently.
    do_runs_differ: bool,
    /// The right guess did not win. It counts only if the replies that showed it to be right are.
    missed_win: Option<MakerFault>,
    /// The right guess brought unknown words. It counts only if no game shows them to be a win.
    unclear_win: Option<MakerFault>,
    /// It counts in place of a fault in the feedback if illegal secrets explain every such fault.
    illegal_secret: Option<MakerFault>,
}

impl Dialogue for AnyDialogue {
    type Conversation<'a> = Conversation<'a>;
    type Findings = Findings;
    const FALSE_WIN: Check = Check::Win;

    fn log<'b>(tester: &'b AnyTester) -> &'b RunLog {
        &tester.conversation.log
    }

    fn typed(tester: &AnyTester, guess: Code) -> String {
        tester.conversation.typed(guess)
    }

    fn find_first_secret(tester: &mut AnyTester, style: PlayStyle) -> Result<(), Aborted> {
        tester.find_first_secret(style)
    }
}

const STAGES: &[Stage<AnyDialogue>] =
    &[|it| it.survey(), |it| it.play_games(), |it| it.check_that_secrets_vary()];

pub fn test(settings: &MakerSettings, program: &Program, progress: &TestProgress) -> Verdicts {
    let mut tester = AnyTester::new(settings, program, Conversation::new(settings, program));
    tester.run(STAGES, progress);
    tester.weigh_findings();
    tester.verdicts
}

impl AnyTester<'_> {
    fn check_that_secrets_vary(&mut self) -> Result<(), Aborted> {
        if self.findings.do_runs_differ {
            self.verdicts.pass(Check::Random);
            return Ok(());
        }
        self.check_first_secrets()
    }

    fn weigh_findings(&mut self) {
        self.blame_illegal_secrets();
        self.suggest_other_reading();
        let Findings { missed_win, unclear_win, .. } = std::mem::take(&mut self.findings);
        if !self.verdicts.has_passed(Check::Feedback) {
            return;
        }
        // A program that refuses a repeated guess has shown it by replies that all fit.
        self.verdicts.pass(Check::FixedSecret);
        match (missed_win, unclear_win) {
            (Some(fault), _) if !self.verdicts.has_failed(Check::Random) => {
                self.verdicts.fail(Check::Win, fault);
            }
            (_, Some(obstacle)) if self.won.is_empty() => {
                self.verdicts.leave_unmade(Check::Win, obstacle)
            }
            _ if self.won.is_empty() => {
                let detail = "No game could be won within its limit on guesses.".to_owned();
                let obstacle = MakerFault::without_transcript(detail);
                self.verdicts.leave_unmade(Check::Win, obstacle);
            }
            _ => {}
        }
    }

    /// Some assignments ask for counts that are a slip in others, such as cows for the exact pegs.
    fn suggest_other_reading(&mut self) {
        let is_right = |game: &WonGame| self.first_wrong(game.secret, &game.rows).is_none();
        let may_be_meant = match self.scoring_bug() {
            Some(bug) => matches!(bug, ScoringBug::HitsAlsoMatches | ScoringBug::Swapped),
            None => !self.lost.is_empty() && !self.won.iter().any(is_right),
        };
        if may_be_meant
            && self.settings.dialogue.reply.is_none()
            && let Some(fault) = self.verdicts.fault(Check::Feedback)
        {
            fault.detail += " If the assignment gives the counts another meaning, say which is which with --reply.";
        }
    }
}
