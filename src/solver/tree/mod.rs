//! A whole strategy as a tree of guesses.

mod read;
mod verify;
mod write;

pub use read::TreeError;
pub use verify::{Lengths, Unsolved};

use crate::rules::{Code, Feedback, Rules};

const FORMAT: &str = "mastermind-strategy";
const VERSION: u64 = 1;

/// A strategy: what to guess first, and what to guess after each feedback.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    rules: Rules,
    root: Node,
}

/// One guess of a [`Tree`], with the ways to go on from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    guess: Code,
    /// Sorted by feedback.
    next: Box<[(Feedback, Node)]>,
}

impl Tree {
    pub(crate) fn new(rules: &Rules, root: Node) -> Self {
        Self { rules: rules.clone(), root }
    }

    /// The rules that the strategy is for.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The opening.
    pub fn root(&self) -> &Node {
        &self.root
    }
}

impl Node {
    pub(crate) fn new(guess: Code, next: Vec<(Feedback, Node)>) -> Self {
        Self { guess, next: next.into() }
    }

    /// A copy with one existing branch replaced.
    pub(crate) fn with_branch(&self, feedback: Feedback, branch: Node) -> Self {
        let mut copy = self.clone();
        if let Some((_, old)) = copy.next.iter_mut().find(|(key, _)| *key == feedback) {
            *old = branch;
        }
        copy
    }

    /// The code to guess here.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// Where to go on after `feedback`. A win has no branch.
    pub fn after(&self, feedback: Feedback) -> Option<&Node> {
        self.branches().find_map(|(key, node)| (key == feedback).then_some(node))
    }

    /// Every branch, in order of feedback.
    pub fn branches(&self) -> impl Iterator<Item = (Feedback, &Node)> {
        self.next.iter().map(|(feedback, node)| (*feedback, node))
    }
}
