//! Writes a proof that no strategy has a lower total, in the form that `docs/certificates.md` states.
//!
//! This is a second pass, after the search. It starts from the claim about all secrets, and proves
//! each claim by citing claims about smaller sets. The search tells it which of those are true. The
//! checker trusts nothing here, so a mistake can only give a certificate that is refused.

mod claims;
mod guesses;
mod text;

use std::sync::mpsc::SyncSender;

use super::bounds::{Total, UNLIMITED};
use super::cache::SearchCache;
use super::search_state::Search;
use crate::rules::Scoring;
use crate::solver::context::Context;
use crate::solver::monitor::Stopped;
use crate::solver::remaining::Remaining;
use crate::solver::search_space::SearchSpace;
use crate::solver::{Options, Solution, Strategy};
use claims::{Claim, Claims};
use text::Text;

// The checker has a table of every secret's reply to every guess, in 16 bits.
const MOST_PAIRS: u64 = 1 << 29;
const LONGEST_WORD: usize = 10;

/// Why there can be no certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a certificate {0}")]
pub struct NoCertificate(&'static str);

pub(in crate::solver) fn check_certifiable(
    space: &SearchSpace,
    options: &Options,
) -> Result<(), NoCertificate> {
    let rules = &space.rules;
    let is_covered = match rules.scoring() {
        Scoring::Counts => rules.is_plain() && !rules.has_free_guesses(),
        Scoring::Positions => rules.has_words() && !rules.is_hard(),
        Scoring::Exact | Scoring::Total => false,
    };
    let is_limited =
        options.first.is_some() || options.max_guesses.is_some() || options.possible_only;
    Err(NoCertificate(match () {
        () if options.strategy != Strategy::Optimal => "needs the strategy optimal",
        () if is_limited => {
            "is about all strategies, so it cannot have a given opening, a guess limit or only possible guesses"
        }
        () if !is_covered => {
            "covers the scoring counts, with or without repeats, and word lists under the scoring \
             positions, but no other variant"
        }
        () if rules.has_words() && rules.pegs() > LONGEST_WORD => {
            "covers words of up to 10 letters"
        }
        () if rules.secret_count() * rules.guess_count() > MOST_PAIRS => {
            "covers up to 2^29 pairs of a secret and a guess"
        }
        () => return Ok(()),
    }))
}

/// Sends the text in pieces, and stops if nobody receives them any more.
pub(in crate::solver) fn write_certificate(
    context: Context,
    cache: &SearchCache,
    solution: &Solution,
    pieces: SyncSender<String>,
) -> Result<(), Stopped> {
    let (rules, total) = (context.rules(), solution.lengths.total() as Total);
    let text = Text::begin(&solution.tree, total);
    let secrets = Vec::from_iter(rules.secrets());
    let claims = Claims::about_all(&secrets, total);
    let mut prover = Prover { search: cache.search(context), claims, text };
    while let Some(claim) = prover.claims.next_to_prove() {
        let codes = prover.claims.take_codes(claim);
        let codes = Remaining::at_start(rules, &codes);
        if !prover.prove_by_strata(claim, codes)? {
            prover.prove_by_guesses(claim, codes)?;
        }
        if let Some(piece) = prover.text.take_if_long() {
            pieces.send(piece).map_err(|_| Stopped)?;
        }
    }
    pieces.send(prover.text.end()).map_err(|_| Stopped)
}

struct Prover<'a> {
    search: Search<'a>,
    claims: Claims<'a>,
    text: Text,
}

impl Prover<'_> {
    /// Returns whether the strata's totals are enough for the claim.
    fn prove_by_strata(&mut self, claim: Claim, codes: Remaining) -> Result<bool, Stopped> {
        let uses_strata = self.search.scorer.tuning().uses_strata;
        let strata = || self.search.strata(&self.search.part(codes, UNLIMITED), claim.bound);
        let Some((class, [smaller, larger])) = uses_strata.then(strata).transpose()?.flatten()
        else {
            return Ok(false);
        };
        if smaller.lower + larger.lower < claim.bound {
            return Ok(false);
        }
        self.text.begin_sum(claim.number);
        let of_smaller = smaller.lower.min(claim.bound);
        for (stratum, bound) in [(smaller, of_smaller), (larger, claim.bound - of_smaller)] {
            let has_class = stratum.codes[0].symbols().iter().any(|&it| class >> it & 1 == 1);
            let set = codes.with(&stratum.codes);
            match self.claims.cite(self.search.context.space, set, bound) {
                Some(known) => self.text.cite(known, bound),
                None => self.text.new_stratum(has_class, class, bound),
            }
        }
        Ok(true)
    }
}
