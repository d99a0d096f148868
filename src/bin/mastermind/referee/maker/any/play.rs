//! Games that are played to win, with the checks that each reply and each ending allows.

use std::time::Instant;

use mastermind::Code;

use super::AnyTester;
use super::replies::{Ending, Response, Score};
use crate::referee::halt::Halt;
use crate::referee::maker::run_log::RunLog;
use crate::referee::maker::scoring_bugs::{ScoredGuess, ScoringBug};
use crate::referee::maker::secret_search::{PlayStyle, SecretSearch};
use crate::referee::maker::tester::{Aborted, GameOutcome};
use crate::referee::maker::verdicts::{Check, MakerFault};

/// A game is left after this many guesses. By then its replies contradict each other.
const MAX_TURNS: usize = 60;
/// With fewer rows before it, a reply of all exact is as likely to be a swap of the counts.
const MIN_ROWS: usize = 2;
/// How many runs are tried to find one secret.
const ATTEMPTS: usize = 4;
/// How often the next game waits for the clock, if the last two had the same secret.
const MAX_WAITS: usize = 4;

/// What is known of the game in progress.
struct Game<'a> {
    search: SecretSearch<'a>,
    /// The first response that was taken to mean that nothing is right, in case it did not.
    assumed: Option<MakerFault>,
}

impl<'a> AnyTester<'a> {
    pub(super) fn start(&mut self) -> Result<(), Aborted> {
        match self.conversation.start() {
            Ok(()) => return Ok(()),
            Err(halt @ (Halt::NotStarted(_) | Halt::NotExecutable(_))) => {
                return Err(self.leave_all_unmade(format!("It {halt}.")));
            }
            Err(halt) if halt.is_clean_exit() => {
                let obstacle = self.fault("It ended before it took a guess.", "a wait for a guess");
                self.verdicts.leave_unmade(Check::Feedback, obstacle);
            }
            Err(halt) => {
                let detail = format!("It {halt} before it took a guess.");
                self.fail(Check::Feedback, &detail, "a wait for a guess");
            }
        }
        Err(Aborted)
    }

    pub(super) fn play_games(&mut self) -> Result<(), Aborted> {
        let (mut played, mut waits, start) = (0, 0, Instant::now());
        while self.has_games_left(played, start) {
            if matches!(self.first_secrets[..], [.., a, b] if a == b) && waits < MAX_WAITS {
                self.wait_for_next_second()?;
                waits += 1;
            }
            let secret = self.play(PlayStyle::Within(self.findings.last_turn))?;
            self.first_secrets.extend(secret);
            played += 1;
        }
        Ok(())
    }

    pub(super) fn find_first_secret(&mut self, style: PlayStyle) -> Result<(), Aborted> {
        for _ in 0..ATTEMPTS {
            if let Some(secret) = self.play(style)? {
                self.first_secrets.push(secret);
                return Ok(());
            }
        }
        Err(Aborted)
    }

    fn play(&mut self, style: PlayStyle) -> GameOutcome {
        self.start()?;
        let search = SecretSearch::new(self.settings, style, Vec::new());
        let mut game = Game { search, assumed: None };
        for _ in 0..MAX_TURNS {
            let Some(guess) = game.search.next(&mut self.random_codes) else { break };
            let response = self.conversation.ask(guess);
            let reader = &self.conversation.reader;
            let (score, ending) = (reader.score(&response), reader.ending(&response));
            if ending == Some(Ending::Broken) {
                return self
                    .record_halt(halt_fault(self.log(), &response), &response)
                    .map(|()| None);
            }
            if ending == Some(Ending::Won) || self.acts_won(&game, &response, score, ending) {
                return Ok(self.check_won_game(game, guess));
            }
            if self.is_secret(&game, guess, score) {
                self.note_missing_win(&response, score, ending);
                self.check_lost_game(game.search.rows, None);
                return Ok(Some(guess));
            }
            let exchange = response.exchange;
            let is_late = exchange > self.findings.last_turn;
            match score {
                // The words of a lost game may hold other numbers.
                _ if ending.is_some() && exchange >= self.findings.last_turn => break,
                Score::Read(numbers) => {
                    game.search.add_row(ScoredGuess { guess, numbers, exchange })
                }
                Score::Blank if ending.is_none() && !is_late => {
                    game.assumed.get_or_insert_with(|| self.unread(self.log(), &response, false));
                    game.search.add_row(ScoredGuess { guess, numbers: [0, 0], exchange });
                }
                _ if is_late || ending == Some(Ending::Lost) => break,
                _ => {
                    self.verdicts
                        .leave_unmade(Check::Feedback, self.unread(self.log(), &response, false));
                    return Ok(None);
                }
            }
            if ending.is_some() {
                break;
            }
        }
        self.check_lost_game(game.search.rows, game.assumed);
        Ok(None)
    }

    /// After a crash, other games may still show more. A hang would only cost more time.
    pub(super) fn record_halt(
        &mut self,
        fault: MakerFault,
        response: &Response,
    ) -> Result<(), Aborted> {
        self.verdicts.fail(Check::Feedback, fault);
        if matches!(response.halt, Some(Halt::Exit(_))) { Ok(()) } else { Err(Aborted) }
    }

    /// Whether the program shows a win by what it does, in words that are not known.
    fn acts_won(
        &self,
        game: &Game,
        response: &Response,
        score: Score,
        ending: Option<Ending>,
    ) -> bool {
        let is_all_exact =
            score.numbers().is_some_and(|it| self.settings.format.is_win(response.guess, it));
        let acts_won = match ending {
            Some(Ending::Unclear) if is_all_exact => true,
            Some(Ending::Unclear) => {
                score.numbers().is_none() && response.exchange < self.findings.last_turn
            }
            None => {
                is_all_exact
                    && game.search.rows.len() >= MIN_ROWS
                    && self.conversation.reader.is_unusual(response)
            }
            Some(_) => false,
        };
        acts_won
            && self.settings.dialogue.win.is_none()
            && self.settings.is_explained_by(response.guess, &game.search.rows)
    }

    /// Whether the program's own replies say that this guess is right.
    fn is_secret(&self, game: &Game, guess: Code, score: Score) -> bool {
        let rows = &game.search.rows;
        ScoringBug::None.explains(self.settings.format, guess, rows)
            && match score {
                Score::Read(numbers) => {
                    self.settings.format.is_win(guess, numbers) && rows.len() >= MIN_ROWS
                }
                _ => self.settings.fitting_codes(ScoringBug::None, rows).nth(1).is_none(),
            }
    }

    fn check_won_game(&mut self, game: Game, secret: Code) -> Option<Code> {
        match game.assumed.filter(|_| !self.settings.is_explained_by(secret, &game.search.rows)) {
            Some(obstacle) => self.verdicts.leave_unmade(Check::Feedback, obstacle),
            None => {
                self.verdicts.pass(Check::Win);
                self.check_replies(secret, game.search.rows);
            }
        }
        Some(secret)
    }

    fn note_missing_win(&mut self, response: &Response, score: Score, ending: Option<Ending>) {
        let name = self.typed(response.guess);
        let shown = format!("Its replies show that the secret is {name}");
        let has_other_words = self.conversation.reader.is_unusual(response);
        let detail = match ending {
            Some(Ending::Lost) => format!("{shown}, but that guess loses the game."),
            _ if self.settings.dialogue.win.is_some() && (ending.is_some() || has_other_words) => {
                let detail = format!("{shown}, but --win finds nothing in its answer to that.");
                let obstacle = self.fault(&detail, "a win");
                self.findings.unclear_win.get_or_insert(obstacle);
                return;
            }
            None if score.numbers().is_some() || !has_other_words => {
                format!("{shown}, but that guess does not win.")
            }
            _ => {
                let detail =
                    format!("{shown}. If its answer to that is a win, give the words with --win.");
                let obstacle = self.fault(&detail, "a win");
                self.findings.unclear_win.get_or_insert(obstacle);
                return;
            }
        };
        let fault = self.fault(&detail, "a win");
        self.findings.missed_win.get_or_insert(fault);
    }

    /// Shows a response that cannot be read, and names the options that may help.
    pub(super) fn unread(&self, log: &RunLog, response: &Response, is_first: bool) -> MakerFault {
        let (scoring, dialogue) = (self.settings.format.scoring, &self.settings.dialogue);
        let example = match scoring {
            _ if scoring.has_two_counts() => {
                r"(?<exact>\d) black, (?<misplaced>\d) white".to_owned()
            }
            _ if scoring.marks_each_peg() => r"Marks: (?<marks>.*)".to_owned(),
            _ => format!(r"(?<{}>\d) right", scoring.name()),
        };
        let mut detail = match dialogue.reply {
            Some(_) => "The pattern of --reply finds no reply in its answer.".to_owned(),
            None => format!(
                "Its answer cannot be read. If it is a reply, add a pattern for it, such as --reply '{example}'."
            ),
        };
        detail += match is_first {
            true => {
                " If it wants a name or a choice first, add --before LINE. If it wants spaces in a guess, add --separator ' '."
            }
            false => {
                " If it is a win, add --win. If it is a refusal, check the rules that you gave."
            }
        };
        let mut shown = vec![0, response.exchange];
        shown.retain(|&it| is_first || it > 0);
        log.fault(&shown, response.exchange, &detail, "a reply")
    }
}

pub(super) fn halt_fault(log: &RunLog, response: &Response) -> MakerFault {
    let halt = response.halt.as_ref().unwrap_or(&Halt::Cancelled);
    log.fault_since(response.exchange, &format!("On a legal guess it {halt}."), "a reply")
}
