//! What the notation of a paste's replies means, where a reply alone could mean two things.

use super::pairing::PairedRow;
use crate::notation::counts::{CountName, CountOrder, StatedCounts, USUAL_ORDER};
use crate::notation::fault::Fault;
use crate::notation::readings::{Family, Form, NamedLetter, WrittenReply, known_sets};
use crate::rules::{Clue, Code, Mark, Replies, Reply, Variant};

/// Marks of an unknown set are tried against the secrets only up to this many.
const MOST_TRIED_SECRETS: u64 = 1 << 20;

/// The order of two numbers without names.
#[derive(Clone, Copy, Debug)]
pub(in crate::notation) struct PairOrder {
    /// The order in which the game says them.
    pub own: CountOrder,
    /// Whether that holds for every pair, and not only for those set off by spaces alone.
    pub is_always_own: bool,
}

impl PairOrder {
    pub const USUAL: Self = Self { own: USUAL_ORDER, is_always_own: false };
}

pub(in crate::notation) struct Style<'a> {
    rules: &'a Variant,
    pair_order: PairOrder,
    /// What a lone `B` counts.
    letter_b: Option<CountName>,
    /// Whether a dash is an empty hole, and not a misplaced peg.
    dash_is_hole: bool,
    /// Whether several rows have a dash for each peg and nothing else, so that nothing shows which.
    has_dashes_alone: bool,
    /// Whether a dash before more dashes sets the reply off, if other rows show it.
    dash_is_separator: Option<bool>,
    correct_is_exact: bool,
    /// The characters for neither, misplaced and exact under each reading of the marks that is left.
    mark_sets: Vec<[String; 3]>,
}

impl<'a> Style<'a> {
    /// The style that all these rows have in common.
    pub fn of(rows: &[PairedRow], rules: &'a Variant, pair_order: PairOrder) -> Self {
        let replies = || rows.iter().map(|row| &row.reply);
        let has = |family| {
            replies().any(|it| {
                it.family == family
                    && !matches!(it.form, Form::Dashes(_))
                    && it.text.contains(|c| !".·_… ".contains(c))
            })
        };
        let mut letters_b = replies().filter_map(|it| it.letter_b);
        let first_b = letters_b.next();
        let mut on_one_line = rows.iter().filter(|row| !is_dash_doubtful(&row.reply));
        Self {
            rules,
            pair_order,
            letter_b: first_b.filter(|&first| letters_b.all(|it| it == first)),
            dash_is_hole: has(Family::Marks) && !has(Family::Signs),
            has_dashes_alone: rows.len() > 1
                && replies().all(
                    |it| matches!(it.form, Form::Dashes(count) if count as usize == rules.pegs()),
                ),
            dash_is_separator: on_one_line.next().map(|first| {
                first.reply.is_after_dash || on_one_line.any(|it| it.reply.is_after_dash)
            }),
            correct_is_exact: replies()
                .any(|it| matches!(it.form, Form::Counts(it) if it.correct_is_exact)),
            mark_sets: mark_sets(rows, rules),
        }
    }

    /// Whether the reply is two bare numbers that are not read in the order of the game's words.
    pub fn has_other_order(&self, reply: &WrittenReply) -> bool {
        let Form::Pair { order: None, is_set_off_by_spaces, .. } = reply.form else { return false };
        self.order(is_set_off_by_spaces) != self.pair_order.own
    }

    /// Whether the other rows have settled the reply, which alone would mean something else.
    pub fn settles(&self, reply: &WrittenReply) -> bool {
        match reply.form {
            Form::LoneB(_) => true,
            Form::Dashes(_) => self.dash_is_hole || reply.is_after_dash,
            Form::Counts(counts) => {
                self.correct_is_exact && counts.exact.or(counts.misplaced).is_none()
            }
            Form::Marks(ref marks) => {
                reply.is_of_unknown_marks() || marks.iter().all(|&it| it == 'b')
            }
            _ => false,
        }
    }

    fn order(&self, is_set_off_by_spaces: bool) -> CountOrder {
        if is_set_off_by_spaces || self.pair_order.is_always_own {
            self.pair_order.own
        } else {
            USUAL_ORDER
        }
    }

    /// `guess` is needed only for a reply that names its letters.
    pub fn replies(&self, guess: Option<Code>, reply: &WrittenReply) -> Result<Replies, Fault> {
        let (scoring, pegs) = (self.rules.scoring(), self.rules.pegs());
        let unread = || Fault::NotAReply(reply.text.clone(), scoring, pegs);
        let two_readings =
            |readings: String| Fault::TwoReadings { text: reply.text.clone(), readings };
        let counted = |counts: Option<StatedCounts>| {
            counts.and_then(|it| it.replies(scoring, pegs)).ok_or_else(unread)?.map_err(Fault::from)
        };
        let replies = match &reply.form {
            Form::Pair { counts, order, is_set_off_by_spaces } => counted(StatedCounts::named(
                order.unwrap_or(self.order(*is_set_off_by_spaces)).into_iter().zip(*counts),
            ))?,
            Form::Counts(StatedCounts {
                exact: None,
                misplaced: None,
                total: Some(right),
                is_partial: false,
                ..
            }) if self.correct_is_exact => {
                counted(StatedCounts::named([(CountName::Exact, Some(*right))]))?
            }
            Form::Counts(counts) => counted(Some(*counts))?,
            Form::LoneB(count) => match self.letter_b {
                Some(name) => counted(StatedCounts::named([(name, Some(*count))]))?,
                None => Err(two_readings(format!(
                    "{count} black (exact) or, as in 0A{count}B, {count} misplaced; write {count},0 or 0,{count}"
                )))?,
            },
            Form::Dashes(count) if self.has_dashes_alone => {
                Err(two_readings(format!("empty holes or misplaced pegs; write 0,0 or 0,{count}")))?
            }
            Form::Dashes(_) if self.dash_is_hole => counted(Some(StatedCounts::both(0, 0)))?,
            Form::Dashes(count) => {
                match self.dash_is_separator.or((!is_dash_doubtful(reply)).then_some(true)) {
                    Some(is_separator) => counted(Some(StatedCounts::both(
                        0,
                        count + u32::from(!is_separator && is_dash_doubtful(reply)),
                    )))?,
                    None => Err(two_readings(format!(
                        "{count} misplaced, or {} with the dash before it; write 0,{count} or 0,{0}",
                        count + 1
                    )))?,
                }
            }
            Form::Marks(written) => {
                let mut readings = self.mark_sets.iter().filter_map(|set| marked(written, set));
                let first = readings.next().ok_or_else(unread)?;
                match readings.find(|&it| it != first) {
                    Some(other) if written.iter().all(|&it| it == 'b') => {
                        let (win, miss) = (first.max(other), first.min(other));
                        Err(two_readings(format!(
                            "black key pegs, a win, or black squares, a miss; write {win} or {miss}"
                        )))?
                    }
                    Some(other) => Err(two_readings(format!(
                        "{first} or {other}, where G is exact, Y misplaced and . neither; write it with those"
                    )))?,
                    None => first.into(),
                }
            }
            Form::Letters { named, rest } => {
                self.by_letter(guess.ok_or_else(unread)?, named, *rest)?.into()
            }
            Form::Win => Reply::win(scoring, pegs).into(),
            Form::Faulty(fault) => Err(fault.clone())?,
        };
        match &reply.key_pegs {
            Some(key_pegs) if *key_pegs != replies.key_pegs(pegs) => Err(two_readings(
                "what its key pegs say, or what its words say; they differ".into(),
            )),
            _ => Ok(replies),
        }
    }

    fn by_letter(&self, guess: Code, named: &[NamedLetter], rest: Mark) -> Result<Reply, Fault> {
        let mut marks = vec![None; guess.symbols().len()];
        for (index, NamedLetter { letter, occurrence, mark }) in named.iter().enumerate() {
            let symbol = self.rules.find_symbol(letter);
            let pegs =
                Vec::from_iter((0..marks.len()).filter(|&peg| Some(guess.at(peg)) == symbol));
            let alike = |it: &&NamedLetter| {
                self.rules.find_symbol(&it.letter) == symbol && it.mark == *mark
            };
            let peg = match occurrence {
                Some(nth) => pegs.get(nth - 1).or(pegs.last().filter(|_| *nth == usize::MAX)),
                None if pegs.len() <= named.iter().filter(alike).count() => {
                    pegs.get(named[..index].iter().filter(alike).count())
                }
                // Of like letters that are not exact, the left is the one that is marked.
                None if *mark != Mark::Exact
                    && named
                        .iter()
                        .all(|it| alike(&it) || self.rules.find_symbol(&it.letter) != symbol) =>
                {
                    pegs.first()
                }
                None => Err(Fault::TwoReadings {
                    text: letter.clone(),
                    readings: format!("the first {letter} of the guess or a later one; say which"),
                })?,
            };
            let peg = *peg
                .filter(|&&it| marks[it].is_none())
                .ok_or_else(|| Fault::LetterNotInGuess(letter.clone()))?;
            marks[peg] = Some(*mark);
        }
        Ok(Reply::of_marks(&Vec::from_iter(marks.into_iter().map(|it| it.unwrap_or(rest)))))
    }
}

/// In `1344 - -` the first dash may be a separator or a peg. In `1344 - --` it is a separator.
fn is_dash_doubtful(reply: &WrittenReply) -> bool {
    reply.is_after_dash
        && matches!(reply.form, Form::Dashes(_))
        && !reply.text.contains("--")
        && !reply.text.contains("-.")
}

fn marked(written: &[char], set: &[String; 3]) -> Option<Reply> {
    let mark = |&it: &char| Some(Mark::ALL[set.iter().position(|marks| marks.contains(it))?]);
    Some(Reply::of_marks(&written.iter().map(mark).collect::<Option<Vec<_>>>()?))
}

/// The known sets that have all marks of the paste, or else each way to take its three characters
/// for the three marks under which some secret fits the rows.
fn mark_sets(rows: &[PairedRow], rules: &Variant) -> Vec<[String; 3]> {
    let written = || {
        rows.iter().filter_map(|row| {
            if let Form::Marks(marks) = &row.reply.form { Some((row, marks)) } else { None }
        })
    };
    let mut characters = Vec::new();
    for &mark in written().filter(|it| it.0.reply.family == Family::Marks).flat_map(|it| it.1) {
        characters
            .extend(Some(mark).filter(|_| characters.len() < 20 && !characters.contains(&mark)));
    }
    let owned = |set: [&str; 3]| set.map(str::to_owned);
    let mut sets: Vec<[String; 3]> = known_sets(characters.iter().copied()).map(owned).collect();
    if !rules.has_words() {
        // Outside word games, B is a black key peg.
        sets.truncate(1);
    }
    if sets.is_empty() && characters.len() <= 3 && rules.secret_count() <= MOST_TRIED_SECRETS {
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        sets = orders.map(|order| order.map(|at| String::from_iter(characters.get(at)))).into();
        let has_a_secret = |set: &[String; 3]| {
            let clues = Vec::from_iter(written().take(50).filter_map(|(row, marks)| {
                Some(Clue { guess: row.guess, replies: marked(marks, set)?.into() })
            }));
            rules.secrets().any(|secret| clues.iter().all(|clue| clue.fits(secret)))
        };
        sets.retain(has_a_secret);
    } else if sets.is_empty() {
        // The rows mix several sets, so each must speak for itself.
        sets = known_sets([].into_iter()).map(owned).collect();
    }
    // Marks that were written as words have become G, Y and a dot.
    let has_words = written().any(|it| it.0.reply.family == Family::Words);
    sets.extend(has_words.then(|| owned([".", "y", "g"])));
    sets
}
