//! Certificates that `solve` writes hold, and forged ones do not.

use std::fs;
use std::io::read_to_string;

use flate2::read::GzDecoder;
use mastermind_check::{FALSE_CLAIM, check, check_text};

use crate::support::{Run, finish, program};

/// Runs `solve` in a folder with two word lists, and returns the certificate's file if there is one.
fn solve(options: &str) -> (Run, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let secrets = "bills fills gills hills kills mills pills sills tills wills fight light might \
        night right sight tight batch catch hatch latch match patch watch erase speed abbey bobby";
    fs::write(folder.path().join("secrets"), secrets).unwrap();
    fs::write(folder.path().join("guesses"), "whelp crumb geese förts").unwrap();
    let mut command = program(&format!("solve --json --certificate proof {options}"));
    command.current_dir(&folder);
    (finish(command, ""), fs::read(folder.path().join("proof")).ok())
}

fn text_of(rules: &str) -> String {
    let file = solve(&format!("--strategy optimal {rules}")).1.unwrap();
    read_to_string(GzDecoder::new(&file[..])).unwrap()
}

#[track_caller]
fn assert_false(forged: &str, reason: &str) {
    let refusal = check_text(forged.as_bytes()).unwrap_err();
    assert!(refusal.code == FALSE_CLAIM && refusal.message.contains(reason), "{refusal:?}");
}

/// The rules and the strategy, without the proofs.
fn head(text: &str) -> &str {
    let start = ["\nguesses 0", "\nsum 0"].iter().find_map(|it| text.find(it));
    &text[..=start.unwrap()]
}

#[test]
fn the_checker_confirms_the_solvers_totals() {
    for rules in [
        "--game classic",
        "--game gotw",
        "--pegs 1 --colors 2",
        "--pegs 1 --colors 9",
        "--pegs 2 --colors 12",
        "--pegs 3 --colors 8 --distinct",
        // Only a game with this many symbols has sums in its proof.
        "--pegs 3 --colors 16 --distinct",
        "--pegs 4 --colors 4 --distinct",
        "--pegs 7 --colors 2",
        "--pegs 3 --symbols red,green,blue --threads 1",
        "--words secrets --scoring positions",
        "--words secrets --guess-words guesses --scoring positions",
    ] {
        let (run, file) = solve(&format!("--strategy optimal {rules}"));
        let (report, proved) = (run.json(), check(&file.expect(rules)).expect(rules));
        for key in ["/total", "/secrets", "/rules/pegs", "/rules/symbols", "/rules/distinct"] {
            assert_eq!(report.pointer(key), proved.pointer(key), "{key} under {rules}");
        }
    }
}

#[test]
fn what_is_not_covered_is_refused_before_the_search() {
    for options in [
        "--strategy knuth",
        "--strategy optimal-worst",
        "--strategy optimal --game super",
        "--strategy optimal --first 1122",
        "--strategy optimal --max-guesses 5",
        "--strategy optimal --possible-only",
        "--strategy optimal --scoring exact",
        "--strategy optimal --scoring positions",
        "--strategy optimal --blanks",
        "--strategy optimal --colors 10 --no-leading-zero",
        "--strategy optimal --distinct --free-guesses",
        "--strategy optimal --words secrets --scoring counts",
        "--strategy optimal --words secrets --scoring positions --hard",
        "--strategy optimal --tree proof",
    ] {
        let (run, file) = solve(options);
        assert_eq!((run.status, file), (2, None), "{options}");
    }
}

#[test]
fn a_search_that_is_cut_short_writes_no_certificate() {
    let (run, file) = solve("--strategy optimal --pegs 6 --colors 5 --time-limit 0.2");
    assert_eq!((run.status, file), (1, None));
}

#[test]
fn a_bound_that_is_raised_by_one_is_refused() {
    // Set 1 is the two codes that are left after a miss, and they take 3 guesses.
    let head = head(&text_of("--pegs 1 --colors 3")).to_owned();
    let citing = |bound| format!("{head}guesses 0 1\npart {bound} 0 1\nguesses 1 1\nend\n");
    assert!(check_text(citing(3).as_bytes()).is_ok());
    assert_false(&citing(4), "set 1 take at least 4");
    let classic = text_of("--game classic");
    assert_false(&classic.replace("total 5625", "total 5626"), "the strategy has another total");
    assert_false(&classic.replace("total 5625", "total 5624"), "the strategy has another total");
}

#[test]
fn a_guess_that_is_left_out_is_refused() {
    // The first proof is replaced by one that cites nothing, or that stops before its last guess.
    let text = text_of("--game classic");
    let lines = Vec::from_iter(text[head(&text).len()..].lines());
    let end = 1 + lines[1..].iter().position(|it| it.starts_with("guesses")).unwrap();
    for kept in [1, end - 1] {
        let forged = format!("{}{}\nend\n", head(&text), lines[..kept].join("\n"));
        assert_false(&forged, "set 0 take at least 5625 guesses: after");
    }
    assert_false(&format!("{}{}\nend\n", head(&text), lines[..end].join("\n")), "has no proof");
}

#[test]
fn a_false_symmetry_or_branching_is_refused() {
    let text = text_of("--game classic");
    let start = text.find("\nguesses 1 ").unwrap() + 1;
    let (before, after) = text.split_at(start + text[start..].find('\n').unwrap());
    assert_false(&format!("{before}\nsymmetry 0123 123450{after}"), "does not keep the set");
    assert_false(&format!("{}guesses 1 2{after}", &text[..start]), "parts open");
    let merging = check_text(format!("{before}\nsymmetry 0123 001234{after}").as_bytes());
    assert!(merging.unwrap_err().message.contains("no relabelling"));
}

#[test]
fn subsets_that_overlap_or_stick_out_are_refused() {
    // Any two of the three codes take 3 guesses, and all three take 6.
    let head = head(&text_of("--pegs 1 --colors 3")).to_owned();
    let overlapping = "sum 0\nwithout 3 0\nwithout 3 1\nguesses 1 1\nguesses 2 1\nend\n";
    assert_false(&format!("{head}{overlapping}"), "two cited sets both hold 3");
    let outside = "guesses 0 1\nwith 2 12\nwith 1 0\nsum 1\nwith 1 1\ncite 1 2\nguesses 2 1\nguesses 3 1\nend\n";
    assert_false(&format!("{head}{outside}"), "no subset");
}

#[test]
fn a_claim_that_cites_itself_is_refused() {
    let head = head(&text_of("--game gotw")).to_owned();
    for circle in ["sum 0\ncite 246 0\n", "sum 0\nwith 246 012\nsum 1\ncite 246 0\n"] {
        assert_false(&format!("{head}{circle}end\n"), "cited in or after its own proof");
    }
}

#[test]
fn a_weaker_strategy_does_not_pass_for_optimal() {
    // A guess is wasted on the last secret, so the strategy does have this total.
    let text = text_of("--game classic");
    let (strategy, proofs) = text.split_at(head(&text).len());
    let (before, last) = strategy.rsplit_once("play ").unwrap();
    let wasted = if last == "0\n" { 1 } else { 0 };
    let weaker = format!("{before}play {wasted}\nplay {last}").replace("total 5625", "total 5626");
    assert_false(&format!("{weaker}{proofs}"), "set 0 take at least 5626");
}
