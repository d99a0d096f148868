//! The form for a player's own rules.

use std::path::PathBuf;

use crossterm::event::KeyCode;
use mastermind::app::{Limit, ListRole, NamedWordList, RulesChoice, SecretSource};
use mastermind::notation::counted;
use mastermind::{Preset, Scoring, WordList};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::canvas::{Canvas, first_visible};
use super::input::{Input, KeyHelp, key, step};
use super::page::{Context, Navigation, Page};
use super::play::Play;
use super::theme::Pegs;
use crate::system::files;

const RESTRICTIONS: [&str; 3] = ["allowed", "not allowed", "in guesses only"];
const OFFERED: &str =
    "The menu offers these rules for the puzzle, the adversary and the helper too.";
const LONGEST_TEXT: usize = 2000;
/// Lines kept below the fields, for the pegs and the rules in words.
const SUMMARY_LINES: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Pegs,
    Colors,
    Symbols,
    Repeats,
    Limit,
    Box,
    Scoring,
    LeadingZero,
    Blanks,
    Hard,
    List(ListRole),
}

const FIELDS: [Field; 12] = [
    Field::Pegs,
    Field::Colors,
    Field::Symbols,
    Field::Repeats,
    Field::Limit,
    Field::Box,
    Field::Scoring,
    Field::LeadingZero,
    Field::Blanks,
    Field::List(ListRole::Secrets),
    Field::List(ListRole::Guesses),
    Field::Hard,
];

pub struct CustomRules {
    choice: RulesChoice,
    focus: usize,
    /// The text of the field in focus, if it has any. A list's file is read when its field is left.
    text: tui_input::Input,
    /// The index of the box colour that Space would toggle.
    box_color: usize,
    /// Why the file in the field could not be read.
    fault: Option<String>,
}

impl CustomRules {
    pub fn new(last: Option<RulesChoice>) -> Self {
        let mut choice = last.unwrap_or_else(|| RulesChoice::custom(&Preset::Classic.variant()));
        if choice.limit == Limit::Usual {
            choice.limit = Limit::None;
        }
        Self { choice, focus: 0, text: Default::default(), box_color: 0, fault: None }
    }

    /// The value of a numeric field, and its lowest and highest value.
    fn number(&self, field: Field) -> Option<[usize; 3]> {
        let choice = &self.choice;
        let restriction =
            |is_on: bool| usize::from(is_on) + usize::from(is_on && choice.free_guesses);
        Some(match field {
            Field::Pegs => [choice.pegs, 1, 16],
            Field::Colors => [choice.colors, 2, 26],
            Field::Repeats => [restriction(choice.distinct), 0, 2],
            Field::LeadingZero => [restriction(choice.no_leading_zero), 0, 2],
            Field::Limit => {
                [if let Limit::Guesses(most) = choice.limit { most as usize } else { 0 }, 0, 99]
            }
            Field::Box => [self.box_color, 0, choice.view().box_colors.len() - 1],
            Field::Scoring => {
                let index = Scoring::ALL.iter().position(|&it| it == choice.scoring);
                [index.unwrap_or(0), 0, Scoring::ALL.len() - 1]
            }
            Field::Blanks => [choice.blanks.into(), 0, 1],
            Field::Hard => [choice.hard.into(), 0, 1],
            Field::Symbols | Field::List(_) => return None,
        })
    }

    fn set_number(&mut self, field: Field, value: usize) {
        let choice = &mut self.choice;
        match field {
            Field::Pegs => choice.pegs = value,
            Field::Colors => choice.colors = value,
            Field::Repeats => choice.distinct = value > 0,
            Field::LeadingZero => choice.no_leading_zero = value > 0,
            Field::Limit => choice.limit = (value > 0).then_some(value as u32).into(),
            Field::Box => self.box_color = value,
            Field::Scoring => choice.scoring = Scoring::ALL[value],
            Field::Blanks => choice.blanks = value > 0,
            Field::Hard => choice.hard = value > 0,
            Field::Symbols | Field::List(_) => {}
        }
        if matches!(field, Field::Repeats | Field::LeadingZero) && value > 0 {
            choice.free_guesses = value == 2;
        }
    }

    fn edit(&mut self, input: &Input) {
        let field = FIELDS[self.focus];
        let Some([value, lowest, highest]) = self.number(field) else {
            input.edit(&mut self.text, LONGEST_TEXT);
            if field == Field::Symbols {
                self.choice.symbols = self.text.value().to_owned();
            }
            return;
        };
        let takes_digits = matches!(field, Field::Pegs | Field::Colors | Field::Limit);
        let value = match *input {
            Input::Key(code @ (KeyCode::Left | KeyCode::Right)) => {
                let is_up = code == KeyCode::Right;
                lowest + step(value.saturating_sub(lowest), highest - lowest + 1, is_up)
            }
            Input::Key(KeyCode::Char(' ')) if field == Field::Box => return self.toggle(value),
            Input::Key(KeyCode::Backspace) => value / 10,
            Input::Key(KeyCode::Char(typed @ '0'..='9')) if takes_digits => {
                let digit = usize::from(typed as u8 - b'0');
                if value * 10 + digit <= highest { value * 10 + digit } else { digit }
            }
            _ => value,
        };
        self.set_number(field, value);
    }

    fn toggle(&mut self, box_color: usize) {
        self.box_color = box_color;
        self.choice.symbols = self.choice.view().box_colors.swap_remove(box_color).symbols;
    }

    /// Moves the focus, unless the present field names a file that cannot be read. Returns whether
    /// it moved.
    fn move_to(&mut self, focus: usize) -> bool {
        if let Field::List(role) = FIELDS[self.focus]
            && self.text.value() != self.describe(Field::List(role)).1
        {
            match read_list(self.text.value().trim()) {
                Ok(list) => {
                    self.choice = self.choice.clone().with_list(role, list);
                    self.choice.own_words = self.choice.lists.secrets.is_some();
                }
                Err(fault) => {
                    self.fault = Some(fault);
                    return false;
                }
            }
        }
        (self.focus, self.text) = (focus, self.describe(FIELDS[focus]).1.into());
        true
    }

    fn describe(&self, field: Field) -> (&'static str, String) {
        let (choice, number) = (&self.choice, self.number(field).map_or(0, |[value, ..]| value));
        let list = |role| choice.lists.get(role).map_or(String::new(), |list| list.name.clone());
        match field {
            Field::Pegs => ("Pegs", number.to_string()),
            Field::Colors if choice.lists.secrets.is_some() => {
                ("Colours", "set by the words".into())
            }
            Field::Colors if choice.symbols.is_empty() => ("Colours", number.to_string()),
            Field::Colors => ("Colours", "set by the symbols".to_owned()),
            Field::Symbols => ("Own symbols", choice.symbols.clone()),
            Field::Repeats => ("Repeats", RESTRICTIONS[number].to_owned()),
            Field::Limit if number == 0 => ("Guess limit", "none".to_owned()),
            Field::Limit => ("Guess limit", number.to_string()),
            Field::Box => ("Your box", String::new()),
            Field::Scoring => ("Replies", choice.scoring.label().to_owned()),
            Field::LeadingZero => ("0 in front", RESTRICTIONS[number].to_owned()),
            Field::Blanks => ("Empty pegs", ["not allowed", "in guesses only"][number].to_owned()),
            Field::Hard if !choice.scoring.marks_each_peg() => {
                ("Hard mode", "needs a mark for each peg".into())
            }
            Field::Hard => ("Hard mode", ["off", "on"][number].to_owned()),
            Field::List(role @ ListRole::Secrets) => ("Secret words", list(role)),
            Field::List(role @ ListRole::Guesses) => ("Extra words", list(role)),
        }
    }

    /// A tick marks each chosen colour and brackets the cursor, so that neither depends on colour.
    fn draw_box(&self, canvas: &mut Canvas, place: Rect, has_focus: bool) {
        let colors = self.choice.view().box_colors;
        let mut line = Line::default();
        for (index, each) in colors.iter().enumerate() {
            let tick = if each.is_chosen { '✓' } else { each.name.chars().next().unwrap_or(' ') };
            let is_aimed = has_focus && index == self.box_color;
            let text = if is_aimed { format!("[{tick}]") } else { format!(" {tick} ") };
            line.push_span(canvas.theme.paint(text, Some(each.color)));
            let swatch = Rect { x: place.x + 3 * index as u16, width: 3, ..place };
            canvas.on_click(swatch.intersection(place), Input::Peg(index));
        }
        line.extend(has_focus.then(|| format!(" {}", colors[self.box_color].name).into()));
        canvas.line(place, 0, line);
    }

    fn draw_field(&self, canvas: &mut Canvas, place: Rect, index: usize) {
        let (field, has_focus) = (FIELDS[index], index == self.focus);
        let (name, value) = self.describe(field);
        let name = format!(" {name:<13}");
        let marker = if has_focus { " ▸ " } else { "   " };
        let name = if has_focus { name.reversed() } else { name.into() };
        let label = Line::from(vec![marker.into(), name, " ".into()]);
        let start = (label.width() as u16).min(place.width);
        let rest = Rect { x: place.x + start, width: place.width - start, ..place };
        canvas.on_click(place, Input::Pick(index));
        if has_focus && self.number(field).is_none() {
            return canvas.field(place, 0, label, &self.text);
        }
        canvas.line(place, 0, label);
        if field == Field::Box {
            self.draw_box(canvas, rest, has_focus);
        } else if has_focus {
            canvas.line(rest, 0, format!("◂ {value} ▸"));
            canvas.on_click(rest, Input::Key(KeyCode::Right));
            canvas.on_click(Rect { width: 2, ..rest }, Input::Key(KeyCode::Left));
        } else {
            canvas.paragraph(rest, 0, &value, Style::new());
        }
    }
}

/// An empty name removes the list. Only a regular file is read, since a pipe could block the
/// screen.
fn read_list(name: &str) -> Result<Option<NamedWordList>, String> {
    let in_home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    let path = in_home.unwrap_or_else(|| PathBuf::from(".").join(name));
    match name {
        "" => Ok(None),
        _ if !path.is_file() => Err(format!("there is no file {name}")),
        _ => {
            let file = files::read(&path, WordList::LARGEST_MIB).map_err(|it| it.to_string())?;
            NamedWordList::read(name, &file).map(Some).map_err(|it| it.to_string())
        }
    }
}

impl Page for CustomRules {
    fn heading(&self) -> (String, String) {
        ("Custom rules".to_owned(), String::new())
    }

    fn keys(&self) -> Vec<KeyHelp> {
        let change = match FIELDS[self.focus] {
            Field::Symbols => vec![key("Type", "symbols, such as RGBYOP")],
            Field::List(ListRole::Secrets) => vec![key("Type", "the name of a file of words")],
            Field::List(ListRole::Guesses) => {
                vec![key("Type", "a file of words that may only be guessed")]
            }
            Field::Box => vec![key("←→", "colour"), key("Space", "take or leave it")],
            _ => vec![key("←→", "change")],
        };
        let ends = [key("Enter", "play"), key("Esc", "menu")];
        [key("↑↓", "choose")].into_iter().chain(change).chain(ends).collect()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        self.fault = None;
        let mut wants_to_play = false;
        match input {
            Input::Key(KeyCode::Esc) => return Navigation::Back,
            Input::Key(KeyCode::Enter) => wants_to_play = self.move_to(self.focus),
            Input::Key(code @ (KeyCode::Up | KeyCode::BackTab | KeyCode::Down | KeyCode::Tab)) => {
                let is_down = matches!(code, KeyCode::Down | KeyCode::Tab);
                self.move_to(step(self.focus, FIELDS.len(), is_down));
            }
            Input::Pick(index) => _ = self.move_to(index),
            Input::Peg(box_color) => {
                if self.move_to(FIELDS.iter().position(|&it| it == Field::Box).unwrap_or(0)) {
                    self.toggle(box_color);
                }
            }
            input => self.edit(&input),
        }
        context.store.remember_custom_rules(&self.choice);
        // If the rules are not playable, the form already says why.
        if wants_to_play && let Ok(chosen) = self.choice.checked() {
            return Play::open(
                chosen.start(SecretSource::Random, &mut context.store),
                Navigation::Replace,
                context,
            );
        }
        Navigation::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let room = usize::from(area.height).saturating_sub(SUMMARY_LINES).clamp(1, FIELDS.len());
        let first = first_visible(FIELDS.len(), room, self.focus);
        for (index, place) in (first..first + room).zip(area.rows().skip(1)) {
            self.draw_field(canvas, place, index);
        }
        let y = room + 2;
        let setup = self.choice.setup().map_err(|error| format!("Not playable: {error}."));
        match self.fault.as_ref().map_or(setup, |fault| Err(format!("Not read: {fault}."))) {
            Ok(setup) => {
                canvas.line(area, y, Pegs::new(&setup.view(), canvas.theme).palette());
                let lists =
                    [ListRole::Secrets, ListRole::Guesses].map(|role| self.choice.lists.get(role));
                let notices = lists
                    .into_iter()
                    .flatten()
                    .flat_map(|list| list.view(self.choice.pegs).notices);
                let text = format!(
                    "{}: {}.{}\n{}",
                    setup.rules,
                    counted(setup.rules.secret_count(), "code"),
                    notices.map(|notice| format!(" {notice}")).collect::<String>(),
                    setup.caution().unwrap_or(OFFERED),
                );
                canvas.paragraph(area, y + 2, &text, Style::new());
            }
            Err(message) => drop(canvas.paragraph(area, y, &message, Style::new().bold())),
        }
    }
}
