//! Why no code fits, and which mistake would explain it.

use super::Hint;
use super::phrases::Phrases;
use crate::deduce::{Contradiction, Correction, Count, Mistake};
use crate::notation::{Dialect, counted};
use crate::rules::{Clue, Code, Feedback, Replies, Variant};

/// Rows that no code fits. `Display` says so, with the cause as far as it is known.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{explanation}")]
#[non_exhaustive]
pub struct DeadEnd {
    /// The first row, counted from 0, after which nothing fits. Under huge rules, the first for
    /// which that was shown.
    pub row: usize,
    /// Whether no secret at all gives that row's reply, whatever the other rows say.
    pub impossible_feedback: bool,
    /// Changes to one row's reply that make some code fit, likeliest mistake first.
    pub repairs: Vec<Repair>,
    /// Whether `repairs` holds every such change. Under huge rules it may not.
    pub repairs_complete: bool,
    /// If the rules bar repeats: how many codes would fit if they did not, should there be any.
    pub with_repeats: Option<Count>,
    /// In a word game, the words that fit although they may only be guessed. A game played
    /// elsewhere may have one of them as its secret.
    pub unlisted: Vec<Code>,
    /// The hint for that case, if there are such words and a hint was asked for.
    pub unlisted_hint: Option<Hint>,
    pub(super) rules: Variant,
    explanation: String,
}

// No figure of a hint is NaN.
impl Eq for DeadEnd {}

/// Another reply for one row. `Display` describes it in a phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The row, counted from 0.
    pub row: usize,
    /// The older form of [`replies`](Self::replies). It loses marks, and shows a total as misplaced
    /// and an unknown count as 0.
    pub feedback: Feedback,
    /// What the row's reply would have to be. Where the row left a count unknown, so does this.
    pub replies: Replies,
    /// How many codes then fit.
    pub remaining: Count,
    description: String,
}

impl std::fmt::Display for Repair {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.description)
    }
}

impl DeadEnd {
    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        "no-code-fits"
    }

    /// It must have been shown that no code fits `rows`.
    pub(super) fn explain(rules: &Variant, dialect: Dialect, rows: &[Clue]) -> Self {
        let facts = Contradiction::find(rules, rows);
        let repairs = facts.corrections.iter().map(|correction| Repair {
            row: correction.row,
            feedback: correction.replies.counts(),
            replies: correction.replies,
            remaining: correction.remaining,
            description: describe_repair(rules, dialect, rows, correction),
        });
        let unlisted = unlisted(rules, rows);
        Self {
            row: facts.row,
            impossible_feedback: facts.impossible_feedback,
            repairs: repairs.collect(),
            repairs_complete: facts.corrections_complete,
            with_repeats: facts.with_repeats,
            rules: rules.clone(),
            explanation: match unlisted.is_empty() {
                true => describe_contradiction(rules, dialect, rows, &facts),
                false => describe_unlisted(rules, &unlisted),
            },
            unlisted,
            unlisted_hint: None,
        }
    }
}

/// The words that may be guessed and fit the rows.
pub(super) fn unlisted(rules: &Variant, rows: &[Clue]) -> Vec<Code> {
    let words = rules.guesses().take_while(|_| rules.has_words());
    words.filter(|&word| rows.iter().all(|row| row.fits(word))).collect()
}

fn describe_unlisted(rules: &Variant, words: &[Code]) -> String {
    let others = match words {
        [only] => format!("{} does", rules.spell(*only)),
        _ => format!("{} do", counted(words.len() as u64, "other word")),
    };
    format!("None of the usual secrets fits, but {others}.")
}

fn describe_contradiction(
    rules: &Variant,
    dialect: Dialect,
    rows: &[Clue],
    facts: &Contradiction,
) -> String {
    let (row, number) = (rows[facts.row], facts.row + 1);
    let (guess, reply) =
        (rules.spell(row.guess), Phrases::of_game(rules, dialect).reply(row.replies));
    let noun = rules.code_noun();
    let mut text = if facts.impossible_feedback {
        format!("No {noun} fits: in row {number}, no secret at all gives {reply} for {guess}.")
    } else if facts.is_first {
        format!("No {noun} fits: row {number} ({guess}: {reply}) contradicts the rows before it.")
    } else {
        format!("No {noun} fits: rows 1 to {number} cannot all be right.")
    };
    if facts.impossible_feedback && dialect == Dialect::Gotw && rules.scoring().has_two_counts() {
        text += " This game's own order, colours first, is read only between spaces, as in \"rbrr 3 1\".";
    }
    if let Some(win) = rows[..facts.row].iter().position(Clue::is_win) {
        text += &format!(" Row {} is already a win.", win + 1);
    }
    if let Some(count) = facts.with_repeats {
        text += &format!(" If the secret may repeat a symbol, {count} would fit.");
    }
    text
}

fn describe_repair(
    rules: &Variant,
    dialect: Dialect,
    rows: &[Clue],
    correction: &Correction,
) -> String {
    let &Correction { row, replies, remaining, slip } = correction;
    let slip = match slip {
        Mistake::Swapped => "numbers swapped; ",
        Mistake::Miscounted(1) => "one off; ",
        Mistake::Miscounted(_) => "",
    };
    let (guess, reply) =
        (rules.spell(rows[row].guess), Phrases::of_game(rules, dialect).reply(replies));
    format!("row {}, {guess}: {reply} ({slip}leaves {})", row + 1, remaining.under(rules))
}
