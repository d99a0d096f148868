//! The reason for a hint, as values and in words.

use super::counted_position::Split;
use super::figure::Figure;
use crate::deduce::Count;
use crate::notation::counted;
use crate::rules::{Code, Variant};
use crate::solver::{Strategy, Value};

pub(super) struct Reason {
    pub guess: Code,
    pub best_possible: Code,
    pub situation: Situation,
    /// The guesses that the limit leaves, and the chance to win within them.
    pub chance: Option<(u32, Figure)>,
    /// The strategy that was asked for, if it could not be followed.
    pub out_of_reach: Option<Strategy>,
}

pub(super) enum Situation {
    HasWon,
    OnlyCode,
    SeveralCodes { left: Count, possible: bool, split: Split, criterion: Criterion },
}

/// What a guess was chosen by.
#[derive(Clone, Copy)]
pub(super) enum Criterion {
    /// The fewest guesses on average. Under a limit, the best chance to win comes first.
    Average(Value),
    /// The fewest guesses in the worst case.
    WorstCase(Value),
    OneStep(Strategy),
    SavedStrategy,
}

/// In plain sentences, without an average.
pub(super) fn describe(rules: &Variant, reason: &Reason) -> String {
    let code = rules.spell(reason.guess);
    let mut text = match reason.situation {
        Situation::HasWon => format!("{code} has already won."),
        Situation::OnlyCode => format!("{code} is the only {} that fits.", rules.code_noun()),
        Situation::SeveralCodes { left, possible, split, criterion } => {
            let effect = match (possible, reason.chance) {
                (true, Some((1, _))) => "could be the secret".to_owned(),
                (true, _) => {
                    format!("could be the secret, and {}", what_is_left(rules, left, split))
                }
                (false, _) => {
                    format!("cannot be the secret, but {}", what_is_left(rules, left, split))
                }
            };
            let judgement = describe_criterion(criterion, reason.chance);
            // Many players of word games will only guess a word that could win.
            let other =
                if rules.has_words() { best_possible(rules, reason) } else { String::new() };
            format!("Try {code}. It {effect}. {judgement}{other}")
        }
    };
    if let Some(asked) = reason.out_of_reach {
        text += &format!(" The strategy {} would take too long here.", asked.name());
    }
    text
}

/// The figures behind the guess. Empty if there is no choice to make.
pub(super) fn details(rules: &Variant, reason: &Reason) -> String {
    let Situation::SeveralCodes { left, split, criterion, .. } = reason.situation else {
        return String::new();
    };
    let (replies, left) = (counted(split.parts as u64, "group"), left.under(rules));
    let split = format!(
        "Its possible replies split {left} into {replies}, the largest of {}.{}",
        split.largest.number(),
        if rules.has_words() { String::new() } else { best_possible(rules, reason) }
    );
    let Criterion::Average(Value { expected, exact, .. }) = criterion else { return split };
    let proof = if exact {
        "A finished search proves that no guess does better."
    } else {
        "That is not proven to be the best."
    };
    let guesses = Figure { value: expected, exact };
    format!(
        "{split} With best play after it, a win takes {guesses} more guesses on average, this one included. {proof}"
    )
}

fn best_possible(rules: &Variant, reason: &Reason) -> String {
    match reason.best_possible {
        same if same == reason.guess => String::new(),
        other => format!(" The best guess that could win is {}.", rules.spell(other)),
    }
}

fn what_is_left(rules: &Variant, left: Count, Split { largest, .. }: Split) -> String {
    match (largest.exact, largest.value) {
        (true, 1) => format!("its reply will tell you which of the {} it is", left.under(rules)),
        (true, _) => format!(
            "whatever the reply, at most {} of the {} will be left",
            largest.number(),
            left.under(rules)
        ),
        (false, _) => format!("even its worst reply leaves only {}", largest.under(rules)),
    }
}

fn describe_criterion(criterion: Criterion, chance: Option<(u32, Figure)>) -> String {
    let risk = chance.filter(|(_, chance)| chance.value < 1.0).map(|(left, chance)| {
        let when = match left {
            1 => "with this last guess".to_owned(),
            _ => format!("within {left} guesses"),
        };
        format!(" Your chance to win {when} is {}.", chance.percent())
    });
    let judgement = match criterion {
        Criterion::Average(Value { exact: true, .. }) => "No guess is better.".to_owned(),
        Criterion::Average(_) => "It is the best guess that the coach found.".to_owned(),
        Criterion::WorstCase(Value { expected, exact: true, .. }) => format!(
            "With it you can be sure to win within {}, and no guess is sure to be quicker.",
            counted(expected as u64, "guess")
        ),
        Criterion::WorstCase(Value { expected, .. }) => format!(
            "It is the safest guess that the coach found, and should win within {}.",
            counted(expected as u64, "guess")
        ),
        Criterion::SavedStrategy => "That is the guess of the saved strategy.".to_owned(),
        Criterion::OneStep(strategy) => {
            format!("That is the choice of the strategy {}.", strategy.name())
        }
    };
    judgement + &risk.unwrap_or_default()
}
