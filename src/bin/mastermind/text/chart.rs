//! Game lengths, as text and charts.

use mastermind::notation::{counted, grouped};
use mastermind::solver::Lengths;

const BAR_WIDTH: u64 = 40;
const COLUMN_LINES: usize = 4;

pub fn summary(lengths: &Lengths) -> String {
    format!(
        "Average     {:.4} guesses ({} over {})\nWorst case  {}\n",
        lengths.average(),
        grouped(lengths.total()),
        counted(lengths.games(), "secret"),
        counted(lengths.max() as u64, "guess"),
    )
}

/// One bar for each length, from 1 guess up.
pub fn bars(distribution: &[u64]) -> String {
    let most = distribution.iter().copied().max().unwrap_or(0);
    let width = grouped(most).len().max("Games".len());
    let mut chart = format!("Guesses  {:>width$}\n", "Games");
    for (&games, guesses) in distribution.iter().zip(1..) {
        let line = format!("{guesses:>7}  {:>width$}  {}", grouped(games), bar(games, most));
        chart += line.trim_end();
        chart.push('\n');
    }
    chart
}

/// One column for each value, beside a scale from 0 to 100.
pub fn columns(values: &[u8]) -> String {
    let line = |level: usize| {
        let block = |&value: &u8| {
            let eighths = usize::from(value) * 8 * COLUMN_LINES / 100;
            // The lowest values still get a block.
            let eighths = eighths.max(1).saturating_sub(8 * level).min(8);
            [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][eighths]
        };
        let scale = match level {
            0 => "0".to_owned(),
            _ if level + 1 == COLUMN_LINES => "100".to_owned(),
            _ => String::new(),
        };
        format!("{scale:>7} │{}", values.iter().map(block).collect::<String>())
            .trim_end()
            .to_owned()
            + "\n"
    };
    (0..COLUMN_LINES).rev().map(line).collect()
}

/// Any value above zero gets a visible bar.
fn bar(value: u64, most: u64) -> String {
    let eighths = (value * BAR_WIDTH * 8).div_ceil(most.max(1)) as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
