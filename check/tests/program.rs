//! What the program says about good, false and damaged files.

use std::fs::{self, File};
use std::io::Write;
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

/// Every later release must accept this sample of version 1.
const SAMPLE: &str = include_str!("certificate-v1.txt");

fn gzip(text: &str) -> Vec<u8> {
    let mut file = GzEncoder::new(Vec::new(), Compression::fast());
    file.write_all(text.as_bytes()).unwrap();
    file.finish().unwrap()
}

/// The status, and all that is printed, for a file that starts with `content` and has this length.
fn run(options: &[&str], content: &[u8], length: u64) -> (i32, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, content).unwrap();
    File::options().write(true).open(&file).unwrap().set_len(length).unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_mastermind-check"));
    let output = program.args(options).arg(file.path()).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

fn verdict(content: &[u8]) -> (i32, Value) {
    let (status, printed) = run(&["--json"], content, content.len() as u64);
    (status, serde_json::from_str(&printed).unwrap())
}

#[track_caller]
fn assert_refused(content: &[u8], status: i32, code: &str) {
    let found = verdict(content);
    assert_eq!((found.0, &found.1["error"]["code"]), (status, &json!(code)), "{}", found.1);
}

#[test]
fn a_version_1_certificate_holds() {
    let file = gzip(SAMPLE);
    let rules = json!({ "pegs": 3, "symbols": "123456", "distinct": false, "free_guesses": false });
    let proved = json!({ "rules": rules, "total": 854, "secrets": 216, "guesses": 216 });
    assert_eq!(verdict(&file), (0, proved));
    assert!(run(&[], &file, file.len() as u64).1.contains("854 guesses over 216 secrets"));
}

#[test]
fn version_1_also_has_words_and_sums() {
    let text = "mastermind-certificate 1\ngame words 2\nsymbols a b c\nsecret a a\nguess a b\n\
        secret b b\nsecret c c\ntotal 6\nplay 0\nplay 2\nplay 3\nsum 0\nwith 6 012\nwithout 0 012\n\
        guesses 1 3\nsum 2\nend\n";
    let (status, proved) = verdict(&gzip(text));
    assert_eq!((status, &proved["total"], &proved["guesses"]), (0, &json!(6), &json!(4)));
}

#[test]
fn a_false_claim_is_named_by_its_line() {
    let (before, _) = SAMPLE.split_once("guesses 0 ").unwrap();
    let (status, report) = verdict(&gzip(&format!("{before}sum 0\nend\n")));
    assert_eq!((status, &report["error"]["line"]), (1, &json!(before.lines().count() + 1)));
    assert!(report["error"]["message"].as_str().unwrap().contains("216 codes of set 0"));
}

#[test]
fn damage_never_passes_for_a_false_claim() {
    let file = gzip(SAMPLE);
    // The first ten bytes of gzip hold a time and other fields that nothing depends on.
    for place in (10..file.len()).step_by(file.len() / 40).chain([file.len() - 5]) {
        assert_refused(&file[..place], 2, "malformed-file");
        let mut changed = file.clone();
        changed[place] ^= 0xff;
        assert_refused(&changed, 2, "malformed-file");
    }
    for other in [&b""[..], SAMPLE.as_bytes(), &gzip(""), &gzip("{}\n")] {
        assert_refused(other, 2, "malformed-file");
    }
}

#[test]
fn text_that_breaks_the_format_is_refused() {
    for (right, wrong, code) in [
        ("certificate 1", "certificate 2", "later-version"),
        ("repeats 3", "repeats 16", "too-large"),
        ("repeats 3", "repeats 6", "too-large"),
        ("repeats 3", "repeats 0", "malformed-file"),
        ("repeats 3", "distinct 7", "malformed-file"),
        ("symbols 1 2", "symbols 1 1", "malformed-file"),
        ("symbols 1", "symbols \u{1b}", "malformed-file"),
        ("\nplay ", "\nplay 999", "malformed-file"),
        ("guesses 0 ", "guesses 1 ", "malformed-file"),
        ("\nend\n", "\n", "malformed-file"),
        ("\nend\n", "\nend\nend\n", "malformed-file"),
        ("total", &"x".repeat(1 << 20), "malformed-file"),
    ] {
        assert_refused(&gzip(&SAMPLE.replacen(right, wrong, 1)), 2, code);
    }
}

#[test]
fn a_huge_file_and_a_wrong_option_are_refused() {
    let (status, printed) = run(&[], &gzip(SAMPLE), 1 << 30);
    assert_eq!((status, &*printed), (2, "error: a certificate must be under 1 GiB\n"));
    let (status, printed) = run(&["--jsno"], &gzip(SAMPLE), 0);
    assert_eq!((status, printed.contains("Usage")), (2, true));
}
