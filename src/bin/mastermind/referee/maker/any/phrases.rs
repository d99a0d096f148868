//! What the usual console game says besides its replies, in English.

use std::sync::LazyLock;

use regex_lite::{Regex, RegexBuilder};

fn any_case(alternatives: &[&str]) -> Regex {
    let pattern = alternatives.join("|");
    RegexBuilder::new(&pattern).case_insensitive(true).build().expect("the pattern is valid")
}

/// A win, whatever else is said.
pub static WIN: LazyLock<Regex> = LazyLock::new(|| {
    any_case(&[r"congrat", r"\byou('ve| have| are the| are a)? (win|won|winner)\b", r"\bvictory\b"])
});

/// A win, unless the same line has a `DENIAL`.
pub static PRAISE: LazyLock<Regex> = LazyLock::new(|| {
    any_case(&[
        r"\b(guessed|got|found|cracked|solved|broke|broken|did) (it|right|correctly)\b",
        r"\b(guessed|got|found|cracked|solved|broke|broken) (the|my) (\w+ )?(code|number|word|sequence|combination|answer|secret)\b",
        r"\b(solved|cracked|success|well done|bravo|hooray|winner)\b",
        r"(^\W*|\b(is|'s|are|'re) )(correct|right)\s*[!.]",
        r"\btook you\b",
    ])
});

pub static DENIAL: LazyLock<Regex> = LazyLock::new(|| {
    any_case(&[r"\b(not|no|never|none|nothing|wrong|sorry|fail\w*|yet|if|almost)\b", r"n't\b"])
});

pub static LOSS: LazyLock<Regex> = LazyLock::new(|| {
    any_case(&[
        r"\byou('ve| have)? (lose|loose|lost|failed)\b",
        r"\b(out of|no more|no|all (of )?(your|the)?)\s*(guesses|attempts|tries|turns|moves|chances|lives)\b",
        r"\bbetter luck\b",
    ])
});

/// The end of a game that may have been won or lost.
pub static END: LazyLock<Regex> = LazyLock::new(|| {
    any_case(&[
        r"\bgame over\b",
        r"\b(code|number|answer|word|secret|sequence|combination|solution) was\b",
        r"\b(play again|another (game|round)|new game|y ?/ ?n|yes ?/ ?no)\b",
    ])
});

pub static PAUSE: LazyLock<Regex> = LazyLock::new(|| {
    any_case(&[r"\b(press|hit) \W?(enter|return|any key)\W? to (continue|start|begin)"])
});

pub static REFUSAL: LazyLock<Regex> =
    LazyLock::new(|| any_case(&[r"\b(invalid|illegal|not (a )?valid|already|must|error)\b"]));

/// A line that asks for input.
pub static REQUEST: LazyLock<Regex> =
    LazyLock::new(|| any_case(&[r"^\W*(please|enter|input|type|make|what)\b"]));

pub static STACK_TRACE: LazyLock<Regex> = LazyLock::new(|| {
    any_case(&["traceback", "exception", r"error\b", "panic", "segmentation", "core dumped"])
});

/// A number that counts turns.
pub static TURN_COUNT: LazyLock<Regex> = LazyLock::new(|| {
    const TURNS: &str =
        r"(attempts?|tr(y|ies)|guess(es)?|turns?|rounds?|chances?|li(fe|ves)|moves?)(\(e?s\))?";
    const NUMBER: &str = r"\d+( ?(/|of|out of) ?\d+)?";
    any_case(&[
        &format!(
            r"\b{TURNS} (left|remaining|used|made|taken|so far|count|number) ?[:=]? ?{NUMBER}"
        ),
        &format!(r"\b(remaining|number of) {TURNS} ?[:=]? ?{NUMBER}"),
        &format!(r"\b(attempts?|tries|guesses|turns?|rounds?|chances|lives|moves) ?[:=] ?{NUMBER}"),
        &format!(r"\b(attempt|try|guess|turn|round|move) ?(#|no\.?|nr\.?)? ?{NUMBER}"),
        &format!(r"\b{NUMBER}(st|nd|rd|th)? (more |remaining )?{TURNS}( left| remaining)?($|\W)"),
    ])
});
