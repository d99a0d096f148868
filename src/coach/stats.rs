//! A player's record over many games.

use serde::{Serialize, Serializer};

use super::{Coach, Terms};
use crate::game::{Outcome, Record};
use crate::rules::{Preset, Rules, Variant};
use crate::sort;

/// The finished games among some records. It serializes to the JSON of `mastermind stats`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// Finished games of every kind.
    pub played: u64,
    /// How many of them were won.
    pub won: u64,
    /// A tally for each set of rules and kind of play.
    pub games: Vec<Tally>,
}

/// The games of one kind under one set of rules.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// The rules and the kind of play, in words.
    pub title: String,
    /// The preset with exactly these rules, if there is one.
    pub game: Option<Preset>,
    /// The older form of [`variant`](Self::variant). It loses the scoring and the other options.
    #[serde(skip)]
    pub rules: Rules,
    /// The rules.
    #[serde(rename = "rules", serialize_with = "summarised")]
    pub variant: Variant,
    /// The kind of play.
    pub kind: Kind,
    /// Finished games.
    pub played: u64,
    /// How many of them were won.
    pub won: u64,
    /// Wins in a row, up to the latest game.
    pub streak: u64,
    /// The most wins in a row ever.
    pub longest_streak: u64,
    /// The mean length of a won game.
    pub average: Option<f64>,
    /// The mean length under the best play that the coach knows, or its longest against the adversary.
    pub par: Option<f64>,
    /// Whether `par` is the proven optimum.
    pub par_proven: bool,
    /// How many wins took 1 guess, 2 guesses, and so on.
    pub distribution: Vec<u64>,
}

/// How a game was played. Each kind has its own tally, since their lengths cannot be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// A first attempt at a fixed secret, without hints.
    Unaided,
    /// A first attempt against the adversary, without hints.
    Adversary,
    /// With at least one hint.
    Hinted,
    /// Against a secret that the player had met before.
    Retried,
}

fn summarised<S: Serializer>(variant: &Variant, serializer: S) -> Result<S::Ok, S::Error> {
    variant.summary().serialize(serializer)
}

impl Stats {
    /// Counts `records`, which may be in any order. Finding each tally's par takes a moment.
    pub fn of(records: &[Record]) -> Self {
        let (mut stats, mut pars) = (Self::without_pars(records), std::collections::HashMap::new());
        for tally in &mut stats.games {
            let (rules, terms) = (&tally.variant, tally.terms());
            let par = *pars
                .entry((rules.clone(), terms))
                .or_insert_with(|| Coach::for_variant(rules).with_terms(terms).par());
            (tally.par, tally.par_proven) =
                (par.map(|par| par.expected), par.is_some_and(|par| par.exact));
        }
        stats
    }

    /// Leaves out the pars, which need a search.
    pub(crate) fn without_pars<'a>(records: impl IntoIterator<Item = &'a Record>) -> Self {
        let mut finished: Vec<&Record> =
            records.into_iter().filter(|record| record.game.outcome().is_some()).collect();
        sort::by_key(&mut finished, |record| record.played_at);
        let mut games: Vec<Tally> = Vec::new();
        for record in finished {
            let index = games.iter().position(|tally| tally.covers(record));
            let index = index.unwrap_or_else(|| {
                games.push(Tally::empty(record.game.variant(), Kind::of(record)));
                games.len() - 1
            });
            games[index].count(record);
        }
        sort::by_key(&mut games, |tally| {
            (tally.game.map_or(usize::MAX, |preset| preset as usize), tally.kind)
        });
        let sum = |figure: fn(&Tally) -> u64| games.iter().map(figure).sum();
        Self { played: sum(|tally| tally.played), won: sum(|tally| tally.won), games }
    }
}

impl Kind {
    fn of(record: &Record) -> Self {
        match record {
            Record { retried: true, .. } => Self::Retried,
            Record { hinted: true, .. } => Self::Hinted,
            _ if record.game.is_against_adversary() => Self::Adversary,
            _ => Self::Unaided,
        }
    }
}

impl Tally {
    /// The terms for which the par is found.
    pub(crate) fn terms(&self) -> Terms {
        Terms { adversary: self.kind == Kind::Adversary, ..Terms::default() }
    }

    pub(crate) fn covers(&self, record: &Record) -> bool {
        (self.kind, &self.variant) == (Kind::of(record), record.game.variant())
    }

    fn empty(rules: &Variant, kind: Kind) -> Self {
        let game = Preset::from_rules(rules);
        let title = game.map_or_else(|| rules.to_string(), |preset| preset.title().to_owned())
            + match kind {
                Kind::Unaided => "",
                Kind::Adversary => ", against the adversary",
                Kind::Hinted => ", with hints",
                Kind::Retried => ", retried",
            };
        Self {
            title,
            game,
            rules: rules.base().clone(),
            variant: rules.clone(),
            kind,
            played: 0,
            won: 0,
            streak: 0,
            longest_streak: 0,
            average: None,
            par: None,
            par_proven: false,
            distribution: Vec::new(),
        }
    }

    fn count(&mut self, record: &Record) {
        self.played += 1;
        if record.game.outcome() != Some(Outcome::Won) {
            self.streak = 0;
            return;
        }
        self.won += 1;
        self.streak += 1;
        self.longest_streak = self.longest_streak.max(self.streak);
        let length = record.game.clues().len();
        self.distribution.resize(self.distribution.len().max(length), 0);
        self.distribution[length - 1] += 1;
        let total: u64 =
            self.distribution.iter().zip(1..).map(|(games, guesses)| games * guesses).sum();
        self.average = Some(total as f64 / self.won as f64);
    }
}
