use super::best_so_far::BestSoFar;
use super::search_state::Search;
use crate::solver::options::Options;
use crate::solver::outcome::Progress;
use crate::solver::remaining::Remaining;
use crate::solver::tree::{Node, Tree};

/// A search from the start of the game, where every secret is possible.
pub(super) struct RootSearch<'a> {
    pub search: Search<'a>,
    pub codes: Remaining<'a>,
    pub options: &'a Options,
    pub limit: u32,
    pub so_far: &'a BestSoFar,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl RootSearch<'_> {
    pub fn tree(&self, root: Node) -> Tree {
        Tree::new(self.search.context.rules(), root)
    }

    pub fn report_bounds(&self) {
        let (lower, upper) = (self.so_far.lower(), self.so_far.upper());
        let openings = self.so_far.state().openings;
        (self.progress)(Progress::Bounds { lower, upper, openings });
    }
}
