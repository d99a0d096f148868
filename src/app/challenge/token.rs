//! A game encoded as one word that can be sent to a friend. `docs/formats.md` has the format.

use base32::Alphabet;
use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

use crate::app::{GameSpec, Refusal, SecretSource, Setup};
use crate::rules::{Preset, WordList, digest};

/// An `m` and the version of the format. The second has hard mode and the built-in words.
const PREFIXES: [&str; 2] = ["m1", "m2"];
const HARD: &str = " hard";
/// How many words that start like a token are tried, and how many words may follow a token.
const MOST_STARTS: usize = 4;
const MOST_WORDS: usize = 30;
const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
/// JSON has no bytes below a space, so such a byte can give the length of a shared prefix.
const MOST_SHARED: usize = b' ' as usize - 1;

impl GameSpec {
    /// A token that gives everyone the same game. `None` if the secret is not fixed yet.
    pub fn token(&self) -> Option<String> {
        let Setup { preset, rules } = &self.setup;
        let source = match self.source {
            SecretSource::Seeded { seed, round: 0, .. } => format!("s{seed}"),
            SecretSource::Daily(Some(date)) => format!("d{date}"),
            SecretSource::Adversary => "a".to_owned(),
            SecretSource::Challenge { secret, number } => {
                format!("c{number:x}:{}", rules.format(secret))
            }
            _ => return None,
        };
        let mut text =
            format!("{} {} {source}", preset.name(), self.limit.under(&self.setup).unwrap_or(0));
        if rules.has_built_in_words() && self.setup.is_preset() {
            text +=
                &format!(" {}{}", WordList::BUILT_IN_NAME, if rules.is_hard() { HARD } else { "" });
        } else if !preset.has(rules) {
            text += &format!(" {}", serde_json::to_string(rules).ok()?);
        }
        let check = check_of(&text);
        let bytes = [&check[..], &masked(packed(&text), check)].concat();
        let prefix = PREFIXES[usize::from(rules.format_version() > 2)];
        Some(prefix.to_owned() + &base32::encode(ALPHABET, &bytes))
    }

    /// Finds the token among other words and marks, in any letter case. A mail program may have
    /// broken it into lines.
    pub(in crate::app) fn from_token_in(text: &str) -> Result<Self, Refusal> {
        let text = text.to_ascii_lowercase();
        let is_start = |&at: &usize| {
            !text[..at].ends_with(|c: char| c.is_ascii_alphanumeric())
                && text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
        };
        let mut refusal = None;
        for start in text.match_indices('m').map(|(at, _)| at).filter(is_start).take(MOST_STARTS) {
            let is_gap = |c: char| c.is_whitespace() || c == '>';
            let run =
                text[start..].split(|c: char| !c.is_ascii_alphanumeric() && !is_gap(c)).next();
            let pieces =
                Vec::from_iter(run.unwrap_or_default().split(is_gap).filter(|it| !it.is_empty()));
            // Only the check tells where the token ends and other words begin.
            let (first, last) =
                ((1..=pieces.len()).take(MOST_WORDS), (1..=pieces.len()).rev().take(MOST_WORDS));
            for count in last.chain(first) {
                match Self::from_token(&pieces[..count].concat()) {
                    Ok(spec) => return Ok(spec),
                    Err(fault) => _ = refusal.get_or_insert(fault),
                }
            }
        }
        refusal.map_or_else(|| Self::from_token(""), Err)
    }

    fn from_token(token: &str) -> Result<Self, Refusal> {
        let Some(body) = PREFIXES.iter().find_map(|prefix| token.strip_prefix(prefix)) else {
            return Err(match token.as_bytes() {
                [b'm', b'3'..=b'9', ..] => Refusal::new(
                    "later-version",
                    "that token is one that only a later release reads",
                ),
                _ => Refusal::new("usage", "that is no token; a token starts with m1 or m2"),
            });
        };
        if token.starts_with(PREFIXES[1]) {
            Setup::load(Preset::Words)?;
        }
        let text = base32::decode(ALPHABET, body).and_then(|bytes| {
            let (&check, rest) = bytes.split_first_chunk()?;
            unpacked(&masked(rest.to_vec(), check)).filter(|text| check_of(text) == check)
        });
        let damaged =
            || Refusal::new("usage", "that token is damaged or cut short; copy all of it");
        text.as_deref().and_then(read).ok_or_else(damaged)
    }
}

fn read(text: &str) -> Option<GameSpec> {
    let mut fields = text.splitn(4, ' ');
    let (preset, limit) = (Preset::from_name(fields.next()?)?, fields.next()?.parse::<u32>().ok()?);
    let (kind, detail) = fields.next()?.split_at_checked(1)?;
    let setup = match fields.next() {
        Some(list) if list.trim_end_matches(HARD) == WordList::BUILT_IN_NAME => Setup {
            preset,
            rules: Setup::load(Preset::Words).ok()?.rules.with_hard(list.ends_with(HARD)),
        },
        Some(rules) => Setup { preset, rules: serde_json::from_slice(rules.as_bytes()).ok()? },
        None => Setup::load(preset).ok()?,
    };
    let source = match kind {
        "s" => SecretSource::first_of(&setup.rules, detail.parse().ok()?),
        "d" => SecretSource::Daily(Some(detail.parse().ok()?)),
        "a" => SecretSource::Adversary,
        "c" => {
            let (number, secret) = detail.split_once(':')?;
            let number = u32::from_str_radix(number, 16).ok()?;
            SecretSource::Challenge { secret: setup.rules.parse_secret(secret).ok()?, number }
        }
        _ => return None,
    };
    Some(GameSpec { setup, limit: (limit > 0).then_some(limit).into(), source })
}

fn check_of(text: &str) -> [u8; 4] {
    let digest = digest(text);
    ((digest ^ digest >> 32) as u32).to_le_bytes()
}

/// Masking twice gives the original bytes. The key is part of the token, so this only keeps the
/// secret from being read at a glance.
fn masked(mut bytes: Vec<u8>, key: [u8; 4]) -> Vec<u8> {
    let mut stream = ChaCha8Rng::from_seed(std::array::from_fn(|index| key[index % 4]));
    bytes.iter_mut().for_each(|byte| *byte ^= stream.next_u32() as u8);
    bytes
}

/// Drops the prefix that each field shares with the field before. Word lists are sorted, so this
/// halves the token of a word game.
fn packed(text: &str) -> Vec<u8> {
    let (mut bytes, mut last) = (Vec::new(), &[][..]);
    for field in text.split(' ').map(str::as_bytes) {
        let shared = field.iter().zip(last).take(MOST_SHARED).take_while(|(a, b)| a == b).count();
        bytes.push(shared as u8);
        bytes.extend(&field[shared..]);
        last = field;
    }
    bytes
}

fn unpacked(bytes: &[u8]) -> Option<String> {
    let (mut text, mut last) = (Vec::new(), Vec::new());
    for field in bytes.chunk_by(|_, &next| usize::from(next) > MOST_SHARED) {
        last = [last.get(..field[0].into())?, &field[1..]].concat();
        text.extend(last.iter().chain(b" "));
    }
    text.pop();
    String::from_utf8(text).ok()
}
