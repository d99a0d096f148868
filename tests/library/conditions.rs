//! Each condition is held against the same thing said in Rust, on all 1,000 codes.

use mastermind::riddle::{Riddle, RiddleError};

type Meaning = fn(u32, u32, u32) -> bool;

const CONDITIONS: &[(&str, Meaning)] = &[
    (
        "The digits add up to 14. | Sum of digits = 14 | La somme des chiffres est égale à 14 | Los dígitos suman 14 | Die Quersumme ist 14 | A soma dos algarismos é 14 | La somma delle cifre è 14",
        |a, b, c| a + b + c == 14,
    ),
    ("The product of the digits is 24 | The digits multiply to 24", |a, b, c| a * b * c == 24),
    (
        "It is an odd number | The answer is odd | The last digit is odd | O código é ímpar | Il codice è dispari",
        |_, _, c| c % 2 == 1,
    ),
    ("All digits are even | No digit is odd", |a, b, c| (a | b | c) % 2 == 0),
    ("Two digits are odd | Exactly one digit is even", |a, b, c| a % 2 + b % 2 + c % 2 == 2),
    ("The code is a multiple of 7 | Der Code ist durch 7 teilbar", |a, b, c| {
        (100 * a + 10 * b + c) % 7 == 0
    }),
    ("The code is odd and not divisible by 5", |_, _, c| c % 2 == 1 && c != 5),
    ("It contains a 9 | One of the digits is 9 | El código contiene un 9", |a, b, c| {
        [a, b, c].contains(&9)
    }),
    (
        "There is no 5 | 5 is not in the code | Le code ne contient pas de 5 | Der Code enthält keine 5",
        |a, b, c| ![a, b, c].contains(&5),
    ),
    ("It doesn't begin with a zero | No leading zero | The first digit is not 0", |a, _, _| a > 0),
    (
        "The first digit is greater than the last | The third digit is smaller than the first one",
        |a, _, c| a > c,
    ),
    (
        "The first digit is twice the second | Die erste Ziffer ist doppelt so groß wie die zweite | The middle digit is half the first",
        |a, b, _| a == 2 * b,
    ),
    (
        "The first digit is 2 more than the second | The 2nd digit is two less than the first",
        |a, b, _| a == b + 2,
    ),
    ("The digits are in ascending order | Each digit is larger than the one before", |a, b, c| {
        a < b && b < c
    }),
    ("The digits decrease from left to right", |a, b, c| a > b && b > c),
    (
        "No repeats | No digit appears twice | All digits are different | No two digits are the same | Aucun chiffre ne se répète",
        |a, b, c| a != b && b != c && a != c,
    ),
    ("The dials go from 1 to 6 | Each digit is between 1 and 6 | Digits 1-6", |a, b, c| {
        a.min(b).min(c) >= 1 && a.max(b).max(c) <= 6
    }),
    (
        "The first two digits add up to the third | The last digit is the sum of the other two",
        |a, b, c| a + b == c,
    ),
];

#[test]
fn a_condition_holds_of_the_codes_that_it_describes() {
    for (wordings, meaning) in CONDITIONS {
        for text in wordings.split(" | ") {
            let riddle = Riddle::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"));
            let [condition] = &riddle.conditions[..] else { panic!("{text} is not one condition") };
            let mut count = 0;
            for (code, n) in riddle.variant.secrets().zip(0..) {
                let holds = meaning(n / 100, n / 10 % 10, n % 10);
                assert_eq!(condition.holds(&riddle.variant, code), holds, "{text}: {n:03}");
                count += u64::from(holds);
            }
            assert_eq!(riddle.solve().unwrap().remaining.value, count, "{text}");
        }
    }
}

#[test]
fn a_sentence_that_is_not_understood_matters_only_without_a_single_answer() {
    let rows =
        "475: nothing is right\n816: two are right and in place\n493: one is right and in place";
    let solve = |more: &str| Riddle::parse(&format!("{rows}\n{more}")).unwrap().solve();
    let unclear = "The code is my lucky number.";
    assert!(matches!(solve(unclear), Err(RiddleError::Text(error)) if error.line() == Some(4)));
    assert_eq!(solve("Can you crack the code?").unwrap().remaining.value, 2);
    let solved = solve(&format!("{unclear}\nIt is even.")).unwrap();
    assert!(solved.remaining.value == 1 && solved.steps.iter().any(|it| it.conditions == [0]));
    assert_eq!(solve("It contains a 2.").unwrap().remaining.value, 0);
}
