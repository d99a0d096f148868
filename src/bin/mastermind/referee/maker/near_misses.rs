//! Guesses so close to a secret that a faulty program may score them wrongly, or let them win.

use mastermind::{Code, Secrets, Variant};

/// Legal guesses other than the secret. Each call begins the list at another place.
pub fn near_misses(rules: &Variant, secret: Code, random_codes: &mut Secrets) -> Vec<Code> {
    let (own, pegs) = (secret.symbols(), rules.pegs());
    let mut random = |below: usize| {
        let digits = random_codes.draw();
        digits.symbols().iter().fold(0, |rest, &it| (rest * 37 + usize::from(it)) % below)
    };
    let mut misses = Vec::new();
    for peg in 0..pegs {
        let changed = |symbol: u8| [&own[..peg], &[symbol], &own[peg + 1..]].concat();
        let other = (peg + 1 + random(pegs.max(2) - 1)) % pegs;
        let mut swapped = own.to_vec();
        swapped.swap(peg, other);
        let (count, offset) = (rules.symbols().len(), random(rules.symbols().len()));
        let mut replaced = (0..count).map(|it| changed(((offset + it) % count) as u8));
        let replaced = replaced.find(|it| it != own && rules.guess(it).is_ok());
        // One symbol in two wrong places must count once, unless the secret has it twice.
        let mut doubled = swapped.clone();
        doubled[(other + 1) % pegs] = own[peg];
        misses.extend(replaced.into_iter().chain([swapped, doubled, changed(own[other])]));
    }
    let first = random(misses.len());
    misses.rotate_left(first);
    let mut guesses = Vec::new();
    for guess in misses.iter().filter_map(|symbols| rules.guess(symbols).ok()) {
        if guess != secret && !guesses.contains(&guess) {
            guesses.push(guess);
        }
    }
    guesses
}
