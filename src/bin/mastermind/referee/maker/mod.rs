//! Plays somebody's own version of a game, without knowing its secrets.
//!
//! `exact` holds the two fixed dialogues to their words, and `any` judges any other by play alone.
//! Each has a conversation and checks of its own, as methods of the `tester`. They share the rest:
//! `secret_search` finds a secret even from wrong replies, `feedback` and `scoring_bugs` explain
//! those, and `randomness` and `secret_patterns` look at the secrets.

mod any;
mod exact;
mod feedback;
mod near_misses;
mod randomness;
mod run_log;
mod scoring_bugs;
mod secret_patterns;
mod secret_search;
mod settings;
mod tester;
mod verdicts;

pub use any::ReplyPattern;
pub use settings::{DialogueOptions, MakerSettings};
pub use verdicts::{Check, MakerFault, MakerReport, Verdict};

use super::pool::TestProgress;
use super::session::Program;

pub fn test(settings: &MakerSettings, program: &Program, progress: &TestProgress) -> MakerReport {
    let verdicts = match settings.exact_dialogue {
        Some(_) => exact::test(settings, program, progress),
        None => any::test(settings, program, progress),
    };
    verdicts.into_report(program.command, settings.checks())
}
