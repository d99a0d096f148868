use mastermind::notation::Reader;
use mastermind::riddle::{Level, Riddle, RiddleGenerator, Solution, Step, clue_text};
use mastermind::{
    Clue, Code, Pieces, Repeats, Replies, Scoring, Secrets, Variant, VariantOptions, WordList,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{any_variant, seeded};
use crate::variant_of;

#[test]
fn a_generated_riddle_is_read_back_from_its_text_and_solved() {
    let rules = variant_of(3, 6, Repeats::Barred);
    let generate = || RiddleGenerator::for_variant(&rules, Level::Easy, 3).generate().unwrap();
    let (made, text) = (generate(), generate().riddle.to_string());
    let read = Riddle::parse(&text).unwrap();
    assert_eq!((&read.variant, &read.clues), (&rules, &made.riddle.clues));
    let solution = read.solve().unwrap();
    assert_eq!((solution.candidates, solution.level), (vec![made.answer], Some(Level::Easy)));

    for (text, code) in [(String::new(), "no-rows"), (made.text(1) + &made.text(2), "usage")] {
        assert_eq!(Riddle::parse(&text).unwrap_err().code(), code);
    }
}

/// Holds each step against every secret: what the step before allows, and the clues and conditions
/// that it cites, must leave only codes that it allows.
fn check_steps(riddle: &Riddle, steps: &[Step]) {
    let allows = |step: &Step, code: Code| {
        let copies = |all: &[u8], symbol| all.iter().filter(|&it| it == symbol).count();
        step.places.iter().zip(code.symbols()).all(|(open, it)| open.contains(it))
            && step.present.iter().all(|it| copies(code.symbols(), it) >= copies(&step.present, it))
    };
    for (index, step) in steps.iter().enumerate() {
        let before = steps[..index].last();
        let mut possible = riddle.variant.secrets().filter(|&code| {
            before.is_none_or(|it| allows(it, code))
                && step.rows.iter().all(|&row| riddle.clues[row].fits(code))
                && step
                    .conditions
                    .iter()
                    .all(|&it| riddle.conditions[it].holds(&riddle.variant, code))
        });
        assert!(possible.all(|code| allows(step, code)), "{riddle}{}", step.text);
        let shows_more =
            before.is_none_or(|it| (&it.places, &it.present) != (&step.places, &step.present));
        assert!(shows_more || riddle.variant.has_words(), "{riddle}{}", step.text);
        assert!(step.rows.len() + step.conditions.len() > 0, "{riddle}{}", step.text);
        let gaps = ["  ", " .", " ,", "?", "no s ", "the and"];
        assert!(!gaps.iter().any(|it| step.text.contains(it)), "{riddle}{}", step.text);
    }
}

fn solved(rows: &str) -> Solution {
    let riddle = Riddle::parse(&rows.replace(' ', "\n")).unwrap();
    let solution = riddle.solve().unwrap();
    check_steps(&riddle, &solution.steps);
    solution
}

fn words(steps: &[Step]) -> usize {
    steps.iter().map(|step| step.text.split(' ').count()).sum()
}

#[test]
fn counting_across_clues_spares_a_supposition() {
    for rows in
        ["175=0,1 712=0,1 364=1,0 190=0,1 816=0,0", "068=1,0 592=0,1 957=0,1 438=0,1 096=1,0"]
    {
        let Solution { level, steps, candidates, .. } = solved(rows);
        assert_eq!(level, Some(Level::Medium));
        assert!(steps.len() <= 6 && words(&steps) <= 125, "{steps:#?}");
        let mut digits = candidates[0].symbols().to_vec();
        digits.sort();
        assert_eq!(steps.last().unwrap().present, digits);
    }
}

#[test]
fn random_locks_are_explained_in_few_words_and_nearly_always_to_the_end() {
    for (pegs, most_words) in [(3, 85), (4, 135)] {
        let (rules, distinct) =
            (variant_of(pegs, 10, Repeats::Allowed), variant_of(pegs, 10, Repeats::Barred));
        let (mut random, mut total, mut unfinished) = (Secrets::for_variant(&distinct, 24), 0, 0);
        for _ in 0..100 {
            let (secret, mut fitting, mut clues) =
                (random.draw(), Vec::from_iter(rules.secrets()), Vec::new());
            while fitting.len() > 1 {
                let (guess, before) = (random.draw(), fitting.len());
                let clue = Clue { guess, replies: rules.reply(secret, guess).into() };
                fitting.retain(|&code| guess == secret || clue.fits(code));
                clues.extend((fitting.len() < before).then_some(clue));
            }
            let riddle = Riddle::for_variant(&rules, &clues);
            let solution = riddle.solve().unwrap();
            check_steps(&riddle, &solution.steps);
            total += words(&solution.steps);
            unfinished += usize::from(solution.level.is_none());
        }
        assert!(
            total <= 100 * most_words && unfinished <= 5,
            "{pegs} digits: {total} words, {unfinished} unfinished"
        );
    }
}

#[test]
fn a_step_under_a_word_list_names_the_letter_that_is_in_and_counts_truly() {
    let mut options = VariantOptions::new(Pieces::Words(
        WordList::parse(b"hotel motel spout those below thief moist").unwrap(),
    ));
    options.scoring = Scoring::Positions;
    let rules = Variant::new(&options).unwrap();
    let clue = Reader::for_variant(&rules).clue("sonde=....Y").unwrap();
    let steps = Riddle::for_variant(&rules, &[clue]).solve().unwrap().steps;
    assert_eq!(
        steps[0].text,
        "Clue 1 shows that there is an E but not last, and no S, O, N or D. That leaves only thief."
    );
}

const CONDITIONS: [&str; 9] = [
    "No digit repeats",
    "The code is odd",
    "The digits add up to 14",
    "The digits multiply to 24",
    "The first digit is twice the second",
    "The first digit is greater than the last",
    "The code is divisible by 7",
    "It contains a 9",
    "Two digits are even",
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn steps_on_conditions_follow_from_what_they_cite(
        secret in 0..1000usize,
        guesses in proptest::collection::vec(0..1000usize, 0..4),
    ) {
        let mut riddle = Riddle::parse(&CONDITIONS.join("\n")).unwrap();
        let (rules, codes) = (riddle.variant.clone(), Vec::from_iter(riddle.variant.secrets()));
        riddle.conditions.retain(|it| it.holds(&rules, codes[secret]));
        let clue = |&guess: &usize| Clue { guess: codes[guess], replies: rules.reply(codes[secret], codes[guess]).into() };
        riddle.clues = guesses.iter().map(clue).collect();
        check_steps(&riddle, &riddle.solve().unwrap().steps);
    }
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn every_step_follows_from_its_clues_and_the_step_before(
        rules in prop_oneof![
            any_variant(1500),
            Just(variant_of(3, 10, Repeats::Allowed)),
            Just(variant_of(4, 6, Repeats::Allowed)),
        ],
        secret: Index,
        turns in proptest::collection::vec((any::<Index>(), 0..10), 1..8),
    ) {
        let (secrets, guesses): (Vec<Code>, Vec<Code>) = (rules.secrets().collect(), rules.guesses().collect());
        let clues: Vec<Clue> = turns.iter().map(|&(guess, told)| {
            let (guess, secret) = (*guess.get(&guesses), *secret.get(&secrets));
            let replies = match (rules.scoring(), told, secret.score(guess)) {
                (Scoring::Counts, 0, counts) => Replies::Total(counts.shared()),
                (Scoring::Counts, 1, counts) => Replies::Misplaced(counts.misplaced),
                _ => rules.reply(secret, guess).into(),
            };
            Clue { guess, replies }
        }).collect();
        let fitting = |rows: &[usize]| -> Vec<Code> {
            secrets.iter().copied().filter(|&code| rows.iter().all(|&row| clues[row].fits(code))).collect()
        };
        let solution = Riddle::for_variant(&rules, &clues).solve().unwrap();
        check_steps(&Riddle::for_variant(&rules, &clues), &solution.steps);
        prop_assert!(solution.steps.iter().all(|step| step.rows.iter().all(|row| !solution.unneeded.contains(row))));
        let needed: Vec<usize> = (0..clues.len()).filter(|row| !solution.unneeded.contains(row)).collect();
        prop_assert_eq!(fitting(&needed).len() as u64, solution.remaining.value);
        prop_assert!(solution.level.is_none() || solution.remaining.value == 1);

        for clue in clues.iter().filter(|clue| clue.replies.only().is_some()) {
            let line = format!("1. {}: {}", rules.spell(clue.guess), clue_text(&rules, clue));
            prop_assert_eq!(Reader::for_variant(&rules).clue(&line), Ok(*clue), "{}", line);
        }
    }
}
