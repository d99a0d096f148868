use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use mastermind_check::{FALSE_CLAIM, LARGEST_FILE, Refusal, check};
use serde_json::{Value, json};

const USAGE: &str = "Usage: mastermind-check [--json] FILE

Checks a certificate from `mastermind solve --strategy optimal --certificate FILE`.
The status is 0 if its proof holds, 1 if a claim fails, and 2 if the file is malformed.";

fn main() -> ExitCode {
    let (options, files): (Vec<_>, Vec<_>) =
        std::env::args_os().skip(1).partition(|it| it.to_string_lossy().starts_with('-'));
    let has = |name: &str| options.iter().any(|option| option == name);
    let outcome = match &files[..] {
        _ if has("--help") || has("-h") => return finish(io::stdout(), USAGE, 0),
        [file] if options.iter().all(|option| option == "--json") => check_file(file.as_ref()),
        _ => Err(Refusal::new("usage", USAGE)),
    };
    match outcome {
        Ok(verdict) if has("--json") => finish(io::stdout(), verdict, 0),
        Ok(verdict) => {
            let [rules, total, secrets] = ["rules", "total", "secrets"].map(|key| &verdict[key]);
            let figures = format!("The least total is {total} guesses over {secrets} secrets");
            finish(io::stdout(), format!("The proof holds. {figures}.\nRules: {rules}"), 0)
        }
        Err(Refusal { code, line, message }) => {
            let status = if code == FALSE_CLAIM { 1 } else { 2 };
            let message = line.map_or(String::new(), |line| format!("line {line}: ")) + &message;
            let report = json!({ "error": { "code": code, "message": message, "line": line } });
            match has("--json") {
                true => finish(io::stdout(), report, status),
                false => finish(io::stderr(), format!("error: {message}"), status),
            }
        }
    }
}

fn check_file(path: &Path) -> Result<Value, Refusal> {
    let unreadable = |error| Refusal::new("io", &format!("cannot read {path:?}: {error}"));
    let (file, mut content) = (File::open(path).map_err(unreadable)?, Vec::new());
    // A pipe has no length, so the reading has a limit too.
    if file.metadata().map_err(unreadable)?.len() >= LARGEST_FILE
        || file.take(LARGEST_FILE).read_to_end(&mut content).map_err(unreadable)? as u64
            == LARGEST_FILE
    {
        return Err(Refusal::new("too-large", "a certificate must be under 1 GiB"));
    }
    check(&content)
}

/// The status tells the verdict even if the output is closed.
fn finish(mut out: impl Write, report: impl std::fmt::Display, status: u8) -> ExitCode {
    let _ = writeln!(out, "{report}");
    status.into()
}
