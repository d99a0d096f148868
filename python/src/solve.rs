use std::num::{NonZeroU16, NonZeroU32};
use std::time::Duration;

use mastermind::solver::{Options, SolveError, Solver, Strategy};
use pyo3::prelude::*;
use serde::Deserialize;
use serde_json::json;

use crate::error::{Failure, Result, arguments, named};
use crate::interrupt;
use crate::rules::Rules;

#[derive(Deserialize)]
struct SolveArguments {
    strategy: String,
    first: Option<String>,
    max_guesses: Option<NonZeroU32>,
    possible_only: bool,
    width: Option<NonZeroU32>,
    threads: Option<NonZeroU16>,
    memory: Option<NonZeroU32>,
    time_limit: Option<f64>,
    /// Whether the strategy file is wanted too.
    tree: bool,
}

/// Returns the report, and the strategy file or nothing.
#[pyfunction]
pub fn solve(py: Python, rules: &Rules, options: &str) -> Result<(String, Vec<u8>)> {
    let given: SolveArguments = arguments(options)?;
    let time_limit = given.time_limit.map(Duration::try_from_secs_f64).transpose();
    let time_limit =
        time_limit.map_err(|error| Failure::new("usage", error).about("time_limit"))?;
    let mut options =
        Options::new(named("strategy", &given.strategy, Strategy::ALL, Strategy::name)?);
    options.first = given.first.map(|it| rules.parse_guess(&it)).transpose()?;
    options.max_guesses = given.max_guesses.map(u32::from);
    options.possible_only = given.possible_only;
    options.width = given.width.or(options.width.filter(|_| time_limit.is_none()));
    options.threads = given.threads.map(Into::into);
    options.memory_bytes =
        given.memory.map_or(options.memory_bytes, |it| u64::from(it.get()) << 20);
    interrupt::run(py, time_limit, |cancel| {
        let solution = match Solver::for_variant(&rules.variant, &options)
            .with_cancel(&cancel)
            .solve()
        {
            // After a signal, this error is dropped.
            Err(SolveError::Cancelled) => {
                return Err(Failure::new("time-limit", "time ran out before there was a strategy"));
            }
            solution => solution?,
        };
        let mut file = Vec::new();
        if given.tree {
            solution.tree.write_json(&mut file).map_err(PyErr::from)?;
        }
        Ok((json!(solution.report(&options)).to_string(), file))
    })
}
