//! A search's progress as a file. `docs/formats.md` describes it.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::best_so_far::BestSoFar;
use super::bounds::IMPOSSIBLE;
use super::cache::SearchCache;
use super::key::Key;
use super::table::Bound;
use crate::rules::Variant;
use crate::solver::tree::Tree;
use crate::solver::{Options, Strategy};

const FORMAT: &str = "mastermind-checkpoint";
/// The second version has hard mode and the built-in words.
const VERSION: u64 = 2;
const ENTRY_BYTES: usize = 20;
const EXACT_BIT: u32 = 1 << 31;
/// Smaller sets are worked out again about as quickly as they would be written and read.
const MOST_ENTRIES: u64 = 1 << 20;

/// Why a search cannot go on from a checkpoint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// It is some other file.
    #[error("it is not a checkpoint")]
    Foreign,
    /// Its checksum or its content is wrong.
    #[error("the checkpoint is damaged or cut short; remove it to start again")]
    Damaged,
    /// A later release wrote it.
    #[error(
        "the checkpoint has format version {0}, and this release reads up to {VERSION}; please upgrade"
    )]
    LaterVersion(u64),
    /// It belongs to a search that differs in the way described.
    #[error("the checkpoint belongs to a search with {0}")]
    OtherSearch(String),
}

impl CheckpointError {
    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Foreign | Self::Damaged => "malformed-file",
            Self::LaterVersion(_) => "later-version",
            Self::OtherSearch(_) => "other-search",
        }
    }
}

#[derive(Serialize, Deserialize)]
struct FormatLine {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Header {
    rules: Variant,
    #[serde(flatten)]
    terms: SearchOptions,
    lower_bound: u64,
    width_done: u32,
    tree_bytes: usize,
}

/// The options on which the result depends.
#[derive(Serialize, Deserialize)]
struct SearchOptions {
    strategy: String,
    first: Option<String>,
    max_guesses: Option<u32>,
    possible_only: bool,
    width: Option<u32>,
}

impl SearchOptions {
    fn of(rules: &Variant, options: &Options) -> Self {
        Self {
            strategy: options.strategy.name().to_owned(),
            first: options.first.map(|first| rules.format(first)),
            max_guesses: options.max_guesses,
            possible_only: options.possible_only,
            width: options.width.filter(|_| options.strategy == Strategy::Deep).map(u32::from),
        }
    }

    fn descriptions(&self) -> [String; 5] {
        let or = |given: Option<String>, none: &str| given.unwrap_or_else(|| none.to_owned());
        [
            format!("the strategy {}", self.strategy),
            or(self.first.as_ref().map(|it| format!("the opening {it}")), "no given opening"),
            or(self.max_guesses.map(|it| format!("a guess limit of {it}")), "no guess limit"),
            or(
                self.possible_only.then(|| "only possible codes as guesses".into()),
                "any code as a guess",
            ),
            or(self.width.map(|it| format!("a width of {it}")), "no fixed width"),
        ]
    }
}

pub(in crate::solver) fn write_checkpoint(
    (rules, cache, so_far): (&Variant, &SearchCache, &BestSoFar),
    options: &Options,
    mut out: impl Write,
) -> io::Result<()> {
    let (state, mut tree) = (so_far.state().clone(), Vec::new());
    if let Some((best, _)) = state.best {
        best.write_json(&mut tree)?;
    }
    let header = Header {
        rules: rules.clone(),
        terms: SearchOptions::of(rules, options),
        lower_bound: state.lower,
        width_done: state.width,
        tree_bytes: tree.len(),
    };
    let version = if rules.format_version() > 2 { VERSION } else { 1 };
    let format_line = serde_json::to_string(&FormatLine { format: FORMAT.to_owned(), version })?;
    let mut checksum = crc32fast::Hasher::new();
    let mut put = |bytes: &[u8]| {
        checksum.update(bytes);
        out.write_all(bytes)
    };
    put(format!("{format_line}\n{}\n", serde_json::to_string(&header)?).as_bytes())?;
    put(&tree)?;
    // A search that resumes holds the file and the table in memory at once.
    let most = MOST_ENTRIES.min(options.memory_bytes / 4 / ENTRY_BYTES as u64).max(1 << 12);
    for (Key([first, second]), Bound { lower, exact }) in cache.table.largest_entries(most as usize)
    {
        let mut entry = [0; ENTRY_BYTES];
        entry[..8].copy_from_slice(&first.to_le_bytes());
        entry[8..16].copy_from_slice(&second.to_le_bytes());
        entry[16..].copy_from_slice(
            &(lower.min(IMPOSSIBLE) | if exact { EXACT_BIT } else { 0 }).to_le_bytes(),
        );
        put(&entry)?;
    }
    out.write_all(&checksum.finalize().to_le_bytes())
}

/// Changes nothing unless the whole checkpoint is valid and belongs to this search.
pub(in crate::solver) fn read_checkpoint(
    (rules, cache, so_far): (&Variant, &SearchCache, &BestSoFar),
    options: &Options,
    bytes: &[u8],
) -> Result<(), CheckpointError> {
    let (header, tree, entries) = sections(bytes)?;
    if header.rules != *rules {
        return Err(CheckpointError::OtherSearch(format!("other rules: {}", header.rules)));
    }
    let mut terms = header
        .terms
        .descriptions()
        .into_iter()
        .zip(SearchOptions::of(rules, options).descriptions());
    if let Some((theirs, ours)) = terms.find(|(theirs, ours)| theirs != ours) {
        return Err(CheckpointError::OtherSearch(format!("{theirs}, and this one has {ours}")));
    }
    if !tree.is_empty() {
        let tree = Tree::from_variant_json(tree).ok();
        let is_sound = |tree: &Tree| tree.variant() == rules && tree.verify() == Ok(tree.lengths());
        so_far.offer(tree.filter(is_sound).ok_or(CheckpointError::Damaged)?);
    }
    so_far.raise(header.lower_bound);
    so_far.state().width = header.width_done;
    for entry in entries {
        let word = |at: usize| u64::from_le_bytes(std::array::from_fn(|byte| entry[at + byte]));
        let value = u32::from_le_bytes(std::array::from_fn(|byte| entry[16 + byte]));
        let bound =
            Bound { lower: (value & !EXACT_BIT).min(IMPOSSIBLE), exact: value & EXACT_BIT != 0 };
        cache.table.insert(Key([word(0), word(8)]), bound);
    }
    Ok(())
}

type Sections<'a> = (Header, &'a [u8], &'a [[u8; ENTRY_BYTES]]);

fn sections(bytes: &[u8]) -> Result<Sections<'_>, CheckpointError> {
    let (format_line, _) =
        line::<FormatLine>(bytes).filter(|(it, _)| it.format == FORMAT).ok_or_else(|| {
            let start = format!("{{\"format\":\"{FORMAT}\"");
            let is_ours = bytes.iter().zip(start.as_bytes()).all(|(found, ours)| found == ours);
            if is_ours { CheckpointError::Damaged } else { CheckpointError::Foreign }
        })?;
    if format_line.version > VERSION {
        return Err(CheckpointError::LaterVersion(format_line.version));
    }
    let parsed = || {
        let (body, checksum) = bytes.split_last_chunk()?;
        (crc32fast::hash(body) == u32::from_le_bytes(*checksum)).then_some(())?;
        let (header, rest) = line::<Header>(line::<FormatLine>(body)?.1)?;
        let (tree, entries) = rest.split_at_checked(header.tree_bytes)?;
        let (entries, rest) = entries.as_chunks();
        rest.is_empty().then_some((header, tree, entries))
    };
    parsed().ok_or(CheckpointError::Damaged)
}

/// The first line as JSON, and what follows it.
fn line<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<(T, &'a [u8])> {
    let (first, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')? + 1);
    Some((serde_json::from_slice(first).ok()?, rest))
}
