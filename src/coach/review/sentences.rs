//! The sentences of a review. Nothing is worked out here.

use super::facts::{Comment, Exclusion, GameTotals, Luck, Skill};
use crate::coach::Terms;
use crate::coach::conflict::conflict;
use crate::coach::figure::{Figure, usual_guesses};
use crate::coach::phrases::Phrases;
use crate::notation::{capitalised, counted};
use crate::rules::CodeError;
use crate::solver::Value;

/// So many guesses' worth of luck in a game is some, and so many is a lot.
const SOME_LUCK: f64 = 0.35;
const MUCH_LUCK: f64 = 1.0;
/// If best play wins less often than this within the limit, that matters more than its average.
const SURE_WIN: f64 = 0.995;

/// It leaves out what a table of the turns shows: the guess, the codes left and the verdict.
pub(super) fn comment(phrases: &Phrases, comment: &Comment) -> String {
    let luck = comment.luck.as_ref().map(|luck| match luck {
        Luck::Win => "And luck was with you.",
        Luck::Good => "The reply was a lucky one.",
        Luck::Bad => "The reply was unlucky.",
    });
    let is_good = matches!(comment.skill, Skill::Best | Skill::NearlyBest | Skill::AsGoodAsFound);
    let exclusion = match &comment.exclusion {
        Some(_) if is_good => Some("It could not win, but it was a useful test.".to_owned()),
        // A guess that cannot win is no mistake in itself.
        _ if matches!(comment.skill, Skill::Fair) => None,
        _ => exclusion(phrases, comment),
    };
    paragraph([exclusion, Some(comparison(phrases, comment)), luck.map(str::to_owned)])
}

fn paragraph(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// What the guess did, or what the best one would have done better.
fn comparison(phrases: &Phrases, comment: &Comment) -> String {
    let Comment { before, splits: [played, best], .. } = comment;
    let (better, noun) = (capitalised_code(phrases, comment), phrases.rules.code_noun());
    let how_much = if matches!(comment.skill, Skill::Fair) { "a little better" } else { "better" };
    match comment.skill {
        Skill::FoundOnlyCode => format!("It was the only {noun} left, and you found it."),
        Skill::MissedOnlyCode => format!("{better} was the only {noun} left."),
        Skill::Best | Skill::AsGoodAsFound if played.largest.value == 1 => {
            format!("Any reply would have told you which of the {} it was.", phrases.count(*before))
        }
        Skill::Best | Skill::AsGoodAsFound => {
            format!("Even its worst reply would have left only {}.", phrases.count(played.largest))
        }
        Skill::NearlyBest => format!("{better} had a slight edge."),
        Skill::Fair | Skill::Weak if best.largest.value == 1 && played.largest.value > 1 => {
            format!("{better} was {how_much}: any reply to it would have told you the secret.")
        }
        Skill::Fair | Skill::Weak if best.largest.value < played.largest.value => format!(
            "{better} was {how_much}: at worst it leaves {}, and your guess {}.",
            phrases.count(best.largest),
            played.largest.number()
        ),
        Skill::Fair | Skill::Weak if best.parts > played.parts => format!(
            "{better} was {how_much}: it has {} possible replies to your {}, so it tells more.",
            best.parts, played.parts
        ),
        Skill::Fair | Skill::Weak => format!("{better} was {how_much}: on average it wins sooner."),
        Skill::Risky { left, chance, best_chance } => format!(
            "With {} left, your chance to win was {}. With {} it was {}.",
            counted(left.into(), "guess"),
            chance.percent(),
            phrases.rules.spell(comment.best),
            best_chance.percent()
        ),
        Skill::LongerSureWin(cost) => {
            format!("{better} would have cornered the adversary {} sooner.", cost.whole())
        }
    }
}

/// The best guess, to start a sentence. A capital would make letters look like another code.
fn capitalised_code(phrases: &Phrases, comment: &Comment) -> String {
    let code = phrases.rules.spell(comment.best);
    if phrases.rules.names().is_some() { capitalised(&code) } else { code }
}

/// Why the guess could not have been the secret.
fn exclusion(phrases: &Phrases, comment: &Comment) -> Option<String> {
    Some(match comment.exclusion.as_ref()? {
        &Exclusion::Row(index, row) => {
            format!(
                "That could not be the secret: {}.",
                conflict(phrases, comment.guess, index, row)
            )
        }
        Exclusion::RepeatOfRow(row) => {
            format!("You had tried that in row {}, so it told you nothing.", row + 1)
        }
        Exclusion::IllegalSecret(rule) => {
            let fault = match rule {
                CodeError::Repeated { .. } => format!("repeats a {}", phrases.noun),
                CodeError::LeadingZero => "starts with 0".to_owned(),
                CodeError::BlankInSecret => "leaves a peg empty".to_owned(),
                _ => "is not one of the secret words".to_owned(),
            };
            format!("That could not be the secret, since it {fault}.")
        }
    })
}

/// The turn that mattered most: what was left, and what was wrong with the guess.
pub(super) fn lesson(phrases: &Phrases, row: usize, comment: &Comment) -> String {
    let played = phrases.rules.spell(comment.guess);
    let position = match &comment.codes[..] {
        _ if row == 0 => format!("You opened with {played}."),
        [] => {
            format!("There were {} left, and you played {played}.", phrases.count(comment.before))
        }
        [_] => {
            format!("Only {} was left, and you played {played}.", phrases.codes(&comment.codes, ""))
        }
        codes => {
            format!("Only {} were left, and you played {played}.", phrases.codes(codes, "and"))
        }
    };
    // With few codes named, it goes without saying that one of them was better.
    let is_obvious = comment.exclusion.is_some() && (1..=2).contains(&comment.codes.len());
    paragraph([
        Some(format!("Look at row {}. {position}", row + 1)),
        exclusion(phrases, comment),
        (!is_obvious).then(|| comparison(phrases, comment)),
    ])
}

/// The skill, the result and a word on luck, without an average.
pub(super) fn summary(
    phrases: &Phrases,
    terms: Terms,
    par: Value,
    totals: Option<&GameTotals>,
) -> String {
    let par = match (terms.max_guesses, par.win_chance) {
        _ if terms.adversary => {
            format!(
                "Best play is sure to win in {}.",
                Figure { value: par.expected, exact: par.exact }.whole()
            )
        }
        (Some(limit), Some(chance @ ..SURE_WIN)) => format!(
            "With only {}, even best play wins {} of its games.",
            counted(limit.into(), "guess"),
            Figure { value: chance, exact: par.exact }.percent()
        ),
        _ => format!("Best play usually takes {}.", usual_guesses(par.expected)),
    };
    let Some(GameTotals { guesses, left, luck, skill, .. }) = totals else { return par };
    let guesses = counted(*guesses as u64, "guess");
    let result = match left {
        None => format!("You won in {guesses}"),
        Some(left) => format!("After {guesses} you had {} left", phrases.count(*left)),
    };
    let luck = match luck.map(|it| it.value) {
        None => "and the adversary leaves nothing to luck",
        Some(MUCH_LUCK..) => "with a lot of luck",
        Some(SOME_LUCK..) => "with some luck",
        Some(luck) if luck > -SOME_LUCK => "and luck played little part",
        Some(luck) if luck > -MUCH_LUCK => "with some bad luck",
        Some(_) => "with a lot of bad luck",
    };
    format!("Skill: {skill} of 100. {result}, {luck}. {par}")
}

/// How par, cost and luck add up.
pub(super) fn details(terms: Terms, par: Figure, totals: Option<&GameTotals>) -> String {
    let par = match terms.adversary {
        true => format!("Best play is sure to win in {}.", par.whole()),
        false => format!("Best play averages {par} guesses."),
    };
    let Some(GameTotals { cost, luck, .. }) = totals else { return par };
    let skill = match cost {
        None => "Your choices added nothing to that".to_owned(),
        Some(cost) if terms.adversary => format!("Your choices added {} to that", cost.whole()),
        Some(cost) => format!("Your choices added {cost} to that"),
    };
    let luck = luck.map_or(String::new(), |luck| {
        let effect = if luck.value < 0.0 { "bad luck added" } else { "luck saved you" };
        format!(", and {effect} {}", Figure { value: luck.value.abs(), ..luck })
    });
    format!("{par} {skill}{luck}.")
}

/// What the figures of a review mean.
pub(super) fn legend(terms: Terms) -> &'static str {
    if terms.adversary {
        "Cost is how many guesses your choice added to the shortest sure win."
    } else {
        "Cost is how many guesses your choice adds on average, compared with the best one. Luck is \
         how many the reply saved you, compared with an average reply."
    }
}
