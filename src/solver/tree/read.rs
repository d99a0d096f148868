use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};

use super::{FORMAT, Node, Tree, VERSION};
use crate::notation::decode;
use crate::rules::{CodeError, Feedback, Row, Rules, quote};

/// Why a strategy file could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// It is not a strategy file, or a damaged one. The text says where.
    #[error("{0}")]
    Malformed(String),
    /// It was written by a later release.
    #[error(
        "the file has format version {0}, and this release reads up to {VERSION}; please upgrade"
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
}

impl TreeError {
    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Malformed(_) => "malformed-file",
            Self::LaterVersion(_) => "later-version",
            Self::IllegalGuess { .. } => "illegal-guess",
        }
    }
}

impl Tree {
    /// Reads a strategy file. Whether it finds every secret is for [`verify`](Self::verify) to say.
    pub fn from_json(bytes: &[u8]) -> Result<Self, TreeError> {
        let text = decode(bytes);
        if text.starts_with("digraph") {
            return Err(TreeError::Malformed(
                "it is a Graphviz graph; only a JSON strategy file can be read".into(),
            ));
        }
        // The version is read on its own, since a later one may change everything else.
        let header: Header = serde_json::from_str(&text).map_err(malformed)?;
        match (header.format.as_deref(), header.version) {
            (Some(FORMAT), Some(VERSION)) => {}
            (Some(FORMAT), Some(version @ 1..)) => return Err(TreeError::LaterVersion(version)),
            (Some(FORMAT), _) => {
                return Err(TreeError::Malformed("it has no valid \"version\"".into()));
            }
            _ => {
                let reason = format!("not a strategy file: its \"format\" is not \"{FORMAT}\"");
                return Err(TreeError::Malformed(reason));
            }
        }
        let Body { rules, root } = serde_json::from_str(&text).map_err(malformed)?;
        let root = check(&rules, root, &mut Vec::new())?;
        Ok(Self { rules, root })
    }
}

fn malformed(error: serde_json::Error) -> TreeError {
    let place = format!("line {}, column {}", error.line(), error.column());
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
    TreeError::Malformed(if error.is_eof() {
        format!("the file is cut short at {place}")
    } else if cause.starts_with("recursion limit") {
        format!("the tree is nested more than 62 guesses deep at {place}")
    } else {
        // The cause may quote the file at any length.
        format!("{place}: {}", cause.chars().take(160).collect::<String>())
    })
}

fn check(rules: &Rules, raw: RawNode, path: &mut Vec<Row>) -> Result<Node, TreeError> {
    let place = |path: &[Row]| match path {
        [] => "at the root".to_owned(),
        _ => format!("after {}", rules.format_rows(path)),
    };
    let guess = rules.parse_guess(&raw.guess).map_err(|cause| TreeError::IllegalGuess {
        place: format!("{} {}", quote(&raw.guess), place(path)),
        cause,
    })?;
    let mut next: Vec<(Feedback, Node)> = Vec::with_capacity(raw.next.0.len());
    for (Key(key), child) in raw.next.0 {
        let is_new = |feedback: &Feedback| next.iter().all(|(other, _)| other != feedback);
        let Some(feedback) = parse_key(rules, &key).filter(is_new) else {
            return Err(TreeError::Malformed(format!(
                "the guess {} has the branch {}; branches are \"exact,misplaced\", once each, and \
                 none for a win",
                place(path),
                quote(&key),
            )));
        };
        path.push(Row { guess, feedback });
        next.push((feedback, check(rules, child, path)?));
        path.pop();
    }
    next.sort_by_key(|(feedback, _)| *feedback);
    Ok(Node::new(guess, next))
}

fn parse_key(rules: &Rules, key: &str) -> Option<Feedback> {
    let (exact, misplaced) = key.split_once(',')?;
    let feedback = Feedback::new(exact.trim().parse().ok()?, misplaced.trim().parse().ok()?);
    (usize::from(feedback.shared()) <= rules.pegs() && feedback != rules.winning_feedback())
        .then_some(feedback)
}

#[derive(Deserialize)]
#[serde(expecting = "a strategy file")]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Deserialize)]
struct Body<'a> {
    rules: Rules,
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
        formatter.write_str("an object with a branch for each feedback")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(branch) = map.next_entry()? {
            self.0.push(branch);
        }
        self.0.shrink_to_fit();
        Ok(self)
    }
}
