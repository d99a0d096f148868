use super::{Node, Tree};
use crate::notation::counted;
use crate::rules::{Clue, Code, Row, Variant, VariantError, VariantOptions};

/// How long a strategy's games are, over all secrets. The winning guess counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lengths(Vec<u64>);

impl Lengths {
    pub(crate) fn record(&mut self, guesses: usize) {
        if self.0.len() < guesses {
            self.0.resize(guesses, 0);
        }
        self.0[guesses - 1] += 1;
    }

    /// Adds the games of `rest`, each a guess longer.
    pub(crate) fn record_after_one_guess(&mut self, rest: &Self) {
        self.0.resize(self.0.len().max(rest.0.len() + 1), 0);
        for (games, more) in self.0[1..].iter_mut().zip(&rest.0) {
            *games += more;
        }
    }

    /// How many games take 1 guess, 2 guesses, and so on up to the longest.
    pub fn distribution(&self) -> &[u64] {
        &self.0
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The guesses of all games together.
    pub fn total(&self) -> u64 {
        self.0.iter().zip(1..).map(|(games, guesses)| games * guesses).sum()
    }

    /// The length of the longest game.
    pub fn max(&self) -> usize {
        self.0.len()
    }

    /// The mean length of a game, or 0 without games.
    pub fn average(&self) -> f64 {
        self.total() as f64 / self.games().max(1) as f64
    }
}

/// A secret that a strategy does not find.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Unsolved {
    /// The secret.
    pub secret: Code,
    /// The game as two counts a row, which loses what other scorings tell. Use [`clues`](Self::clues).
    pub rows: Vec<Row>,
    /// The secret's game, up to the reply for which the tree has no branch.
    pub clues: Vec<Clue>,
    message: String,
}

impl Unsolved {
    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        "unsolved"
    }
}

impl Tree {
    /// Plays the strategy against every secret, with nothing but [`Variant::reply`].
    /// In hard mode it also checks that each guess is allowed.
    pub fn verify(&self) -> Result<Lengths, Unsolved> {
        let mut lengths = Lengths::default();
        let mut rows = Vec::new();
        for secret in self.rules.secrets() {
            rows.clear();
            let mut node = &self.root;
            while node.guess != secret {
                if self.rules.is_hard()
                    && let Err(error) = self.rules.check_after(&rows, node.guess)
                {
                    let guess = self.rules.spell(node.guess);
                    return Err(self.unsolved(
                        secret,
                        &rows,
                        &format!("plays {guess}, but {error}"),
                    ));
                }
                let reply = self.rules.reply(secret, node.guess);
                rows.push(Clue { guess: node.guess, replies: reply.into() });
                node = node
                    .after_reply(reply)
                    .ok_or_else(|| self.unsolved(secret, &rows, "has no branch"))?;
            }
            lengths.record(rows.len() + 1);
        }
        Ok(lengths)
    }

    /// The same strategy, to be verified or followed in hard mode.
    #[doc(hidden)]
    pub fn in_hard_mode(self) -> Result<Self, VariantError> {
        let rules = Variant::new(&VariantOptions { hard: true, ..self.rules.options() })?;
        Ok(Self { rules, ..self })
    }

    fn unsolved(&self, secret: Code, rows: &[Clue], fault: &str) -> Unsolved {
        let message = format!(
            "the secret {} is not found: after {} ({}) the strategy {fault}",
            self.rules.spell(secret),
            counted(rows.len() as u64, "guess"),
            self.rules.format_clues(rows),
        );
        Unsolved {
            secret,
            rows: rows.iter().map(Clue::row).collect(),
            clues: rows.to_vec(),
            message,
        }
    }

    /// What `verify` returns, read off a tree that a solver made, in which every node is reached.
    pub(crate) fn lengths(&self) -> Lengths {
        let mut lengths = Lengths::default();
        self.collect_lengths(&self.root, &mut Vec::new(), &mut lengths);
        lengths
    }

    fn collect_lengths(&self, node: &Node, rows: &mut Vec<Clue>, lengths: &mut Lengths) {
        let can_win = || {
            rows.iter().rev().all(|row| row.fits(node.guess))
                && self.rules.secret(node.guess.symbols()).is_ok()
        };
        if node.next.is_empty() || can_win() {
            lengths.record(rows.len() + 1);
        }
        for (reply, child) in node.replies() {
            rows.push(Clue { guess: node.guess, replies: reply.into() });
            self.collect_lengths(child, rows, lengths);
            rows.pop();
        }
    }
}
