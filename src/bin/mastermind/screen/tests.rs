//! Each screen as a player sees it, reached by the keys that they would press.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use insta::assert_snapshot;
use mastermind::app::{Clock, Store};
use ratatui::backend::TestBackend;
use ratatui::style::Color;
use ratatui::terminal::Terminal;
use tempfile::TempDir;

use super::app::App;
use super::key_bursts::KeyBursts;
use super::theme::Theme;
use crate::system::store::DataFolder;

struct Player {
    app: App,
    terminal: Terminal<TestBackend>,
    home: Rc<TempDir>,
    /// The milliseconds on the player's clock.
    ticks: Rc<Cell<u64>>,
}

#[derive(Default)]
struct FixedClock {
    seeds: Cell<u64>,
    ticks: Rc<Cell<u64>>,
}

impl Clock for FixedClock {
    /// Within the first minute after noon on 2026-12-25.
    fn now(&self) -> u64 {
        self.ticks.update(|ticks| ticks + 1);
        1_798_200_000_000 + self.ticks.get()
    }

    fn utc_offset(&self, _: u64) -> i32 {
        0
    }

    fn seed(&self) -> u64 {
        self.seeds.update(|seeds| seeds + 1);
        self.seeds.get()
    }
}

impl Player {
    /// The first game has the first secret of seed 1: 4334 in the classic game.
    fn new(theme: Theme) -> Self {
        let home = tempfile::tempdir().unwrap();
        Self::at(Rc::new(home), theme)
    }

    fn at(home: Rc<TempDir>, theme: Theme) -> Self {
        let (folder, clock) = (DataFolder::at(Some(home.path().into())), FixedClock::default());
        let ticks = Rc::clone(&clock.ticks);
        let store = Store::new(Box::new(folder), Box::new(clock));
        let terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        Self { app: App::new(store, theme, None), terminal, home, ticks }
    }

    /// Another copy of the program, with the same data folder.
    fn twin(&self) -> Self {
        Self::at(Rc::clone(&self.home), Theme::Indexed)
    }

    fn after(keys: &str) -> Self {
        let mut player = Self::new(Theme::Indexed);
        player.press(keys);
        player
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '⎋' => KeyCode::Esc,
                '⌫' => KeyCode::Backspace,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '⌦' => KeyCode::Delete,
                '⇞' => KeyCode::PageUp,
                typed => KeyCode::Char(typed),
            };
            self.app.handle(Event::Key(code.into()));
        }
        self
    }

    /// Sends text as a Windows console does: each character as a key press and a release, at once.
    fn burst(&mut self, text: &str) -> &mut Self {
        let code = |key| if key == '\r' { KeyCode::Enter } else { KeyCode::Char(key) };
        let mut events = text.chars().map(code).flat_map(|code| {
            [KeyEventKind::Press, KeyEventKind::Release]
                .map(|kind| Event::Key(KeyEvent { kind, ..code.into() }))
        });
        let (mut bursts, mut read) = (KeyBursts::default(), |_| Ok(events.next()));
        while let Some(event) = bursts.next_event(Duration::ZERO, &mut read).unwrap() {
            self.app.handle(event);
        }
        self
    }

    fn screen(&mut self) -> String {
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
        let buffer = self.terminal.backend().buffer();
        let lines = buffer.content.chunks(buffer.area.width.max(1).into());
        let lines = lines.map(|cells| cells.iter().map(|cell| cell.symbol()).collect::<String>());
        lines.map(|line| line.trim_end().to_owned() + "\n").collect()
    }

    /// The screen once it shows `text`.
    fn wait_for(&mut self, text: &str) -> String {
        for _ in 0..3000 {
            self.app.tick();
            if self.screen().contains(text) {
                return self.screen();
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("no {text:?} in\n{}", self.screen());
    }

    /// Clicks the lowest place where `text` stands.
    fn click(&mut self, text: &str, button: MouseButton) -> &mut Self {
        let screen = self.screen();
        let places = screen
            .lines()
            .zip(0..)
            .filter_map(|(line, y)| Some((line[..line.find(text)?].chars().count(), y)));
        let (column, row) = places.last().unwrap();
        let kind = MouseEventKind::Down(button);
        self.app.handle(Event::Mouse(MouseEvent {
            kind,
            column: column as u16,
            row,
            modifiers: KeyModifiers::NONE,
        }));
        self
    }
}

#[test]
fn menu() {
    assert_snapshot!(Player::after("31122\n⎋↓↓↓↓↓→").screen());
}

#[test]
fn board_with_notes_and_the_coach() {
    let mut player = Player::after("31122\n3← →455\n-1-2\t?");
    player.wait_for("codes left ·");
    assert_snapshot!(player.wait_for("Hint: Look at"));
    assert_snapshot!("hint_steps", player.press("?").screen());
    assert!(player.press("?").screen().contains("Try "));
}

#[test]
fn alphabetic_board_refusing_a_guess() {
    assert_snapshot!(Player::after("1abc\njgx\naab\n").screen());
}

#[test]
fn three_colour_board_won() {
    assert_snapshot!(Player::after("2rbrr\nrrbr\n").screen());
}

#[test]
fn super_board_lost() {
    assert_snapshot!(Player::after(&format!("412345\n{}", "12345\n\n".repeat(11))).screen());
}

#[test]
fn long_game_scrolled_back() {
    assert_snapshot!(Player::after(&format!("5{}⇞", "0123\n\n".repeat(30))).screen());
}

#[test]
fn custom_rules() {
    let mut player = Player::after("u→↓↓RGBY↓→");
    assert!(player.screen().contains("5 distinct pegs cannot be drawn from 4 symbols"));
    assert_snapshot!(player.press("↑OP").screen());
    assert!(player.press("\nrgbyo\n").screen().contains(" R   G   B   Y   O "));
}

#[test]
fn review_retry_and_record() {
    let mut player = Player::after("31122\n1111\n3456\n4334\nr");
    player.wait_for("Look at row 2.");
    assert_snapshot!("review", player.screen());
    assert!(player.press("\n").screen().contains("guess 2 of 10"));
    assert_snapshot!("record", player.press("4334\n⎋r").wait_for("retried"));
}

#[test]
fn daily_puzzle_shared_and_opened_again() {
    let mut player = Player::after("t1122\n3344\n!!s");
    assert_snapshot!(player.screen());
    assert!(
        player
            .app
            .parting_words()
            .starts_with("Classic Mastermind, puzzle of 2026-12-25\nNot solved")
    );
    assert!(player.press("⎋t").screen().contains("The secret was"));
}

#[test]
fn adversary() {
    assert_snapshot!(Player::after("a1122\n\t").wait_for("256 codes left"));
}

#[test]
fn helper_with_a_dead_end_and_its_repair() {
    let mut player = Player::after("h1122=1,0\n1344\nW\n3526 1 2\n1462=3,0\n");
    assert_snapshot!("dead_end", player.wait_for("No code fits"));
    assert_snapshot!("helper", player.press("\t\n").wait_for("Try"));
    player.press("⎋h").wait_for("4625 is the only code");
}

#[test]
fn too_small_a_window_says_so_and_no_size_panics() {
    for keys in
        ["", "1", "u", "h1122=1,0\n", "31122\n!!r", "r", "u12↓26\n", "p", "f1122", "31122\n⎋g"]
    {
        let mut player = Player::after(keys);
        for (width, height) in (0..100)
            .step_by(7)
            .flat_map(|width| [0, 1, 17, 18, 19, 60].map(|height| (width, height)))
        {
            player.terminal.backend_mut().resize(width, height);
            player.app.tick();
            player.screen();
        }
    }
    let mut player = Player::after("3");
    player.terminal.backend_mut().resize(40, 6);
    assert_snapshot!(player.screen());
}

#[test]
fn arrows_alone_or_the_mouse_alone_can_win() {
    assert!(Player::after("3↑↑↑↑→↑↑↑→↓↓↓↓→↓↓↓\n").screen().contains("You won in 1 guess"));
    let mut player = Player::after("");
    player.click("3  Classic", MouseButton::Left).click(" 6", MouseButton::Right);
    assert!(player.screen().contains("×6"));
    for target in [" 4 ", " 3 ", " 3 ", " 5 ", "erase", " 4 ", "Enter guess"] {
        player.click(target, MouseButton::Left);
    }
    assert!(player.screen().contains("You won in 1 guess"));
}

#[test]
fn colours_follow_their_names_and_no_color_has_none() {
    let fills = |theme| {
        let mut player = Player::new(theme);
        player.press("2rgbb\n").screen();
        let cells = player.terminal.backend().buffer().content.clone();
        assert!(cells.iter().all(|cell| (cell.fg == Color::Reset) == (cell.bg == Color::Reset)));
        cells
            .iter()
            .filter(|cell| cell.bg != Color::Reset)
            .map(|cell| (cell.symbol().to_owned(), cell.bg))
            .collect::<Vec<_>>()
    };
    assert_eq!(fills(Theme::NoColor), []);
    for (name, channel) in [("R", 0), ("G", 1), ("B", 2)] {
        let Some((_, Color::Rgb(r, g, b))) =
            fills(Theme::TrueColor).into_iter().find(|(symbol, _)| symbol == name)
        else {
            panic!("{name} has no colour");
        };
        assert_eq!([r, g, b][channel], r.max(g).max(b));
    }
}

#[test]
fn the_half_made_row_and_its_notes_survive_a_quit() {
    let mut player = Player::after("31122\n3← →45-1");
    let before = player.screen();
    assert!(before.contains("3*") && before.contains("×1"), "{before}");
    assert_eq!(player.twin().press("c").screen(), before);

    let mut player = Player::after("1ab");
    assert_eq!(player.twin().press("c").screen(), player.screen());
}

#[test]
fn the_helper_and_the_custom_rules_survive_a_quit() {
    let player = Player::after("u→↓↓RGBYOP↓↓9⎋h1122=1,0\n1344=0,1\n!3526");
    let mut again = player.twin();
    let screen = again.press("h").wait_for("256 codes fit");
    assert!(screen.contains(": 3526"), "{screen}");
    again.press("@").wait_for("44 codes fit");
    assert!(again.press("⎋u\nrgbyo").screen().contains("guess 1 of 9"));
}

#[test]
fn correcting_a_row_keeps_the_one_being_typed() {
    let mut player = Player::after("h1122=1,0\n1344=0,↑⌫1\n");
    player.wait_for("208 codes fit");
    assert!(player.press("1\n").screen().contains("0 exact, 1 misplaced"));
}

#[test]
fn two_windows_follow_one_game() {
    let mut first = Player::after("t1122\n");
    let mut second = first.twin();
    assert!(second.press("t3344\n").screen().contains("guess 3 of 10"));
    first.press("r").app.refresh();
    assert!(first.press("6644\n").screen().contains("You won in 3 guesses"));
    second.press("⎋r").wait_for("Won 1 of 1 game");
}

#[test]
fn a_puzzle_given_up_at_once_stays_lost() {
    let mut player = Player::after("t!!⎋3⎋t");
    assert!(player.screen().contains("a retry"));
    let record = player.press("6644\n⎋r").wait_for("retried");
    assert!(record.contains("Won 1 of 2") && record.contains("Won 0 of 1"), "{record}");
}

#[test]
fn a_result_is_shared_once() {
    assert_eq!(Player::after("t6644\nss⎋ts").app.parting_words().matches("Solved").count(), 1);
}

#[test]
fn symbols_of_several_code_points_can_be_typed() {
    let mut player = Player::after("u↓↓🇫🇷🇩🇪👍👍🏽é\n🇫🇷👍🏽👍e\u{301}\n");
    assert!(player.screen().contains("guess 2"), "{}", player.screen());
}

#[test]
fn pasted_lines_are_guesses_of_their_own() {
    let mut player = Player::after("3");
    player.app.handle(Event::Paste("1122\r3456\r4334\r".into()));
    assert!(player.screen().contains("You won in 3 guesses"));
}

#[test]
fn the_helper_takes_pasted_replies_in_turn_and_comes_back_under_its_rules() {
    let mut player = Player::after("↓↓↓↓↓↓↓↓↓←\n");
    player.app.handle(Event::Paste("1,1\rRBGG\r1,1\rnonsense\r0,0".into()));
    let screen = player.wait_for("were left out");
    assert!(screen.contains("2   R   B   G   G   ●○"), "{screen}");
    assert!(player.twin().press("h").screen().contains("2   R   B   G   G   ●○"));
}

#[test]
fn a_double_click_does_not_give_up() {
    let mut player = Player::after("3");
    assert!(!player.screen().contains("give up"), "a beginner sees few keys");
    player.press("/").click("! give up", MouseButton::Left).click("! give up", MouseButton::Left);
    assert!(player.screen().contains("Press ! again"));
    player.ticks.update(|ticks| ticks + 500);
    assert!(player.click("! give up", MouseButton::Left).screen().contains("The secret was"));
}

#[test]
fn a_burst_of_keys_is_a_paste_unless_it_is_one_short_line() {
    let mut player = Player::after("h");
    player.burst("guess,white,black\r1122,0,1\r1344,1,0\r").wait_for("44 codes fit");
    let message = Player::after("f3632\n").app.parting_words();
    let token = message.split_whitespace().last().unwrap();
    assert!(Player::after("f").burst(token).screen().contains("a friend's code"));
    assert!(Player::after("").burst("34334\r").screen().contains("You won in 1 guess"));
}

#[test]
fn several_pasted_riddles_are_shown_one_at_a_time() {
    let text = "Riddle 1 (easy): 3 digits\r391=1,0\r375=0,1\rRiddle 2 (easy): 3 digits\r246=0,2\r";
    let mut player = Player::after("l");
    assert!(player.burst(text).wait_for("1 of 2").contains("375"));
    let second = player.press(">").wait_for("2 of 2");
    assert!(second.contains("246") && !second.contains("375"), "{second}");
}

#[test]
fn the_menu_offers_the_rules_and_the_limit_of_the_last_game() {
    let mut player = Player::after("u→↓↓↓↓7\n");
    assert!(player.twin().press("a").screen().contains("guess 1 of 7"));
    assert!(player.press("⎋4⎋a").screen().contains("Super Mastermind, against"));
    assert!(player.press("⎋t").screen().contains("Classic Mastermind, puzzle"));
}

#[test]
fn a_repeat_is_questioned_and_a_row_is_filled() {
    let mut player = Player::after("31=\n=1\n");
    assert!(player.screen().contains("You already played 1111 in row 1. Press Enter again"));
    assert!(player.press("\n#12=\n").screen().contains("The secret cannot be 1222"));
}

#[test]
fn the_calendar_and_the_streak() {
    let mut player = Player::after("t6644\n");
    assert!(player.screen().contains("a streak of 1 day"));
    assert!(player.press("⎋").screen().contains("✓ Classic Mastermind, streak 1"));
    assert!(player.press("p←\n").screen().contains("puzzle of 2026-12-24"));
    assert_snapshot!(player.press("1122\n⎋").screen());
}

#[test]
fn the_history_reviews_continues_and_discards() {
    let mut player = Player::after("31122\n4334\n⎋31111\n⎋2rrgg\n⎋g");
    assert_snapshot!(player.press("↓⌦").screen());
    assert!(player.press("⌦").screen().contains("2 games"));
    player.press("↓\n").wait_for("You won in 2 guesses, with");
    assert!(player.press("⎋⎋↑\n").screen().contains("guess 2"));
}

#[test]
fn a_code_set_for_a_friend_is_played_from_its_token() {
    let message = Player::after("f3632\n").app.parting_words();
    let mut friend = Player::after("f");
    friend.app.handle(Event::Paste(message));
    assert!(friend.press("3632\n").wait_for("Best play usually takes").contains("a friend's code"));
}

#[test]
fn a_game_without_a_review_can_be_retried() {
    let mut player = Player::after("u12↓9");
    assert!(player.screen().contains("too large for a review"));
    assert!(player.press("\n1=\n!!t").screen().contains("a retry"));
}
