//! Reads the proofs, and works out each set that they name.
//!
//! The claim about a set is the highest bound that is cited for it. A set cannot be cited once its
//! proof has begun, and every set must get a proof. So no claim rests on itself, or on nothing.

use std::sync::Arc;

use crate::game::{Game, Set};
use crate::inference::{Claim, Proof, Relabelling};
use crate::lines::{FALSE_CLAIM, Lines, Result};

pub struct Claims<'a> {
    game: &'a Game,
    /// By the number of its set, each claim that still needs its proof. Set 0 holds all secrets.
    open: Vec<Option<Claim>>,
    codes_held: usize,
}

impl<'a> Claims<'a> {
    pub fn new(game: &'a Game, bound: u64) -> Self {
        let open = vec![Some(Claim { set: Arc::new(game.secrets.clone()), bound })];
        Self { game, open, codes_held: game.secrets.len() }
    }

    /// Reads up to the line after the next proof. Returns `None` if every set has had its own.
    pub fn read_proof(&mut self, lines: &mut Lines) -> Result<Option<Proof>> {
        let (line, is_sum) = (lines.line, lines.keyword() == "sum");
        if lines.keyword() == "end" {
            let Some(set) = self.open.iter().position(Option::is_some) else { return Ok(None) };
            return Err(lines.refusal(FALSE_CLAIM, &format!("set {set} has no proof")));
        }
        let number =
            lines.expect(if is_sum { "sum" } else { "guesses" })?.number(self.open.len())?;
        let claim = self.open[number].take().ok_or_else(|| lines.malformed("a second proof"))?;
        self.codes_held -= claim.set.len();
        let branching = (!is_sum).then(|| lines.number(1 << 16)).transpose()?;
        let (mut symmetries, mut cited) = (Vec::new(), Vec::new());
        loop {
            match lines.advance()?.keyword() {
                "symmetry" => symmetries.push(self.relabelling(lines)?),
                "cite" => cited.push(self.cite(lines)?),
                "part" | "with" | "without" => cited.push((self.subset(lines, &claim.set)?, None)),
                _ => return Ok(Some(Proof { line, number, claim, branching, symmetries, cited })),
            }
            lines.limit(cited.len() <= 1 << 20, "2^20 citations in a proof")?;
            lines.limit(symmetries.len() <= 1000, "1,000 symmetries in a proof")?;
        }
    }

    fn cite(&mut self, lines: &mut Lines) -> Result<(Claim, Option<Relabelling>)> {
        let (bound, number) = (lines.bound()?, lines.number(self.open.len())?);
        let relabelling = lines.has_word().then(|| self.relabelling(lines)).transpose()?;
        let Some(claim) = &mut self.open[number] else {
            return Err(lines.refusal(FALSE_CLAIM, "a set is cited in or after its own proof"));
        };
        claim.bound = bound.max(claim.bound);
        Ok((Claim { set: claim.set.clone(), bound }, relabelling))
    }

    /// A claim about some of the codes of `parent`, which get the next number.
    fn subset(&mut self, lines: &mut Lines, parent: &Set) -> Result<Claim> {
        let (game, bound, mut set) = (self.game, lines.bound()?, parent.clone());
        if lines.keyword() == "part" {
            let guess = lines.number(game.codes.len())? as u16;
            let member = lines.number(game.codes.len())? as u16;
            lines.require(parent.contains(&member), "the part's code is not in the set")?;
            set.retain(|&code| game.reply(code, guess) == game.reply(member, guess));
        } else {
            let (symbols, is_with) = (lines.digits()?, lines.keyword() == "with");
            set.retain(|&code| game.code(code).iter().any(|it| symbols.contains(it)) == is_with);
        }
        set.shrink_to_fit();
        self.codes_held += set.len();
        lines.limit(self.open.len() < 1 << 24, "2^24 sets")?;
        lines.limit(self.codes_held <= 1 << 28, "2^28 codes in sets that wait for a proof")?;
        let claim = Claim { set: Arc::new(set), bound };
        self.open.push(Some(claim.clone()));
        Ok(claim)
    }

    fn relabelling(&self, lines: &mut Lines) -> Result<Relabelling> {
        let (game, pegs, symbols) = (self.game, lines.digits()?, lines.digits()?);
        let permutes = |all: &[u8], n| all.len() == n && (0..n as u8).all(|it| all.contains(&it));
        let is_whole = permutes(&pegs, game.pegs) && permutes(&symbols, game.symbols.len());
        lines.require(is_whole && !game.has_words, "this is no relabelling of the game")?;
        Ok(Relabelling { pegs, symbols })
    }
}
