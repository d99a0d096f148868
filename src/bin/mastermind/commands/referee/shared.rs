//! The options and the output that `maker` and `breaker` have in common.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use mastermind::notation::counted;
use regex_lite::{Regex, RegexBuilder};
use serde_json::Value;

use crate::commands::solve::parse_seconds;
use crate::referee::command_line;
use crate::referee::pool::Pool;
use crate::system::failure::{Failure, Result, Status};
use crate::system::files::{self, Destination, cannot_write};
use crate::system::output;
use crate::text::grade_book;
use crate::text::report_names::report_names;

#[derive(clap::Args)]
pub struct SharedArgs {
    /// A program's file, or its whole command line in quotes
    #[arg(value_name = "PROGRAM", required = true, value_parser = parse_command)]
    programs: Vec<String>,
    /// The longest wait for one reply
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_timeout)]
    timeout: Duration,
    /// Fixes what the referee chooses
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also write a line for each program to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write a report on each program, as a file of its own in this folder
    #[arg(long, value_name = "FOLDER")]
    reports: Option<PathBuf>,
}

pub struct Results {
    pub passed: bool,
    pub json: Value,
    pub text: String,
    pub grade_book: Vec<Vec<String>>,
    /// One for each program.
    pub separate_texts: Vec<String>,
}

pub struct OutputFiles {
    grade_book: Option<Destination>,
    reports: Vec<Destination>,
}

fn parse_command(text: &str) -> std::result::Result<String, &'static str> {
    if text.trim().is_empty() { Err("name a program") } else { Ok(text.to_owned()) }
}

fn parse_timeout(text: &str) -> std::result::Result<Duration, &'static str> {
    Some(parse_seconds(text)?).filter(|time| !time.is_zero()).ok_or("give more than 0 seconds")
}

pub fn parse_pattern(text: &str) -> std::result::Result<Regex, regex_lite::Error> {
    RegexBuilder::new(text).multi_line(true).build()
}

/// A line break is hard to type in a shell, so `\n` stands for one.
pub fn parse_text(text: &str) -> std::result::Result<String, std::convert::Infallible> {
    Ok(text.replace(r"\n", "\n").replace(r"\t", "\t"))
}

impl SharedArgs {
    pub fn pool(&self, per_core: usize) -> Pool<'_> {
        Pool { commands: &self.programs, timeout: self.timeout, per_core }
    }

    /// Makes sure now that the files can be written later, and replace no program's file.
    pub fn output_files(&self) -> Result<OutputFiles> {
        if let Some(path) = &self.csv
            && (files::is_stream(path) || !grade_book::may_replace(path))
        {
            let message = "--csv needs a new file, a .csv file, or an earlier grade book";
            return Err(Failure::bad_input("usage", message).about(path.display()));
        }
        for file in self.programs.iter().flat_map(|line| command_line::named_files(line)) {
            files::note_input(&file)?;
        }
        let check = |path: &Path| Destination::check(path).map_err(|it| cannot_write(path, it));
        let mut reports = Vec::new();
        if let Some(folder) = &self.reports {
            std::fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))?;
            for name in report_names(&self.programs) {
                reports.push(check(&folder.join(name))?);
            }
        }
        Ok(OutputFiles { grade_book: self.csv.as_deref().map(check).transpose()?, reports })
    }

    /// After an interruption, shows the finished tests and fails. An earlier grade book stays, since
    /// the new one would have gaps.
    pub fn stop_if(
        &self,
        interruption: Option<Status>,
        finished: usize,
        text: impl FnOnce() -> String,
    ) -> Result {
        let Some(status) = interruption else { return Ok(()) };
        if finished > 0 && !self.json {
            output::print(&text())?;
        }
        let all = counted(self.programs.len() as u64, "program");
        let message = format!("interrupted with {finished} of {all} done");
        Err(Failure::new(status, "interrupted", message))
    }

    pub fn write_results(&self, files: OutputFiles, results: &Results) -> Result {
        let book = (files.grade_book.iter())
            .try_for_each(|file| save(file, |out| grade_book::write(&results.grade_book, out)));
        let reports =
            files.reports.iter().zip(&results.separate_texts).try_for_each(|(file, text)| {
                save(file, |out| write!(out, "{}", anstream::adapter::strip_str(text)))
            });
        let saved = book.and(reports);
        if saved.is_ok() || !self.json {
            output::print_either(self.json, &results.json, || results.text.clone())?;
        }
        saved?;
        if results.passed { Ok(()) } else { Err(Failure::Quiet(Status::Negative)) }
    }
}

fn save(file: &Destination, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
    file.write(content).map_err(|error| cannot_write(file.path(), error))
}
