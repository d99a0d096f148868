//! The result of `solve`, for a person.

use mastermind::notation::{counted, grouped};
use mastermind::solver::{Options, Solution, Strategy};

use crate::text::chart;

pub fn text(options: &Options, solution: &Solution) -> String {
    let rules = solution.tree.variant();
    let mut strategy = options.strategy.name().to_owned();
    if let Some(width) = solution.width {
        strategy += &format!(", width {width}");
    }
    if let Some(limit) = options.max_guesses {
        strategy += &format!(", within {}", counted(limit.into(), "guess"));
    }
    if options.possible_only {
        strategy += ", guessing only possible codes";
    }
    let opening = rules.spell(solution.tree.root().guess());
    let forced = if options.first.is_some() { " (given)" } else { "" };
    let figure = if options.strategy == Strategy::OptimalWorst { "worst case" } else { "total" };
    let verdict = match solution.lower_bound {
        None if options.strategy == Strategy::Deep => "Not proven  the best found\n".to_owned(),
        Some(_) if options.strategy == Strategy::Deep => {
            "Not proven  the best found until the search was stopped\n".to_owned()
        }
        Some(bound) => format!(
            "Not proven  the search was cut short; no {figure} is below {}\n",
            grouped(bound)
        ),
        None if solution.proven => format!("Proven      no such strategy has a lower {figure}\n"),
        None => String::new(),
    };
    format!(
        "Rules       {rules}\nStrategy    {strategy}\nOpening     {opening}{forced}\n{}{verdict}\n{}",
        chart::summary(&solution.lengths),
        chart::bars(solution.lengths.distribution()),
    )
}
