use std::sync::atomic::Ordering::Relaxed;

use mastermind::riddle::{self, Level};
use pyo3::prelude::*;
use serde::Deserialize;
use serde_json::json;

use crate::error::{Result, arguments, named};
use crate::interrupt;
use crate::rules::Rules;

#[derive(Deserialize)]
struct RiddleArguments {
    count: usize,
    level: Vec<String>,
    seed: u64,
}

/// Returns the JSON and the text of each riddle.
#[pyfunction]
pub fn riddles(py: Python, rules: &Rules, options: &str) -> Result<Vec<(String, String)>> {
    let RiddleArguments { count, level, seed } = arguments(options)?;
    let levels = level.iter().map(|name| named("level", name, &Level::ALL, Level::name));
    let levels = levels.collect::<Result<_>>()?;
    interrupt::run(py, None, |cancel| {
        let sheet = riddle::sheet(&rules.variant, &levels, count, seed);
        let texts = sheet.map(|it| {
            it.map(|it| (json!(it).to_string(), it.riddle.to_string().trim_end().to_owned()))
        });
        texts.take_while(|_| !cancel.load(Relaxed)).map(|it| Ok(it?)).collect()
    })
}
