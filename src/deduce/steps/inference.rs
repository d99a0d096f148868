//! Turns a proof into what is told of it: each small fact where it is first needed, and of each
//! conclusion only what is used later.

use super::facts::{Fact, Facts};
use super::outcome::Outcome;
use super::problem::{Measure, Problem, RowSet};
use super::proof::{Goal, Move, pruned, replay};
use super::rule::Rule;
use crate::rules::Code;
use crate::sort;

/// One deduction, with all that its sentence needs.
pub(crate) struct Inference {
    /// The small facts that it is the first to use, each with the row that shows it.
    pub given: Vec<(Fact, usize)>,
    pub argument: Argument,
    /// What is known before it, without `given` and with.
    pub earlier: Facts,
    pub before: Facts,
    /// Empty in a contradiction.
    pub conclusions: Vec<Fact>,
}

pub(crate) enum Argument {
    Rule(Rule),
    /// One condition, or two of which the second is tried on the cases of the first.
    Conditions(Vec<UsedCondition>),
    /// What is supposed, and what follows. The last inference is the contradiction.
    Supposition(Fact, Vec<Inference>),
}

pub(crate) struct UsedCondition {
    pub index: usize,
    /// The pegs that it is about.
    pub pegs: Vec<usize>,
    /// The ways to fill them that it leaves, if they are worth listing.
    pub cases: Vec<Code>,
}

impl Inference {
    pub fn after(&self) -> Facts {
        self.before.with(self.conclusions.iter().copied())
    }

    pub fn rule(&self) -> Option<Rule> {
        if let Argument::Rule(rule) = self.argument { Some(rule) } else { None }
    }

    /// The rows that it names.
    pub fn rows(&self) -> RowSet {
        let own = match &self.argument {
            Argument::Rule(rule) => rule.rows(),
            Argument::Conditions(_) => 0,
            Argument::Supposition(_, chain) => chain.iter().fold(0, |all, it| all | it.rows()),
        };
        self.given.iter().fold(own, |all, (_, row)| all | 1 << row)
    }

    /// A bit for each condition that it names.
    pub fn conditions(&self) -> u64 {
        match &self.argument {
            Argument::Rule(_) => 0,
            Argument::Conditions(used) => used.iter().fold(0, |all, it| all | 1 << it.index),
            Argument::Supposition(_, chain) => {
                chain.iter().fold(0, |all, it| all | it.conditions())
            }
        }
    }
}

/// A move with the small facts that come before it, and the conclusions that it leaves unsaid.
struct Draft {
    given: Vec<(Fact, usize)>,
    next: Move,
    unsaid: Vec<Fact>,
}

/// `moves` must reach the goal from `start` and the small facts.
pub(super) fn inferences(
    problem: &Problem,
    start: Facts,
    moves: Vec<Move>,
    goal: &Goal,
) -> Vec<Inference> {
    let moves = in_reading_order(problem, problem.with_small_facts(start), moves, goal);
    let draft = |next| Draft { given: Vec::new(), next, unsaid: Vec::new() };
    let mut drafts = Vec::from_iter(moves.into_iter().map(draft));
    let Some(first) = drafts.first_mut() else { return Vec::new() };
    first.given.clone_from(&problem.small_facts);
    let run = |drafts: &[Draft]| outcomes(problem, start, drafts, goal);

    for &small in problem.small_facts.iter().rev() {
        drafts[0].given.retain(|&it| it != small);
        if run(&drafts).is_none() {
            for index in (0..drafts.len()).rev() {
                drafts[index].given.push(small);
                if index == 0 || run(&drafts).is_some() {
                    break;
                }
                drafts[index].given.pop();
            }
        }
    }
    for index in (0..drafts.len()).rev() {
        let said = run(&drafts).map(|mut all| all.swap_remove(index).2).unwrap_or_default();
        for &fact in said.iter().rev() {
            if may_go_unsaid(problem, &drafts[index].next, fact) {
                drafts[index].unsaid.push(fact);
                if run(&drafts).is_none() {
                    drafts[index].unsaid.pop();
                }
            }
        }
    }
    let told = run(&drafts).unwrap_or_default().into_iter().zip(drafts);
    let inference = |((earlier, before, conclusions), mut draft): (_, Draft)| {
        sort::ascending(&mut draft.given);
        let argument = argument(problem, before, draft.next);
        Inference { given: draft.given, argument, earlier, before, conclusions }
    };
    told.map(inference).collect()
}

/// For each draft, the facts before its small facts, the facts after them, and what it says. `None`
/// unless every draft says something and the goal is reached.
fn outcomes(
    problem: &Problem,
    mut facts: Facts,
    drafts: &[Draft],
    goal: &Goal,
) -> Option<Vec<(Facts, Facts, Vec<Fact>)>> {
    let mut all = Vec::with_capacity(drafts.len());
    for Draft { given, next, unsaid } in drafts {
        let before = facts.with(given.iter().map(|it| it.0));
        let mut said = match next.apply_to(problem, before) {
            Outcome::Nothing => return None,
            Outcome::Follows(said) => said,
            Outcome::Contradiction => {
                all.push((facts, before, Vec::new()));
                return (all.len() == drafts.len()).then_some(all);
            }
        };
        said.retain(|it| !unsaid.contains(it));
        let after = before.with(said.iter().copied());
        all.push((facts, before, Some(said).filter(|it| !it.is_empty())?));
        facts = after;
    }
    (goal.distance(&facts) == 0).then_some(all)
}

/// What a sentence says in one breath is said whole.
fn may_go_unsaid(problem: &Problem, next: &Move, fact: Fact) -> bool {
    match next {
        Move::Rule(
            Rule::Marks(_) | Rule::Condition(_) | Rule::TwoConditions(..) | Rule::MustBeInPlace(_),
        ) => true,
        Move::Rule(Rule::PlacesForRow(_) | Rule::FullCode(Measure::InPlace, _)) => false,
        Move::Rule(rule) => !fact.is_positive() && !rule.rules_out_a_row(problem.rows),
        Move::Supposition(..) => false,
    }
}

/// Rows with nothing right come first, and a symbol is placed as soon as it can be.
fn in_reading_order(
    problem: &Problem,
    start: Facts,
    mut moves: Vec<Move>,
    goal: &Goal,
) -> Vec<Move> {
    let mut index = 0;
    while let Some(next) = moves.get(index) {
        let is_early = matches!(next, Move::Rule(rule)
            if matches!(rule, Rule::PlacesForSymbol(_)) || rule.rules_out_a_row(problem.rows));
        let earlier = (0..index).filter(|_| is_early).find_map(|place| {
            let mut moved = moves.clone();
            moved[place..=index].rotate_right(1);
            replay(problem, start, &moved, goal)
        });
        (moves, index) = (earlier.unwrap_or(moves), index + 1);
    }
    moves
}

fn argument(problem: &Problem, before: Facts, next: Move) -> Argument {
    let all = &problem.conditions;
    let used = |index: usize, cases| UsedCondition { index, pegs: all[index].pegs.clone(), cases };
    match next {
        Move::Rule(Rule::Condition(index)) => {
            Argument::Conditions(vec![used(index, all[index].listed(&before))])
        }
        Move::Rule(Rule::TwoConditions(first, second)) => {
            let both = all[second].meeting_both(&all[first], &before).unwrap_or_default();
            Argument::Conditions(vec![used(first, all[first].listed(&before)), used(second, both)])
        }
        Move::Rule(rule) => Argument::Rule(rule),
        Move::Supposition(supposed, chain) => {
            let (start, goal) = (before.with([supposed]), &Goal::Contradiction);
            let known = problem.with_small_facts(start);
            let chain = replay(problem, known, &chain, goal).unwrap_or_default();
            let chain = pruned(problem, known, chain, goal);
            Argument::Supposition(supposed, inferences(problem, start, chain, goal))
        }
    }
}
