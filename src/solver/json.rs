//! The solver's results as JSON.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{Lengths, Options, Solution, Strategy};

impl Serialize for Lengths {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json!({
            "secrets": self.games(),
            "total": self.total(),
            "average": self.average(),
            "max": self.max(),
            "distribution": self.distribution(),
        })
        .serialize(serializer)
    }
}

impl Solution {
    /// The JSON of `mastermind solve`, which repeats the `options` that this was solved with.
    pub fn report(&self, options: &Options) -> impl Serialize + use<> {
        let (rules, mut report) = (self.tree.variant(), json!(self.lengths));
        report["strategy"] = json!(options.strategy.name());
        report["first"] = json!(rules.format(self.tree.root().guess()));
        report["proven"] = json!(self.proven);
        if let Some(bound) = self.lower_bound {
            report["lower_bound"] = json!(bound);
        }
        if options.strategy == Strategy::Deep {
            report["width"] = json!(self.width.map_or(0, u32::from));
        }
        report["rules"] = json!(rules.summary());
        report["constraints"] = json!({
            "first": options.first.map(|first| rules.format(first)),
            "max_guesses": options.max_guesses,
            "possible_only": options.possible_only,
        });
        report["version"] = json!(env!("CARGO_PKG_VERSION"));
        report
    }
}
