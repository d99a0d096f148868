//! Draws a game: the board, the rules beside it, the symbols and the latest message below.

use mastermind::notation::Dialect;
use mastermind::{Feedback, Row, Rules};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, first_visible};
use super::page::Input;
use super::play::Play;
use super::theme::{Pegs, Theme};

/// Columns for a row's number.
const MARGIN: u16 = 5;
const SIDE_PANEL: u16 = 22;
/// Rows drawn from the start where there is no guess limit.
const OPEN_ROWS: usize = 10;

pub fn least_width(rules: &Rules) -> u16 {
    MARGIN + rules.pegs() as u16 * (Pegs::new(rules, Theme::NoColor).width + 2) + 1
}

/// A played row: its number, its pegs, its key pegs and, if they fit, the game's words for them.
pub fn row_line(
    number: usize,
    row: &Row,
    pegs: &Pegs,
    dialect: Dialect,
    width: u16,
) -> Line<'static> {
    let mut line = Line::from(format!("{number:>3}  ").dim());
    line.extend(pegs.code(row.guess));
    line.push_span(format!(" {}  ", row.key_pegs()).bold());
    let words = dialect.describe(row.feedback);
    if line.width() + words.len() <= usize::from(width) {
        line.push_span(words);
    }
    line
}

pub fn draw(play: &mut Play, canvas: &mut Canvas, area: Rect) {
    let rules = play.record.game.rules().clone();
    let pegs = Pegs::new(&rules, canvas.theme);
    let symbols = rules.symbols().len() as u16;
    let gap = u16::from(symbols * (pegs.width + 1) + MARGIN <= area.width);
    let per_line = (area.width / (pegs.width + gap)).max(1);
    let heights = [
        Constraint::Fill(1),
        Constraint::Length(symbols.div_ceil(per_line)),
        Constraint::Length(3),
    ];
    let [top, palette, message] = area.layout(&Layout::vertical(heights));

    let words = play.record.dialect().describe(Feedback::new(0, 0)).len() as u16;
    let board_width = least_width(&rules) + words + 4;
    let [board, side] =
        top.layout(&Layout::horizontal([Constraint::Length(board_width), Constraint::Fill(1)]));
    let has_side = side.width >= SIDE_PANEL;
    match play.record.share_text().filter(|_| play.is_sharing) {
        Some(text) => drop(canvas.paragraph(top, 0, &text, Style::new())),
        None => draw_board(play, canvas, if has_side { board } else { top }, &pegs),
    }
    if has_side && !play.is_sharing {
        draw_rules(play, canvas, side);
    }

    for symbol in 0..if play.is_over() { 0 } else { symbols } {
        let x = palette.x + gap * MARGIN + symbol % per_line * (pegs.width + gap);
        let place =
            Rect::new(x, palette.y + symbol / per_line, pegs.width, 1).intersection(palette);
        let is_ruled_out = play.draft.ruled_out[usize::from(symbol)];
        let span = if is_ruled_out {
            format!("×{}", rules.symbols()[usize::from(symbol)]).dim()
        } else {
            pegs.peg(symbol as u8)
        };
        canvas.line(place, 0, span);
        canvas.on_click(place, Input::Pick(symbol.into()));
    }

    let text =
        play.warning.as_ref().map_or_else(String::new, |warning| format!("Warning: {warning}. "))
            + &play.message;
    let is_short = text.chars().count() * 10 < usize::from(message.width) * 18;
    canvas.paragraph(message, is_short.into(), &text, Style::new());
}

fn draw_rules(play: &Play, canvas: &mut Canvas, area: Rect) {
    // Without a rule between them, the legend reads as part of the row beside it.
    for y in 0..usize::from(area.height).saturating_sub(1) {
        canvas.line(area, y, "│".dim());
    }
    let area = Rect { x: area.x + 2, width: area.width - 2, ..area };
    let dialect = play.record.dialect();
    let mut y = canvas.paragraph(area, 0, &play.record.game.rules().to_string(), Style::new());
    for count in dialect.legend() {
        canvas.line(area, y + 1, format!("{} {}", count.marks, count.name).bold());
        y = canvas.paragraph(area, y + 2, count.meaning, Style::new());
    }
}

fn draw_board(play: &mut Play, canvas: &mut Canvas, area: Rect, pegs: &Pegs) {
    let game = &play.record.game;
    let (played, length) = (game.rows().len(), game.rules().pegs());
    let blanks = |mark| (0..length).flat_map(move |_| [pegs.blank(mark), " ".into()]);
    let mut secret = Line::from(" ".repeat(MARGIN.into()));
    match game.secret() {
        Some(code) => secret.extend(pegs.code(code)),
        None => secret.extend(blanks('?').map(Span::bold)),
    }
    secret.push_span(" the secret".dim());
    canvas.line(area, 0, secret);

    let used = played + usize::from(!play.is_over());
    let count = game.max_guesses().map_or(OPEN_ROWS, |limit| limit as usize).max(used);
    let room = usize::from(area.height).saturating_sub(3).max(1);
    let pitch = if 2 * count <= room + 1 { 2 } else { 1 };
    let latest = first_visible(count, room, used.saturating_sub(1));
    play.scroll = play.scroll.min(latest);
    let first = latest - play.scroll;
    let edge = |canvas: &mut Canvas, y, hidden: usize, arrow: &str| {
        let note = if hidden > 0 { format!(" {arrow} {hidden} more") } else { String::new() };
        let rule = "╌".repeat(length * usize::from(pegs.width + 1) - 1);
        canvas.line(area, y, format!("{:1$}{rule}{note}", "", MARGIN.into()).dim());
    };
    edge(canvas, 1, first, "↑");
    let shown = (count - first).min(room);
    edge(canvas, 2 + (shown - 1) * pitch + 1, used.saturating_sub(first + shown), "↓");

    for index in first..first + shown {
        let y = 2 + (index - first) * pitch;
        if let Some(row) = game.rows().get(index) {
            canvas.line(area, y, row_line(index + 1, row, pegs, play.record.dialect(), area.width));
        } else if index < used {
            draw_draft(play, canvas, area.rows().nth(y).unwrap_or_default(), pegs);
        } else {
            let mut line = Line::from(format!("{:>3}  ", index + 1));
            line.extend(blanks('·'));
            canvas.line(area, y, line.dim());
        }
    }
}

/// Brackets mark the cursor and a star each held peg, so that neither depends on colour.
fn draw_draft(play: &Play, canvas: &mut Canvas, place: Rect, pegs: &Pegs) {
    let draft = &play.draft;
    let mut line = Line::from(format!("{:>3} ", play.record.game.rows().len() + 1).bold());
    let gap = |peg: usize| match peg {
        _ if peg == draft.focus() => "[".bold(),
        _ if peg == draft.focus() + 1 => "]".bold(),
        _ => " ".into(),
    };
    for (peg, &symbol) in draft.pegs.iter().enumerate() {
        let mut span = symbol.map_or_else(|| pegs.blank('_'), |symbol| pegs.peg(symbol));
        if draft.held[peg] {
            span.content.to_mut().pop();
            span.content.to_mut().push('*');
        }
        line.extend([gap(peg), span]);
        let x = place.x + MARGIN + peg as u16 * (pegs.width + 1);
        canvas.on_click(Rect { x, width: pegs.width, ..place }, Input::Peg(peg));
    }
    line.push_span(gap(draft.pegs.len()));
    if draft.held.contains(&true) {
        line.push_span(" * held".dim());
    }
    canvas.line(place, 0, line);
}
