//! Plays somebody's own version of one of the two games, without knowing its secrets.
//!
//! `speech` and `reading` make sense of what a program says, and `talk` waits for it. `hunt` finds a
//! secret even from wrong replies, and `slips` explains those. The other files make the checks. Each
//! starts a fresh run wherever another fault could have left the program confused, so that one fault
//! fails one check.

mod answers;
mod count;
mod findings;
mod hunt;
mod play;
mod reading;
mod refusals;
mod scoring;
mod secrets;
mod slips;
mod speech;
mod talk;
mod transcript;

use std::time::{Duration, Instant};

use mastermind::notation::Dialect;
use mastermind::{Code, Preset, Rules, Secrets};

use super::pool::Gauge;
use super::session::Program;
pub use findings::{Check, Report, Verdict};
use findings::{Fault, Findings};
use hunt::Pace;
use slips::Told;
use talk::Talk;

const USUAL_GAMES: u32 = 20;
/// Unless their number is given, no more games begin after so long.
const TIME_FOR_GAMES: Duration = Duration::from_secs(4);
/// Enough to answer both `Y` and `y`.
const LEAST_GAMES: u32 = 3;

/// What all programs are held against.
pub struct Exam {
    game: Preset,
    rules: Rules,
    dialect: Dialect,
    codes: Vec<Code>,
    games: Option<u32>,
    seed: u64,
}

/// No further check can be made. The cause is among the findings.
struct Stop;

type Stage = fn(&mut Examiner) -> Result<(), Stop>;

/// The test of one program.
struct Examiner<'a> {
    exam: &'a Exam,
    talk: Talk<'a>,
    findings: Findings,
    supply: Secrets,
    /// Each game that was won, with its secret.
    won: Vec<(Code, Vec<Told>)>,
    /// The secret that each run began with.
    first_secrets: Vec<Code>,
    /// Whether it has crashed in a game. Further games are then kept short.
    is_fragile: bool,
    /// By how much the first count of guesses was off.
    count_error: Option<i64>,
    /// What is wrong instead of a reply, if the replies of every game fit some code.
    false_win: Option<Fault>,
    /// Faults of a second game that may turn out to belong to another check.
    stale_count: Option<Fault>,
    same_secret: Option<Fault>,
}

impl Exam {
    pub fn new(game: Preset, games: Option<u32>, seed: u64) -> Self {
        let rules = game.rules();
        Self { game, dialect: game.into(), codes: rules.secrets().collect(), rules, games, seed }
    }

    fn is_alphabetic(&self) -> bool {
        self.game == Preset::Alphabetic
    }

    pub fn test(&self, program: &Program, gauge: &Gauge) -> Report {
        let mut examiner = Examiner {
            exam: self,
            talk: Talk::new(self, program),
            findings: Findings::default(),
            supply: Secrets::new(&self.rules, self.seed),
            won: Vec::new(),
            first_secrets: Vec::new(),
            is_fragile: false,
            count_error: None,
            false_win: None,
            stale_count: None,
            same_secret: None,
        };
        let stages: &[Stage] = match self.is_alphabetic() {
            true => &[
                |it| it.play_in_one_run(),
                |it| it.check_ending("N"),
                |it| it.check_refusals(),
                |it| it.check_refusals_in_a_game(),
                |it| it.check_ending("n"),
                |it| it.check_invalid_answers(),
                |it| it.check_first_secrets(),
            ],
            false => &[
                |it| it.check_letter_case(),
                |it| it.play_in_many_runs(),
                |it| it.check_refusals(),
                |it| it.check_first_secrets(),
            ],
        };
        let _ = stages.iter().zip(1..).try_for_each(|(stage, done)| {
            stage(&mut examiner).map(|()| gauge.set(done, stages.len() as u64))
        });
        examiner.conclude().into_report(program.command, Check::of(self.game))
    }
}

impl Examiner<'_> {
    /// Whether to play another game for the sake of its replies.
    fn wants_more(&self, played: u32, since: Instant) -> bool {
        let has_seen_enough =
            [Check::Feedback, Check::Random].iter().any(|&it| self.findings.has_failed(it));
        let is_wanted = match self.exam.games {
            Some(games) => played < games,
            None => played < USUAL_GAMES && since.elapsed() < TIME_FOR_GAMES,
        };
        played < LEAST_GAMES || is_wanted && !has_seen_enough
    }

    fn play_in_many_runs(&mut self) -> Result<(), Stop> {
        let (mut played, start) = (0, Instant::now());
        while self.wants_more(played, start) {
            self.win_first_game(Pace::Thorough, &[])?;
            played += 1;
        }
        Ok(())
    }

    fn conclude(mut self) -> Findings {
        if let Some(fault) = self.talk.prompt_fault.take() {
            self.findings.fail(Check::Prompt, fault);
        }
        self.name_the_cause();
        if let Some(fault) =
            self.stale_count.filter(|_| !self.findings.has_failed(Check::GuessCount))
        {
            self.findings.fail(Check::Replay, fault);
        }
        match self.same_secret {
            Some(_) if self.findings.has_failed(Check::Random) => self
                .findings
                .remark(Check::Replay, "The secret never changes, which counts under random."),
            Some(fault) => self.findings.fail(Check::Replay, fault),
            None => {}
        }
        self.findings
    }
}
