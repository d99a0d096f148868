//! Strategy files: where `solve` writes one, and how other commands read one.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use mastermind::Preset;
use mastermind::app::Setup;
use mastermind::solver::Tree;

use super::rules::RulesArgs;
use crate::system::failure::{Failure, Result};
use crate::system::files::{self, Destination, cannot_write};
use crate::text::strategy_page;

const LIMIT_MIB: u64 = 4096;

#[derive(clap::Args)]
pub struct TreeArgs {
    /// Save the strategy; - is standard output, and sends the report to standard error
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    /// The form of that file [default: html or dot if FILE ends so, else json]
    #[arg(long, value_name = "NAME", requires = "tree")]
    tree_format: Option<Format>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A strategy file, which holds its rules
    Json,
    /// A page to tap through or to print
    Html,
    /// A graph for Graphviz
    Dot,
    /// One game a line: its guesses set off by commas, the secret last
    Paths,
}

pub struct TreeOutput<'a> {
    path: &'a Path,
    format: Format,
    /// `None` is standard output.
    pub file: Option<Destination>,
}

impl TreeArgs {
    /// Makes sure now that the strategy can be written later.
    pub fn check(&self) -> Result<Option<TreeOutput<'_>>> {
        let Some(path) = self.tree.as_deref() else { return Ok(None) };
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let usual = match extension.to_str() {
            Some("html" | "htm") => Format::Html,
            Some("dot" | "gv") => Format::Dot,
            _ => Format::Json,
        };
        let file = (!files::is_stream(path)).then(|| Destination::check(path)).transpose();
        let file = file.map_err(|error| cannot_write(path, error))?;
        Ok(Some(TreeOutput { path, format: self.tree_format.unwrap_or(usual), file }))
    }
}

impl TreeOutput<'_> {
    pub fn write(&self, setup: &Setup, tree: &Tree) -> Result {
        let content = |out: &mut dyn Write| match self.format {
            Format::Json => tree.write_json(out),
            Format::Html => strategy_page::write(setup, tree, out),
            Format::Dot => tree.write_dot(out),
            Format::Paths => tree.write_paths(out),
        };
        let Some(file) = &self.file else {
            let mut out = BufWriter::new(io::stdout());
            return Ok(content(&mut out).and_then(|()| out.flush())?);
        };
        file.write(content).map_err(|error| cannot_write(self.path, error))
    }
}

/// A JSON file holds its rules, which the options must not contradict. A file of paths has no rules,
/// and is read under those of the options.
pub fn read(path: &Path, rules: &RulesArgs) -> Result<(Tree, Setup)> {
    let (name, bytes) = (files::name(path), files::read(path, LIMIT_MIB)?);
    // `--hard` alone asks whether the strategy keeps hard mode, under the file's own rules.
    let is_from_file = rules.is_at_most_hard();
    let setup = if is_from_file { RulesArgs::default().setup()? } else { rules.setup()? };
    let tree = match Tree::is_paths(&setup.rules, &bytes) {
        true => Tree::from_paths(&setup.rules, &bytes),
        false => Tree::from_variant_json(&bytes),
    };
    let mut tree = tree.map_err(|error| Failure::from(error).about(&name))?;
    if rules.is_hard() {
        tree = tree.in_hard_mode().map_err(|error| Failure::from(error).about(&name))?;
    }
    if !is_from_file && tree.variant().with_hard(rules.is_hard()) != setup.rules {
        let message =
            format!("this strategy is for {}; leave out the rules options", tree.variant());
        return Err(Failure::bad_input("usage", message).about(name));
    }
    let preset = Preset::from_rules(&tree.variant().with_hard(false)).unwrap_or(setup.preset);
    let setup = Setup { preset, rules: tree.variant().clone() };
    Ok((tree, setup))
}
