//! Decides from the figures of a game what is worth saying.

use super::facts::{Comment, Exclusion, GameTotals, Luck, Skill};
use super::{Turn, Verdict};
use crate::coach::Terms;
use crate::coach::counted_position::CountedPosition;
use crate::coach::figure::Figure;

/// A cost below the first is a rounding error, below the second slight, and below the third fair.
const NO_COST: f64 = 1e-9;
const SLIGHT_COST: f64 = 0.05;
const FAIR_COST: f64 = 0.3;
/// Less luck than this, good or bad, goes unmentioned.
const NOTABLE_LUCK: f64 = 0.25;
/// An estimated chance to win must be lower by this much to be mentioned.
const NOTABLE_RISK: f64 = 0.05;
/// A lesson lists the possible codes if there are at most this many.
const FEW_CODES: u64 = 6;

pub(super) fn comment(position: &CountedPosition, turn: &Turn, cost_is_exact: bool) -> Comment {
    let (guess, figure) = (turn.clue.guess, |value| Figure { value, exact: cost_is_exact });
    let cost = figure(turn.cost);
    let least_risk = if cost.exact { NO_COST } else { NOTABLE_RISK };
    let risk =
        position.left().zip(turn.win_chances).filter(|(_, [it, best])| best - it >= least_risk);
    let skill = match turn.cost {
        _ if turn.before.value == 1 && turn.possible => Skill::FoundOnlyCode,
        _ if let Some((left, [chance, best])) = risk => {
            Skill::Risky { left, chance: figure(chance), best_chance: figure(best) }
        }
        _ if turn.before.value == 1 => Skill::MissedOnlyCode,
        SLIGHT_COST.. if position.terms.adversary => Skill::LongerSureWin(cost),
        ..NO_COST if cost.exact => Skill::Best,
        ..SLIGHT_COST if cost.exact => Skill::NearlyBest,
        ..SLIGHT_COST => Skill::AsGoodAsFound,
        ..FAIR_COST => Skill::Fair,
        _ => Skill::Weak,
    };
    let exclusion = match turn.ruled_out_by {
        Some(_) if let Some(row) = position.rows.iter().position(|row| row.guess == guess) => {
            Some(Exclusion::RepeatOfRow(row))
        }
        Some(row) => Some(Exclusion::Row(row, position.rows[row])),
        None => position.rules.secret(guess.symbols()).err().map(Exclusion::IllegalSecret),
    };
    let luck = match turn.luck {
        NOTABLE_LUCK.. if turn.clue.is_win() => Some(Luck::Win),
        NOTABLE_LUCK.. => Some(Luck::Good),
        luck if luck < -NOTABLE_LUCK => Some(Luck::Bad),
        _ => None,
    };
    Comment {
        guess,
        best: turn.best,
        before: turn.before,
        codes: if turn.before.value <= FEW_CODES { position.codes().to_vec() } else { Vec::new() },
        splits: [guess, turn.best].map(|guess| position.split(guess)),
        skill,
        exclusion,
        luck,
    }
}

pub(super) fn verdict(comment: &Comment) -> Verdict {
    let tells_nothing = comment.splits[0].parts == 1 && comment.exclusion.is_some();
    match comment.skill {
        _ if tells_nothing => Verdict::Wasted,
        Skill::FoundOnlyCode | Skill::Best => Verdict::Best,
        Skill::NearlyBest | Skill::AsGoodAsFound => Verdict::Good,
        Skill::Fair => Verdict::Fair,
        Skill::Weak | Skill::MissedOnlyCode | Skill::LongerSureWin(_) => Verdict::Weak,
        Skill::Risky { .. } => Verdict::Risky,
    }
}

/// In a game that was not won, the turn that lowered the chance to win most. Otherwise the
/// costliest turn.
pub(super) fn key_turn(turns: &[Turn], comments: &[Comment]) -> Option<usize> {
    let is_won = turns.last()?.clue.is_win();
    let weight = |index: usize| match comments[index].skill {
        Skill::Risky { chance, best_chance, .. } if !is_won => {
            (best_chance.value - chance.value, turns[index].cost)
        }
        _ => (0.0, turns[index].cost),
    };
    let notable = (0..turns.len()).filter(|&index| weight(index) >= (0.0, SLIGHT_COST));
    notable.reduce(|first, later| if weight(later) > weight(first) { later } else { first })
}

pub(super) fn totals(turns: &[Turn], terms: Terms, par: f64, proven: bool) -> Option<GameTotals> {
    let last = turns.last()?;
    let (cost, luck) =
        turns.iter().fold((0.0, 0.0), |(cost, luck), turn| (cost + turn.cost, luck + turn.luck));
    let is_safe = |turn: &Turn| turn.win_chances.is_none_or(|[played, best]| played >= best);
    let is_best = cost < NO_COST && turns.iter().all(is_safe);
    // Under a tight limit every game is short, so there is little to lose and each loss must weigh more.
    let limit = terms.max_guesses.filter(|_| !terms.adversary).map_or(f64::INFINITY, f64::from);
    let scale = par.min(4.0 * (limit + 1.0 - par)).max(NO_COST);
    // The square spreads the usual games over the scale. Only best play rounds to 100.
    let skill =
        (100.0 * (scale / (scale + cost)).powi(2)).round().min(if is_best { 100.0 } else { 99.0 });
    Some(GameTotals {
        guesses: turns.len(),
        left: (!last.clue.is_win()).then_some(last.after),
        cost: (!is_best || !proven).then_some(Figure { value: cost, exact: proven }),
        luck: (!terms.adversary).then_some(Figure { value: luck, exact: proven }),
        skill: skill as u8,
    })
}
