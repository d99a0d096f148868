//! A few games of random guesses. They show how a program words its replies, how many guesses it
//! allows, and whether its secret stays the same.

use std::cmp::Reverse;
use std::collections::HashSet;

use mastermind::Code;

use super::AnyTester;
use super::counts::{CountOrder, SIGNS, last_run};
use super::play::halt_fault;
use super::replies::{Ending, Response, Score};
use crate::referee::maker::run_log::RunLog;
use crate::referee::maker::scoring_bugs::{ScoredGuess, ScoringBug};
use crate::referee::maker::tester::Aborted;
use crate::referee::maker::verdicts::Check;

const RUNS: usize = 3;
/// More runs are made where they are won by chance, or leave the meaning of the counts open.
const MAX_RUNS: usize = 12;
/// Which guess each of the first turns plays. Every later turn plays a new one.
const ORDER: [usize; 10] = [0, 1, 2, 0, 1, 2, 3, 4, 0, 5];
/// A secret that is drawn from the clock on every turn changes only with the second.
const PAUSE_BEFORE_TURN: usize = 3;
/// A program that allows this many guesses is taken to have no limit.
const LONGEST_RUN: usize = 30;
/// Fewer equal replies than this may be chance.
const CONVINCING_REPEATS: usize = 6;
const USUAL_LIMIT: usize = 10;

struct SurveyRun {
    log: RunLog,
    responses: Vec<Response>,
    /// That of the last response.
    ending: Option<Ending>,
}

impl SurveyRun {
    /// The responses after which the game went on.
    fn ordinary(&self) -> &[Response] {
        &self.responses[..self.responses.len() - usize::from(self.ending.is_some())]
    }

    /// Without those to a guess that was played before, which a program may refuse.
    fn first_responses(&self) -> impl Iterator<Item = &Response> {
        let mut played = HashSet::new();
        self.responses.iter().filter(move |it| played.insert(it.guess))
    }

    fn has_timed_out(&self) -> bool {
        self.responses.iter().filter_map(|it| it.halt.as_ref()).any(|halt| halt.is_timeout())
    }
}

impl AnyTester<'_> {
    pub(super) fn survey(&mut self) -> Result<(), Aborted> {
        let mut runs = self.play_at_random()?;
        self.learn_wording(&runs);
        while self.choose_count_order(&runs) > 1
            && runs.len() < MAX_RUNS
            && !runs.iter().any(SurveyRun::has_timed_out)
        {
            let guesses = self.random_guesses();
            runs.push(self.play_run(&guesses, ORDER.len(), false)?);
        }
        self.check_readable(&runs)?;
        runs.iter().try_for_each(|run| self.check_unbroken(run))?;
        let mut repeats = 0;
        for run in &runs {
            repeats += self.compare_repeats(run)?;
        }
        if repeats >= CONVINCING_REPEATS {
            self.verdicts.pass(Check::FixedSecret);
        }
        self.findings.last_turn = self.last_turn(&runs);
        let rows = Vec::from_iter(runs.iter().flat_map(|run| self.first_rows(run)));
        let differs =
            |a: &ScoredGuess, b: &ScoredGuess| a.guess == b.guess && a.numbers != b.numbers;
        self.findings.do_runs_differ = rows.iter().any(|a| rows.iter().any(|b| differs(a, b)));
        Ok(())
    }

    fn play_at_random(&mut self) -> Result<Vec<SurveyRun>, Aborted> {
        let (mut runs, mut guesses) = (Vec::<SurveyRun>::new(), self.random_guesses());
        let mut unwon = 0;
        while unwon < RUNS && runs.len() < MAX_RUNS {
            let length = if unwon == 0 { LONGEST_RUN } else { ORDER.len() };
            let run = self.play_run(&guesses, length, unwon + 1 < RUNS)?;
            match run.ending {
                Some(Ending::Won) => guesses = self.random_guesses(),
                // Another run would cost another timeout.
                _ if run.has_timed_out() => unwon = RUNS,
                _ => unwon += 1,
            }
            runs.push(run);
        }
        Ok(runs)
    }

    fn play_run(
        &mut self,
        guesses: &[Code],
        length: usize,
        has_pause: bool,
    ) -> Result<SurveyRun, Aborted> {
        self.start()?;
        let (mut responses, mut ending) = (Vec::new(), None);
        for (turn, &guess) in guesses.iter().enumerate().take(length) {
            if has_pause && turn == PAUSE_BEFORE_TURN {
                self.wait_for_next_second()?;
            }
            let response = self.conversation.ask(guess);
            ending = self.conversation.reader.ending(&response);
            responses.push(response);
            if ending.is_some() {
                break;
            }
        }
        Ok(SurveyRun { log: std::mem::take(&mut self.conversation.log), responses, ending })
    }

    fn random_guesses(&mut self) -> Vec<Code> {
        let drawn = Vec::from_iter((0..LONGEST_RUN).map(|_| self.random_codes.draw()));
        if self.settings.rules.is_hard() {
            // Whatever its marks, a guess may be played again.
            return vec![drawn[0]; PAUSE_BEFORE_TURN + 2];
        }
        ORDER.into_iter().chain(ORDER.len()..LONGEST_RUN).map(|index| drawn[index]).collect()
    }

    fn learn_wording(&mut self, runs: &[SurveyRun]) {
        let responses = || runs.iter().flat_map(SurveyRun::ordinary);
        let reader = &mut self.conversation.reader;
        responses().for_each(|response| reader.learn_usual(response));
        let lines = Vec::from_iter(responses().map(|response| reader.reply_lines(response)));
        let uses = |&signs: &[char; 2]| {
            let runs = |lines| last_run(signs, lines);
            lines.iter().all(|it| runs(it).is_some() || !it.iter().any(|line| has_marks(line)))
                && lines.iter().any(|it| runs(it).is_some_and(|run| run.contains(signs[0])))
        };
        let has_counts = !self.settings.format.scoring.marks_each_peg();
        reader.counts.signs = SIGNS.into_iter().find(uses).filter(|_| has_counts);
    }

    /// Chooses what the two counts mean, and returns how many different readings fit the runs.
    /// A known slip still shows that a reading is right. Among equals the words are believed.
    fn choose_count_order(&mut self, runs: &[SurveyRun]) -> usize {
        let (mut seen, mut fitting) = (Vec::new(), Vec::new());
        for order in [None].into_iter().chain(CountOrder::ALL.map(Some)) {
            self.conversation.reader.counts.order = order;
            let games = Vec::from_iter(runs.iter().map(|run| self.first_rows(run)));
            let reading = Vec::from_iter(games.iter().flatten().map(|row| row.numbers));
            if seen.contains(&reading) || 2 * reading.len() < self.scorable(runs) {
                continue;
            }
            let bug_rank = ScoringBug::all(self.settings.format)
                .filter(|it| matches!(it, ScoringBug::None | ScoringBug::Repeats { .. }))
                .position(|bug| games.iter().all(|rows| self.settings.has_fitting_code(bug, rows)));
            fitting.extend(bug_rank.map(|rank| (order, (rank, Reverse(reading.len())))));
            seen.push(reading);
        }
        let best = fitting.iter().min_by_key(|(_, rank)| rank);
        self.conversation.reader.counts.order = best.and_then(|&(order, _)| order);
        fitting.len()
    }

    /// How many of the early responses have something to be read.
    fn scorable(&self, runs: &[SurveyRun]) -> usize {
        let early = runs.iter().flat_map(|run| run.ordinary().iter().take(ORDER.len()));
        early.filter(|it| self.conversation.reader.score(it) != Score::Blank).count()
    }

    /// The rows that were read before anything could have begun another game.
    fn first_rows(&self, run: &SurveyRun) -> Vec<ScoredGuess> {
        let mut rows = self.rows(run);
        rows.retain(|row| row.exchange <= ORDER.len());
        rows
    }

    fn rows(&self, run: &SurveyRun) -> Vec<ScoredGuess> {
        let row = |response: &Response| {
            let numbers = self.conversation.reader.score(response).numbers()?;
            Some(ScoredGuess { guess: response.guess, numbers, exchange: response.exchange })
        };
        let is_miss = |row: &ScoredGuess| !self.settings.format.is_win(row.guess, row.numbers);
        run.ordinary().iter().filter_map(row).take_while(is_miss).collect()
    }

    /// The same counts for every guess are no replies, but words that happen to hold numbers.
    fn check_readable(&mut self, runs: &[SurveyRun]) -> Result<(), Aborted> {
        let rows = Vec::from_iter(runs.iter().flat_map(|run| self.rows(run)));
        let reader = &self.conversation.reader;
        let responses =
            || runs.iter().flat_map(|run| run.first_responses().map(move |it| (run, it)));
        let do_vary = rows.iter().any(|row| row.numbers != rows[0].numbers)
            || responses().any(|(_, it)| reader.score(it) == Score::Blank) && !rows.is_empty();
        let is_small = runs.iter().filter(|run| run.ending == Some(Ending::Won)).count() > RUNS;
        let is_unread = |(_, it): &(_, &Response)| reader.score(it) == Score::Unread;
        let is_mostly_read = rows.len() > responses().filter(is_unread).count();
        if is_small || is_mostly_read && (do_vary || self.settings.rules.is_hard()) {
            return Ok(());
        }
        let (run, response) = responses().find(is_unread).or(responses().next()).ok_or(Aborted)?;
        // A crash may come of input that the program does not expect, unless it has first replied.
        // A hang is always its own fault.
        if run.has_timed_out() || reader.has_reply_before_trace(response) {
            self.check_unbroken(run)?;
        }
        self.verdicts.leave_unmade(Check::Feedback, self.unread(&run.log, response, true));
        Err(Aborted)
    }

    fn check_unbroken(&mut self, run: &SurveyRun) -> Result<(), Aborted> {
        let last = run.responses.last().filter(|_| run.ending == Some(Ending::Broken));
        last.map_or(Ok(()), |response| self.record_halt(halt_fault(&run.log, response), response))
    }

    /// Returns how many guesses got the same reply as before. Another reply fails `FixedSecret`.
    fn compare_repeats(&mut self, run: &SurveyRun) -> Result<usize, Aborted> {
        let (rows, mut repeats) = (self.first_rows(run), 0);
        for (index, again) in rows.iter().enumerate() {
            let Some(first) = rows[..index].iter().find(|it| it.guess == again.guess) else {
                continue;
            };
            if first.numbers == again.numbers {
                repeats += 1;
                continue;
            }
            let detail = format!(
                "It gives {} two different replies in one game, so the secret changes between guesses.",
                self.typed(again.guess)
            );
            let shown = [first.exchange, again.exchange];
            let fault = run.log.fault(&shown, again.exchange, &detail, "the same reply again");
            self.verdicts.fail(Check::FixedSecret, fault);
            return Err(Aborted);
        }
        Ok(repeats)
    }

    fn last_turn(&self, runs: &[SurveyRun]) -> usize {
        let last_turn = |run: &SurveyRun| {
            let rows = self.rows(run);
            let scored = rows.last().map_or(0, |row| row.exchange);
            match run.ending {
                Some(Ending::Lost | Ending::Unclear) => run.responses.len().min(scored + 1),
                // It may have begun another game without a known word.
                None if !self.settings.is_explained(&rows) => scored.min(USUAL_LIMIT),
                _ => scored,
            }
        };
        runs.iter().map(last_turn).max().unwrap_or(USUAL_LIMIT)
    }
}

/// Whether the line ends in something that may be another way to write a reply.
fn has_marks(line: &str) -> bool {
    let tail = line.rsplit(':').next().unwrap_or(line);
    tail.contains(|it: char| it.is_ascii_digit()) || !tail.contains(char::is_lowercase)
}
