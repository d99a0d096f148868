//! Saving, and the full screen, on a pseudo-terminal: what happens when things go wrong.

use std::fs;
use std::path::Path;
use std::process::Command;

use rexpect::process::Signal;
use rexpect::session::PtySession;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{Run, finish, program};
use crate::terminal::{exchange, exit_status, in_shell};

const LEAVES_FULL_SCREEN: &str = "\x1b[?1049l";

fn full_screen(home: &Path) -> PtySession {
    let mut session = in_shell(home, "exec \"$0\"");
    session.exp_string("MASTERMIND").unwrap();
    session
}

/// The screen is drawn a word at a time, so `expected` should be one.
fn press(session: &mut PtySession, keys: &str, expected: &str) {
    session.send(keys).unwrap();
    session.flush().unwrap();
    session.exp_string(expected).unwrap();
}

pub fn run_in(home: &Path, arguments: &str) -> Run {
    let mut command = program(arguments);
    command.env("MASTERMIND_HOME", home);
    finish(command, "")
}

fn saved(home: &Path) -> Vec<Value> {
    let files =
        fs::read_dir(home.join("games")).into_iter().flatten().map(|entry| entry.unwrap().path());
    let games = files.filter(|path| path.extension().is_some_and(|extension| extension == "json"));
    games.map(|path| serde_json::from_slice(&fs::read(path).unwrap()).unwrap()).collect()
}

/// The adversary always answers this with nothing, where a random secret might be found.
const ADVERSARY_OPENING: &str = "a1122\r";

#[test]
fn a_game_killed_midway_is_continued_and_won() {
    let home = tempdir().unwrap();
    let mut session = full_screen(home.path());
    press(&mut session, ADVERSARY_OPENING, "exact,");
    session.process_mut().kill(Signal::SIGKILL).unwrap();
    assert_eq!(
        saved(home.path())[0]["rows"],
        json!([{"guess": "1122", "exact": 0, "misplaced": 0}])
    );

    let mut session = full_screen(home.path());
    press(&mut session, "c", "exact,");
    while saved(home.path())[0]["rows"].as_array().unwrap().last().unwrap()["exact"] != 4 {
        let rows = saved(home.path())[0]["rows"].as_array().unwrap().clone();
        let rows: Vec<String> = rows
            .iter()
            .map(|row| {
                format!("{}={},{}", row["guess"].as_str().unwrap(), row["exact"], row["misplaced"])
            })
            .collect();
        let hint = run_in(home.path(), &format!("hint --json {}", rows.join(" "))).json();
        press(&mut session, &format!("{}\r", hint["guess"].as_str().unwrap()), "exact,");
    }
    press(&mut session, "\x04", LEAVES_FULL_SCREEN);
    assert_eq!(exit_status(session), 0);
    let stats = run_in(home.path(), "stats --json").json();
    assert_eq!(
        [&stats["played"], &stats["won"], &stats["games"][0]["kind"]],
        [&json!(1), &json!(1), &json!("adversary")]
    );
    assert_eq!(run_in(home.path(), "review --last --json").json()["rows"][0]["guess"], "1122");
}

#[test]
fn the_next_save_removes_what_killed_writes_left_unless_a_writer_is_alive() {
    let home = tempdir().unwrap();
    let part = |folder: &str, name: &str| {
        let hash = crc32fast::hash(name.as_bytes());
        let path = home.path().join(folder).join(format!(".mastermind-{hash:08x}-a1B2c3.part"));
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, "{")).unwrap();
        path
    };
    let leftovers = ["games", "notes", "notebooks", "."].map(|folder| part(folder, "desk.json"));
    let export_in_progress = part(".", "record.json");
    let add_row = |reply| {
        let mut session = in_shell(home.path(), "exec \"$0\" assist");
        exchange(&mut session, "Feedback for ", "1122=1,0", reply);
    };

    let writer = fs::File::create(home.path().join("lock")).unwrap();
    writer.lock().unwrap();
    add_row("not being saved");
    assert!(leftovers.iter().all(|path| path.exists()));
    writer.unlock().unwrap();
    add_row("256 codes fit");
    assert!(leftovers.iter().all(|path| !path.exists()) && export_in_progress.exists());
}

#[test]
fn two_copies_follow_one_game() {
    let home = tempdir().unwrap();
    let mut first = full_screen(home.path());
    press(&mut first, ADVERSARY_OPENING, "exact,");
    let mut second = full_screen(home.path());
    press(&mut second, "c", "exact,");
    press(&mut second, "3344\r", "exact,");
    first.exp_string("exact,").unwrap();
    press(&mut first, "3456\r", "exact,");
    let games = saved(home.path());
    assert_eq!((games.len(), games[0]["rows"].as_array().unwrap().len()), (1, 3));
}

const DAILY: &str = "exec \"$0\" play --daily --date 2026-12-25";

fn tallies(home: &Path) -> Vec<String> {
    let stats = run_in(home, "stats --json").json();
    let tally =
        |it: &Value| format!("{} {}/{}", it["kind"].as_str().unwrap(), it["won"], it["played"]);
    stats["games"].as_array().unwrap().iter().map(tally).collect()
}

#[test]
fn a_puzzle_that_is_open_in_two_dialogues_counts_once() {
    let home = tempdir().unwrap();
    let mut first = in_shell(home.path(), DAILY);
    let mut second = in_shell(home.path(), &format!("{DAILY} --pegs 4 --symbols 123456"));
    second.exp_string("Guess 1 of 10: ").unwrap();
    exchange(&mut first, "of 10: ", "1122", "0 misplaced");
    second.send_line("6644").unwrap();
    second.exp_string("already played: 1122").unwrap();
    second.exp_string("You won in 2").unwrap();
    exchange(&mut first, "of 10: ", "6644", "ended in another window");
    assert_eq!(tallies(home.path()), ["unaided 1/1"]);
}

#[test]
fn a_dialogue_remembers_what_happened_before_the_first_guess() {
    for (keys, reply, expected) in [
        ("/quit", "secret was", &["unaided 0/1", "retried 1/1"][..]),
        ("?", "Hint", &["hinted 1/1"]),
    ] {
        let home = tempdir().unwrap();
        exchange(&mut in_shell(home.path(), DAILY), "of 10: ", keys, reply);
        exchange(&mut in_shell(home.path(), DAILY), "of 10: ", "6644", "You won");
        assert_eq!(tallies(home.path()), expected);
    }
}

#[test]
fn a_game_left_halfway_is_taken_up_again_but_not_by_a_protocol() {
    let home = tempdir().unwrap();
    for (game, prompt, [first, reply], [secret, ending]) in [
        ("classic", "of 10: ", ["1122", "misplaced"], ["4334", "won in 2"]),
        ("alphabetic", "sequence: ", ["abc", "matches"], ["gjr", "took you 1 guess"]),
    ] {
        let script = format!("exec \"$0\" play --seed 1 --game {game}");
        exchange(&mut in_shell(home.path(), &script), prompt, first, reply);
        exchange(&mut in_shell(home.path(), &script), prompt, secret, ending);
    }
    assert_eq!(tallies(home.path()), ["retried 1/1", "unaided 1/1"]);
}

#[test]
fn the_end_of_input_leaves_a_game_open() {
    let home = tempdir().unwrap();
    let mut session = in_shell(home.path(), DAILY);
    session.exp_string("of 10: ").unwrap();
    session.send_control('d').unwrap();
    assert!(!session.exp_eof().unwrap().contains("6644"));
    exchange(&mut in_shell(home.path(), DAILY), "of 10: ", "6644", "You won");
    assert_eq!(tallies(home.path()), ["unaided 1/1"]);
}

#[test]
fn a_game_that_failed_to_save_is_saved_once_it_can_be() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("games"), "").unwrap();
    let mut session = in_shell(home.path(), "exec \"$0\" play --seed 1");
    exchange(&mut session, "of 10: ", "4334", "not being saved");
    session.exp_string("[y/N] ").unwrap();
    fs::remove_file(home.path().join("games")).unwrap();
    session.send_line("n").unwrap();
    assert_eq!((exit_status(session), tallies(home.path())), (0, vec!["unaided 1/1".into()]));
}

#[test]
fn options_open_the_full_screen_on_their_game() {
    let home = tempdir().unwrap();
    for (options, title) in [("--daily", "puzzle"), ("--game super", "Super")] {
        let mut session = in_shell(home.path(), &format!("exec \"$0\" {options}"));
        for expected in ["\x1b[?1049h", title, "secret"] {
            session.exp_string(expected).unwrap();
        }
    }
    assert_eq!(run_in(home.path(), "--game gotw").stdout, "\nguess--> ");
}

#[test]
fn assist_keeps_its_rows_and_reads_a_pasted_table_by_its_header() {
    let home = tempdir().unwrap();
    let mut session = in_shell(home.path(), "exec \"$0\" assist");
    let paste = |text| format!("\x1b[200~{text}\x1b[201~");
    exchange(&mut session, "for 1123: ", &paste("guess,white,black\r1122,0,1\r"), "256 codes fit");
    exchange(&mut session, "Feedback for ", &paste("1344\r0,1\r"), "44 codes fit");
    session.exp_string("Feedback for ").unwrap();
    session.process_mut().kill(Signal::SIGKILL).unwrap();
    let mut session = in_shell(home.path(), "exec \"$0\" assist");
    session.exp_string("44 codes fit").unwrap();
    exchange(&mut session, "Feedback for ", "/undo", "256 codes fit");
    assert!(run_in(home.path(), "assist").stdout.contains("1,296 codes fit"), "not over a pipe");
}

#[test]
fn a_record_goes_through_a_file_to_another_home() {
    let (from, to) = (tempdir().unwrap(), tempdir().unwrap());
    exchange(&mut in_shell(from.path(), DAILY), "of 10: ", "6644", "You won");
    let file = from.path().join("record.txt").display().to_string();
    assert_eq!(run_in(from.path(), &format!("export {file} --json")).json(), json!({"games": 1}));
    for (added, unchanged) in [(1, 0), (0, 1)] {
        let report = run_in(to.path(), &format!("import {file} --json")).json();
        assert_eq!(report, json!({"added": added, "updated": 0, "unchanged": unchanged}));
    }
    assert_eq!(saved(to.path()), saved(from.path()));
    assert_eq!(run_in(to.path(), "export -").stdout, fs::read_to_string(&file).unwrap());

    let backup = fs::read(&file).unwrap();
    assert_eq!(run_in(Path::new(&file), &format!("export {file}")).status, 2);
    assert_eq!(fs::read(&file).unwrap(), backup, "nothing could be listed, so nothing is written");
    let blocked = run_in(Path::new(&file), &format!("import {file} --json"));
    assert_eq!((blocked.status, &blocked.json()["error"]["code"]), (2, &json!("io")));
}

#[test]
fn dialogues_are_saved_on_a_terminal_unless_the_secret_was_given() {
    let home = tempdir().unwrap();
    let mut piped = program("play --seed 1");
    piped.env("MASTERMIND_HOME", home.path());
    finish(piped, "4334\n");
    let mut session = in_shell(home.path(), "exec \"$0\" play --secret 1111 --seed 1");
    exchange(&mut session, "of 10: ", "1111", "You won");
    assert_eq!(saved(home.path()), [] as [Value; 0]);
    for answer in ["4334", "1225"] {
        exchange(&mut session, "[y/N] ", "y", "Guess 1");
        if answer == "1225" {
            exchange(&mut session, "of 10: ", "?", "Hint");
        }
        exchange(&mut session, "of 10: ", answer, "You won");
    }
    let games = &run_in(home.path(), "stats --json").json()["games"];
    assert_eq!([&games[0]["kind"], &games[1]["kind"]], ["unaided", "hinted"]);
    assert_eq!([&games[0]["streak"], &games[0]["par"]], [&json!(1), &json!(5625.0 / 1296.0)]);
}

#[test]
fn damaged_and_later_records_are_reported_and_left_alone() {
    let home = tempdir().unwrap();
    let games = home.path().join("games");
    let good = include_str!("../data/saved-game-v1.json");
    let bad = [
        ("cut.json", good[..40].to_owned()),
        ("later.json", good.replace("\"version\":1", "\"version\":9")),
    ];
    fs::create_dir(&games).unwrap();
    fs::write(games.join("good.json"), good).unwrap();
    for (name, text) in &bad {
        fs::write(games.join(name), text).unwrap();
    }
    let stats = run_in(home.path(), "stats --json");
    assert_eq!((stats.status, &stats.json()["played"]), (0, &json!(1)));
    assert!(
        stats.stderr.contains("cut.json: it is damaged")
            && stats.stderr.contains("later.json: it has format version 9")
    );
    let mut session = in_shell(home.path(), "exec \"$0\"");
    session.exp_string("Warning:").unwrap();
    press(&mut session, ADVERSARY_OPENING, "exact,");
    for (name, text) in bad {
        assert_eq!(fs::read_to_string(games.join(name)).unwrap(), text);
    }
}

#[test]
fn an_unwritable_or_full_disk_warns_and_play_goes_on() {
    let home = tempdir().unwrap();
    // Permissions do not stop root, so a file stands where the folder should be.
    let blocked = home.path().join("blocked");
    fs::write(&blocked, "").unwrap();
    for (home, setup) in [(blocked.as_path(), ""), (home.path(), "trap '' XFSZ; ulimit -f 0;")] {
        let mut session = in_shell(home, &format!("{setup} exec \"$0\""));
        session.exp_string("MASTERMIND").unwrap();
        press(&mut session, ADVERSARY_OPENING, "saved:");
        press(&mut session, "3456\r", "exact,");

        let mut session = in_shell(home, &format!("{setup} exec \"$0\" play --seed 1"));
        exchange(&mut session, "of 10: ", "1122", "not being saved");
        exchange(&mut session, "of 10: ", "4334", "You won");
    }
}

#[test]
fn every_way_out_restores_the_terminal() {
    for (keys, status) in [("q", 0), ("3\x03", 130), ("", 143)] {
        let home = tempdir().unwrap();
        let script = "sh -c 'echo \"pid $$.\"; exec \"$0\"' \"$0\"; echo \"status $?.\"; stty -a";
        let mut session = in_shell(home.path(), script);
        let (_, pid) = session.exp_regex(r"pid \d+\.").unwrap();
        session.exp_string("MASTERMIND").unwrap();
        if keys.is_empty() {
            let kill = format!("kill -TERM {}", pid.trim_matches(|c: char| !c.is_ascii_digit()));
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        }
        press(&mut session, keys, LEAVES_FULL_SCREEN);
        session.exp_string(&format!("status {status}.")).unwrap();
        session.exp_string(" icanon").unwrap();
    }
}
