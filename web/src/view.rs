//! What the page draws, worded and coloured by the library.

use mastermind::game::{Outcome, Record};
use mastermind::notation::{Dialect, PegColor};
use mastermind::{Preset, Row, Rules};
use serde_json::{Value, json};

pub fn board(preset: Preset, rules: &Rules) -> Value {
    let css = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
    let symbols = rules.symbols().iter().zip(rules.peg_colors()).map(|(text, color)| {
        json!({ "text": text, "color": color.map(|PegColor { fill, ink, .. }| [css(fill), css(ink)]) })
    });
    let legend = Dialect::from(preset)
        .legend()
        .map(|count| json!({ "name": count.name, "marks": count.marks, "meaning": count.meaning }));
    json!({
        "game": preset,
        "rules": rules,
        "title": preset.title_for(rules),
        "description": rules.to_string(),
        "is_preset": preset.rules() == *rules,
        "max_guesses": preset.max_guesses_for(rules),
        "codes": rules.secret_count() as f64,
        "symbols": symbols.collect::<Value>(),
        "legend": legend,
    })
}

pub fn row(preset: Preset, rules: &Rules, row: &Row) -> Value {
    let dialect = Dialect::from(preset);
    json!({
        "text": rules.format_rows(&[*row]),
        "guess": rules.format(row.guess),
        "symbols": row.guess.symbols(),
        "key_pegs": row.key_pegs(),
        "numbers": dialect.numbers(row.feedback),
        "words": dialect.counts(row.feedback),
    })
}

pub fn game(record: &Record) -> Value {
    let (game, rules) = (&record.game, record.game.rules());
    json!({
        "saved": record.to_json(),
        "board": board(record.preset, rules),
        "title": record.title(),
        "rows": game.rows().iter().map(|each| row(record.preset, rules, each)).collect::<Value>(),
        "max_guesses": game.max_guesses(),
        "adversary": game.is_against_adversary(),
        "played_at": record.played_at,
        "ending": game.secret().map(|secret| json!({
            "won": game.outcome() == Some(Outcome::Won),
            "secret": secret.symbols(),
            "verdict": game.verdict(),
            "share": record.share_text(),
        })),
    })
}
