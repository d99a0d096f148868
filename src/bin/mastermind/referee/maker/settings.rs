//! The game that every codemaker is tested against.

use mastermind::app::Setup;
use mastermind::notation::Dialect;
use mastermind::{Code, Preset, Variant};
use regex_lite::Regex;

use super::any::ReplyPattern;
use super::scoring_bugs::{ReplyFormat, ScoredGuess, ScoringBug};
use super::verdicts::Check;

pub struct MakerSettings {
    pub setup: Setup,
    pub rules: Variant,
    /// The preset whose dialogue is asked for word for word, if any.
    pub exact_dialogue: Option<Preset>,
    pub dialogue: DialogueOptions,
    pub format: ReplyFormat,
    /// Every legal secret.
    pub codes: Vec<Code>,
    /// How many games to play, if the user has said.
    pub games: Option<u32>,
    pub seed: u64,
}

/// How to talk to programs that have dialogues of their own.
pub struct DialogueOptions {
    /// Whether even a game with a fixed dialogue is judged by play alone.
    pub is_any: bool,
    pub before: Vec<String>,
    pub separator: Option<String>,
    pub reply: Option<ReplyPattern>,
    pub win: Option<Regex>,
}

impl DialogueOptions {
    fn are_given(&self) -> bool {
        let Self { is_any, before, separator, reply, win } = self;
        *is_any || !before.is_empty() || separator.is_some() || reply.is_some() || win.is_some()
    }
}

impl MakerSettings {
    /// The search for a secret lists them all.
    pub const MAX_SECRETS: u64 = 1 << 22;

    pub fn new(setup: Setup, dialogue: DialogueOptions, games: Option<u32>, seed: u64) -> Self {
        let rules = setup.rules.clone();
        let exact_dialogue =
            setup.protocol().filter(|it| it.variant() == rules && !dialogue.are_given());
        // Under play alone, counts are read into the usual order whatever order they are printed in.
        let dialect = match setup.dialect() {
            Dialect::Gotw if exact_dialogue.is_none() => Dialect::Plain,
            dialect => dialect,
        };
        let format = ReplyFormat { scoring: rules.scoring(), dialect };
        let codes = rules.secrets().collect();
        Self { setup, rules, exact_dialogue, dialogue, format, codes, games, seed }
    }

    /// Whether the dialogue of Alphabetic Mastermind is asked for.
    pub fn is_alphabetic(&self) -> bool {
        self.exact_dialogue == Some(Preset::Alphabetic)
    }

    pub fn checks(&self) -> &'static [Check] {
        use Check::*;
        match self.exact_dialogue {
            Some(Preset::Alphabetic) => &[
                Prompt,
                Feedback,
                Plurals,
                IllegalCharacter,
                DistinctLetters,
                GuessCount,
                InvalidAnswer,
                Replay,
                GameOver,
                Random,
            ],
            Some(_) => &[Prompt, Feedback, LetterCase, IllegalCharacter, GameOver, Random],
            None => &[Feedback, Win, FixedSecret, Random],
        }
    }

    /// The legal secrets that would have given these replies under `bug`.
    pub fn fitting_codes(
        &self,
        bug: ScoringBug,
        rows: &[ScoredGuess],
    ) -> impl Iterator<Item = Code> {
        self.codes.iter().copied().filter(move |&code| bug.explains(self.format, code, rows))
    }

    pub fn has_fitting_code(&self, bug: ScoringBug, rows: &[ScoredGuess]) -> bool {
        self.fitting_codes(bug, rows).next().is_some()
    }

    /// Whether the right scoring, or a known bug, gives these replies for this secret.
    pub fn is_explained_by(&self, secret: Code, rows: &[ScoredGuess]) -> bool {
        ScoringBug::all(self.format).any(|bug| bug.explains(self.format, secret, rows))
    }

    /// Whether the right scoring, or a known bug, gives these replies for some legal secret.
    pub fn is_explained(&self, rows: &[ScoredGuess]) -> bool {
        ScoringBug::all(self.format).any(|bug| self.has_fitting_code(bug, rows))
    }
}
