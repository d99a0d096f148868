//! Makes the lists of the game `words` from SCOWL 2020.12.07, which is Debian's package `scowl`:
//! `cargo run --example word_lists /usr/share/dict/scowl > src/rules/words/english-1.txt`.
//!
//! SCOWL sorts words by how common they are, into sizes from 10, the commonest, to 95.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const LETTERS: usize = 5;
const LARGEST_SECRET_SIZE: u8 = 50;
const LARGEST_GUESS_SIZE: u8 = 80;
/// Beyond this size there is a stem for almost any word, as `bree` for `breed`.
const LARGEST_STEM_SIZE: u8 = 60;
const SECRET_SPELLINGS: [&str; 2] = ["english", "american"];
/// The endings of plurals and past tenses, and what the stem has in their place.
const ENDINGS: [(&str, &str); 6] =
    [("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y")];

/// Each word with the smallest size that has it.
type Sizes = BTreeMap<String, u8>;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("name the folder that holds SCOWL's lists")?;
    let all = read(folder.as_ref(), |_| true)?;
    let usual = read(folder.as_ref(), |spelling| SECRET_SPELLINGS.contains(&spelling))?;
    let never_secret: Vec<&str> = (include_str!("never_secret.txt").lines())
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
        .collect();

    let mut groups = BTreeMap::<_, Vec<&str>>::new();
    for (word, &size) in all.iter().filter(|(word, _)| word.len() == LETTERS) {
        let is_secret = usual.get(word).is_some_and(|&size| size <= LARGEST_SECRET_SIZE)
            && !is_inflected(word, &all)
            && !never_secret.contains(&word.as_str());
        groups.entry((!is_secret, size)).or_default().push(word);
    }
    println!("# Made from SCOWL by `examples/word_lists`. Its notice is in SCOWL-NOTICE.txt.");
    for ((is_guess_only, size), words) in groups {
        let kind = if is_guess_only { "guess" } else { "secret" };
        for line in words.chunks(15) {
            println!("{kind} {size} {}", line.join(" "));
        }
    }
    Ok(())
}

/// The words in small letters, without their accents. Names are in other files.
fn read(folder: &Path, takes: impl Fn(&str) -> bool) -> Result<Sizes, Box<dyn Error>> {
    let mut sizes = Sizes::new();
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let Some((spelling, size)) = name.split_once("-words.") else { continue };
        let size: u8 = size.parse()?;
        if size > LARGEST_GUESS_SIZE || !takes(spelling) {
            continue;
        }
        for word in std::fs::read_to_string(entry.path())?.lines() {
            let word: String = word.nfd().filter(|&letter| !is_combining_mark(letter)).collect();
            if word.bytes().all(|letter| letter.is_ascii_lowercase()) {
                sizes.entry(word).and_modify(|least| *least = size.min(*least)).or_insert(size);
            }
        }
    }
    Ok(sizes)
}

fn is_inflected(word: &str, sizes: &Sizes) -> bool {
    let is_stem = |stem: String| {
        stem.len() >= 3 && sizes.get(&stem).is_some_and(|&size| size <= LARGEST_STEM_SIZE)
    };
    let mut stems = ENDINGS
        .iter()
        .filter_map(|(ending, stem)| Some(word.strip_suffix(ending)?.to_owned() + stem));
    !word.ends_with("ss") && !word.ends_with("eed") && stems.any(is_stem)
}
