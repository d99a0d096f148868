use mastermind::{Preset, Scoring, Secrets, Variant, VariantOptions};
use serde::Deserialize;
use serde_json::Value;

use crate::support::{Run, feed, finish, program};

#[derive(Deserialize)]
struct Samples {
    paste: Vec<Sample>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Sample {
    riddle: bool,
    words: bool,
    options: Vec<String>,
    text: String,
    rows: Vec<String>,
    answer: Option<Vec<String>>,
    skipped: Option<Vec<u64>>,
    refused: Vec<String>,
}

/// The `read` of an answer, without its lines.
fn rows_read(run: &Run) -> Vec<Value> {
    let mut rows = run.json()["read"].as_array().cloned().unwrap_or_default();
    rows.iter_mut().for_each(|row| row["line"] = Value::Null);
    rows
}

/// How the sample is misread, if it is.
fn fault(sample: &Sample) -> Option<String> {
    let command = if sample.riddle { "riddle solve" } else { "hint --strategy simple --file -" };
    let words = if sample.words { " --words tests/data/words.txt --scoring positions" } else { "" };
    let options = sample.options.join(" ") + words;
    let run = feed(&format!("{command} --json {options}"), sample.text.clone());
    if !sample.refused.is_empty() {
        let is_refused = run.status == 2 && sample.refused.iter().all(|it| run.stderr.contains(it));
        return (!is_refused).then(|| format!("{:?} {}", rows_read(&run), run.stderr));
    }
    if let Some(answer) = &sample.answer {
        return (run.json()["candidates"] != Value::from(answer.clone())).then_some(run.stdout);
    }
    let rules = &run.json()["rules"];
    let own_rules = || {
        let symbols = rules["names"]
            .as_array()
            .map_or(rules["symbols"].as_str().unwrap_or("01").to_owned(), |names| {
                Vec::from_iter(names.iter().filter_map(Value::as_str)).join(",")
            });
        format!(
            "--pegs {} --symbols {symbols} --scoring {}",
            rules["pegs"],
            rules["scoring"].as_str().unwrap_or("counts")
        )
    };
    let mut plain = program(&format!(
        "hint --strategy simple --json {}",
        if sample.riddle { own_rules() } else { options }
    ));
    plain.args(&sample.rows);
    let (read, expected) = (rows_read(&run), rows_read(&finish(plain, "")));
    let skipped = run.json()["skipped"]
        .as_array()
        .map(|all| Vec::from_iter(all.iter().filter_map(|it| it["line"].as_u64())));
    let is_right = read == expected
        && read.len() == sample.rows.len()
        && (sample.skipped.is_none() || skipped == sample.skipped);
    (!is_right).then(|| format!("{} {skipped:?} {}", Value::from(read), run.stderr))
}

#[test]
fn every_sample_is_read_as_it_says() {
    let Samples { paste } = toml::from_str(include_str!("../data/pastes.toml")).unwrap();
    let faults =
        paste.iter().filter_map(|sample| Some(format!("{:?}\n  {}", sample.text, fault(sample)?)));
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty() && paste.len() >= 118, "{}", faults.join("\n"));
}

#[test]
fn an_error_points_at_its_place_and_names_rules_that_fit() {
    for (options, text, pointer, mend) in [
        ("", "1122 1 0\n1278 0 1", "    1278 0 1\n    ^^^^\n", "--colors 8"),
        ("", "12345 1 0", "    12345 1 0\n    ^^^^^\n", "--pegs 5"),
        ("", "391=1,0\n305=0,1", "    391=1,0\n    ^^^\n", "--pegs 3 --colors 10"),
        ("", "RRGB 1 0\nYBOG 0 1", "    ^^^^\n", "--symbols BGORY"),
        ("--game bulls-cows", "1122=1,0", "    ^^^^\n", "--free-guesses"),
        ("", "1122 GY..", "    1122 GY..\n         ^^^^\n", "--scoring positions"),
    ] {
        let run = feed(&format!("hint --file - {options}"), text);
        assert!(
            run.stderr.ends_with(pointer) && run.stderr.contains(&format!("fit with {mend}")),
            "{}",
            run.stderr
        );
        assert!(feed(&format!("hint --file - {options} {mend}"), text).status < 2);
    }
}

#[test]
fn a_last_argument_without_a_reply_is_skipped() {
    let answer = feed("hint --json 1122=1,0 1344", "").json();
    assert_eq!(
        (&answer["remaining"], &answer["skipped"][0]["text"]),
        (&256.into(), &"1344".into())
    );
    feed("hint --json 1344 1122=1,0", "").assert_error(2, "bad-feedback");
}

#[test]
fn what_was_read_is_shown_unless_it_was_plain_rows() {
    assert!(feed("hint --file -", "# mine\n1122 1 0").stdout.starts_with("Try "));
    let run = feed("hint --file -", "I tried 1122 and got one black\nwhat now?");
    assert!(run.stdout.starts_with("Read 1 row:\n  1. 1122  ●···  1 exact, 0 misplaced\n"));
    assert!(run.stderr.contains("line 2: skipped \"what now?\""));
}

/// A dialogue as a terminal shows it, with each line of input after its prompt.
fn with_echo(output: &str, input: &[String]) -> String {
    let (mut screen, mut input) = (String::new(), input.iter());
    for line in output.split_inclusive('\n') {
        let is_prompt =
            ["Enter a ", "guess--> ", "Feedback for ", "> "].iter().any(|it| line.starts_with(it))
                || line.starts_with("Guess ") && line.contains(": ");
        let end = line.find(if line.contains("> ") { "> " } else { ": " }).filter(|_| is_prompt);
        match end.and_then(|end| Some((line.split_at(end + 2), input.next()?))) {
            Some(((prompt, rest), typed)) => screen += &format!("{prompt}{typed}\n{rest}"),
            None => screen += line,
        }
    }
    screen
}

#[test]
fn whatever_the_program_prints_it_reads() {
    let presets = Preset::ALL.iter().map(|game| {
        (format!("--game {}", game.name()), VariantOptions::from(game.variant().base()))
    });
    let classic = || VariantOptions::from(Preset::Classic.variant().base());
    let mut games: Vec<(String, VariantOptions)> = presets.collect();
    for (pegs, symbols) in [
        (1, "abc"),
        (2, "0123456789"),
        (4, "red,green,blue,black,white"),
        (3, "🔴🟢🔵⚪"),
        (5, "BWXO"),
        (10, "01"),
    ] {
        let mut options = classic();
        (options.pegs, options.pieces) = (Some(pegs), mastermind::Pieces::Symbols(symbols.into()));
        games.push((format!("--pegs {pegs} --symbols {symbols}"), options));
    }
    let mut faults = Vec::new();
    for (index, (options, mut variant)) in games.into_iter().enumerate() {
        for (&scoring, seed) in Scoring::ALL.iter().zip(index as u64..) {
            // The coach takes long over the variants of the large presets.
            if scoring != Scoring::Counts && [0, 3, 4].contains(&index) {
                continue;
            }
            variant.scoring = scoring;
            let (rules, options) = (
                Variant::new(&variant).unwrap(),
                format!("{options} --scoring {}", scoring.name()),
            );
            let mut random = Secrets::for_variant(&rules, seed);
            let secret = random.draw();
            let mut guesses: Vec<_> =
                (0..100).map(|_| random.draw()).filter(|&it| it != secret).take(3).collect();
            guesses.extend(seed.is_multiple_of(2).then_some(secret));
            let rows: Vec<String> = guesses
                .iter()
                .map(|&it| format!("{}={}", rules.format(it), rules.reply(secret, it)))
                .collect();
            let mut typed: Vec<String> = guesses.iter().map(|&it| rules.spell(it)).collect();
            typed.splice(1..1, ["?".to_owned(), rules.format(secret).repeat(2)]);

            let on_rows =
                |command: &str| feed(&format!("{command} {options} --file -"), rows.join("\n"));
            let play = |how: &str| {
                feed(
                    &format!("play {options} --coach {how} --secret {}", rules.format(secret)),
                    typed.join("\n"),
                )
                .stdout
            };
            let expected = rows_read(&on_rows("hint --json --strategy simple"));
            assert_eq!(expected.len(), rows.len());
            for printed in [
                with_echo(&play(""), &typed),
                play("--json"),
                with_echo(&feed(&format!("assist {options}"), rows.join("\n")).stdout, &rows),
                rows.join("\n") + "\n" + &on_rows("hint").stdout,
                rows.join("\n") + "\n" + &on_rows("hint --explain --guesses-left 2").stdout,
                on_rows("hint --json").stdout,
                on_rows("review --adversary").stdout,
                on_rows("review").stdout,
                on_rows("review --details --guesses-left 0").stdout,
                on_rows("review --json").stdout,
            ] {
                let run = feed(
                    &format!("hint --json --strategy simple {options} --file -"),
                    printed.clone(),
                );
                faults.extend((rows_read(&run) != expected).then(|| {
                    format!(
                        "{options}\n{printed}\n{}",
                        run.stderr.lines().rev().take(3).collect::<Vec<_>>().join("\n")
                    )
                }));
            }
        }
    }
    assert!(faults.is_empty(), "{} faults\n{}", faults.len(), faults.join("\n========\n"));
}

#[test]
fn a_reply_that_other_rows_settle_is_shown_as_it_was_read() {
    let shown = |text: &str| feed("hint --file -", text).stdout;
    assert!(shown("1122 B\n1344 -").contains("1344  ····  0 exact, 0 misplaced"));
    assert!(shown("1122 +\n1344 -").starts_with("Try 3525."));
}
