use std::collections::{BTreeMap, BTreeSet, HashMap};

use mastermind::coach::{Coach, CoachError, HintOptions, Terms};
use mastermind::game::Game;
use mastermind::notation::Reader;
use mastermind::riddle::Riddle;
use mastermind::solver::Strategy as Rule;
use mastermind::{Clue, Code, Preset, Repeats, Replies, Scoring, Secrets, Variant};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::seeded;
use crate::{any_plain_variant, variant_of};

fn fitting(rules: &Variant, rows: &[Clue]) -> Vec<Code> {
    rules.secrets().filter(|&code| rows.iter().all(|row| row.fits(code))).collect()
}

fn row(secret: Code, guess: Code) -> Clue {
    Clue { guess, replies: Scoring::Counts.reply(secret, guess).into() }
}

fn read(rules: &Variant, text: &str) -> Vec<Clue> {
    text.split(' ').map(|row| Reader::for_variant(rules).clue(row).unwrap()).collect()
}

/// The parts in which the game goes on.
fn open_parts(codes: &[Code], guess: Code) -> BTreeMap<Replies, Vec<Code>> {
    let mut parts = BTreeMap::<Replies, Vec<Code>>::new();
    for &code in codes.iter().filter(|&&code| code != guess) {
        parts.entry(row(code, guess).replies).or_default().push(code);
    }
    parts
}

/// The guesses that following the hints takes for all of `codes`, which each hint must have
/// foretold. `disguise` may swap each hint for an equivalent guess.
fn follow(
    coach: &Coach,
    codes: &[Code],
    longest: usize,
    rows: &mut Vec<Clue>,
    disguise: &dyn Fn(&[Clue], Code) -> Code,
) -> usize {
    let hint = coach.position(rows).hint().unwrap();
    assert!(hint.proven && hint.remaining.value == codes.len() as u64, "{rows:?}");
    assert!(rows.len() < longest, "{rows:?}");
    let guess = disguise(rows, hint.guess);
    let mut total = codes.len();
    for (replies, part) in open_parts(codes, guess) {
        rows.push(Clue { guess, replies });
        total += follow(coach, &part, longest, rows, disguise);
        rows.pop();
    }
    let claim = format!("a win takes {:.2} more", total as f64 / codes.len() as f64);
    assert!(
        codes.len() == 1 || hint.details.contains(&claim),
        "{claim}: {rows:?}, {}",
        hint.details
    );
    total
}

fn total_of_following(preset: Preset, opening: Option<&str>) -> usize {
    let rules = preset.variant();
    let opening = opening.map(|text| rules.parse_guess(text).unwrap());
    let disguise = |rows: &[Clue], hinted| opening.filter(|_| rows.is_empty()).unwrap_or(hinted);
    // The least limit that the coach claims to keep with its usual play.
    let is_kept = |limit: &u32| {
        let mut terms = Terms::default();
        terms.max_guesses = Some(*limit);
        let hint = Coach::for_variant(&rules).with_terms(terms).position(&[]).hint().unwrap();
        hint.proven
            && hint.reason == Coach::for_variant(&rules).position(&[]).hint().unwrap().reason
    };
    let longest = opening.map_or(usize::MAX, |_| (1..=20).find(is_kept).unwrap() as usize);
    follow(&Coach::for_variant(&rules), &fitting(&rules, &[]), longest, &mut Vec::new(), &disguise)
}

#[test]
fn following_the_hints_is_optimal() {
    assert_eq!(total_of_following(Preset::Gotw, None), 246);
    assert_eq!(total_of_following(Preset::Classic, None), 5625);
}

/// The longest game when the safest hints are followed, which each of them must have foretold.
fn follow_the_safest(coach: &Coach, codes: &[Code], rows: &[Clue]) -> usize {
    assert!(rows.len() < 20, "{rows:?}");
    let mut options = HintOptions::default();
    options.strategy = Some(Rule::OptimalWorst);
    let hint = coach.position(rows).hint_with(&options).unwrap();
    let further = open_parts(codes, hint.guess).into_iter().map(|(replies, part)| {
        follow_the_safest(coach, &part, &[rows, &[Clue { guess: hint.guess, replies }]].concat())
    });
    let longest = 1 + further.max().unwrap_or(0);
    let claim = format!("sure to win within {longest} guesses");
    assert!(hint.proven && (codes.len() == 1 || hint.reason.contains(&claim)), "{rows:?}");
    assert_eq!(hint.worst, Some(longest as u32), "{rows:?}");
    longest
}

#[test]
fn following_the_safest_hints_keeps_their_promise() {
    let rules = Preset::Classic.variant();
    assert_eq!(follow_the_safest(&Coach::for_variant(&rules), &fitting(&rules, &[]), &[]), 5);
}

#[test]
fn the_opening_books_replay_to_the_optimum_under_other_names() {
    assert_eq!(total_of_following(Preset::BullsCows, Some("9472")), 26_274);
    assert_eq!(total_of_following(Preset::Alphabetic, Some("zeq")), 146_517);
}

/// The total when the hints are followed. Those from the book must claim no proof.
fn follow_the_best_found(coach: &Coach, codes: &[Code], rows: &[Clue]) -> usize {
    assert!(rows.len() + codes.len().min(2) <= 8, "{rows:?}");
    if codes.len() <= 2 {
        return 2 * codes.len() - 1;
    }
    let hint = coach.position(rows).hint().unwrap();
    assert_eq!(hint.proven, codes.len() <= 30, "{rows:?}");
    let further = open_parts(codes, hint.guess).into_iter().map(|(replies, part)| {
        let rows = [rows, &[Clue { guess: hint.guess, replies }]].concat();
        follow_the_best_found(coach, &part, &rows)
    });
    codes.len() + further.sum::<usize>()
}

#[test]
fn the_book_of_super_replays_to_its_total_which_is_par() {
    let rules = Preset::Super.variant();
    let (coach, secret) = (Coach::for_variant(&rules), rules.parse_secret("12345").unwrap());
    assert_eq!(follow_the_best_found(&coach, &fitting(&rules, &[]), &[]), 178_392);
    let review = coach.position(&[row(secret, secret)]).review().unwrap();
    assert_eq!((review.par, review.proven), (178_392.0 / 32_768.0, false));

    let mut options = HintOptions::default();
    (options.top, options.strategy) = (3, Some(Rule::Deep));
    let rows = [
        row(secret, rules.parse_guess("11234").unwrap()),
        row(secret, rules.parse_guess("55667").unwrap()),
    ];
    let hint = coach.position(&rows).hint_with(&options).unwrap();
    assert_eq!((hint.strategy, hint.proven, hint.top.len()), (Some(Rule::Deep), false, 3));
}

#[test]
fn a_book_line_is_known_with_its_pegs_reordered() {
    let rules = Preset::BullsCows.variant();
    let coach = Coach::for_variant(&rules);
    let reorder =
        |code: Code| rules.guess(&[2, 0, 3, 1].map(|peg| 9 - code.symbols()[peg])).unwrap();
    let mut secrets = Secrets::for_variant(&rules, 2);
    for _ in 0..20 {
        let (secret, mut rows, mut reordered) = (secrets.draw(), Vec::new(), Vec::new());
        for _ in 0..3 {
            let guess = coach.position(&rows).hint().unwrap().guess;
            rows.push(row(secret, guess));
            reordered.push(row(reorder(secret), reorder(guess)));
            assert!(
                coach.position(&reordered).hint().unwrap().proven,
                "{}",
                rules.format_clues(&reordered)
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn what_fits_and_every_repair_agree_with_trying_every_code(
        rules in any_plain_variant(3000),
        picks in proptest::collection::vec((any::<Index>(), proptest::option::weighted(0.2, any::<Index>())), 0..6),
        secret: Index,
    ) {
        let (secrets, guesses): (Vec<_>, Vec<_>) = (rules.secrets().collect(), rules.guesses().collect());
        // Some rows are scored against another secret, as if by a slip.
        let rows: Vec<Clue> = picks.iter().map(|(guess, slip)| row(*slip.unwrap_or(secret).get(&secrets), *guess.get(&guesses))).collect();
        let codes = fitting(&rules, &rows);
        let mut options = HintOptions::default();
        options.strategy = Some(Rule::Knuth);
        match Coach::for_variant(&rules).position(&rows).hint_with(&options) {
            Ok(hint) => {
                prop_assert_eq!((hint.remaining.value, hint.remaining.exact), (codes.len() as u64, true));
                prop_assert_eq!(&hint.candidates[..], &codes[..codes.len().min(10)]);
                for (peg, symbols) in hint.places.iter().enumerate() {
                    let expected: BTreeSet<u8> = codes.iter().map(|code| code.symbols()[peg]).collect();
                    prop_assert_eq!(symbols, &Vec::from_iter(expected));
                }
            }
            Err(CoachError::DeadEnd(dead_end)) => {
                prop_assert!(!fitting(&rules, &rows[..dead_end.row]).is_empty());
                prop_assert!(fitting(&rules, &rows[..=dead_end.row]).is_empty());
                let mut expected = BTreeMap::new();
                for (index, suspect) in rows.iter().enumerate() {
                    let others = [&rows[..index], &rows[index + 1..]].concat();
                    for code in fitting(&rules, &others) {
                        *expected.entry((index, row(code, suspect.guess).replies)).or_insert(0) += 1;
                    }
                }
                let found = dead_end.repairs.iter().map(|repair| ((repair.row, repair.replies), repair.remaining.value));
                prop_assert!(dead_end.repairs_complete);
                prop_assert_eq!(found.collect::<BTreeMap<_, _>>(), expected);
            }
            Err(other) => prop_assert!(false, "{other}"),
        }
    }
}

/// Least totals, by trying every guess on every set.
struct BestPlay {
    guesses: Vec<Code>,
    totals: HashMap<Vec<Code>, usize>,
}

impl BestPlay {
    fn total(&mut self, codes: &[Code]) -> usize {
        if let Some(&total) = self.totals.get(codes) {
            return total;
        }
        let mut guesses = self.guesses.clone();
        // A guess that leaves the very same set would recurse for ever.
        guesses.retain(|&guess| open_parts(codes, guess).values().all(|part| part != codes));
        let least = guesses.into_iter().map(|guess| self.total_after(codes, guess)).min().unwrap();
        self.totals.insert(codes.to_vec(), least);
        least
    }

    fn total_after(&mut self, codes: &[Code], guess: Code) -> usize {
        codes.len() + open_parts(codes, guess).values().map(|part| self.total(part)).sum::<usize>()
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn par_cost_and_luck_agree_with_trying_every_strategy(
        // With many symbols there are too many sets to try.
        rules in any_plain_variant(81).prop_filter("", |rules| rules.symbols().len() <= 7),
        picks in proptest::collection::vec(any::<Index>(), 1..5),
        secret: Index,
        wins: bool,
    ) {
        let (mut codes, guesses) = (fitting(&rules, &[]), Vec::from_iter(rules.guesses()));
        let secret = *secret.get(&codes);
        let misses = picks.iter().map(|pick| *pick.get(&guesses)).filter(|&guess| guess != secret);
        let rows: Vec<Clue> = misses.chain(wins.then_some(secret)).map(|guess| row(secret, guess)).collect();
        let review = Coach::for_variant(&rules).position(&rows).review().unwrap();
        prop_assert!(review.proven && review.turns.len() == rows.len());

        let mut play = BestPlay { guesses, totals: HashMap::new() };
        let mean = |total: usize, codes: &[Code]| total as f64 / codes.len() as f64;
        prop_assert_eq!(review.par, mean(play.total(&codes), &codes));
        for (turn, row) in review.turns.iter().zip(&rows) {
            prop_assert_eq!(play.total_after(&codes, turn.best), play.total(&codes));
            let best = mean(play.total(&codes), &codes);
            let played = mean(play.total_after(&codes, row.guess), &codes);
            codes.retain(|&code| row.fits(code));
            let next = if row.is_win() { 0.0 } else { mean(play.total(&codes), &codes) };
            prop_assert!((turn.cost - (played - best)).abs() < 1e-9, "{turn:?}");
            prop_assert!((turn.luck - (played - 1.0 - next)).abs() < 1e-9, "{turn:?}");
        }
    }

    #[test]
    fn a_review_counts_what_trying_every_code_does(
        rules in prop_oneof![proptest::sample::select(Preset::ALL).prop_map(Preset::variant), any_plain_variant(400_000)],
        seed: u64,
        turns in 0..7,
    ) {
        let mut codes = Secrets::for_variant(&rules, seed);
        let secret = codes.draw();
        let guesses = (0..turns).map(|_| codes.draw()).filter(|&guess| guess != secret).chain([secret]);
        let rows: Vec<Clue> = guesses.map(|guess| row(secret, guess)).collect();
        let review = Coach::for_variant(&rules).position(&rows).review().unwrap();
        prop_assert_eq!(review.turns.len(), rows.len());
        let mut codes = fitting(&rules, &[]);
        for (turn, row) in review.turns.iter().zip(&rows) {
            prop_assert_eq!((turn.before.value, turn.possible), (codes.len() as u64, codes.contains(&row.guess)));
            codes.retain(|&code| row.fits(code));
            prop_assert_eq!(turn.after.value, codes.len() as u64);
        }
        prop_assert!(review.proven || ![Preset::Gotw.variant(), Preset::Classic.variant()].contains(&rules));
    }
}

#[test]
fn a_review_reports_a_dead_end_wherever_it_comes() {
    for (rules, text) in [
        (Preset::Classic.variant(), "1122=0,0 1345=3,1"),
        (Preset::Classic.variant(), "1122=0,0 1345=3,1 3456=1,1 3456=1,1"),
        // The win is itself the contradiction, so it has not ended the game.
        (Preset::Classic.variant(), "1122=0,0 1111=4,0 3456=1,0"),
        // Too many codes fit the first row to list them.
        (variant_of(7, 8, Repeats::Allowed), "0011234=0,3 0011234=0,2"),
    ] {
        let (coach, rows) = (Coach::for_variant(&rules), read(&rules, text));
        let error = coach.position(&rows).review().unwrap_err();
        assert!(matches!(&error, CoachError::DeadEnd(end) if end.row == 1), "{text}");
        assert_eq!((error.code(), coach.position(&rows).hint()), ("no-code-fits", Err(error)));
    }
}

#[test]
fn a_row_after_a_win_is_refused_by_a_review_and_is_one_more_clue_to_a_hint() {
    let mut options = mastermind::VariantOptions::from(Preset::Gotw.variant().base());
    for &scoring in Scoring::ALL {
        options.scoring = scoring;
        let rules = Variant::new(&options).unwrap();
        let clue = |secret, guess| {
            let [secret, guess] = [secret, guess].map(|code| rules.parse_guess(code).unwrap());
            Clue { guess, replies: rules.reply(secret, guess).into() }
        };
        let (first, win) = (clue("RGBB", "RRGG"), clue("RGBB", "RGBB"));
        let (fitting, contradicting) =
            ([first, win, clue("RGBB", "BBBB")], [first, win, clue("RRRR", "BBBB")]);
        let (coach, another_win) = (Coach::for_variant(&rules), [first, win, clue("BBBB", "BBBB")]);
        for clues in [fitting, contradicting, another_win] {
            assert_eq!(coach.position(&clues).review(), Err(CoachError::RowAfterWin(1)), "{rules}");
        }
        assert!(coach.position(&fitting).hint().unwrap().solved);
        let error = coach.position(&contradicting).hint().unwrap_err();
        assert!(matches!(&error, CoachError::DeadEnd(end) if end.row == 2), "{rules}");
        assert!(error.to_string().ends_with("Row 2 is already a win."), "{error}");
        assert_eq!(Riddle::for_variant(&rules, &contradicting).solve(), Err(error.into()));
        assert_eq!(Riddle::for_variant(&rules, &fitting).solve().unwrap().candidates, [win.guess]);
    }
}

#[test]
fn a_large_set_is_counted_exactly_and_listed_from_its_start() {
    let rules = variant_of(7, 8, Repeats::Allowed);
    let rows = read(&rules, "0011234=0,3");
    let (hint, codes) =
        (Coach::for_variant(&rules).position(&rows).hint().unwrap(), fitting(&rules, &rows));
    assert!(codes.len() > 200_000);
    assert_eq!((hint.remaining.value, hint.remaining.exact), (codes.len() as u64, true));
    assert_eq!(hint.candidates, codes[..10]);
}

#[test]
fn among_countless_codes_the_hints_fit_every_row_and_win() {
    for rules in [
        variant_of(10, 20, Repeats::Allowed),
        variant_of(9, 9, Repeats::Allowed),
        variant_of(10, 14, Repeats::Barred),
    ] {
        let (coach, secret) = (Coach::for_variant(&rules), Secrets::for_variant(&rules, 4).draw());
        let mut rows: Vec<Clue> = Vec::new();
        while !rows.last().is_some_and(Clue::is_win) {
            let hint = coach.position(&rows).hint().unwrap();
            let fits = |&code: &Code| rows.iter().all(|row| row.fits(code));
            assert!(hint.candidates.iter().all(fits) && fits(&hint.guess));
            let mut pegs = hint.places.iter().zip(secret.symbols());
            assert!(pegs.all(|(open, symbol)| open.contains(symbol)));
            assert!(rows.len() < 20);
            rows.push(row(secret, hint.guess));
        }
    }
}

/// With one row of distinct symbols all present and misplaced, the count is that of derangements.
#[test]
fn an_estimate_is_marked_and_near_the_truth() {
    let rules = variant_of(12, 20, Repeats::Allowed);
    let rows = read(&rules, "0123456789ab=0,12");
    let count = Coach::for_variant(&rules).position(&rows).remaining().unwrap();
    assert!(!count.exact && (count.value as f64 / 176_214_841.0 - 1.0).abs() < 0.15, "{count}");
}

#[test]
fn more_rows_than_the_search_prunes_with_still_count() {
    let rules = Preset::Classic.variant();
    let secret = rules.parse_secret("3632").unwrap();
    let ones_and_twos =
        rules.guesses().filter(|guess| guess.symbols().iter().all(|&symbol| symbol < 2));
    let others = rules
        .guesses()
        .filter(|guess| guess.symbols().iter().all(|&symbol| symbol < 2 || symbol == 3));
    let mut rows: Vec<Clue> = ones_and_twos.chain(others).map(|guess| row(secret, guess)).collect();
    rows.push(row(secret, rules.parse_guess("2345").unwrap()));
    assert_eq!(
        Coach::for_variant(&rules).position(&rows).remaining().unwrap().value,
        fitting(&rules, &rows).len() as u64
    );
}

#[test]
fn the_adversary_leaves_the_most_codes_and_concedes_last() {
    let rules = Preset::Classic.variant();
    let mut game = Game::adversary_for_variant(&rules).unwrap();
    // Three replies leave 256 codes each.
    assert_eq!(game.play(rules.parse_guess("1122").unwrap()).unwrap().replies.to_string(), "0,0");
    while game.outcome().is_none() {
        assert!(game.clues().len() < 20);
        let codes = fitting(&rules, game.clues());
        let played = game.play(codes[0]).unwrap();
        let size = |clue: Clue| codes.iter().filter(|&&code| clue.fits(code)).count();
        assert!(codes.iter().all(|&code| size(row(code, codes[0])) <= size(played)));
        assert_eq!(played.is_win(), codes.len() == 1);
    }
}
