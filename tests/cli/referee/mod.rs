//! The referee, against the programs in `tests/programs`.

mod breaker;
mod maker;
mod misbehaviour;

use std::path::Path;
use std::process::Command;

use crate::support::{Run, finish, program};

const OURS: &str = concat!("'", env!("CARGO_BIN_EXE_mastermind"), "'");

fn source(name: &str) -> String {
    format!("{}/tests/programs/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// Returns the program's command line.
fn compile(name: &str, folder: &Path) -> String {
    let (program, mut cc) = (folder.join(name), Command::new("cc"));
    cc.args(["-Wall", "-Wextra", "-Werror", &source(&format!("{name}.c")), "-o"]).arg(&program);
    let built = finish(cc, "");
    assert_eq!(built.status, 0, "{}", built.stderr);
    format!("'{}'", program.display())
}

fn referee(options: &str, programs: &[impl AsRef<str>]) -> Run {
    let mut command = program(&format!("referee {options} --"));
    command.args(programs.iter().map(AsRef::as_ref));
    finish(command, "")
}
