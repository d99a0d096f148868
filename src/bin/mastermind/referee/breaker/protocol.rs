//! What is sent to a codebreaker, and how its guesses are found.

use mastermind::{Code, Reply, Scoring, Variant};
use regex_lite::Regex;

use crate::dialogue::json::{end_event, start_event, turn_event};

pub struct Protocol {
    /// Whether it reads JSON events.
    has_events: bool,
    /// Finds a guess among other output. Without it, each line is a guess.
    pub guess: Option<Regex>,
    /// The template of a reply.
    answer: Option<String>,
}

impl Protocol {
    /// Fails if the template names something that replies under these rules do not tell.
    pub fn new(
        rules: &Variant,
        is_plain: bool,
        guess: Option<Regex>,
        answer: Option<String>,
    ) -> Result<Self, String> {
        let known = placeholders(rules.scoring());
        let placeholder = Regex::new(r"\{\w+\}").expect("the pattern is valid");
        let mut named = answer.iter().flat_map(|it| placeholder.find_iter(it)).peekable();
        let is_constant = answer.is_some() && named.peek().is_none();
        if is_constant || named.any(|it| !known.contains(&it.as_str())) {
            let scoring = rules.scoring().name();
            return Err(format!("under {scoring} scoring, --answer takes {}", known.join(", ")));
        }
        drop(named);
        Ok(Self { has_events: !is_plain && guess.is_none() && answer.is_none(), guess, answer })
    }

    /// The text that begins a game.
    pub fn start(&self, rules: &Variant, max_guesses: Option<u32>) -> String {
        match self.has_events {
            true => format!("{}\n", start_event(rules, max_guesses)),
            false => String::new(),
        }
    }

    /// The text that answers the guess of this turn.
    pub fn reply(&self, rules: &Variant, turn: usize, guess: Code, reply: Reply) -> String {
        if self.has_events {
            let row = mastermind::Clue { guess, replies: reply.into() };
            let end = reply.is_win().then(|| end_event(rules, true, turn, Some(guess)));
            let end = end.map_or(String::new(), |event| format!("{event}\n"));
            return format!("{}\n{end}", turn_event(rules, turn, row));
        }
        let Some(template) = &self.answer else {
            return format!("{}\n", reply.to_string().replace(',', " "));
        };
        let (exact, total) = (reply.exact().unwrap_or(0), reply.total().unwrap_or(0));
        let text = template
            .replace("{exact}", &exact.to_string())
            .replace("{misplaced}", &total.saturating_sub(exact).to_string())
            .replace("{total}", &total.to_string())
            .replace("{marks}", &reply.to_string());
        format!("{}\n", text.trim_end_matches('\n'))
    }
}

fn placeholders(scoring: Scoring) -> &'static [&'static str] {
    match scoring {
        Scoring::Exact => &["{exact}"],
        Scoring::Total => &["{total}"],
        _ if scoring.marks_each_peg() => &["{marks}", "{exact}", "{misplaced}", "{total}"],
        _ => &["{exact}", "{misplaced}", "{total}"],
    }
}
