//! What a user is told about the entries of a word list that a game does not use.

use super::dialect::grouped;
use crate::rules::{Entries, WordList};

impl WordList {
    /// A phrase on each kind of entry that was left out. Show these to the user.
    pub fn notices(&self) -> Vec<String> {
        let left_out = |entries: &Entries, why: &str| {
            (entries.count > 0).then(|| format!("left out {}", entries.described(why)))
        };
        let mend = "; the file is not UTF-8, so save it as that, or convert it with \
                    iconv -f latin1 -t utf-8";
        let notices = [
            left_out(&self.report.unusable, "with other characters than letters or digits"),
            left_out(&self.report.undecodable, "whose accented letters cannot be read")
                .map(|it| it + mend),
            left_out(&self.report.capitalised, "with a capital")
                .filter(|_| self.report.is_lower_case_only),
        ];
        notices.into_iter().flatten().collect()
    }

    /// A phrase on the entries that are probably names, if it has some.
    #[doc(hidden)]
    pub fn names_notice(&self) -> Option<String> {
        let names = || self.report.capitalised.described("with a capital");
        self.has_names().then(|| format!("it has {}, probably names", names()))
    }

    /// A phrase on the words that a game of this length leaves out, if there are any.
    pub(crate) fn length_notice(&self, length: usize) -> Option<String> {
        let others = self.other_than(length);
        let why = format!("of other lengths than {length}");
        (others.count > 0).then(|| format!("left out {}", others.described(&why)))
    }
}

impl Entries {
    /// As in `12 entries with a capital ("Aaron", "Abe", "Ada", ...)`.
    fn described(&self, kind: &str) -> String {
        let noun = if self.count == 1 { "entry" } else { "entries" };
        let more = if self.count > self.first.len() as u64 { ", ..." } else { "" };
        format!("{} {noun} {kind} ({}{more})", grouped(self.count), self.first.join(", "))
    }
}
