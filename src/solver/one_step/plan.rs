//! Follows a one-step rule down every branch.

use super::chooser::OneStep;
use crate::rules::{Code, GuessConstraint};
use crate::solver::monitor::Stopped;
use crate::solver::partition::open_parts;
use crate::solver::remaining::Remaining;
use crate::solver::tree::{Lengths, Node};
use crate::sort;

/// Sets up to this size are solved on one thread and reported to the progress callback as a whole.
const SMALL_SET: usize = 64;

/// A strategy for some codes, and how long their games are.
pub(in crate::solver) struct Plan {
    pub root: Node,
    pub lengths: Lengths,
}

impl OneStep<'_> {
    /// The rule's whole strategy, opening with `first` if given. `solved` is told how many more
    /// codes have their place in it.
    pub fn plan(
        &self,
        mut codes: Vec<Code>,
        constraint: GuessConstraint,
        first: Option<Code>,
        solved: &(dyn Fn(usize) + Sync),
    ) -> Result<Plan, Stopped> {
        let (size, mut lengths) = (codes.len(), Lengths::default());
        if size <= SMALL_SET && first.is_none() {
            let root = self.plan_small(&mut codes, constraint, 1, &mut lengths)?;
            solved(size);
            return Ok(Plan { root, lengths });
        }
        let guess =
            first.map_or_else(|| self.choose(Remaining { codes: &codes, constraint }), Ok)?;
        if codes.binary_search(&guess).is_ok() {
            lengths.record(1);
            solved(1);
        }
        let parts = open_parts(self.context.rules().scoring(), &codes, guess);
        drop(codes);
        let branches = self.context.machine.try_map(parts, size > SMALL_SET, |(reply, part)| {
            Ok((reply, self.plan(part, constraint.after(guess, reply), None, solved)?))
        })?;
        for (_, plan) in &branches {
            lengths.record_after_one_guess(&plan.lengths);
        }
        let next = branches.into_iter().map(|(reply, plan)| (reply, plan.root)).collect();
        Ok(Plan { root: Node::new(guess, next), lengths })
    }

    /// Most parts have a code or two, and allocating each would cost more than choosing its guess.
    /// So each part in turn overwrites `codes`. `turn` is the number of the next guess.
    fn plan_small(
        &self,
        codes: &mut [Code],
        constraint: GuessConstraint,
        turn: usize,
        lengths: &mut Lengths,
    ) -> Result<Node, Stopped> {
        if let [only] = *codes {
            lengths.record(turn);
            return Ok(Node::new(only, Vec::new()));
        }
        let (guess, scoring) =
            (self.choose(Remaining { codes, constraint })?, self.context.rules().scoring());
        let mut open = Vec::from_iter(codes.iter().map(|&code| (scoring.reply(code, guess), code)));
        sort::by_key(&mut open, |&(reply, _)| reply);
        if open.pop_if(|(reply, _)| reply.is_win()).is_some() {
            lengths.record(turn);
        }
        let parts = open.chunk_by(|a, b| a.0 == b.0);
        let mut next = Vec::with_capacity(parts.clone().count());
        for part in parts {
            let buffer = &mut codes[..part.len()];
            for (place, &(_, code)) in buffer.iter_mut().zip(part) {
                *place = code;
            }
            let reply = part[0].0;
            next.push((
                reply,
                self.plan_small(buffer, constraint.after(guess, reply), turn + 1, lengths)?,
            ));
        }
        Ok(Node::new(guess, next))
    }
}
