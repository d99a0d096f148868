//! The state of one program's test. The files with the checks add their methods to it.

use std::time::{Duration, Instant};

use mastermind::{Code, Secrets};

use super::run_log::RunLog;
use super::scoring_bugs::ScoredGuess;
use super::secret_search::PlayStyle;
use super::settings::MakerSettings;
use super::verdicts::{Check, MakerFault, Verdicts};
use crate::referee::pool::TestProgress;
use crate::referee::session::Program;

const USUAL_GAMES: u32 = 20;
/// Unless their number is given, no more games begin after this time.
const TIME_FOR_GAMES: Duration = Duration::from_secs(4);
/// Enough to answer both `Y` and `y`.
pub const MIN_GAMES: u32 = 3;

/// No further check can be made. The cause has been recorded as a verdict.
pub struct Aborted;

/// The secret, or `None` if this game could not be won although another might be.
pub type GameOutcome = Result<Option<Code>, Aborted>;

pub type Stage<C> = fn(&mut MakerTester<'_, C>) -> Result<(), Aborted>;

/// What the shared checks need of a kind of dialogue.
pub trait Dialogue: Sized {
    type Conversation<'a>;
    /// What its own checks remember from one game to the next.
    type Findings: Default;
    /// The check that a win on the wrong code fails.
    const FALSE_WIN: Check;

    fn log<'b>(tester: &'b MakerTester<Self>) -> &'b RunLog;
    /// A code as it is sent to the program.
    fn typed(tester: &MakerTester<Self>, guess: Code) -> String;
    /// Starts a run and finds its first secret.
    fn find_first_secret(tester: &mut MakerTester<Self>, style: PlayStyle) -> Result<(), Aborted>;
}

pub struct WonGame {
    pub secret: Code,
    pub rows: Vec<ScoredGuess>,
    /// Whether the program printed the secret as the game began.
    pub was_shown: bool,
}

pub struct MakerTester<'a, D: Dialogue> {
    pub settings: &'a MakerSettings,
    pub program: &'a Program<'a>,
    pub conversation: D::Conversation<'a>,
    pub findings: D::Findings,
    pub verdicts: Verdicts,
    pub random_codes: Secrets,
    pub won: Vec<WonGame>,
    /// The rows of each game that the program ended without a win.
    pub lost: Vec<Vec<ScoredGuess>>,
    /// The secret that each run began with.
    pub first_secrets: Vec<Code>,
    /// A win on the wrong code. It is blamed in place of a reply if every game's replies fit a code.
    pub false_win: Option<MakerFault>,
}

impl<'a, D: Dialogue> MakerTester<'a, D> {
    pub fn new(
        settings: &'a MakerSettings,
        program: &'a Program<'a>,
        conversation: D::Conversation<'a>,
    ) -> Self {
        Self {
            settings,
            program,
            conversation,
            findings: D::Findings::default(),
            verdicts: Verdicts::default(),
            random_codes: Secrets::for_variant(&settings.rules, settings.seed),
            won: Vec::new(),
            lost: Vec::new(),
            first_secrets: Vec::new(),
            false_win: None,
        }
    }

    /// Runs the stages until one aborts, and then weighs what all the games show.
    pub fn run(&mut self, stages: &[Stage<D>], progress: &TestProgress) {
        let _ = stages.iter().zip(1..).try_for_each(|(stage, done)| {
            stage(self).map(|()| progress.set(done, stages.len() as u64))
        });
        self.explain_feedback_fault();
        self.remark_on_secrets();
    }

    /// Whether the user's number of games, or else the usual one, has not been reached.
    pub fn has_games_left(&self, played: u32, since: Instant) -> bool {
        let is_wanted = match self.settings.games {
            Some(games) => played < games,
            None => played < USUAL_GAMES && since.elapsed() < TIME_FOR_GAMES,
        };
        played < MIN_GAMES || is_wanted
    }

    pub fn log(&self) -> &RunLog {
        D::log(self)
    }

    pub fn typed(&self, guess: Code) -> String {
        D::typed(self, guess)
    }

    /// A fault whose transcript is the last exchange alone.
    pub fn fault(&self, detail: &str, expected: &str) -> MakerFault {
        self.fault_since(self.last_exchange(), detail, expected)
    }

    /// A fault of the last exchange, whose transcript starts at the exchange `first`.
    pub fn fault_since(&self, first: usize, detail: &str, expected: &str) -> MakerFault {
        self.log().fault_since(first, detail, expected)
    }

    /// Fails a check because of the last exchange.
    pub fn fail(&mut self, check: Check, detail: &str, expected: &str) {
        self.verdicts.fail(check, self.fault(detail, expected));
    }

    /// Leaves every check unmade, for a reason that needs no transcript.
    pub fn leave_all_unmade(&mut self, detail: String) -> Aborted {
        let obstacle = MakerFault::without_transcript(detail);
        self.verdicts.leave_unmade(self.settings.checks()[0], obstacle);
        Aborted
    }

    pub fn last_exchange(&self) -> usize {
        self.log().last()
    }

    /// Many programs seed their secrets from the clock, in whole seconds.
    pub fn wait_for_next_second(&self) -> Result<(), Aborted> {
        self.program.pause(Duration::from_millis(1050)).map_err(|_| Aborted)
    }
}
