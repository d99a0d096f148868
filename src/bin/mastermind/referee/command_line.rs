//! One argument that names a program, with its own arguments.

use std::path::{Path, PathBuf};
use std::process::Command;

const SHELL_SYNTAX: [char; 16] =
    ['|', '&', ';', '<', '>', '(', ')', '$', '`', '*', '?', '[', '~', '=', '{', '\n'];

/// A line that names a file runs that file, whatever characters the name has, since students choose
/// the names that `*/hw3` expands to. Any other line is read as a shell would read it.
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
        _ => shell(line),
    }
}

#[cfg(not(windows))]
fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]);
    command
}

#[cfg(windows)]
fn shell(line: &str) -> Command {
    use std::os::windows::process::CommandExt;
    // `cmd` does not undo the usual escapes of quotes. With /S it takes off only the outer pair.
    let mut command = Command::new("cmd");
    command.args(["/S", "/C"]).raw_arg(format!("\"{line}\""));
    command
}

/// The file that the line would run, if that lacks its execute bit.
#[cfg(unix)]
pub fn unexecutable_file(line: &str) -> Option<String> {
    use std::os::unix::fs::PermissionsExt;
    let first_word = || shell_words::split(line).ok()?.into_iter().next();
    let file = match Path::new(line).is_file() {
        true => line.to_owned(),
        false => first_word().filter(|word| word.contains('/'))?,
    };
    let metadata = std::fs::metadata(&file).ok()?;
    (metadata.is_file() && metadata.permissions().mode() & 0o111 == 0).then_some(file)
}

#[cfg(not(unix))]
pub fn unexecutable_file(_line: &str) -> Option<String> {
    None
}

/// The existing files that a line names: the program, its script, and those in its arguments.
pub fn named_files(line: &str) -> Vec<PathBuf> {
    let words = shell_words::split(line).unwrap_or_default();
    let whole = words.iter().map(String::as_str).chain([line]);
    let names = whole.flat_map(|word| word.split(SHELL_SYNTAX).chain([word]));
    names.map(PathBuf::from).filter(|path| path.is_file()).collect()
}
