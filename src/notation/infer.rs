//! The rules under which a text makes sense.

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use super::colors::BOX_COLORS;
use super::describe;
use super::error::{Mend, NotationError};
use super::fault::Fault;
use super::layout::PairOrder;
use super::readings::{self, LineReader};
use super::rows::{Clues, Settings, checked_text};
use super::tokens::{Shape, Token, tokens};
use super::vocabulary::Meaning;
use crate::rules::{LONGEST_CODE, Pieces, Replies, Scoring, Variant, VariantError, VariantOptions};
use crate::sort;

/// Rules are tried on this many bytes at the start of a text.
const SAMPLE_BYTES: usize = 3000;
/// Other rules are checked against all of a text up to this size.
const CHECKED_BYTES: usize = 64 << 10;
const MOST_MENDS: usize = 2;

/// What is known of the rules of a riddle. The rest is worked out from its text.
#[derive(Clone, Debug, Default)]
pub struct Given {
    /// What the codes are made of.
    pub pieces: Option<Pieces>,
    /// Their length.
    pub pegs: Option<usize>,
    /// How much a clue tells.
    pub scoring: Option<Scoring>,
    /// The other options, whose pieces, pegs and scoring do not count.
    pub rest: Option<VariantOptions>,
}

/// Why a riddle could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InferError {
    /// Its text is at fault.
    #[error(transparent)]
    Text(#[from] NotationError),
    /// What was given makes no game.
    #[error(transparent)]
    Rules(#[from] VariantError),
}

impl InferError {
    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Text(error) => error.code(),
            Self::Rules(error) => error.code(),
        }
    }
}

impl From<InferError> for NotationError {
    fn from(error: InferError) -> Self {
        match error {
            InferError::Text(error) => error,
            InferError::Rules(error) => Fault::Rules(error).into(),
        }
    }
}

impl Given {
    /// The rules that a text states or implies, and its rows.
    pub fn read(&self, bytes: &[u8]) -> Result<(Variant, Clues), InferError> {
        let text = checked_text(bytes)?;
        let given = match describe::stated_in(&text) {
            Some(stated) => self.or(stated),
            None => self.clone(),
        };
        let rules = match given.fitting(&text).into_iter().next() {
            Some(rules) => rules,
            None => given.likeliest_rules(&text)?,
        };
        let read =
            |rules: &Variant| riddle_under(rules).read(&text).map_err(|it| it.pointing_into(&text));
        let clues = read(&rules)?;
        if clues.clues.is_empty() && clues.conditions.is_empty() {
            return Err(NotationError::from(Fault::NoClues).into());
        }
        // Of a dozen colours, a puzzle means those that it names.
        let has_box = given.pieces.is_none() && rules.names().is_some();
        match has_box.then(|| narrowed(&rules, &clues, 0)).flatten() {
            Some(rules) => Ok((rules.clone(), read(&rules)?)),
            None => Ok((rules, clues)),
        }
    }

    fn or(&self, stated: VariantOptions) -> Self {
        let rest = self.rest.clone().filter(|rest| {
            rest.distinct || rest.no_leading_zero || rest.blanks || rest.guess_words.is_some()
        });
        Self {
            pieces: self.pieces.clone().or(Some(stated.pieces.clone())),
            pegs: self.pegs.or(stated.pegs),
            scoring: self.scoring.or(Some(stated.scoring)),
            rest: rest.or(Some(stated)),
        }
    }

    /// The rules that the text suggests trying, with the given scoring or the usual one.
    fn candidate_rules(&self, text: &str) -> Vec<Result<Variant, VariantError>> {
        let words = Vec::from_iter(sample(text).lines().flat_map(tokens));
        let length = |word: &Token| word.text.graphemes(true).count();
        // The squares of a word game are no colours of a code.
        let has_other_colors = words
            .iter()
            .any(|it| it.meanings.is_color && !it.text.starts_with(['🟩', '🟨', '⬛', '⬜']));
        let is_color = |word: &Token| word.meanings.is_color && has_other_colors;
        let is_number = |word: &Token| word.is_digits();
        let is_strange =
            |word: &Token| word.shape == Shape::Word && (word.is_unknown() || length(word) == 1);
        // A code is one word, or a run of single symbols.
        let lengths = |is_part: &dyn Fn(&Token) -> bool, is_single: &dyn Fn(&Token) -> bool| {
            let (mut lengths, mut run) = (BTreeSet::new(), 0);
            for word in words.iter().filter(|word| !word.is_punctuation()) {
                run = if is_single(word) { run + 1 } else { 0 };
                lengths.extend([run, if is_part(word) { length(word) } else { 0 }]);
            }
            lengths.retain(|length| (2..=LONGEST_CODE).contains(length));
            self.pegs.map_or(lengths, |pegs| [pegs].into())
        };
        let candidates = match &self.pieces {
            Some(pieces) => {
                let is_single =
                    |word: &Token| length(word) == 1 || matches!(pieces, Pieces::Symbols(_));
                vec![(pieces.clone(), lengths(&|_| true, &is_single))]
            }
            None => vec![
                (
                    Pieces::Colors(10),
                    &lengths(&is_number, &|it| is_number(it) && length(it) == 1)
                        | &[self.pegs.unwrap_or(stated_length(text))].into(),
                ),
                (
                    Pieces::Symbols(BOX_COLORS.join(",")),
                    Some(lengths(&|_| false, &is_color))
                        .filter(|_| words.iter().any(is_color))
                        .unwrap_or_default(),
                ),
                (Pieces::Colors(26), lengths(&is_strange, &|it| is_strange(it) && length(it) == 1)),
            ],
        };
        let rules_with = |pieces: &Pieces, pegs| {
            let rest = self.rest.clone().unwrap_or_else(|| VariantOptions::new(pieces.clone()));
            let scoring = self.scoring.unwrap_or_default();
            Variant::new(&VariantOptions {
                pieces: pieces.clone(),
                pegs: Some(pegs),
                scoring,
                ..rest
            })
        };
        let candidate_rules = candidates
            .iter()
            .flat_map(|(pieces, lengths)| lengths.iter().map(|&pegs| rules_with(pieces, pegs)));
        let candidate_rules: Vec<_> = candidate_rules.collect();
        if candidate_rules.is_empty() {
            vec![rules_with(&candidates[0].0, 3)]
        } else {
            candidate_rules
        }
    }

    /// The rules under which the start of the text can be read, those whose rows hold most symbols first.
    fn fitting(&self, text: &str) -> Vec<Variant> {
        let scorings = self.scoring.map_or_else(scorings_to_try, |scoring| vec![scoring]);
        let candidate_rules: Vec<Variant> =
            self.candidate_rules(text).into_iter().flatten().collect();
        // Letters can find a row in any prose, and must not win by passing over the real codes.
        let other_codes =
            candidate_rules.iter().filter(|it| it.pegs() > 2).map(|it| guesses(it, text));
        let other_codes = other_codes.filter(|it| !it.0).map(|it| it.1).max().unwrap_or(0);
        let is_misled = |rules: &Variant, read: &Clues| {
            LineReader::new(rules).codes_look_like_words() && other_codes >= read.clues.len().min(2)
        };
        let mut read: Vec<(Variant, Clues)> = scorings
            .into_iter()
            .flat_map(|scoring| candidate_rules.iter().map(move |it| it.with_scoring(scoring)))
            .filter_map(|rules| {
                Some((rules.clone(), riddle_under(&rules).read(sample(text)).ok()?))
            })
            .filter(|(rules, read)| !read.clues.is_empty() && !is_misled(rules, read))
            .collect();
        // No order could be found from totals alone, so "2 correct" then means two in their places.
        let has_only_totals = |read: &Clues| {
            read.clues
                .iter()
                .all(|it| it.replies.total() == Some(0) || matches!(it.replies, Replies::Total(_)))
                && read.clues.iter().any(|it| it.replies.only().is_none())
        };
        sort::by_key(&mut read, |(rules, read)| {
            (std::cmp::Reverse(read.clues.len() * rules.pegs()), has_only_totals(read))
        });
        read.into_iter().map(|(rules, _)| rules).collect()
    }

    /// Where the text cannot be read, the rules whose error is likeliest to name the real fault.
    fn likeliest_rules(&self, text: &str) -> Result<Variant, VariantError> {
        let candidate_rules = self.candidate_rules(text);
        let stated = stated_length(text);
        let coverage = |rules: &&Variant| {
            let (are_words, clues) = guesses(rules, text);
            // One word in some prose may pass for a guess.
            (
                clues > 0 && !are_words,
                clues.saturating_sub(are_words.into()),
                !are_words,
                rules.pegs() == stated,
            )
        };
        let best = candidate_rules.iter().flatten().rev().max_by_key(coverage).cloned();
        best.map_or_else(|| candidate_rules[0].clone(), Ok)
    }
}

/// The length that a text states, as in "a 4-digit code", or else the usual one. A riddle of
/// conditions alone has nothing else to go by.
fn stated_length(text: &str) -> usize {
    let words =
        Vec::from_iter(sample(text).lines().flat_map(tokens).filter(|it| !it.is_punctuation()));
    let lengths =
        words.windows(2).filter(|it| it[1].is(Meaning::Thing)).filter_map(|it| it[0].number());
    let places = words.iter().filter_map(|it| it.meanings.ordinal.map(u32::from));
    lengths.chain(places).map(|it| it as usize).filter(|&it| it <= LONGEST_CODE).fold(3, usize::max)
}

fn riddle_under(rules: &Variant) -> Settings {
    Settings { rules: rules.clone(), pair_order: PairOrder::USUAL, is_riddle: true }
}

/// Whether words pass for codes under these rules, and how many lines then begin a clue.
fn guesses(rules: &Variant, text: &str) -> (bool, usize) {
    let reader = LineReader::new(rules);
    let lines = readings::read(sample(text), &reader);
    (reader.codes_look_like_words(), lines.iter().filter(|it| it.begins_a_clue()).count())
}

/// Every scoring. Those that tell most come first, since they win a tie.
fn scorings_to_try() -> Vec<Scoring> {
    let (tell_both, tell_less): (Vec<Scoring>, Vec<Scoring>) =
        Scoring::ALL.iter().partition(|scoring| scoring.shows_exact() && scoring.shows_total());
    [tell_both, tell_less].concat()
}

/// Whole lines, unless the first is too long.
fn sample(text: &str) -> &str {
    let head = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    if head.len() == text.len() { text } else { head.rsplit_once('\n').map_or(head, |it| it.0) }
}

/// The same game with no more symbols than the rows need, and at least `fewest` standard ones.
fn narrowed(rules: &Variant, read: &Clues, fewest: usize) -> Option<Variant> {
    let used: BTreeSet<u8> = read.clues.iter().flat_map(|it| it.guess.symbols().to_vec()).collect();
    let names: Vec<&str> =
        used.iter().filter(|&&it| Some(it) != rules.blank()).map(|&it| rules.name_of(it)).collect();
    let are_initials = names.iter().all(|name| name.len() == 1 && "rgbyopwkcm".contains(name));
    let pieces = match names[..] {
        _ if rules.names().is_some() => Pieces::Symbols(names.join(",")),
        [first @ ("1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9"), ..] => {
            Pieces::Colors(names.last().unwrap_or(&first).parse::<usize>().ok()?.max(fewest.min(9)))
        }
        _ if are_initials => Pieces::Symbols(names.concat().to_uppercase()),
        _ => return None,
    };
    Variant::new(&VariantOptions { pieces, ..rules.options() }).ok()
}

/// Adds the options under which the text would be read, if its rows do not fit the reader's rules.
pub(super) fn with_mends(error: NotationError, text: &str, settings: &Settings) -> NotationError {
    let rules = &settings.rules;
    if rules.has_words() && error.code() != "bad-feedback"
        || matches!(error.code(), "ambiguous" | "bad-header" | "too-large")
    {
        return error;
    }
    // A long text is judged by its start and the line at fault, so that a refusal stays quick.
    let faulty_line = error.line().and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
    let shortened =
        (text.len() > CHECKED_BYTES).then(|| format!("{}\n{faulty_line}", sample(text)));
    let text = shortened.as_deref().unwrap_or(text);
    let own = rules.options();
    let loose = VariantOptions {
        free_guesses: true,
        blanks: own.blanks || error.code() == "unknown-symbol" && text.contains('_'),
        ..own.clone()
    };
    let same_pieces = |rest: &VariantOptions, pegs| Given {
        pieces: Some(own.pieces.clone()),
        pegs,
        scoring: None,
        rest: Some(rest.clone()),
    };
    let mut searches = vec![same_pieces(&own, own.pegs), same_pieces(&loose, own.pegs)];
    if !rules.has_words() {
        let plain = VariantOptions { no_leading_zero: false, ..own.clone() };
        searches.extend([same_pieces(&own, None), Given { rest: Some(plain), ..Given::default() }]);
    }
    let mend = |found: Variant| {
        let whole =
            |rules: &Variant| Settings { rules: rules.clone(), ..settings.clone() }.read(text).ok();
        let read = whole(&found)?;
        let is_widened = found.symbols() != rules.symbols();
        let narrow = is_widened.then(|| narrowed(&found, &read, rules.symbols().len())).flatten();
        let found = narrow.filter(|narrow| whole(narrow).is_some()).unwrap_or(found);
        Some(Mend { options: describe::options_between(rules, &found), rules: found })
    };
    let mends = |given: &Given| {
        let fitting = given.fitting(text).into_iter().filter(|found| found != rules);
        Some(fitting.take(MOST_MENDS).filter_map(mend).collect::<Vec<_>>())
            .filter(|it| !it.is_empty())
    };
    let mut mends = searches.iter().find_map(mends).unwrap_or_default();
    // Another scoring beside the player's own is seldom meant.
    if mends.first().is_some_and(|it| it.rules.scoring() == rules.scoring()) {
        mends.retain(|it| it.rules.scoring() == rules.scoring());
    }
    error.with_mends(mends)
}
