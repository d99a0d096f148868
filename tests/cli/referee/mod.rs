//! The referee, against the programs in `tests/programs`.

mod any_dialogue;
mod breaker;
mod maker;
mod misbehaviour;

use std::path::Path;
use std::process::Command;
use std::sync::Mutex;

use crate::support::{Run, finish, program};

const OURS: &str = concat!("'", env!("CARGO_BIN_EXE_mastermind"), "'");

fn source(name: &str) -> String {
    format!("{}/tests/programs/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// Compiles a C program, once for all tests, and returns its command line.
fn compile(name: &'static str) -> String {
    static COMPILED: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("refereed-{name}"));
    let mut compiled = COMPILED.lock().unwrap();
    if !compiled.contains(&name) {
        // Another test process may be running the program, so it is replaced in one step.
        let (new, mut cc) =
            (program.with_extension(std::process::id().to_string()), Command::new("cc"));
        cc.args(["-Wall", "-Wextra", "-Werror", &source(&format!("{name}.c")), "-o"]).arg(&new);
        let built = finish(cc, "");
        assert_eq!(built.status, 0, "{}", built.stderr);
        std::fs::rename(new, &program).unwrap();
        compiled.push(name);
    }
    format!("'{}'", program.display())
}

/// Unless `options` set a timeout, no reply can be too late, however busy the machine is.
fn referee(options: &str, programs: &[impl AsRef<str>]) -> Run {
    let timeout = if options.contains("--timeout") { "" } else { "--timeout 3600" };
    let mut command = program(&format!("referee {options} {timeout} --"));
    command.args(programs.iter().map(AsRef::as_ref));
    finish(command, "")
}
