//! Applies an [`Action`] to the board.

use unicode_segmentation::UnicodeSegmentation;

use super::Board;
use super::action::{Action, Mode, PreviousAction, not_counted};
use crate::app::coaching::{CoachQuery, HintStage, QueryState, Question, RowsTopic};
use crate::app::{Refusal, Store};
use crate::game::GameError;

/// Above this many secrets, the adversary's reply is slow enough to be left to the coach's thread.
const INSTANT_ADVERSARY: u64 = 1 << 18;

impl Board {
    /// If the action is refused, the view shows the reason until the next action.
    pub fn act(&mut self, action: Action, store: &mut Store) {
        let has_moved = self.sync(store);
        if self.is_over() {
            self.refusal =
                (has_moved && action == Action::Guess).then(|| not_counted(GameError::Over));
            return;
        }
        self.count.iter_mut().for_each(CoachQuery::ask_again_if_failed);
        let draft = self.draft.clone();
        let rows = self.game().rows().len();
        self.refusal = self.apply(action, store).err();
        if self.draft != draft && self.game().rows().len() == rows {
            self.save_with_notes(store);
        }
    }

    fn apply(&mut self, action: Action, store: &mut Store) -> Result<(), Refusal> {
        let mode = std::mem::replace(&mut self.mode, Mode::Typing);
        let previous = std::mem::replace(&mut self.previous, PreviousAction::Other);
        match action {
            Action::Cancel => {}
            Action::GiveUp => self.mode = Mode::GivingUp,
            Action::ConfirmGiveUp if mode == Mode::GivingUp => self.give_up(store),
            Action::ConfirmGiveUp => {}
            Action::ToggleCount => {
                self.shows_count ^= true;
                store.update_preferences(|it| it.shows_count = self.shows_count);
                self.recount();
            }
            Action::ToggleCheck => {
                self.checks_guesses ^= true;
                store.update_preferences(|it| it.checks_guesses = self.checks_guesses);
            }
            // The second half of a double tap.
            Action::Guess if previous == PreviousAction::Guessed => self.previous = previous,
            _ if self.reply.is_some() => {
                return Err(Refusal::new("thinking", "the adversary is still thinking"));
            }
            Action::Guess => self.guess(mode, store)?,
            Action::Type(text) => self.type_key(text, mode, previous)?,
            Action::Paste(text) => self.paste(&text, mode, store)?,
            Action::Put(symbol) => {
                self.mode = if mode == Mode::Marking { mode } else { Mode::Typing };
                self.choose(symbol, mode)?
            }
            Action::Mark(symbol) => self.choose(symbol, Mode::Marking)?,
            Action::StartMarking if mode == Mode::Marking => {}
            Action::StartMarking => self.mode = Mode::Marking,
            Action::Fill => match self.draft.latest() {
                Some(symbol) => self.choose(symbol, Mode::Filling)?,
                None if mode == Mode::Filling => {}
                None => self.mode = Mode::Filling,
            },
            Action::Erase => self.draft.erase(),
            Action::AimAt(peg) => self.draft.aim_at(peg),
            Action::Left => self.draft.aim_at(self.draft.focus().saturating_sub(1)),
            Action::Right => self.draft.aim_at(self.draft.focus() + 1),
            Action::NextSymbol => self.draft.cycle(true),
            Action::PreviousSymbol => self.draft.cycle(false),
            Action::Space if !self.draft.is_aimed && previous != PreviousAction::Held => {}
            Action::Hold | Action::Space => {
                self.previous = PreviousAction::Held;
                let above = self.saved.record.game.rows().last();
                self.draft.toggle_hold(above.map(|row| row.guess.symbols()));
            }
            Action::Hint => self.ask_for_hint(),
        }
        Ok(())
    }

    fn guess(&mut self, mode: Mode, store: &mut Store) -> Result<(), Refusal> {
        let rules = self.game().variant();
        let guess = rules.guess(&rules.with_accents(self.draft.symbols())).map_err(not_counted)?;
        rules.check_after(self.game().clues(), guess).map_err(not_counted)?;
        if mode != Mode::ConfirmingGuess {
            self.warned_guess = None;
        }
        if self.warn_once(guess, self.checks_guesses).is_some() {
            self.mode = Mode::ConfirmingGuess;
            return Ok(());
        }
        if self.is_codemaker_slow() {
            self.reply = Some(CoachQuery::new(Question::reply(&self.saved.record, guess)));
        } else {
            self.play(guess, store).map_err(not_counted)?;
        }
        self.previous = PreviousAction::Guessed;
        Ok(())
    }

    fn is_codemaker_slow(&self) -> bool {
        self.game().is_against_adversary()
            && self.game().variant().secret_count() > INSTANT_ADVERSARY
    }

    fn type_key(
        &mut self,
        key: String,
        mode: Mode,
        previous: PreviousAction,
    ) -> Result<(), Refusal> {
        let (text, mode) = match previous {
            PreviousAction::Typed { text, draft, mode }
                if format!("{text}{key}").graphemes(true).count() == 1 =>
            {
                self.draft = draft;
                (text + &key, mode)
            }
            _ => (key, mode),
        };
        self.previous =
            PreviousAction::Typed { text: text.clone(), draft: self.draft.clone(), mode };
        self.type_text(&text, mode)
    }

    fn type_text(&mut self, text: &str, mode: Mode) -> Result<(), Refusal> {
        let symbols = self.game().variant().parse_whole(text)?;
        symbols.into_iter().try_for_each(|symbol| self.choose(symbol, mode))
    }

    fn paste(&mut self, text: &str, mode: Mode, store: &mut Store) -> Result<(), Refusal> {
        let lines: Vec<&str> =
            text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
        if lines.len() < 2 {
            return self.type_text(text, mode);
        }
        if self.is_codemaker_slow() {
            return Err(not_counted(Refusal::new(
                "usage",
                "this adversary takes one guess at a time",
            )));
        }
        let read = |(line, number): (&&str, usize)| {
            let guess = self.game().variant().parse_guess(line);
            guess.map_err(|error| not_counted(Refusal::from(error).about(format!("line {number}"))))
        };
        for guess in lines.iter().zip(1..).map(read).collect::<Result<Vec<_>, _>>()? {
            self.play(guess, store).map_err(|error| not_counted(error.about("the last lines")))?;
        }
        self.previous = PreviousAction::Guessed;
        Ok(())
    }

    fn choose(&mut self, symbol: u8, mode: Mode) -> Result<(), Refusal> {
        let Some(is_ruled_out) = self.draft.ruled_out.get_mut(usize::from(symbol)) else {
            let is_word = self.game().variant().has_words();
            let reason = if is_word {
                "no word of the list has that letter"
            } else {
                "that is not a symbol of this game"
            };
            return Err(Refusal::new("unknown-symbol", reason));
        };
        let had_room = match mode {
            Mode::Marking => {
                *is_ruled_out ^= true;
                true
            }
            Mode::Filling => self.draft.fill_rest(symbol),
            _ => self.draft.put(symbol),
        };
        let full = || Refusal::new("row-full", "the row is full: play it, or erase a peg");
        had_room.then_some(()).ok_or_else(full)
    }

    fn ask_for_hint(&mut self) {
        match self.hint.as_ref().map(CoachQuery::state) {
            Some(QueryState::Ready(hint)) => match &hint.stages[self.hint_stage] {
                HintStage::Guess(suggestion) => self.draft.fill(&suggestion.guess.symbols),
                _ => self.hint_stage += 1,
            },
            Some(QueryState::Pending) => self.previous = PreviousAction::AskedTwice,
            Some(QueryState::Failed(_)) | None => {
                let question = Question::about_game(RowsTopic::Hint, &self.saved.record);
                (self.hint, self.hint_stage) = (Some(CoachQuery::new(question)), 0);
            }
        }
    }
}
