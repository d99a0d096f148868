//! Hard mode against a search that tries every allowed guess after every row.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use mastermind::coach::{Coach, Terms};
use mastermind::game::Game;
use mastermind::solver::{Node, Options, SolveError, Solver, Strategy};
use mastermind::{Clue, Code, Mark, Pieces, Preset, Scoring, Variant, VariantOptions, WordList};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::Strategy as _;

use crate::support::seeded;

/// The rule as the manual words it.
fn allows(row: &Clue, guess: Code) -> bool {
    let marks = row.replies.only().unwrap().marks().unwrap();
    let marked = Vec::from_iter(row.guess.symbols().iter().zip(marks));
    marked.iter().enumerate().all(|(peg, &(symbol, mark))| {
        let found = marked.iter().filter(|it| it.0 == symbol && it.1 != Mark::Neither).count();
        (mark != Mark::Exact || guess.symbols()[peg] == *symbol)
            && guess.symbols().iter().filter(|&it| it == symbol).count() >= found
    })
}

/// The codes that are left, and the guesses that are allowed.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State(Vec<Code>, Vec<Code>);

impl State {
    fn start(rules: &Variant) -> Self {
        Self(rules.secrets().collect(), rules.guesses().collect())
    }

    fn after(&self, row: &Clue) -> Self {
        Self(
            self.0.iter().copied().filter(|&code| row.fits(code)).collect(),
            self.1.iter().copied().filter(|&guess| allows(row, guess)).collect(),
        )
    }

    fn open_rows(&self, guess: Code) -> Vec<Clue> {
        let others = self.0.iter().filter(|&&code| code != guess);
        let replies =
            BTreeSet::from_iter(others.map(|&code| Scoring::Positions.reply(code, guess)));
        replies.into_iter().map(|reply| Clue { guess, replies: reply.into() }).collect()
    }
}

#[derive(Default)]
struct Unpruned(HashMap<(State, u32), Option<u64>>);

impl Unpruned {
    fn least(&mut self, state: &State, left: u32) -> Option<u64> {
        let key = (state.clone(), left.min(state.0.len() as u32));
        if let Some(&total) = self.0.get(&key) {
            return total;
        }
        let least = state.1.iter().filter_map(|&guess| self.after(state, guess, key.1)).min();
        self.0.insert(key, least);
        least
    }

    fn after(&mut self, state: &State, guess: Code, left: u32) -> Option<u64> {
        let left = left.checked_sub(1)?;
        let parts =
            state.open_rows(guess).into_iter().map(|row| self.least(&state.after(&row), left));
        Some(state.0.len() as u64 + parts.sum::<Option<u64>>()?)
    }
}

/// The secrets share most of their letters, which is what makes hard mode hard.
fn any_hard_game() -> impl proptest::strategy::Strategy<Value = Variant> {
    let word =
        |places: [&'static [u8]; 4]| places.map(proptest::sample::select).prop_map(Vec::from);
    let list = |places, sizes| {
        proptest::collection::vec(word(places), sizes)
            .prop_map(|it| WordList::parse(&it.join(&b' ')).unwrap())
    };
    let secrets = list([b"abcdefgh", b"aab", b"cccd", b"ae"], 6..26);
    let words = (secrets, list([b"abcdefgh"; 4], 5..40)).prop_map(|(secrets, guesses)| {
        let mut options = VariantOptions::new(Pieces::Words(secrets));
        options.guess_words = Some(guesses);
        options
    });
    let pegs =
        proptest::sample::select(&[(2, 5), (3, 3), (4, 2)][..]).prop_map(|(pegs, colors)| {
            let mut options = VariantOptions::new(Pieces::Colors(colors));
            options.pegs = Some(pegs);
            options
        });
    prop_oneof![12 => words, 1 => pegs].prop_map(|mut options| {
        (options.scoring, options.hard) = (Scoring::Positions, true);
        Variant::new(&options).unwrap()
    })
}

fn assert_follows_knuth(node: &Node, state: &State) {
    let rank = |&guess: &Code| {
        let mut sizes = BTreeMap::<_, usize>::new();
        for &code in &state.0 {
            *sizes.entry(Scoring::Positions.reply(code, guess)).or_default() += 1;
        }
        (sizes.into_values().max(), !state.0.contains(&guess), guess)
    };
    assert_eq!(Some(node.guess()), state.1.iter().copied().min_by_key(rank));
    for (reply, next) in node.replies() {
        assert_follows_knuth(
            next,
            &state.after(&Clue { guess: node.guess(), replies: reply.into() }),
        );
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_strategy_keeps_hard_mode_and_the_exact_ones_are_best(
        rules in any_hard_game(),
        limit in proptest::option::of(2..6u32),
    ) {
        let (mut oracle, start) = (Unpruned::default(), State::start(&rules));
        let solve = |strategy, max_guesses| {
            let mut options = Options::new(strategy);
            (options.max_guesses, options.threads) = (max_guesses, 1.try_into().ok());
            Solver::for_variant(&rules, &options).solve()
        };
        match (solve(Strategy::Optimal, limit), oracle.least(&start, limit.unwrap_or(99))) {
            (Ok(found), least) => prop_assert_eq!((Some(found.lengths.total()), found.proven), (least, true)),
            (Err(error), least) => prop_assert_eq!((error, least), (SolveError::NoStrategy(limit.unwrap()), None)),
        }
        let shortest = (1..).find(|&left| oracle.least(&start, left).is_some());
        prop_assert_eq!(Some(solve(Strategy::OptimalWorst, None).unwrap().lengths.max() as u32), shortest);
        for &strategy in Strategy::ALL {
            let found = solve(strategy, None).unwrap();
            prop_assert_eq!(found.tree.verify(), Ok(found.lengths));
        }
        assert_follows_knuth(solve(Strategy::Knuth, None).unwrap().tree.root(), &start);
    }

    #[test]
    fn a_game_refuses_and_a_hint_chooses_as_the_rule_says(
        rules in any_hard_game(),
        (secret, first) in any::<(Index, Index)>(),
        left in proptest::option::of(2..5u32),
    ) {
        let start = State::start(&rules);
        let (secret, first) = (*secret.get(&start.0), *first.get(&start.1));
        prop_assume!(secret != first);
        let mut game = Game::for_variant(&rules, secret).unwrap();
        let rows = [game.play(first).unwrap()];
        let (mut oracle, state) = (Unpruned::default(), start.after(&rows[0]));
        for guess in rules.guesses() {
            prop_assert_eq!(game.clone().play(guess).is_ok(), state.1.contains(&guess));
        }

        let mut terms = Terms::default();
        terms.max_guesses = left.map(|left| left + 1);
        let hint = Coach::for_variant(&rules).with_terms(terms).position(&rows).hint().unwrap();
        prop_assert!(state.1.contains(&hint.guess) && state.0.contains(&hint.best_possible));
        let left = left.unwrap_or(99);
        if let Some(least) = oracle.least(&state, left) {
            prop_assert!(hint.proven);
            prop_assert_eq!((hint.expected.unwrap() * state.0.len() as f64).round() as u64, least);
            prop_assert_eq!(oracle.after(&state, hint.guess, left), Some(least));
            let of_possible = state.0.iter().filter_map(|&code| oracle.after(&state, code, left)).min();
            prop_assert_eq!(oracle.after(&state, hint.best_possible, left), of_possible);
        } else {
            prop_assert!(hint.win_chance < Some(1.0));
        }
    }
}

#[test]
fn a_refusal_names_the_letter_and_grey_letters_may_return() {
    let mut options = Preset::Words.options();
    options.hard = true;
    let rules = Variant::new(&options).unwrap();
    let mut game = Game::for_variant(&rules, rules.parse_secret("sheep").unwrap()).unwrap();
    let mut play = |word| game.play(rules.parse_guess(word).unwrap()).map_err(|it| it.to_string());
    assert!(play("sense").is_ok());
    assert_eq!(play("cheer").unwrap_err(), "in hard mode a guess must keep the s in place 1");
    assert_eq!(play("shelf").unwrap_err(), "in hard mode a guess must use the e twice");
    assert!(play("sense").is_ok() && play("sheen").is_ok());
}
