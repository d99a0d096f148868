//! A file name for the report on each program.

use std::collections::HashSet;

/// File systems allow 255 bytes, and a character has up to four.
const MAX_CHARACTERS: usize = 55;

/// `ann/hw3` becomes `ann-hw3.txt`. No two names are the same, even if letter case is ignored.
pub fn report_names(commands: &[String]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |command: &String| {
        let words = command.split(|it: char| !it.is_alphanumeric() && it != '_');
        let words = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
        // The end of a long path tells more than its start.
        let skipped = words.chars().count().saturating_sub(MAX_CHARACTERS);
        let end = String::from_iter(words.chars().skip(skipped));
        let stem =
            Some(end.trim_start_matches('-')).filter(|it| !it.is_empty()).unwrap_or("program");
        let numbered = (2..).map(|number| format!("{stem}-{number}.txt"));
        let mut names = [format!("{stem}.txt")].into_iter().chain(numbered);
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    commands.iter().map(name).collect()
}
