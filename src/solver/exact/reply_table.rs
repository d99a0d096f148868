//! The scorer for any rules: a table with a row of replies for each secret.
//!
//! A row is made when it is first needed. Once there is no room for more, the replies of the other
//! secrets are worked out each time.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64};

use super::bounds::Total;
use super::part_counts::{GuessBlocks, PartCounts, Shortlist};
use super::scorer::{Guesses, Partitioner, Scorer, Tuning, add_to_part};
use crate::rules::{Code, Variant};
use crate::solver::context::Context;
use crate::solver::lanes::{BLOCK, Plane, dispatch};
use crate::solver::monitor::Stopped;
use crate::solver::prices;
use crate::solver::remaining::Remaining;
use crate::solver::replies::{GuessColumns, PartCounter, ReplyNumbering};
use crate::solver::symmetry::Symmetry;

pub(super) struct ReplyTable {
    secrets: Vec<Code>,
    rows: Vec<OnceLock<Box<[Plane]>>>,
    free_bytes: AtomicU64,
    tuning: Tuning,
}

impl ReplyTable {
    pub fn new(rules: &Variant, memory_bytes: u64) -> Self {
        let secrets: Vec<Code> = rules.secrets().collect();
        let rows = secrets.iter().map(|_| OnceLock::new()).collect();
        Self {
            secrets,
            rows,
            free_bytes: memory_bytes.into(),
            // Words have thousands of openings, and each step would go through them all.
            tuning: Tuning {
                raises_in_steps: !rules.has_words(),
                ..Tuning::for_close_bounds(usize::MAX)
            },
        }
    }

    /// The rows of all the codes, if there is room for them.
    fn rows(&self, context: &Context, codes: &[Code]) -> Result<Option<Vec<&[Plane]>>, Stopped> {
        let columns = context.space.columns();
        let planes = columns.blocks() * columns.coding.bytes;
        let take_room = |free: u64| free.checked_sub((planes * size_of::<Plane>()) as u64);
        let mut rows = Vec::with_capacity(codes.len());
        for code in codes {
            let row = &self.rows[self.secrets.partition_point(|secret| secret < code)];
            if row.get().is_none() {
                if self.free_bytes.fetch_update(Relaxed, Relaxed, take_room).is_err() {
                    return Ok(None);
                }
                context.spend(prices::row(columns.blocks(), columns.coding.pegs))?;
            }
            rows.push(&**row.get_or_init(|| {
                let mut row = Vec::with_capacity(planes);
                dispatch!(context.machine.level, simd => for block in 0..columns.blocks() {
                    columns.score(simd, block, &[*code], &mut row);
                });
                row.into()
            }));
        }
        Ok(Some(rows))
    }
}

impl Scorer for ReplyTable {
    fn guesses<'a>(
        &'a self,
        context: &'a Context<'a>,
        Remaining { codes, constraint }: Remaining<'a>,
        _: &Symmetry,
    ) -> Result<Box<dyn Guesses + 'a>, Stopped> {
        let fewer = match context.possible_only {
            true => Some(GuessColumns::new(context.rules(), codes.into())),
            false => context.allowed_guesses(&constraint)?,
        };
        let rows = if fewer.is_some() { None } else { self.rows(context, codes)? };
        Ok(Box::new(SetGuesses { context, codes, fewer, rows }))
    }

    fn best_member(&self, context: &Context, codes: &[Code]) -> (Code, usize) {
        let members = GuessColumns::new(context.rules(), codes.into());
        let mut counter = PartCounter::<u16>::new(&members, codes.len());
        dispatch!(context.machine.level, simd => {
            members.score(simd, 0, codes, &mut counter.coded);
            let parts = counter.count(simd, mask8x64::splat(simd, true));
            // Spare lanes repeat the first code, so the first lane with the most parts is a real one.
            let most = parts.reduce_max();
            (codes[parts.simd_eq(most).to_bitmask().trailing_zeros() as usize], most.into())
        })
    }

    fn tuning(&self) -> &Tuning {
        &self.tuning
    }
}

struct SetGuesses<'a> {
    context: &'a Context<'a>,
    codes: &'a [Code],
    /// The guesses, where only some are allowed. The table is of no use for those.
    fewer: Option<GuessColumns>,
    rows: Option<Vec<&'a [Plane]>>,
}

impl SetGuesses<'_> {
    fn columns(&self) -> &GuessColumns {
        self.fewer.as_ref().unwrap_or_else(|| self.context.space.columns())
    }

    #[inline(always)]
    fn reader<S: Simd>(&self, simd: S) -> BlockReader<'_, S> {
        let columns = self.columns();
        BlockReader {
            simd,
            set: self,
            columns,
            counter: PartCounter::new(columns, self.codes.len()),
        }
    }
}

impl Guesses for SetGuesses<'_> {
    fn code(&self, index: usize) -> Code {
        self.columns().guesses[index]
    }

    fn part_counts(&self, left: u32, lower: Total) -> Result<PartCounts, Stopped> {
        let set = [self.codes.len() as u32, left, lower];
        dispatch!(self.context.machine.level, simd => {
            PartCounts::take(simd, self.reader(simd), self.context, set)
        })
    }

    fn shortlist(
        &self,
        part_counts: &PartCounts,
        range: Range<Total>,
    ) -> Result<Shortlist, Stopped> {
        dispatch!(self.context.machine.level, simd => {
            part_counts.shortlist(simd, self.reader(simd), self.context, range)
        })
    }

    fn partitioner(&self) -> Box<dyn Partitioner + '_> {
        Box::new(HashPartitioner { set: self, numbering: ReplyNumbering::default() })
    }
}

struct BlockReader<'a, S: Simd> {
    simd: S,
    set: &'a SetGuesses<'a>,
    columns: &'a GuessColumns,
    counter: PartCounter<u16>,
}

impl<S: Simd> BlockReader<'_, S> {
    #[inline(always)]
    fn read(&mut self, block: usize) -> Result<(), Stopped> {
        let SetGuesses { context, codes, rows, .. } = self.set;
        let (coded, coding) = (&mut self.counter.coded, self.columns.coding);
        coded.clear();
        match (rows, coding.bytes) {
            (Some(rows), 1) => coded.extend(rows.iter().map(|row| row[block])),
            (Some(rows), bytes) => {
                coded.extend(rows.iter().flat_map(|row| &row[block * bytes..][..bytes]))
            }
            (None, _) => {
                context.spend(prices::scored_block(codes.len(), coding.pegs))?;
                self.columns.score(self.simd, block, codes, coded);
            }
        }
        Ok(())
    }
}

impl<S: Simd> GuessBlocks<S> for BlockReader<'_, S> {
    #[inline(always)]
    fn count(&self) -> usize {
        self.columns.blocks()
    }

    #[inline(always)]
    fn count_parts(&mut self, block: usize) -> Result<(u8x64<S>, u64), Stopped> {
        self.set.context.spend(self.counter.counting_work(self.set.codes.len()))?;
        self.read(block)?;
        let members = self.counter.members(self.simd);
        let is_real = mask8x64::from_bitmask(self.simd, self.columns.lanes(block));
        let parts = self.counter.count(self.simd, members);
        Ok((is_real.select(parts, u8x64::splat(self.simd, 0)), (members & is_real).to_bitmask()))
    }

    /// With many parts, only a far larger set has a part that two guesses cannot solve.
    #[inline(always)]
    fn sizes_matter(&self, size: u32, branching: u32) -> bool {
        size > branching + branching.saturating_mul(branching) / 16 + 4
    }

    #[inline(always)]
    fn measure_parts(&mut self, block: usize, lanes: u64) -> Result<&[[u16; BLOCK]], Stopped> {
        self.set.context.spend(self.counter.measuring_work(self.set.codes.len(), lanes))?;
        self.read(block)?;
        self.counter.measure(self.simd, lanes);
        Ok(&self.counter.sizes)
    }
}

struct HashPartitioner<'a> {
    set: &'a SetGuesses<'a>,
    numbering: ReplyNumbering,
}

impl Partitioner for HashPartitioner<'_> {
    fn partition(
        &mut self,
        index: usize,
        sizes: &mut Vec<u32>,
        masks: &mut Vec<u64>,
    ) -> Result<Code, Stopped> {
        let SetGuesses { context, codes, rows, .. } = self.set;
        let (coding, guess) = (self.set.columns().coding, self.set.code(index));
        context.spend(prices::hashed_split(codes.len(), rows.is_some()))?;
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
            add_to_part(code, self.numbering.number(reply_of(code)), words, sizes, masks);
        }
        Ok(guess)
    }
}
