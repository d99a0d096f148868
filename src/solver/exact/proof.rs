//! The exact search of the whole game for the least total, opening by opening.

use super::bounds::{IMPOSSIBLE, Total};
use super::claim::Claim;
use super::evaluator::GuessEvaluator;
use super::key::Key;
use super::root::RootSearch;
use super::search_state::Search;
use crate::rules::Code;
use crate::solver::monitor::Stopped;
use crate::sort;

/// The lower bound is raised in steps until it is within one part in so many of the best total.
/// Each step takes far more work than the one before, so together they add little to the last.
const NEAR: Total = 25;
/// The most openings that are searched side by side.
const LARGEST_BATCH: usize = 128;

pub(super) struct Proof<'a> {
    root: &'a RootSearch<'a>,
    /// Among equally good openings the earliest in this list wins, whichever is solved first.
    openings: Vec<Code>,
    /// A lower bound on the total of each opening.
    bounds: Vec<Total>,
    /// No guess leaves more parts open.
    branching: u32,
    /// The opening of the best strategy, once its least total is known.
    solved_opening: Option<usize>,
}

impl<'a> Proof<'a> {
    pub fn new(root: &'a RootSearch<'a>, best_opening: Code) -> Result<Self, Stopped> {
        let start = root.search.part(root.codes, root.limit);
        let mut openings = vec![(best_opening, start.state.bound.lower)];
        let mut branching = root.search.context.most_open_parts();
        if root.options.first.is_none() {
            let position = root.search.position(&start)?;
            branching = position.part_counts.branching;
            let all = position.moves(IMPOSSIBLE)?.map(|each| (position.guess(each), each.bound()));
            openings.extend(all.filter(|&(guess, _)| guess != best_opening));
        }
        let (openings, bounds) = openings.into_iter().unzip();
        Ok(Self { root, openings, bounds, branching, solved_opening: None })
    }

    pub fn has_solved_opening(&self) -> bool {
        self.solved_opening.is_some()
    }

    /// Whether only the last step is left. With loose size bounds there is no other, since each step
    /// would cost nearly as much as the last.
    pub fn is_near(&self) -> bool {
        self.has_solved_opening()
            || !self.root.search.scorer.tuning().raises_in_steps
            || self.lowest() + self.upper() / NEAR >= self.upper()
    }

    fn upper(&self) -> Total {
        self.root.so_far.upper().map_or(IMPOSSIBLE, |upper| upper as Total)
    }

    fn lowest(&self) -> Total {
        self.bounds.iter().copied().fold(IMPOSSIBLE, Total::min)
    }

    /// An opening whose total is at least this has lost.
    fn cutoff(&self, index: usize, upper: Total) -> Total {
        upper + Total::from(self.solved_opening.is_none_or(|solved| index < solved))
    }

    /// May be called again after it was stopped.
    pub fn resume(&mut self, search: Search) -> Result<Claim, Stopped> {
        while !self.is_near() {
            let (lowest, upper) = (self.lowest(), self.upper());
            self.raise_all(search, lowest + (upper - lowest).div_ceil(6))?;
        }
        self.raise_all(search, IMPOSSIBLE)?;
        Ok(Claim::Total(self.lowest().into()))
    }

    /// Shows of each opening that its total is at least `aim`, or that it has lost, or what it is.
    fn raise_all(&mut self, search: Search, aim: Total) -> Result<(), Stopped> {
        let RootSearch { codes, limit, so_far, .. } = *self.root;
        let left = search.part(codes, limit).left;
        let (set_key, openings) =
            (Key::literal(codes, search.question(), left), self.openings.clone());
        // The best strategy's own opening leaves the others the least room.
        let (mut order, own) = (Vec::from_iter(0..openings.len()), so_far.opening());
        sort::by_key(&mut order, |&index| Some(openings[index]) != own);
        let mut done = 0;
        while done < order.len() {
            // The first openings may lower the cutoff, so they go one at a time. Later ones are
            // refuted too quickly for the threads to share the work on one.
            let batch = &order[done..order.len().min(done + (done / 16).clamp(1, LARGEST_BATCH))];
            done += batch.len();
            let tasks = batch.iter().filter_map(|&index| {
                let cutoff = self.cutoff(index, self.upper()).min(aim);
                // That opening is sure to be solved in the last step, so shares would only add rounds.
                let is_sure =
                    aim == IMPOSSIBLE && !self.has_solved_opening() && Some(openings[index]) == own;
                let asked = if is_sure { IMPOSSIBLE } else { cutoff };
                (self.bounds[index] < cutoff).then_some((index, asked))
            });
            let tasks = Vec::from_iter(tasks);
            if tasks.is_empty() {
                continue;
            }
            self.report();
            let totals =
                search.context.machine.try_map(tasks, batch.len() > 1, |(index, cutoff)| {
                    let guesses = (&openings[..], self.branching);
                    let mut evaluator =
                        GuessEvaluator::for_openings(&search, codes, limit, guesses);
                    let total = || search.total_after(&mut evaluator, index, cutoff);
                    Ok((
                        index,
                        cutoff,
                        search.cached(set_key.after(openings[index]), cutoff, total)?,
                    ))
                })?;
            for (index, cutoff, total) in totals {
                if total < cutoff && total < self.cutoff(index, self.upper()) {
                    if let Some(tree) = search.tree(codes, limit, Some(openings[index]))? {
                        so_far.offer(self.root.tree(tree));
                    }
                    self.solved_opening = Some(index);
                }
                self.bounds[index] = total;
            }
        }
        self.report();
        Ok(())
    }

    fn report(&self) {
        let upper = self.upper();
        self.root.so_far.raise(self.lowest().min(upper).into());
        let done = self
            .bounds
            .iter()
            .enumerate()
            .filter(|&(index, &bound)| bound >= self.cutoff(index, upper));
        self.root.so_far.state().openings = (done.count() as u64, self.bounds.len() as u64);
        self.root.report_bounds();
    }
}
