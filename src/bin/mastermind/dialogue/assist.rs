//! Help turn by turn with a game played elsewhere.

use mastermind::app::{Advice, CoachClient, Command, Edit, Helper, QueryState, Setup, Store};
use mastermind::notation::{Dialect, counted};

use super::saving::{self, SaveReporter};
use crate::system::console::{Console, LINE_TOO_LONG, Line};
use crate::system::failure::Result;
use crate::system::output::{self, bold};
use crate::text::layout::wrap;
use crate::text::{advice, review};

const COMMANDS: &str = "\
To play another guess, type that first, or the guess and its feedback together.
  /undo /redo  take a change back, or redo it  /rows     show the game so far
  /fix N ROW   correct row N or its feedback   /drop N   remove row N
  /repair N    apply a listed repair           /review   skill and luck so far
  /new         start again                     /quit     leave
";
const LISTED_REPAIRS: usize = 9;
/// The number of rows that are shown after a change.
const LATEST_ROWS: usize = 20;

struct Assistant {
    console: Console,
    store: Store,
    reporter: SaveReporter,
    helper: Helper,
    /// The revision of the rows that the player last saw.
    shown: u64,
}

pub fn converse(setup: &Setup) -> Result {
    let mut store = saving::store(false);
    let helper = Helper::open(setup, &mut store);
    let title = bold(&format!("Helping with a game of {}", setup.rules));
    output::print(&format!("{title}\n{}", help(setup)))?;
    if setup.dialect() == Dialect::Gotw && setup.rules.scoring().has_two_counts() {
        output::print_line(
            "Two numbers with just a space between, such as 3 1, are read colours first.",
        )?;
    }
    if !helper.rows().is_empty() {
        output::print_line("\nThese rows are from last time. Type /new for another game.")?;
    }
    let (console, reporter) = (Console::open(), SaveReporter::default());
    let mut assistant = Assistant { console, store, reporter, helper, shown: 0 };
    let ended = assistant.run();
    assistant.save();
    ended
}

impl Assistant {
    fn run(&mut self) -> Result {
        self.show_game()?;
        loop {
            // Saving takes time in proportion to the rows, so rows that arrive together are saved once.
            let has_more_input = self.console.has_input_waiting();
            if !has_more_input {
                self.save();
            }
            if self.helper.revision() != self.shown {
                self.show_game()?;
            }
            let command = match self.console.read_block(&self.prompt())? {
                None => return Ok(output::print("\n")?),
                Some(Line::TooLong) => Err(LINE_TOO_LONG.to_owned()),
                Some(Line::Text(text)) if !text.contains('\n') => {
                    self.helper.command(&text).map_err(|refusal| refusal.message)
                }
                Some(Line::Text(text)) if self.helper.is_history(&text) => {
                    Ok(Command::Edit(Edit::Append(text)))
                }
                Some(Line::Text(lines)) => {
                    self.console.put_back(&lines);
                    continue;
                }
            };
            output::print(&match command {
                Ok(Command::Quit) => return Ok(()),
                Ok(Command::Nothing) => String::new(),
                Ok(Command::Help) => help(self.helper.setup()),
                Ok(Command::ShowAdvice) => self.advice(),
                Ok(Command::ShowRows) => self.rows(usize::MAX),
                Ok(Command::ShowWords) => self.words(),
                Ok(Command::Review) => self.review(),
                Ok(Command::Edit(edit)) => self.edit(edit, has_more_input),
                Err(reason) => not_taken(&reason),
            })?;
        }
    }

    fn save(&mut self) {
        self.helper.sync(&mut self.store);
        self.reporter.report(&mut self.store);
    }

    fn edit(&mut self, edit: Edit, has_more_input: bool) -> String {
        let act = if has_more_input { Helper::act_unsaved } else { Helper::act };
        match act(&mut self.helper, edit, &mut self.store) {
            Ok(remarks) => {
                remarks.iter().map(|remark| wrap(&format!("Note: {remark}."), 0)).collect()
            }
            Err(refusal) => {
                let offers = self.helper.offered_rules().into_iter().zip(1..);
                let offers = offers.map(|(rules, number)| {
                    wrap(&format!("It would fit {rules}: type /switch {number}."), 0)
                });
                not_taken(&refusal.message) + &offers.collect::<String>()
            }
        }
    }

    fn show_game(&mut self) -> Result {
        self.shown = self.helper.revision();
        self.helper.answer_all(&mut self.store);
        let gap = if self.helper.rows().is_empty() { "" } else { "\n" };
        Ok(output::print(&format!("{gap}{}{}", self.rows(LATEST_ROWS), self.advice()))?)
    }

    fn rows(&self, most: usize) -> String {
        let (setup, rows) = (self.helper.setup(), self.helper.rows());
        let first = rows.len().saturating_sub(most);
        let mut text = match first {
            0 => String::new(),
            _ => format!("     {}; /rows shows all\n", counted(first as u64, "earlier row")),
        };
        for (row, number) in rows[first..].iter().zip(first + 1..) {
            text += &format!("{number:>3}. {}\n", advice::row(&setup.row_view(row)));
        }
        text
    }

    fn advice(&self) -> String {
        let text = match self.helper.advice() {
            QueryState::Ready(Advice::Guess(suggestion)) if suggestion.solved => {
                "Solved. Type /review, /new or /quit.\n".to_owned()
            }
            QueryState::Ready(Advice::Guess(suggestion)) => {
                let more =
                    if suggestion.all_words.is_some() { "/words shows them all.\n" } else { "" };
                advice::suggestion(&suggestion) + more
            }
            QueryState::Ready(Advice::DeadEnd(dead_end)) => {
                let repair = if dead_end.repairs.is_empty() { "" } else { "a repair's number, " };
                advice::dead_end(&dead_end, LISTED_REPAIRS)
                    + &format!("Type {repair}/fix N ROW or /undo.\n")
            }
            QueryState::Failed(error) => {
                wrap(&format!("No suggestion: {error}. Type a guess of your own."), 0)
            }
            QueryState::Pending => return String::new(),
        };
        format!("\n{text}")
    }

    fn words(&self) -> String {
        match self.helper.advice() {
            QueryState::Ready(Advice::Guess(it)) => wrap(&it.all_words.unwrap_or(it.fitting), 0),
            _ => self.advice(),
        }
    }

    fn review(&self) -> String {
        let setup = self.helper.setup();
        match setup.coach().position(self.helper.rows()).review() {
            Ok(review) => review::text(&setup.rules, &review, false),
            Err(error) => wrap(&error.to_string(), 0),
        }
    }

    fn prompt(&self) -> String {
        match self.helper.awaited() {
            Some(guess) => {
                format!("\nFeedback for {}: ", self.helper.setup().rules.spell(guess))
            }
            None => "\n> ".to_owned(),
        }
    }
}

fn help(setup: &Setup) -> String {
    let example = setup.rules.scoring().reply_example(setup.rules.pegs());
    format!("Play the guess I suggest and type its feedback: {example}.\n{COMMANDS}")
}

fn not_taken(reason: &str) -> String {
    wrap(&format!("Not taken: {reason}."), 0)
}
