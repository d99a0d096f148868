//! A whole strategy as a tree of guesses.

mod follow;
mod paths;
mod read;
mod verify;
mod write;

pub use follow::Departure;
pub use read::TreeError;
pub use verify::{Lengths, Unsolved};

use crate::rules::{Code, Reply, Variant};

const FORMAT: &str = "mastermind-strategy";
const LATEST_VERSION: u64 = 3;

/// A strategy: what to guess first, and what to guess after each reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    rules: Variant,
    root: Node,
}

/// One guess of a [`Tree`], with the ways to go on from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    guess: Code,
    /// Sorted by reply.
    next: Box<[(Reply, Node)]>,
}

impl Tree {
    pub(crate) fn new(rules: &Variant, root: Node) -> Self {
        Self { rules: rules.clone(), root }
    }

    /// The game that the strategy is for.
    pub fn variant(&self) -> &Variant {
        &self.rules
    }

    /// The opening.
    pub fn root(&self) -> &Node {
        &self.root
    }
}

impl Node {
    pub(crate) fn new(guess: Code, next: Vec<(Reply, Node)>) -> Self {
        Self { guess, next: next.into() }
    }

    /// The code to guess here.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// Where to go on after `reply`. A win has no branch.
    pub fn after_reply(&self, reply: Reply) -> Option<&Node> {
        self.replies().find_map(|(key, node)| (key == reply).then_some(node))
    }

    /// Every branch, in order of reply.
    pub fn replies(&self) -> impl Iterator<Item = (Reply, &Node)> {
        self.next.iter().map(|(reply, node)| (*reply, node))
    }
}
