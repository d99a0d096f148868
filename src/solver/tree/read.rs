use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};

use super::{FORMAT, LATEST_VERSION, Node, Tree};
use crate::rules::{Clue, CodeError, Reply, Rules, Variant, decode, quote};

/// Reading takes stack for each guess of a game. Anagrams under `total` make the longest games.
pub(super) const DEEPEST_GAME: usize = 1000;

/// Why a strategy file could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// It is not a strategy file, or a damaged one. The text says where.
    #[error("{0}")]
    Malformed(String),
    /// It was written by a later release.
    #[error(
        "the file has format version {0}, and this release reads up to {LATEST_VERSION}; please upgrade"
    )]
    LaterVersion(u64),
    /// One of its guesses breaks its own rules.
    #[error("the guess {place} is illegal: {cause}")]
    #[non_exhaustive]
    IllegalGuess {
        /// Where it stands in the tree, in words.
        place: String,
        /// The rule that it breaks.
        cause: CodeError,
    },
    /// It is for a [`Variant`] that [`Rules`] cannot express.
    #[error("the strategy is for a variant; read it with Tree::from_variant_json")]
    Variant,
}

impl TreeError {
    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Malformed(_) => "malformed-file",
            Self::LaterVersion(_) | Self::Variant => "later-version",
            Self::IllegalGuess { .. } => "illegal-guess",
        }
    }
}

impl Tree {
    /// Reads a strategy file. Whether it finds every secret is for [`verify`](Self::verify) to say.
    pub fn from_variant_json(bytes: &[u8]) -> Result<Self, TreeError> {
        let text = decode(bytes);
        if text.starts_with("digraph") {
            return Err(TreeError::Malformed(
                "it is a Graphviz graph; only JSON or one game a line can be read".into(),
            ));
        }
        // The version is read on its own, since a later one may change everything else.
        let header: Header = serde_json::from_str(&text).map_err(malformed)?;
        let (rules, root) = match (header.format.as_deref(), header.version) {
            (Some(FORMAT), Some(1)) => {
                body::<Rules>(&text).map(|it| ((&it.rules).into(), it.root))?
            }
            (Some(FORMAT), Some(2..=LATEST_VERSION)) => {
                body(&text).map(|it| (it.rules, it.root))?
            }
            (Some(FORMAT), Some(version @ 1..)) => return Err(TreeError::LaterVersion(version)),
            (Some(FORMAT), _) => {
                return Err(TreeError::Malformed("it has no valid \"version\"".into()));
            }
            _ => {
                let reason = format!("not a strategy file: its \"format\" is not \"{FORMAT}\"");
                return Err(TreeError::Malformed(reason));
            }
        };
        let root = check(&rules, root, &mut Vec::new())?;
        Ok(Self { rules, root })
    }
}

fn body<'a, R: Deserialize<'a>>(text: &'a str) -> Result<Body<'a, R>, TreeError> {
    if nesting(text) > 2 * DEEPEST_GAME + 1 {
        let reason = format!("the tree is nested more than {DEEPEST_GAME} guesses deep");
        return Err(TreeError::Malformed(reason));
    }
    let mut reader = serde_json::Deserializer::from_str(text);
    reader.disable_recursion_limit();
    Body::deserialize(&mut reader).map_err(malformed)
}

/// The most objects and arrays that are open at once in valid JSON.
fn nesting(json: &str) -> usize {
    let (mut depth, mut deepest, mut is_in_string) = (0, 0, false);
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match (byte, is_in_string) {
            (b'"', _) => is_in_string = !is_in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'{' | b'[', false) => depth += 1,
            (b'}' | b']', false) => depth -= 1,
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

fn malformed(error: serde_json::Error) -> TreeError {
    let place = format!("line {}, column {}", error.line(), error.column());
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
    TreeError::Malformed(if error.is_eof() {
        format!("the file is cut short at {place}")
    } else {
        // The cause may quote the file at any length.
        format!("{place}: {}", cause.chars().take(160).collect::<String>())
    })
}

fn check(rules: &Variant, raw: RawNode, path: &mut Vec<Clue>) -> Result<Node, TreeError> {
    let place = |path: &[Clue]| match path {
        [] => "at the root".to_owned(),
        _ => format!("after {}", rules.format_clues(path)),
    };
    let guess = rules.parse_guess(&raw.guess).map_err(|cause| TreeError::IllegalGuess {
        place: format!("{} {}", quote(&raw.guess), place(path)),
        cause,
    })?;
    let mut next = BTreeMap::new();
    for (Key(key), child) in raw.next.0 {
        let reply = Reply::parse(rules.scoring(), rules.pegs(), &key);
        let Some(reply) = reply.filter(|reply| !reply.is_win() && !next.contains_key(reply)) else {
            return Err(TreeError::Malformed(format!(
                "the guess {} has the branch {}; branches are {}, once each, and none for a win",
                place(path),
                quote(&key),
                rules.scoring().reply_syntax(),
            )));
        };
        path.push(Clue { guess, replies: reply.into() });
        next.insert(reply, check(rules, child, path)?);
        path.pop();
    }
    Ok(Node::new(guess, next.into_iter().collect()))
}

#[derive(Deserialize)]
#[serde(expecting = "a strategy file")]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Deserialize)]
struct Body<'a, R> {
    rules: R,
    #[serde(borrow)]
    root: RawNode<'a>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with a \"guess\"")]
struct RawNode<'a> {
    #[serde(borrow)]
    guess: Cow<'a, str>,
    #[serde(borrow, default)]
    next: Branches<'a>,
}

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

/// A list and not a map, which would silently drop one of two branches with the same key.
#[derive(Default)]
struct Branches<'a>(Vec<(Key<'a>, RawNode<'a>)>);

impl<'de: 'a, 'a> Deserialize<'de> for Branches<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Branches::default())
    }
}

impl<'de: 'a, 'a> Visitor<'de> for Branches<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object with a branch for each reply")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(branch) = map.next_entry()? {
            self.0.push(branch);
        }
        self.0.shrink_to_fit();
        Ok(self)
    }
}
