//! The user's own pattern for a reply.

use mastermind::Scoring;
use regex_lite::{Captures, Regex};

/// A pattern with the named groups that a scoring needs.
pub struct ReplyPattern(Regex);

/// What the groups caught. A group that took no part in the match is empty.
pub enum Groups {
    Marks(String),
    /// `exact`, `misplaced` and `total`, each if the pattern has it.
    Counts([Option<String>; 3]),
}

const COUNTS: [&str; 3] = ["exact", "misplaced", "total"];

impl ReplyPattern {
    pub fn new(pattern: Regex, scoring: Scoring) -> Result<Self, String> {
        let this = Self(pattern);
        let has_two = COUNTS.iter().filter(|name| this.has(name)).count() >= 2;
        let (is_enough, needed) = match scoring {
            Scoring::Exact => (this.has("exact"), "the group (?<exact>...)"),
            Scoring::Total => (this.has("total"), "the group (?<total>...)"),
            _ if scoring.marks_each_peg() => (this.has("marks"), "the group (?<marks>...)"),
            _ => (
                has_two || this.has("marks"),
                "two of the groups (?<exact>...), (?<misplaced>...) and (?<total>...)",
            ),
        };
        let message = || format!("under {} scoring, --reply needs {needed}", scoring.name());
        is_enough.then_some(this).ok_or_else(message)
    }

    fn has(&self, name: &str) -> bool {
        self.0.capture_names().any(|it| it == Some(name))
    }

    /// The last match, since a program may print earlier rows again. It may span lines.
    pub fn find(&self, text: &str) -> Option<Groups> {
        let one_line = text.replace('\n', " ");
        let matches = || [text, &one_line].map(|text| self.0.captures_iter(text));
        let has_text = |found: &Captures| found.iter().skip(1).flatten().any(|it| !it.is_empty());
        let filled = matches().into_iter().find_map(|found| found.filter(has_text).last());
        let found = filled.or_else(|| matches().into_iter().flatten().next())?;
        let group = |name: &str| {
            self.has(name).then(|| found.name(name).map_or("", |it| it.as_str()).to_owned())
        };
        Some(group("marks").map_or_else(|| Groups::Counts(COUNTS.map(group)), Groups::Marks))
    }
}
