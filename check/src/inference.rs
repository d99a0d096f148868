//! The rules of inference. Each number refers to its argument in `docs/certificates.md`.

use std::collections::BTreeMap;
use std::iter::{repeat_n, successors};
use std::sync::Arc;

use crate::game::{Game, Set};
use crate::lines::{FALSE_CLAIM, Refusal};

/// No strategy finds the codes of `set` in fewer than `bound` guesses in all.
#[derive(Clone)]
pub struct Claim {
    pub set: Arc<Set>,
    pub bound: u64,
}

pub struct Proof {
    pub line: u64,
    pub number: usize,
    pub claim: Claim,
    /// In a proof by guesses, the most parts that any guess leaves open. `None` in a sum.
    pub branching: Option<usize>,
    pub symmetries: Vec<Relabelling>,
    /// Claims that are proved later in the file.
    pub cited: Vec<(Claim, Option<Relabelling>)>,
}

/// Two permutations: the peg from which each peg takes its symbol, and each symbol's new name.
pub struct Relabelling {
    pub pegs: Vec<u8>,
    pub symbols: Vec<u8>,
}

impl Relabelling {
    fn symbol(&self, code: &[u8], peg: usize) -> u8 {
        self.symbols[usize::from(code[usize::from(self.pegs[peg])])]
    }

    fn image(&self, game: &Game, code: u16) -> u16 {
        game.number(|peg| self.symbol(game.code(code), peg))
    }

    fn keeps(&self, game: &Game, set: &Set) -> bool {
        set.iter().all(|&code| set.binary_search(&self.image(game, code)).is_ok())
    }
}

impl Proof {
    pub fn check(&self, game: &Game) -> Result<(), Refusal> {
        let by_guesses = self.branching.map(|branching| self.check_guesses(game, branching));
        by_guesses.unwrap_or_else(|| self.check_sum(game)).map_err(|reason| {
            let (number, size, bound) = (self.number, self.claim.set.len(), self.claim.bound);
            let claim = format!("the {size} codes of set {number} take at least {bound} guesses");
            let message = format!("it does not follow that {claim}: {reason}");
            Refusal { code: FALSE_CLAIM, line: Some(self.line), message }
        })
    }

    /// Rule 1: a relabelled set has the same total.
    fn cited_sets(&self, game: &Game) -> impl Iterator<Item = (Set, u64)> {
        self.cited.iter().map(move |(claim, relabelling)| {
            let image = |&code: &u16| relabelling.as_ref().map_or(code, |it| it.image(game, code));
            let mut set = Set::from_iter(claim.set.iter().map(image));
            set.sort_unstable();
            (set, claim.bound)
        })
    }

    /// Rule 2: a total is at least the sum of those of disjoint subsets.
    fn check_sum(&self, game: &Game) -> Result<(), String> {
        let mut is_used = vec![false; self.claim.set.len()];
        for code in self.cited_sets(game).flat_map(|(set, _)| set) {
            let place = self.claim.set.binary_search(&code).or(Err("a cited set is no subset"))?;
            if std::mem::replace(&mut is_used[place], true) {
                return Err(format!("two cited sets both hold {}", game.spell(code)));
            }
        }
        let sum: u64 = self.cited.iter().map(|(claim, _)| claim.bound).sum();
        if sum >= self.claim.bound { Ok(()) } else { Err(format!("its subsets take only {sum}")) }
    }

    /// Rule 3: the first guess counts once for each code, and then each open part has its total.
    fn check_guesses(&self, game: &Game, branching: usize) -> Result<(), String> {
        let Claim { set, bound } = &self.claim;
        if set.is_empty() || branching == 0 {
            return Err("the set is empty, or the most parts are given as 0".into());
        } else if !self.symmetries.iter().all(|it| it.keeps(game, set)) {
            return Err("a symmetry does not keep the set".into());
        }
        let cited = BTreeMap::from_iter(self.cited_sets(game));
        // Rule 4: the earliest turn at which the first, second, ... code of a part can be found.
        let nodes = successors(Some(1usize), |nodes| Some(nodes.saturating_mul(branching)));
        let turns = nodes.zip(1u64..).flat_map(|(nodes, turn)| repeat_n(turn, nodes));
        let turns = Vec::from_iter(turns.take(set.len()));

        let rows = Vec::from_iter(set.iter().map(|&code| &game.replies[usize::from(code)][..]));
        let win = usize::from(game.reply(set[0], set[0]));
        let (mut sizes, mut replies) = (vec![0; win + 1], vec![0; set.len()]);
        for guess in self.examined_guesses(game) {
            // This is the hot loop. In one pass it counts the parts, and adds up rule 4 for them.
            let (mut total, mut parts) = (set.len() as u64, 0);
            for (row, reply) in rows.iter().zip(&mut replies) {
                *reply = usize::from(row[usize::from(guess)]);
                let size = &mut sizes[*reply];
                (total, parts) = (total + turns[*size], parts + usize::from(*size == 0));
                *size += 1;
            }
            // The winning code is a part of its own, which takes no further guess.
            let wins = sizes[win];
            (total, parts) = (total - wins as u64, parts - wins);
            replies.iter().for_each(|&reply| sizes[reply] = 0);
            if parts > branching {
                return Err(format!("{} leaves {parts} parts open", game.spell(guess)));
            } else if total >= *bound || (parts, wins) == (1, 0) {
                continue;
            }
            for part in game.open_parts(set, guess) {
                let known = cited.get(&part).map_or(0, |&it| it);
                let best = known.max(bound_by_members(game, &part, branching));
                total += best.saturating_sub(turns[..part.len()].iter().sum());
            }
            if total < *bound {
                return Err(format!("after {}, only {total} are shown", game.spell(guess)));
            }
        }
        Ok(())
    }

    /// Rule 6: a guess is skipped if an earlier one is just as good.
    fn examined_guesses(&self, game: &Game) -> Vec<u16> {
        let (set, all) = (&self.claim.set, (0..game.codes.len()).map(|guess| guess as u16));
        if game.has_words {
            return all.collect();
        }
        let classes = classes(game, set);
        let held = set.iter().flat_map(|&it| game.code(it)).fold(0u64, |held, &it| held | 1 << it);
        // Of the symbols that no code holds, the first does for all.
        let spare = if game.is_distinct { 0 } else { !held & (!held - 1) };
        let is_skipped = |code: &[u8]| {
            let by = |it: &Relabelling| comes_before(code, &classes, |peg| it.symbol(code, peg));
            code.iter().any(|&symbol| spare >> symbol & 1 == 1)
                || comes_before(code, &classes, |peg| code[peg])
                || self.symmetries.iter().any(by)
        };
        all.filter(|&guess| !is_skipped(game.code(guess))).collect()
    }
}

/// Rule 5: unless one of its own codes tells all others apart, a part takes two guesses a code.
fn bound_by_members(game: &Game, part: &[u16], branching: usize) -> u64 {
    let tells_apart = |&guess: &u16| {
        let reply = |at: usize| game.reply(part[at], guess);
        (1..part.len()).all(|at| (0..at).all(|earlier| reply(earlier) != reply(at)))
    };
    // Of a larger part, rule 4 shows as much.
    let holds = part.len() <= branching + 1 && !part.iter().any(tells_apart);
    if holds { 2 * part.len() as u64 } else { 0 }
}

/// For each symbol, a bit for itself and for each that it can be swapped with, keeping the set.
fn classes(game: &Game, set: &Set) -> Vec<u64> {
    let (count, mut firsts) = (game.symbols.len(), Vec::<usize>::new());
    let can_swap = |one: usize, other: usize| {
        let mut symbols = Vec::from_iter(0..count as u8);
        symbols.swap(one, other);
        Relabelling { pegs: (0..game.pegs as u8).collect(), symbols }.keeps(game, set)
    };
    for symbol in 0..count {
        let first = (0..symbol).find(|&it| firsts[it] == it && can_swap(it, symbol));
        firsts.push(first.unwrap_or(symbol));
    }
    let class = |&first: &usize| (0..count).map(|it| u64::from(firsts[it] == first) << it).sum();
    firsts.iter().map(class).collect()
}

/// Whether the code with `symbol(peg)` on each peg comes before `code`, once each of its symbols is
/// swapped for the first of its class that is still free.
fn comes_before(code: &[u8], classes: &[u64], symbol: impl Fn(usize) -> u8) -> bool {
    let (mut names, mut taken) = ([None; 36], 0u64);
    let renamed = (0..code.len()).map(|peg| usize::from(symbol(peg))).map(|it| {
        let name = *names[it].get_or_insert((classes[it] & !taken).trailing_zeros() as u8);
        taken |= 1 << name;
        name
    });
    renamed.lt(code.iter().copied())
}
