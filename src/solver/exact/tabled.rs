//! The scorer for any rules: a table with a row of replies for each secret.
//!
//! A row is made when it is first needed. Once there is no room for more, the replies of the other
//! secrets are worked out each time.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x64, u8x64};

use super::bounds::Total;
use super::context::Search;
use super::scorer::{Cutter, Guesses, Scorer, enrol};
use super::survey::{Blocks, Shortlist, Survey};
use crate::rules::{Code, Variant};
use crate::solver::lanes::{BLOCK, Plane};
use crate::solver::monitor::Stopped;
use crate::solver::prices;
use crate::solver::replies::{Columns, Numbering, Tally};
use crate::solver::symmetry::Symmetry;

pub(super) struct Tabled {
    secrets: Vec<Code>,
    rows: Vec<OnceLock<Box<[Plane]>>>,
    free_bytes: AtomicU64,
}

impl Tabled {
    pub fn new(rules: &Variant, memory_bytes: u64) -> Self {
        let secrets: Vec<Code> = rules.secrets().collect();
        let rows = secrets.iter().map(|_| OnceLock::new()).collect();
        Self { secrets, rows, free_bytes: memory_bytes.into() }
    }

    /// The rows of all the codes, if there is room for them.
    fn rows(&self, search: &Search, codes: &[Code]) -> Result<Option<Vec<&[Plane]>>, Stopped> {
        let columns = search.arena.columns();
        let planes = columns.blocks() * columns.coding.bytes;
        let take_room = |free: u64| free.checked_sub((planes * size_of::<Plane>()) as u64);
        let mut rows = Vec::with_capacity(codes.len());
        for code in codes {
            let row = &self.rows[self.secrets.partition_point(|secret| secret < code)];
            if row.get().is_none() {
                if self.free_bytes.fetch_update(Relaxed, Relaxed, take_room).is_err() {
                    return Ok(None);
                }
                search.monitor.spend(prices::row(columns.blocks(), columns.coding.pegs))?;
            }
            rows.push(&**row.get_or_init(|| {
                let mut row = Vec::with_capacity(planes);
                dispatch!(search.machine.level, simd => for block in 0..columns.blocks() {
                    columns.score(simd, block, &[*code], &mut row);
                });
                row.into()
            }));
        }
        Ok(Some(rows))
    }
}

impl Scorer for Tabled {
    fn guesses<'a>(
        &'a self,
        search: &'a Search<'a>,
        codes: &'a [Code],
        _: &Symmetry,
    ) -> Result<Box<dyn Guesses + 'a>, Stopped> {
        let members = search.possible_only.then(|| Columns::new(&search.arena.rules, codes.into()));
        let rows = if search.possible_only { None } else { self.rows(search, codes)? };
        Ok(Box::new(Set { search, codes, members, rows }))
    }

    fn best_member(&self, search: &Search, codes: &[Code]) -> (Code, usize) {
        let members = Columns::new(&search.arena.rules, codes.into());
        let mut tally = Tally::<u16>::new(&members, codes.len());
        dispatch!(search.machine.level, simd => {
            members.score(simd, 0, codes, &mut tally.coded);
            let parts = tally.count(simd, mask8x64::splat(simd, true));
            // Spare lanes repeat the first code, so they never come before their like.
            let most = parts.reduce_max();
            (codes[parts.simd_eq(most).to_bitmask().trailing_zeros() as usize], most.into())
        })
    }

    fn size_bounds_are_close(&self) -> bool {
        true
    }
}

struct Set<'a> {
    search: &'a Search<'a>,
    codes: &'a [Code],
    /// The guesses, where only the codes themselves may be guessed.
    members: Option<Columns>,
    rows: Option<Vec<&'a [Plane]>>,
}

impl Set<'_> {
    fn columns(&self) -> &Columns {
        self.members.as_ref().unwrap_or_else(|| self.search.arena.columns())
    }

    #[inline(always)]
    fn reader<S: Simd>(&self, simd: S) -> Reader<'_, S> {
        let columns = self.columns();
        Reader { simd, set: self, columns, tally: Tally::new(columns, self.codes.len()) }
    }
}

impl Guesses for Set<'_> {
    fn code(&self, index: usize) -> Code {
        self.columns().guesses[index]
    }

    fn survey(&self, left: u32, lower: Total) -> Result<Survey, Stopped> {
        let set = [self.codes.len() as u32, left, lower];
        dispatch!(self.search.machine.level, simd => {
            Survey::take(simd, self.reader(simd), self.search, set)
        })
    }

    fn shortlist(&self, survey: &Survey, range: Range<Total>) -> Result<Shortlist, Stopped> {
        dispatch!(self.search.machine.level, simd => {
            survey.shortlist(simd, self.reader(simd), self.search, range)
        })
    }

    fn cutter(&self) -> Box<dyn Cutter + '_> {
        Box::new(HashCutter { set: self, numbering: Numbering::default() })
    }
}

struct Reader<'a, S: Simd> {
    simd: S,
    set: &'a Set<'a>,
    columns: &'a Columns,
    tally: Tally<u16>,
}

impl<S: Simd> Reader<'_, S> {
    #[inline(always)]
    fn read(&mut self, block: usize) -> Result<(), Stopped> {
        let Set { search, codes, rows, .. } = self.set;
        let (coded, coding) = (&mut self.tally.coded, self.columns.coding);
        coded.clear();
        match (rows, coding.bytes) {
            (Some(rows), 1) => coded.extend(rows.iter().map(|row| row[block])),
            (Some(rows), bytes) => {
                coded.extend(rows.iter().flat_map(|row| &row[block * bytes..][..bytes]))
            }
            (None, _) => {
                search.monitor.spend(prices::scored_block(codes.len(), coding.pegs))?;
                self.columns.score(self.simd, block, codes, coded);
            }
        }
        Ok(())
    }
}

impl<S: Simd> Blocks<S> for Reader<'_, S> {
    #[inline(always)]
    fn count(&self) -> usize {
        self.columns.blocks()
    }

    #[inline(always)]
    fn count_parts(&mut self, block: usize) -> Result<(u8x64<S>, u64), Stopped> {
        self.set.search.monitor.spend(self.tally.counting_work(self.set.codes.len()))?;
        self.read(block)?;
        let members = self.tally.members(self.simd);
        let is_real = mask8x64::from_bitmask(self.simd, self.columns.lanes(block));
        let parts = self.tally.count(self.simd, members);
        Ok((is_real.select(parts, u8x64::splat(self.simd, 0)), (members & is_real).to_bitmask()))
    }

    /// With many parts, it takes a far larger set for one of them to exceed what two guesses find.
    #[inline(always)]
    fn sizes_matter(&self, size: u32, branching: u32) -> bool {
        size > branching + branching.saturating_mul(branching) / 16 + 4
    }

    #[inline(always)]
    fn measure_parts(&mut self, block: usize, lanes: u64) -> Result<&[[u16; BLOCK]], Stopped> {
        self.set.search.monitor.spend(self.tally.measuring_work(self.set.codes.len(), lanes))?;
        self.read(block)?;
        self.tally.measure(self.simd, lanes);
        Ok(&self.tally.sizes)
    }
}

struct HashCutter<'a> {
    set: &'a Set<'a>,
    numbering: Numbering,
}

impl Cutter for HashCutter<'_> {
    fn cut(
        &mut self,
        index: usize,
        sizes: &mut Vec<u32>,
        masks: &mut Vec<u64>,
    ) -> Result<(), Stopped> {
        let Set { search, codes, rows, .. } = self.set;
        let (coding, guess) = (self.set.columns().coding, self.set.code(index));
        search.monitor.spend(prices::hashed_split(codes.len(), rows.is_some()))?;
        let reply_of = |code: usize| match rows {
            Some(rows) => (rows[code][index / BLOCK * coding.bytes..][..coding.bytes].iter())
                .fold(0, |reply, byte| reply << 8 | u32::from(byte.0[index % BLOCK])),
            None => coding.scoring.reply(codes[code], guess).number(),
        };
        let (words, most) = (codes.len().div_ceil(64), codes.len().min(coding.replies));
        self.numbering.begin(most);
        sizes.clear();
        masks.clear();
        for code in (0..codes.len()).filter(|&code| codes[code] != guess) {
            enrol(code, self.numbering.number(reply_of(code)), words, sizes, masks);
        }
        Ok(())
    }
}
