//! One argument that names a program, with its own arguments.

use std::path::Path;
use std::process::Command;

const SHELL_SYNTAX: [char; 16] =
    ['|', '&', ';', '<', '>', '(', ')', '$', '`', '*', '?', '[', '~', '=', '{', '\n'];

/// The name of a file is that file, whatever it holds, since a pattern such as `*/hw3` brings names
/// that students chose. Anything else is read as a shell would.
pub fn parse(line: &str) -> Command {
    if Path::new(line).is_file() {
        return Command::new(Path::new(".").join(line));
    }
    let is_plain = cfg!(unix) && !line.contains(SHELL_SYNTAX);
    match shell_words::split(line).ok().filter(|_| is_plain).as_deref() {
        // A shell would add to the time of every start.
        Some([program, arguments @ ..]) if program != "exec" => {
            let mut command = Command::new(program);
            command.args(arguments);
            command
        }
        _ => {
            let [shell, flag] = if cfg!(unix) { ["sh", "-c"] } else { ["cmd", "/C"] };
            let mut command = Command::new(shell);
            command.args([flag, line]);
            command
        }
    }
}
