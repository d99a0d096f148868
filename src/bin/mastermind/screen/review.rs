//! A finished game with a verdict on each row, from which any turn can be tried again.

use crossterm::event::KeyCode;
use mastermind::Clue;
use mastermind::app::{
    CoachClient, CoachQuery, QueryState, ReviewView, Setup, SetupView, TurnView,
};
use mastermind::game::Record;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, first_visible};
use super::input::{Input, KeyHelp, key};
use super::page::{Context, Navigation, Page, THINKING};
use super::theme::{Pegs, Theme};

/// Columns for the figures around the bars.
const FIGURES: usize = 27;
/// The chart keeps room for its heading and so many turns.
const FEWEST_TURNS: usize = 3;

pub struct ReviewPage {
    setup: SetupView,
    review: CoachQuery<ReviewView>,
    /// A game played elsewhere cannot be retried.
    can_retry: bool,
    /// The selected turn. Until the player selects one, the turn that mattered most is selected.
    chosen: Option<usize>,
    shows_figures: bool,
    /// How far the solution of a lost game is scrolled, while it is shown.
    solution_scroll: Option<usize>,
}

impl ReviewPage {
    /// For a game played elsewhere.
    pub fn of_rows(setup: &Setup, rows: &[Clue]) -> Self {
        Self::new(setup, CoachQuery::review(setup, rows), false)
    }

    pub fn of_game(record: &Record) -> Self {
        Self::new(&record.into(), CoachQuery::review_of_game(record), true)
    }

    fn new(setup: &Setup, review: CoachQuery<ReviewView>, can_retry: bool) -> Self {
        Self {
            setup: setup.view(),
            review,
            can_retry,
            chosen: None,
            shows_figures: false,
            solution_scroll: None,
        }
    }

    fn has_solution(&self) -> bool {
        self.review.state().ready().is_some_and(|review| !review.solution.is_empty())
    }

    fn turns(&self) -> &[TurnView] {
        self.review.state().ready().map_or(&[], |review| &review.turns)
    }

    fn selected(&self) -> usize {
        self.chosen.or_else(|| self.review.state().ready()?.key_turn).unwrap_or(0)
    }

    fn choose(&mut self, input: Input) -> Navigation {
        let (last, selected) = (self.turns().len().saturating_sub(1), self.selected());
        self.chosen = match input {
            Input::Key(KeyCode::Esc | KeyCode::Char('q')) => return Navigation::Back,
            Input::Key(KeyCode::Enter) if self.can_retry => {
                return Navigation::BackWith(Input::Retry(selected));
            }
            Input::Key(KeyCode::Up | KeyCode::PageUp) => Some(selected.saturating_sub(1)),
            Input::Key(KeyCode::Down | KeyCode::PageDown) => Some(last.min(selected + 1)),
            Input::Pick(index) => Some(index),
            _ => self.chosen,
        };
        Navigation::Stay
    }

    fn draw_chart(&self, review: &ReviewView, canvas: &mut Canvas, area: Rect) {
        let (turns, length) = (&review.turns, self.setup.pegs);
        let pegs = Pegs::new(&self.setup, canvas.theme);
        let code_width = length * usize::from(pegs.width + 2);
        let width = (usize::from(area.width).saturating_sub(FIGURES + code_width) / 3).min(12);
        let bar = |share: f64| "■".repeat((share * width as f64).round().max(0.0) as usize);
        let luck = if review.has_luck { "luck" } else { "" };
        let heading = match self.shows_figures {
            true => format!("{:7}{:code_width$}   cost {:width$}    {luck}", "", "", ""),
            false => format!("{:7}{:code_width$}  verdict  left", "", ""),
        };
        canvas.line(area, 0, heading.dim());

        let room = usize::from(area.height).saturating_sub(2);
        let first = first_visible(turns.len(), room, self.selected());
        for (index, turn) in turns.iter().enumerate().skip(first).take(room) {
            let number = format!("{:>3} ", index + 1);
            let mut line = Line::from(match index == self.selected() {
                true => vec![" ▸".into(), number.reversed(), " ".into()],
                false => vec!["  ".into(), number.dim(), " ".into()],
            });
            line.extend(pegs.played(&turn.row));
            line.push_span(turn.row.key_pegs.clone().bold());
            let TurnView { verdict, left, cost, luck, .. } = turn;
            if self.shows_figures {
                let bar = format!("{:width$}", bar(turn.cost_bar));
                line.extend([
                    format!("  {cost:>5} ").into(),
                    Span::styled(bar, canvas.theme.bar(false)),
                ]);
            } else {
                line.push_span(format!("  {verdict:7}  {}", if turn.won { "won" } else { left }));
            }
            if self.shows_figures && review.has_luck {
                line.extend([
                    format!("  {luck:>6} ").into(),
                    Span::styled(
                        format!("{:>width$}", bar(-turn.luck_bar)),
                        canvas.theme.bar(false),
                    ),
                    "│".dim(),
                    Span::styled(bar(turn.luck_bar), canvas.theme.bar(true)),
                ]);
            }
            let place = canvas.line(area, 1 + index - first, line);
            canvas.on_click(place, Input::Pick(index));
        }
    }

    /// The lesson of the turn that mattered most, or the comment on any other.
    fn remark(&self, review: &ReviewView) -> String {
        let Some(turn) = review.turns.get(self.selected()) else { return String::new() };
        if let Some(lesson) =
            review.lesson.clone().filter(|_| review.key_turn == Some(self.selected()))
        {
            return lesson;
        }
        format!("Row {}: {}", self.selected() + 1, turn.comment)
    }
}

impl Page for ReviewPage {
    fn heading(&self) -> (String, String) {
        let is_estimated = self.review.state().ready().is_some_and(|review| !review.proven);
        let unit = match (self.shows_figures, is_estimated) {
            (false, _) => "",
            (true, false) => "in guesses",
            (true, true) => "in guesses; ~ marks an estimate",
        };
        (format!("Review: {}", self.setup.title), unit.to_owned())
    }

    fn keys(&self) -> Vec<KeyHelp> {
        if self.solution_scroll.is_some() {
            return vec![key("↑↓", "scroll"), key("Esc", "back")];
        }
        let solution = self.has_solution().then(|| key("h", "how to find it"));
        let figures = key("d", if self.shows_figures { "verdicts" } else { "details" });
        let choice = (!self.turns().is_empty()).then(|| key("↑↓", "choose a row"));
        let retry = self.can_retry.then(|| key("Enter", "retry from it"));
        choice
            .into_iter()
            .chain(retry)
            .chain(solution)
            .chain([figures, key("Esc", "back")])
            .collect()
    }

    fn min_width(&self) -> u16 {
        let peg = Pegs::new(&self.setup, Theme::NoColor).width + 2;
        FIGURES as u16 + self.setup.pegs as u16 * peg + 1
    }

    fn coach_client(&mut self) -> Option<&mut dyn CoachClient> {
        Some(&mut self.review)
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Navigation {
        match (&input, self.solution_scroll) {
            (Input::Key(KeyCode::Up | KeyCode::PageUp), Some(line)) => {
                self.solution_scroll = Some(line.saturating_sub(2))
            }
            (Input::Key(KeyCode::Down | KeyCode::PageDown), Some(line)) => {
                self.solution_scroll = Some(line + 2)
            }
            (_, Some(_)) => self.solution_scroll = None,
            (Input::Key(KeyCode::Char('h')), None) => {
                self.solution_scroll = self.has_solution().then_some(0)
            }
            (Input::Key(KeyCode::Char('d')), None) => self.shows_figures ^= true,
            (_, None) => return self.choose(input),
        }
        Navigation::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let QueryState::Ready(review) = self.review.state() else {
            let text = match self.review.state() {
                QueryState::Failed(error) => format!("No review: {error}."),
                _ => THINKING.to_owned(),
            };
            canvas.paragraph(area, 1, &text, Style::new());
            return;
        };
        if let Some(scroll) = &mut self.solution_scroll {
            return canvas.scrolled(area, &review.solution.join("\n\n"), scroll);
        }
        let (lead, legend) = match self.shows_figures {
            true => (&review.details, &review.key[..]),
            false => (&review.summary, ""),
        };
        let height = |text: &str| textwrap::wrap(text, usize::from(area.width.max(1))).len();
        // The lesson is the longest remark. Reserving its height keeps the chart from moving.
        let remark_lines = review.lesson.as_deref().map_or(0, height).max(3);
        let fixed = height(lead) + remark_lines + 2;
        let spare = usize::from(area.height).saturating_sub(fixed);
        let key_lines = Some(height(legend)).filter(|it| spare >= it + FEWEST_TURNS + 2);
        let chart_lines =
            (review.turns.len() + 2).min(spare - key_lines.unwrap_or(0)).max(FEWEST_TURNS);
        let lengths = [height(lead) + 1, remark_lines + 1, chart_lines];
        let [a, b, c] = lengths.map(|lines| Constraint::Length(lines as u16));
        let [summary, remark, chart, key] =
            area.layout(&Layout::vertical([a, b, c, Constraint::Fill(1)]));
        canvas.paragraph(summary, 0, lead, Style::new());
        canvas.paragraph(remark, 0, &self.remark(review), Style::new().bold());
        self.draw_chart(review, canvas, chart);
        canvas.paragraph(key, 0, legend, Style::new().dim());
    }
}
