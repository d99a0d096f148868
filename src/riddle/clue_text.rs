//! A reply in the words of a riddle. The reader must read each of these sentences back.

use crate::coach::DeadEnd;
use crate::coach::phrases::{Phrases, be, number};
use crate::notation::{Dialect, capitalised};
use crate::rules::{Clue, Replies, Scoring, Variant};

/// The clue as a riddle would put it, without its guess.
pub fn clue_text(rules: &Variant, clue: &Clue) -> String {
    reply_text(rules, clue.replies)
}

/// What a solver may take for granted, for the head of a sheet.
pub fn assumptions(rules: &Variant) -> String {
    let phrases = Phrases::of_riddle(rules);
    let (length, noun) = (phrases.counted(rules.pegs()), phrases.noun);
    let code = match rules.has_words() {
        true => format!("a word of {length} from the list"),
        false => format!("a code of {length}, from {}", rules.describe_symbols()),
    };
    let repeats = match rules.base().distinct_secrets() {
        true => format!("No {noun} appears twice in it."),
        false => {
            format!("A {noun} may appear more than once, so do not assume that they all differ.")
        }
    };
    let zero = if rules.barred_lead().is_some() { " It does not start with 0." } else { "" };
    format!("Each riddle has exactly one answer: {code}. {repeats}{zero}")
}

/// Which clue of a dead end is likeliest to be misprinted, and what it may have been.
pub fn misprint(rules: &Variant, dead_end: &DeadEnd) -> Option<String> {
    let repair = dead_end.repairs.first()?;
    let meant = reply_text(rules, repair.replies);
    Some(format!(
        "Clue {} is the likeliest to be misprinted. With \"{meant}\", {} would fit.",
        repair.row + 1,
        repair.remaining.under(rules)
    ))
}

fn reply_text(rules: &Variant, replies: Replies) -> String {
    let phrases = Phrases::of_riddle(rules);
    let counts = replies.counts();
    let (exact, misplaced) = (usize::from(counts.exact), usize::from(counts.misplaced));
    let right = |count: usize| format!("{} {} right", phrases.counted(count), be(count));
    let in_place = if exact > 1 { "in their places" } else { "in its place" };
    let Some(reply) = replies.only() else {
        return match replies {
            Replies::Total(_) => capitalised(&right(misplaced)),
            _ => Dialect::Plain.describe_replies(replies),
        };
    };
    capitalised(&match (reply.scoring(), exact, misplaced) {
        (Scoring::Exact, ..) => format!("{} {} {in_place}", phrases.counted(exact), be(exact)),
        (Scoring::Counts | Scoring::Total, 0, 0) => "nothing is right".to_owned(),
        (Scoring::Total, 0, total) => right(total),
        (Scoring::Counts, _, 0) => format!("{} and {in_place}", right(exact)),
        (Scoring::Counts, 0, 1) => format!("{} but in the wrong place", right(1)),
        (Scoring::Counts, 0, _) => format!("{} but in the wrong places", right(misplaced)),
        (Scoring::Counts, ..) => {
            let total = right(exact + misplaced);
            format!("{total}, but only {} {} {in_place}", number(exact), be(exact))
        }
        (Scoring::Total | Scoring::Positions, ..) => return phrases.reply(replies),
    })
}
