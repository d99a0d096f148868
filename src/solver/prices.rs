//! What each step of work costs against a budget, in units of very roughly a nanosecond.
//!
//! The prices decide where a search under a budget stops, so changing one changes hints.

/// Listing one secret.
pub const SECRET: usize = 1;

// One-step rules.

/// Getting ready to choose a guess for a set.
#[inline(always)]
pub fn choice(codes: usize) -> usize {
    200 + 30 * codes
}

/// Scoring a guess in order to rank it, on a set of so many 64-bit words.
#[inline(always)]
pub fn ranked_guess(words: usize, pegs: usize) -> usize {
    50 + 6 * words * pegs * pegs
}

/// Scoring a guess once the set is grouped for its multiset. The next three build on it.
#[inline(always)]
pub fn scoring(codes: usize, pegs: usize) -> usize {
    20 + codes.div_ceil(64) * pegs * pegs
}

/// Grouping and scoring for a guess that is one of the codes.
#[inline(always)]
pub fn possible_guess(scoring: usize) -> usize {
    2 * scoring
}

/// Grouping and bounding for a multiset.
#[inline(always)]
pub fn multiset(scoring: usize) -> usize {
    scoring * 2 / 3
}

/// Sieving a block of arrangements through so many codes, and scoring those that are left.
#[inline(always)]
pub fn sieved_block(codes: usize, pegs: usize, survivors: usize, scoring: usize) -> usize {
    50 + codes * pegs / 2 + survivors * scoring
}

/// Checking a block of arrangements for symmetry.
#[inline(always)]
pub fn redundancy(symmetries: usize, pegs: usize) -> usize {
    4 * pegs * symmetries
}

/// Scoring so many codes against a vector of one-bit lanes. How often that is done depends on the
/// processor, so it is never done under a budget.
#[inline(always)]
pub fn sliced(codes: usize) -> usize {
    50 + 12 * codes
}

// Exact search.

/// Trying a set's own codes as guesses, and making its key.
#[inline(always)]
pub fn quick_bound(codes: usize) -> usize {
    150 + 15 * codes
}

/// Bounding a set by so many multisets.
#[inline(always)]
pub fn multiset_bound(codes: usize, multisets: usize) -> usize {
    (40 + 12 * codes) * multisets.div_ceil(256)
}

/// Finding a set's symmetries.
#[inline(always)]
pub fn position(codes: usize) -> usize {
    500 + 40 * codes
}

/// Making a list of guesses, with planes for so many live symbols.
#[inline(always)]
pub fn guess_list(guesses: usize, live: usize, pegs: usize) -> usize {
    guesses * (50 + live * pegs * 4)
}

/// Counting the parts that a block of guesses leaves.
#[inline(always)]
pub fn counted_block(codes: usize, pegs: usize) -> usize {
    40 + codes * pegs * pegs / 5
}

/// Finding the sizes of those parts.
#[inline(always)]
pub fn measured_block(codes: usize, pegs: usize) -> usize {
    3 * counted_block(codes, pegs)
}

/// Putting guesses on a shortlist.
#[inline(always)]
pub fn shortlisted(guesses: usize) -> usize {
    10 * guesses
}

/// Splitting a set by one guess into masks of so many words in all.
#[inline(always)]
pub fn split(words: usize) -> usize {
    60 + words * 4
}

// A guess limit.

/// Checking so many guesses for symmetry.
#[inline(always)]
pub fn listed_guesses(guesses: usize) -> usize {
    guesses.saturating_mul(40)
}

/// Splitting a set into lists of codes.
#[inline(always)]
pub fn listed_split(codes: usize) -> usize {
    500 + 40 * codes
}

// A table of replies.

/// Counting the parts of a block of guesses by setting a bit for each reply that occurs.
#[inline(always)]
pub fn bitset_block(codes: usize) -> usize {
    300 + 30 * codes
}

/// Picking out of so many blocks the guesses that hard mode allows, and laying those out.
#[inline(always)]
pub fn allowed_guesses(blocks: usize, allowed: usize) -> usize {
    20 * blocks + columns(allowed) / 2
}

/// Laying out so many guesses.
#[inline(always)]
pub fn columns(guesses: usize) -> usize {
    15 * guesses
}

/// Scoring so many codes against a block of guesses.
#[inline(always)]
pub fn scored_block(codes: usize, pegs: usize) -> usize {
    codes * (8 + pegs * pegs * 4 / 3)
}

/// Making one secret's row of so many blocks, in memory that is new.
#[inline(always)]
pub fn row(blocks: usize, pegs: usize) -> usize {
    blocks * (20 + scored_block(1, pegs))
}

/// Splitting a set by one guess.
#[inline(always)]
pub fn hashed_split(codes: usize, has_rows: bool) -> usize {
    60 + codes * if has_rows { 8 } else { 30 }
}

/// Counting the parts of a block by comparing replies of so many bytes in pairs.
#[inline(always)]
pub fn paired_block(codes: usize, bytes: usize) -> usize {
    30 + codes * (16 + codes * bytes) * 2 / 5
}

/// Finding their sizes with a pass for each reply.
#[inline(always)]
pub fn compared_block(codes: usize, replies: usize) -> usize {
    replies * (12 + codes * 3 / 4)
}

/// The same with a counter for each reply and guess.
#[inline(always)]
pub fn histogram_block(codes: usize, replies: usize) -> usize {
    1200 + 8 * replies + 50 * codes
}

/// The same with a hash table for each guess.
#[inline(always)]
pub fn hashed_guesses(codes: usize, guesses: usize) -> usize {
    guesses * (30 + 7 * codes)
}

/// Adding up the weights of so many parts.
#[inline(always)]
pub fn weighed_parts(parts: usize) -> usize {
    parts * 3 / 2
}

// Deduction.

/// Turning rows into constraints.
#[inline(always)]
pub fn constraints(rows: usize) -> usize {
    3000 + 30 * rows
}

/// Looking at one node's children.
pub const NODE: usize = 110;

/// The same where each peg keeps its open symbols, and where a list is halved.
pub const PEGWISE_NODE: usize = 350;
pub const HALVING: usize = 5;

/// Checking a pattern against the rows that did not prune the tree.
#[inline(always)]
pub fn leaf(rows: usize, pegs: usize) -> usize {
    3 * rows * pegs
}

/// Leaving one row out to seek its repairs.
#[inline(always)]
pub fn suspect(rows: usize) -> usize {
    100 * rows
}

/// Estimating from a sample how many codes a repair leaves.
pub const SAMPLED_REPAIR: usize = 3_000_000;

// Explanations.

/// Working out what each of so many rows still needs.
#[inline(always)]
pub fn progress(rows: usize) -> usize {
    150 + 60 * rows
}

/// Trying so many deductions after that.
#[inline(always)]
pub fn tried_rules(rules: usize) -> usize {
    25 * rules
}

/// Checking so many codes against so many rows.
#[inline(always)]
pub fn graded_codes(codes: usize, rows: usize) -> usize {
    codes.saturating_mul(30 + 30 * rows)
}

/// Going through codes that have been checked so.
#[inline(always)]
pub fn argued_codes(codes: usize) -> usize {
    100 + 10 * codes
}

/// One attempt at a riddle, apart from its explanations.
pub const RIDDLE: usize = 2_000_000;
