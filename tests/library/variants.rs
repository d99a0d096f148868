use std::collections::{BTreeMap, BTreeSet};

use mastermind::coach::{Coach, CoachError, HintOptions};
use mastermind::game::{Game, Record, RecordError};
use mastermind::notation::Reader;
use mastermind::solver::{Options, SolveError, Solver, Strategy, Tree, TreeError};
use mastermind::{
    Clue, Code, Pieces, Preset, Replies, Scoring, Secrets, Variant, VariantError, VariantOptions,
    WordList,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{any_variant, seeded};

/// A reply in the words of its definition.
fn naive_reply(scoring: Scoring, secret: Code, guess: Code) -> String {
    let (secret, guess) = (secret.symbols(), guess.symbols());
    let is_exact = |peg: usize| secret[peg] == guess[peg];
    let mut unused: Vec<u8> =
        (0..secret.len()).filter(|&peg| !is_exact(peg)).map(|peg| secret[peg]).collect();
    let mark = |peg: usize| match unused.iter().position(|&symbol| symbol == guess[peg]) {
        _ if is_exact(peg) => 'G',
        Some(found) => {
            unused.remove(found);
            'Y'
        }
        None => '.',
    };
    let marks: String = (0..guess.len()).map(mark).collect();
    let [exact, misplaced] = ['G', 'Y'].map(|mark| marks.matches(mark).count());
    match scoring {
        Scoring::Counts => format!("{exact},{misplaced}"),
        Scoring::Exact => exact.to_string(),
        Scoring::Total if secret == guess => "win".to_owned(),
        Scoring::Total => (exact + misplaced).to_string(),
        Scoring::Positions => marks,
        other => panic!("{other:?} needs a definition here"),
    }
}

/// How much of two counts a row tells.
#[derive(Clone, Copy, Debug)]
enum KnownCounts {
    All,
    Exact,
    Misplaced,
    Total,
    Nothing,
}

fn naive_clue(rules: &Variant, told: KnownCounts, secret: Code, guess: Code) -> String {
    let reply = naive_reply(rules.scoring(), secret, guess);
    let Some((exact, misplaced)) = reply.split_once(',') else { return reply };
    match told {
        KnownCounts::All => reply,
        KnownCounts::Exact => format!("{exact},?"),
        KnownCounts::Misplaced => format!("?,{misplaced}"),
        KnownCounts::Total => {
            format!("total {}", exact.parse::<u8>().unwrap() + misplaced.parse::<u8>().unwrap())
        }
        KnownCounts::Nothing => "?,?".to_owned(),
    }
}

fn variant(
    pieces: Pieces,
    change: impl FnOnce(&mut VariantOptions),
) -> Result<Variant, VariantError> {
    let mut options = VariantOptions::new(pieces);
    change(&mut options);
    Variant::new(&options)
}

fn words(text: &str) -> Pieces {
    Pieces::Words(WordList::parse(text.as_bytes()).unwrap())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn hints_and_repairs_agree_with_brute_force(
        rules in any_variant(1500),
        secret: Index,
        turns in proptest::collection::vec((
            any::<Index>(),
            prop_oneof![4 => Just(KnownCounts::All), 3 => proptest::sample::select(&[KnownCounts::Exact, KnownCounts::Misplaced, KnownCounts::Total, KnownCounts::Nothing][..])],
            proptest::option::weighted(0.2, any::<Index>()),
        ), 0..6),
    ) {
        let (secrets, guesses): (Vec<Code>, Vec<Code>) = (rules.secrets().collect(), rules.guesses().collect());
        prop_assert!(secrets.is_sorted() && secrets.len() as u64 == rules.secret_count());
        let rows: Vec<(Code, KnownCounts, String)> = turns.iter().map(|&(guess, told, slip)| {
            let guess = *guess.get(&guesses);
            (guess, told, naive_clue(&rules, told, *slip.unwrap_or(secret).get(&secrets), guess))
        }).collect();
        let reader = Reader::for_variant(&rules);
        let clues: Vec<Clue> = rows.iter().map(|(guess, _, reply)| reader.clue(&format!("{}={reply}", rules.format(*guess))).unwrap()).collect();
        let fitting = |skipped: Option<usize>| -> Vec<Code> {
            let fits = |&code: &Code| rows.iter().enumerate().all(|(index, (guess, told, reply))| {
                Some(index) == skipped || naive_clue(&rules, *told, code, *guess) == *reply
            });
            secrets.iter().copied().filter(fits).collect()
        };
        let (expected, mut options) = (fitting(None), HintOptions::default());
        (options.list, options.strategy) = (usize::MAX, Some(Strategy::MostParts));
        match Coach::for_variant(&rules).position(&clues).hint_with(&options) {
            Ok(hint) => {
                prop_assert_eq!((hint.remaining.value, &hint.candidates), (expected.len() as u64, &expected));
                for (peg, open) in hint.places.iter().enumerate() {
                    prop_assert!(open.iter().copied().eq(BTreeSet::from_iter(expected.iter().map(|code| code.symbols()[peg]))));
                }
                prop_assert!(guesses.contains(&hint.guess));
            }
            Err(CoachError::DeadEnd(dead_end)) => {
                prop_assert!(expected.is_empty() && dead_end.repairs_complete);
                let mut repairs = BTreeMap::new();
                for (row, &(guess, told, _)) in rows.iter().enumerate() {
                    for code in fitting(Some(row)) {
                        let reply = naive_clue(&rules, told, code, guess);
                        *repairs.entry((row, reply)).or_insert(0) += 1;
                    }
                }
                let found = dead_end.repairs.iter().map(|it| ((it.row, it.replies.to_string()), it.remaining.value));
                prop_assert_eq!(BTreeMap::from_iter(found), repairs);
            }
            Err(other) => prop_assert!(false, "{other}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn following_hints_wins_and_the_game_is_reviewed_and_stored(rules in any_variant(60), seed: u64, is_adversary: bool) {
        let secret = Secrets::for_variant(&rules, seed).draw();
        let game = if is_adversary { Game::adversary_for_variant(&rules) } else { Game::for_variant(&rules, secret) };
        let (mut game, coach) = (game.unwrap(), Coach::for_variant(&rules));
        while game.outcome().is_none() {
            prop_assert!((game.clues().len() as u64) < rules.secret_count());
            game.play(coach.position(game.clues()).hint().unwrap().guess).unwrap();
        }
        for clue in game.clues() {
            prop_assert_eq!(clue.replies.to_string(), naive_reply(rules.scoring(), game.secret().unwrap(), clue.guess));
        }

        let review = coach.position(game.clues()).review().unwrap();
        let length = review.turns.iter().fold(review.par, |sum, turn| sum + turn.cost - turn.luck);
        prop_assert!((length - game.clues().len() as f64).abs() < 1e-6);

        let record = Record::new(Preset::Classic, game);
        let stored = record.to_json();
        prop_assert_eq!(Record::from_variant_json(stored.as_bytes()), Ok(record.clone()));
        let is_version_1 = stored.contains(r#""version":1"#);
        prop_assert_eq!(is_version_1, rules == Variant::from(rules.base()) && rules.pegs() <= 12);
        prop_assert_eq!(Record::from_json(stored.as_bytes()), if is_version_1 { Ok(record) } else { Err(RecordError::Variant) });
    }

    #[test]
    fn a_strategy_file_reads_back(rules in any_variant(200)) {
        let solution = Solver::for_variant(&rules, &Options::new(Strategy::Entropy)).solve().unwrap();
        let mut file = Vec::new();
        solution.tree.write_json(&mut file).unwrap();
        let tree = Tree::from_variant_json(&file).unwrap();
        prop_assert_eq!((tree.verify(), tree), (Ok(solution.lengths), solution.tree));
    }
}

#[test]
fn a_repeated_letter_is_marked_from_the_left_and_an_anagram_does_not_win() {
    for (scoring, secret, guess, reply) in [
        (Scoring::Positions, "speed", "erase", "Y..YY"),
        (Scoring::Positions, "abbey", "bobby", "Y.G.G"),
        (Scoring::Total, "stale", "least", "5"),
    ] {
        let rules =
            variant(words(&format!("{secret} {guess}")), |it| it.scoring = scoring).unwrap();
        let mut game = Game::for_variant(&rules, rules.parse_secret(secret).unwrap()).unwrap();
        let clue = game.play(rules.parse_guess(guess).unwrap()).unwrap();
        assert_eq!((clue.replies.to_string(), game.outcome()), (reply.to_owned(), None));
    }
}

#[test]
fn a_list_is_the_same_in_any_order_case_and_encoding() {
    let plain = variant(words("côté dada zoom"), |_| {}).unwrap();
    let text = "\u{feff}ZOOM, Dada\r\nit's\tCO\u{302}TE\u{301} zoom <b>x\n";
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &wide] {
        let list = WordList::parse(bytes).unwrap();
        assert_eq!(list.left_out(), 2);
        assert_eq!(variant(Pieces::Words(list), |_| {}).as_ref(), Ok(&plain));
    }
    assert_eq!(
        Vec::from_iter(plain.secrets().map(|code| plain.format(code))),
        ["côté", "dada", "zoom"]
    );
}

#[test]
fn more_than_a_million_words_are_refused() {
    let numbers: Vec<String> = (1_000_000..=2_000_000).map(|number| number.to_string()).collect();
    assert_eq!(variant(words(&numbers.join(" ")), |_| {}), Err(VariantError::TooManyWords));
    assert_eq!(variant(words(&numbers[1..].join(" ")), |_| {}).unwrap().secret_count(), 1_000_000);
}

#[test]
fn the_longest_games_are_solved_and_read_back_and_longer_ones_refused() {
    let anagrams = |symbols: &str| {
        let change = |it: &mut VariantOptions| {
            (it.pegs, it.distinct, it.scoring) = (Some(symbols.len()), true, Scoring::Total);
        };
        let rules = variant(Pieces::Symbols(symbols.into()), change).unwrap();
        Solver::for_variant(&rules, &Options::new(Strategy::Optimal)).solve()
    };
    let solution = anagrams("abcdef").unwrap();
    assert_eq!((solution.lengths.total(), solution.proven), (720 * 721 / 2, true));
    let mut file = Vec::new();
    solution.tree.write_json(&mut file).unwrap();
    assert_eq!(Tree::from_json(&file), Err(TreeError::Variant));
    assert_eq!(Tree::from_variant_json(&file), Ok(solution.tree));
    assert_eq!(anagrams("abcdefg").unwrap_err(), SolveError::TooManyAnagrams(5040));
}

#[test]
fn sixteen_digits_are_found_from_exact_counts() {
    let rules =
        variant(Pieces::Colors(10), |it| (it.pegs, it.scoring) = (Some(16), Scoring::Exact))
            .unwrap();
    let coach = Coach::for_variant(&rules);
    for seed in 0..3 {
        let mut random = Secrets::for_variant(&rules, seed);
        let secret = random.draw();
        let clues = std::iter::repeat_with(|| random.draw())
            .map(|guess| Clue { guess, replies: rules.reply(secret, guess).into() });
        let clues: Vec<Clue> = clues.take(100).collect();
        let counts = (21..=100).map(|rows| coach.position(&clues[..rows]).remaining().unwrap());
        let rows = 21
            + counts
                .inspect(|count| assert!(count.exact))
                .position(|count| count.value == 1)
                .unwrap();
        let hint = coach.position(&clues[..rows]).hint().unwrap();
        assert_eq!((hint.candidates, hint.proven), (vec![secret], true));
    }
}

#[test]
fn a_reply_of_another_scoring_is_refused_and_a_review_needs_whole_ones() {
    let classic = Preset::Classic.variant();
    let exact =
        variant(Pieces::Colors(6), |it| (it.pegs, it.scoring) = (Some(4), Scoring::Exact)).unwrap();
    let row = Reader::for_variant(&classic).clue("1122=1,0").unwrap();
    assert_eq!(
        Coach::for_variant(&exact).position(&[row]).hint(),
        Err(CoachError::OtherScoring(0))
    );
    let partial = Clue { guess: row.guess, replies: Replies::Exact(1) };
    assert_eq!(
        Coach::for_variant(&classic).position(&[row, partial]).review(),
        Err(CoachError::UnknownCount(1))
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_guess_is_found_by_its_index(rules in any_variant(2000)) {
        let found = Vec::from_iter((0..).map_while(|index| rules.nth_guess(index)));
        prop_assert_eq!(found, Vec::from_iter(rules.guesses()));
    }
}
