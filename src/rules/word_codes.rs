//! The words of one game, as codes.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::built_in_words;
use super::limits::{MAX_LETTERS, MAX_WORDS};
use super::word_list::letters;
use super::{Code, VariantError, WordList, digest};

#[derive(Clone, PartialEq, Eq)]
pub(super) struct WordCodes {
    /// The digests of `texts`. This field is first because it nearly always settles a comparison.
    pub digests: [u64; 2],
    /// The secrets and the further guesses, each sorted and set off by spaces.
    pub texts: [String; 2],
    /// Sorted. The guesses include the secrets.
    pub secrets: Arc<[Code]>,
    pub guesses: Arc<[Code]>,
    /// Letters that no listed word has, so that an unlisted word can still be read as a guess.
    pub spare_letters: Vec<String>,
    /// For each guess, how rare the word is. Only the built-in lists know that.
    pub rarities: Option<Arc<[u8]>>,
}

/// The letters of some words, sorted, and the words.
pub(super) type Picked = (Vec<String>, Arc<WordCodes>);

/// Which words of a list can be used.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct WordFilter {
    pub distinct: bool,
    pub no_leading_zero: bool,
}

impl WordCodes {
    /// Takes the words of length `pegs` from both lists. Also returns their letters, sorted.
    pub fn pick(
        pegs: usize,
        (secrets, as_secret): (&WordList, WordFilter),
        (more, as_guess): (Option<&WordList>, WordFilter),
    ) -> Result<(Vec<String>, Self), VariantError> {
        let mut numbering = LetterNumbering::default();
        let guessable = [secrets].into_iter().chain(more).flat_map(|list| list.of_length(pegs));
        let guesses = numbering.codes(pegs, guessable, as_guess)?;
        let secrets = numbering.codes(pegs, secrets.of_length(pegs), as_secret)?;
        if secrets.is_empty() {
            return Err(VariantError::Conflict("the other rules leave no word to be the secret"));
        }
        let (symbols, places) = numbering.in_order();
        let [secrets, guesses] = [secrets, guesses].map(|mut codes| {
            for code in &mut codes {
                *code = Code::from_fn(pegs, |peg| places[usize::from(code.at(peg))]);
            }
            codes.sort_unstable();
            Arc::<[Code]>::from(codes)
        });
        let texts = [true, false].map(|are_secrets| {
            let mut text = String::new();
            for code in guesses.iter().filter(|it| secrets.binary_search(it).is_ok() == are_secrets)
            {
                text.extend(code.symbols().iter().map(|&symbol| &*symbols[usize::from(symbol)]));
                text.push(' ');
            }
            text.pop();
            text
        });
        let (digests, spare_letters) =
            (texts.each_ref().map(|it| digest(it)), spare_letters(&symbols));
        Ok((symbols, Self { digests, texts, secrets, guesses, spare_letters, rarities: None }))
    }

    /// The words of the built-in lists. With `more` to guess they count as a user's own.
    pub fn built_in(
        filters @ [as_secret, as_guess]: [WordFilter; 2],
        more: Option<&WordList>,
    ) -> Result<Picked, VariantError> {
        static USUAL: OnceLock<Picked> = OnceLock::new();
        let is_usual = filters == [WordFilter::default(); 2] && more.is_none();
        if let Some(usual) = USUAL.get().filter(|_| is_usual) {
            return Ok(usual.clone());
        }
        let (mut entries, pegs) = (built_in_words::entries()?, built_in_words::LETTERS);
        let secrets = entries.iter().filter(|entry| entry.is_secret).map(|entry| entry.word);
        let guesses = entries.iter().map(|entry| entry.word);
        let guesses = guesses.chain(more.into_iter().flat_map(|list| list.of_length(pegs)));
        let [secrets, guesses] = [Vec::from_iter(secrets), Vec::from_iter(guesses)]
            .map(|words| WordList::of_words(&words.join(" ")));
        let (letters, mut words) =
            Self::pick(pegs, (&secrets, as_secret), (Some(&guesses), as_guess))?;
        if more.is_none() {
            entries.retain(|entry| !as_guess.distinct || !repeats_a_letter(entry.word.as_bytes()));
            entries.sort_unstable_by_key(|entry| entry.word);
            words.rarities = Some(entries.iter().map(|entry| entry.rarity).collect());
        }
        let picked = (letters, Arc::new(words));
        Ok(if is_usual { USUAL.get_or_init(|| picked).clone() } else { picked })
    }

    /// The same words, with these among the secrets.
    pub fn with_secrets(&self, more: &[Code]) -> Self {
        let merged = |codes: &[Code]| {
            let mut all = [codes, more].concat();
            all.sort_unstable();
            all.dedup();
            Arc::<[Code]>::from(all)
        };
        let (secrets, guesses) = (merged(&self.secrets), merged(&self.guesses));
        let rarities = self.rarities.clone().filter(|it| it.len() == guesses.len());
        let digests = [!self.digests[0], self.digests[1]];
        Self { digests, secrets, guesses, rarities, ..self.clone() }
    }

    /// Lower for a commoner word. A word that may be the secret counts as commoner than the others.
    pub fn rarity(&self, word: Code) -> (bool, u8) {
        let known = self.rarities.as_ref().zip(self.guesses.binary_search(&word).ok());
        (self.secrets.binary_search(&word).is_err(), known.map_or(0, |(all, index)| all[index]))
    }
}

fn repeats_a_letter<T: PartialEq>(word: &[T]) -> bool {
    (1..word.len()).any(|place| word[..place].contains(&word[place]))
}

/// Numbers letters as they come, since their order is known only at the end.
struct LetterNumbering<'a> {
    numbers: BTreeMap<&'a str, u8>,
    /// A cache of `numbers` for ASCII letters, which is far quicker.
    of_byte: [Option<u8>; 128],
}

impl Default for LetterNumbering<'_> {
    fn default() -> Self {
        Self { numbers: BTreeMap::new(), of_byte: [None; _] }
    }
}

impl<'a> LetterNumbering<'a> {
    /// The codes of the words that pass the filter, each once.
    fn codes(
        &mut self,
        pegs: usize,
        words: impl Iterator<Item = &'a str>,
        filter: WordFilter,
    ) -> Result<Vec<Code>, VariantError> {
        let drop_duplicates = |codes: &mut Vec<Code>| {
            codes.sort_unstable();
            codes.dedup();
            if codes.len() > MAX_WORDS { Err(VariantError::TooManyWords) } else { Ok(()) }
        };
        let (mut codes, mut spelling) = (Vec::new(), Vec::with_capacity(pegs));
        for word in words.filter(|word| !(filter.no_leading_zero && word.starts_with('0'))) {
            spelling.clear();
            spelling.extend(letters(word));
            if filter.distinct && repeats_a_letter(&spelling) {
                continue;
            }
            codes.push(Code::from_fn(pegs, |peg| self.number(spelling[peg])));
            if self.numbers.len() > MAX_LETTERS {
                return Err(VariantError::TooManyLetters);
            }
            if codes.len() == 2 * MAX_WORDS {
                drop_duplicates(&mut codes)?;
            }
        }
        drop_duplicates(&mut codes)?;
        Ok(codes)
    }

    fn number(&mut self, letter: &'a str) -> u8 {
        let next = self.numbers.len().min(MAX_LETTERS) as u8;
        let mut look_up = || *self.numbers.entry(letter).or_insert(next);
        match *letter.as_bytes() {
            [byte] => *self.of_byte[usize::from(byte)].get_or_insert_with(look_up),
            _ => look_up(),
        }
    }

    /// The sorted letters, and for each number the index of its letter among them.
    fn in_order(self) -> (Vec<String>, [u8; MAX_LETTERS]) {
        let mut places = [0; MAX_LETTERS];
        for (&number, place) in self.numbers.values().zip(0..) {
            places[usize::from(number)] = place;
        }
        (self.numbers.into_keys().map(str::to_owned).collect(), places)
    }
}

/// The small letters and digits that the list lacks, from Latin-1 and from the Unicode blocks of
/// the list's own letters.
fn spare_letters(symbols: &[String]) -> Vec<String> {
    const BLOCK: u32 = 128;
    let firsts = symbols.iter().filter_map(|symbol| symbol.chars().next());
    let blocks: BTreeSet<u32> =
        firsts.map(|first| u32::from(first) / BLOCK).chain([0, 1]).collect();
    (blocks.into_iter().flat_map(|block| block * BLOCK..(block + 1) * BLOCK))
        .filter_map(char::from_u32)
        .filter(|&c| c.is_ascii_digit() || c.is_alphabetic() && !c.is_uppercase() && c != 'ς')
        .map(String::from)
        .filter(|letter| symbols.binary_search(letter).is_err())
        .take(MAX_LETTERS - symbols.len())
        .collect()
}

impl Hash for WordCodes {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digests.hash(state);
    }
}

impl std::fmt::Debug for WordCodes {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Words({} of {})", self.secrets.len(), self.guesses.len())
    }
}
