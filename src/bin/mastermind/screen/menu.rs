//! The start screen.

use crossterm::event::KeyCode;
use mastermind::Preset;
use mastermind::app::{
    Board, Calendar, CalendarView, ChosenRules, GameLine, Refusal, SecretSource, Setup,
};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::calendar::{self, CalendarPage};
use super::canvas::{Canvas, first_visible};
use super::challenge::ChallengePage;
use super::custom::CustomRules;
use super::helper::HelperPage;
use super::history::HistoryPage;
use super::input::{Input, KeyHelp, key, step};
use super::page::{Context, Navigation, Page};
use super::play::Play;
use super::record::RecordPage;
use super::riddles::Riddles;
use super::theme::Pegs;
use crate::text::statistics;

/// The history lists the others.
const LISTED_GAMES: usize = 9;
const NO_GAME: &str = "no game is waiting";

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Preset(Preset),
    Custom,
    Daily,
    Adversary,
    Helper,
    Riddles,
    Challenge,
    Continue,
    Calendar,
    History,
    Record,
}

pub struct Menu {
    items: Vec<Item>,
    selected: usize,
    /// 1 if the word game is in hard mode.
    word_mode: usize,
    offered: Vec<ChosenRules>,
    /// Indices into `offered`: the rules for new games, daily puzzles and the helper, and of the last
    /// game.
    chosen: usize,
    daily_rules: usize,
    helper_rules: usize,
    last_started: Option<usize>,
    /// The latest comes first.
    unfinished: Vec<GameLine>,
    chosen_unfinished: usize,
    calendar: Calendar,
    notice: String,
}

impl Menu {
    pub fn new(context: &mut Context) -> Self {
        let others = [
            Item::Custom,
            Item::Daily,
            Item::Adversary,
            Item::Helper,
            Item::Riddles,
            Item::Challenge,
            Item::Continue,
            Item::Calendar,
            Item::History,
            Item::Record,
        ];
        let mut menu = Self {
            items: Preset::ALL_WITH_WORDS.iter().copied().map(Item::Preset).chain(others).collect(),
            selected: 0,
            word_mode: 0,
            offered: Vec::new(),
            chosen: 0,
            daily_rules: 0,
            helper_rules: 0,
            last_started: None,
            unfinished: Vec::new(),
            chosen_unfinished: 0,
            calendar: Calendar::open(Preset::Classic.into(), &mut context.store),
            notice: String::new(),
        };
        menu.refresh(context);
        let last = context.store.helper_setup();
        let last = menu.offered.iter().position(|it| Some(&it.setup) == last.as_ref());
        menu.helper_rules = last.unwrap_or(menu.chosen);
        let daily = context.store.daily_setup();
        menu.daily_rules =
            menu.offered.iter().position(|it| it.setup == daily).unwrap_or(menu.chosen);
        menu.read_calendar(context);
        menu
    }

    fn read_calendar(&mut self, context: &mut Context) {
        self.calendar.refresh(self.rules_of(Item::Daily).setup, &mut context.store);
    }

    fn rules_of(&self, item: Item) -> ChosenRules {
        match item {
            Item::Preset(Preset::Words) if self.word_mode == 1 => Setup::hard_words().into(),
            Item::Preset(preset) => Setup::from(preset).into(),
            Item::Helper => self.offered[self.helper_rules].clone(),
            Item::Daily | Item::Calendar => self.offered[self.daily_rules].clone(),
            _ => self.offered[self.chosen].clone(),
        }
    }

    fn has_choice(&self, item: Item) -> bool {
        matches!(
            item,
            Item::Daily
                | Item::Adversary
                | Item::Helper
                | Item::Challenge
                | Item::Calendar
                | Item::Preset(Preset::Words)
        ) || (item == Item::Continue && self.unfinished.len() > 1)
    }

    /// An item's shortcut, name and detail.
    fn describe(&self, index: usize, days: Option<&CalendarView>) -> (char, &'static str, String) {
        let rules = self.rules_of(self.items[index]).setup.title().to_owned();
        match self.items[index] {
            Item::Preset(preset @ Preset::Words) => {
                let mode =
                    if self.word_mode == 1 { "hard mode" } else { "five letters, six guesses" };
                (char::from(b'1' + index as u8), preset.title(), mode.to_owned())
            }
            Item::Preset(preset) => {
                (char::from(b'1' + index as u8), preset.title(), preset.rules().to_string())
            }
            Item::Custom => {
                ('u', "Custom rules", "your own pegs, colours, words and scoring".to_owned())
            }
            Item::Daily => {
                let mark = days.map_or(' ', |days| calendar::mark(days.today.state));
                let streak = days.filter(|days| days.streak > 0);
                let streak =
                    streak.map_or(String::new(), |days| format!(", streak {}", days.streak));
                ('t', "Today's puzzle", format!("{mark} {rules}{streak}").trim_start().to_owned())
            }
            Item::Calendar => ('p', "Past puzzles", rules),
            Item::Challenge => ('f', "A code for a friend", rules),
            Item::History => ('g', "Your games", "to continue, review or discard".to_owned()),
            Item::Adversary if !self.rules_of(Item::Adversary).setup.has_adversary() => {
                ('a', "The adversary", format!("{rules}: too large"))
            }
            Item::Adversary => ('a', "The adversary", rules),
            Item::Helper => ('h', "Help with another game", rules),
            Item::Riddles => ('l', "Lock riddles", "a new one, or one that you paste".to_owned()),
            Item::Continue => {
                let game = self.unfinished.get(self.chosen_unfinished);
                let game = game.map(|game| format!("{}, {}", game.title, game.detail));
                ('c', "Continue", game.unwrap_or(NO_GAME.to_owned()))
            }
            Item::Record => {
                ('r', "Your record", "wins, streaks, and whether you improve".to_owned())
            }
        }
    }

    fn open(&mut self, index: usize, context: &mut Context) -> Result<Box<dyn Page>, Refusal> {
        self.selected = index;
        let (rules, store) = (self.rules_of(self.items[index]), &mut context.store);
        let board = match self.items[index] {
            Item::Preset(_) => rules.start(SecretSource::Random, store),
            Item::Daily => rules.start(SecretSource::Daily(None), store),
            Item::Adversary => rules.start(SecretSource::Adversary, store),
            Item::Continue => match self.unfinished.get(self.chosen_unfinished) {
                Some(game) => Board::resume(&game.id, store),
                None => Err(Refusal::new("no-saved-game", NO_GAME)),
            },
            Item::Custom => return Ok(Box::new(CustomRules::new(store.custom_rules()))),
            Item::Helper => return Ok(Box::new(HelperPage::new(&rules.setup, context))),
            Item::Riddles => return Ok(Box::new(Riddles::new(context))),
            Item::Challenge => return Ok(Box::new(ChallengePage::new(rules, context))),
            Item::Calendar => return Ok(Box::new(CalendarPage::new(rules.setup, context))),
            Item::History => return Ok(Box::new(HistoryPage::new(context))),
            Item::Record => return Ok(Box::new(RecordPage::new(context))),
        };
        Ok(Box::new(Play::new(board?)))
    }
}

impl Page for Menu {
    fn heading(&self) -> (String, String) {
        ("MASTERMIND".to_owned(), "break the code".to_owned())
    }

    fn keys(&self) -> Vec<KeyHelp> {
        let choice = self.has_choice(self.items[self.selected]).then(|| key("←→", "which game"));
        [key("↑↓", "choose")]
            .into_iter()
            .chain(choice)
            .chain([key("Enter", "open"), key("q", "quit")])
            .collect()
    }

    fn refresh(&mut self, context: &mut Context) {
        let unfinished = context.store.unfinished(LISTED_GAMES);
        if unfinished != self.unfinished {
            (self.unfinished, self.chosen_unfinished) = (unfinished, 0);
        }
        self.offered = context.store.offered_rules();
        let started = context.store.last_started_among(&self.offered);
        if self.last_started.replace(started) != Some(started) {
            self.chosen = started;
        }
        let last = self.offered.len() - 1;
        for index in [&mut self.chosen, &mut self.daily_rules, &mut self.helper_rules] {
            *index = last.min(*index);
        }
        self.read_calendar(context);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        self.notice.clear();
        let index = match input {
            Input::Key(KeyCode::Char('q')) => return Navigation::Back,
            Input::Key(KeyCode::Enter) => Some(self.selected),
            Input::Pick(index) => Some(index),
            Input::Key(KeyCode::Char(typed)) => {
                (0..self.items.len()).find(|&index| self.describe(index, None).0 == typed)
            }
            Input::Key(KeyCode::Up | KeyCode::PageUp) => {
                self.selected = step(self.selected, self.items.len(), false);
                None
            }
            Input::Key(KeyCode::Down | KeyCode::PageDown | KeyCode::Tab) => {
                self.selected = step(self.selected, self.items.len(), true);
                None
            }
            Input::Key(code @ (KeyCode::Left | KeyCode::Right))
                if self.has_choice(self.items[self.selected]) =>
            {
                let (choice, count) = match self.items[self.selected] {
                    Item::Preset(_) => (&mut self.word_mode, 2),
                    Item::Continue => (&mut self.chosen_unfinished, self.unfinished.len()),
                    Item::Daily | Item::Calendar => (&mut self.daily_rules, self.offered.len()),
                    Item::Helper => (&mut self.helper_rules, self.offered.len()),
                    _ => (&mut self.chosen, self.offered.len()),
                };
                *choice = step(*choice, count, code == KeyCode::Right);
                self.read_calendar(context);
                None
            }
            _ => None,
        };
        match index.map(|index| self.open(index, context)) {
            Some(Ok(page)) => return Navigation::Into(page),
            Some(Err(reason)) => self.notice = format!("Not opened: {reason}."),
            None => {}
        }
        Navigation::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let (is_roomy, days) = (area.height >= 24, self.calendar.view(canvas.clock).ok());
        let mut y = 0;
        if area.height >= 20 {
            let setup = self.rules_of(self.items[self.selected]).setup;
            y = usize::from(is_roomy);
            canvas.line(area, y, Pegs::new(&setup.view(), canvas.theme).palette().centered());
            y += 2;
        }
        let room = usize::from(area.height).saturating_sub(2);
        let first = first_visible(self.items.len(), room, self.selected);
        for index in (first..self.items.len()).take(room) {
            let (item, is_selected) = (self.items[index], index == self.selected);
            y += usize::from(is_roomy && matches!(item, Item::Daily | Item::Continue));
            let (shortcut, name, detail) = self.describe(index, days.as_ref());
            let name = format!(" {name:<23}");
            let mut line = Line::from(vec![
                if is_selected { " ▸ " } else { "   " }.into(),
                shortcut.to_string().bold(),
                " ".into(),
                if is_selected { name.reversed() } else { name.into() },
                " ".into(),
            ]);
            let (start, has_arrows) = (line.width() as u16, is_selected && self.has_choice(item));
            line.push_span(if has_arrows {
                format!("◂ {detail} ▸").into()
            } else {
                detail.dim()
            });
            let place = canvas.line(area, y, line);
            canvas.on_click(place, Input::Pick(index));
            if has_arrows {
                let rest =
                    Rect { x: place.x + start, width: place.width.saturating_sub(start), ..place };
                canvas.on_click(rest, Input::Key(KeyCode::Right));
                canvas.on_click(Rect { width: 2, ..rest }, Input::Key(KeyCode::Left));
            }
            y += 1;
        }
        let about = match self.items[self.selected] {
            _ if !self.notice.is_empty() => &self.notice,
            Item::Daily | Item::Calendar => &format!(
                "One secret a day, the same for everyone who plays by these rules. {}",
                days.as_ref().map(statistics::daily_summary).unwrap_or_default()
            ),
            Item::Continue if let Some(game) = self.unfinished.get(self.chosen_unfinished) => {
                &format!("{}, {}; last played {}.", game.title, game.detail, game.when)
            }
            Item::Challenge => {
                "Set a code and get a token to send, or play one that a friend has set."
            }
            Item::Adversary => {
                "It has no fixed secret: every reply is true, and helps you as little as it can."
            }
            Item::Helper => {
                "Playing on a table or in another app? Type in the feedback and get the best guess."
            }
            _ => "",
        };
        canvas.paragraph(area, y + usize::from(area.height >= 20), about, Style::new());
    }
}
