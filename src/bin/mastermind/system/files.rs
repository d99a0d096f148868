//! Reads the files that a user names, and replaces files safely.
//!
//! No output may replace an input or another output. So every file that the process uses is noted
//! here by identity, and a second use is refused if either one replaces the file. That holds under
//! any other name of the file, and whichever use comes first.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, PoisonError};

use mastermind::WordList;

use crate::system::failure::{Failure, Result};
use crate::system::scratch::PartialFile;
use crate::system::{output, signals};

/// More links in a chain than any system follows.
const MAX_LINKS: usize = 64;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum FileId {
    #[cfg(unix)]
    Inode { device: u64, inode: u64 },
    /// The canonical path, for a file that does not exist yet or a system without inodes.
    Path(PathBuf),
}

impl FileId {
    fn of(path: &Path) -> Self {
        #[cfg(unix)]
        if let Ok(metadata) = fs::metadata(path) {
            return Self::from_metadata(&metadata);
        }
        let in_folder = || {
            let folder = Path::new(".").join(path.parent()?).canonicalize().ok()?;
            Some(folder.join(path.file_name()?))
        };
        Self::Path(path.canonicalize().ok().or_else(in_folder).unwrap_or_else(|| path.to_owned()))
    }

    #[cfg(unix)]
    fn from_metadata(metadata: &fs::Metadata) -> Self {
        use std::os::unix::fs::MetadataExt;
        Self::Inode { device: metadata.dev(), inode: metadata.ino() }
    }
}

struct FileUse {
    description: String,
    replaces: bool,
}

/// The first use of each file. The shell may have opened files as the standard streams.
static USES: LazyLock<Mutex<BTreeMap<FileId, FileUse>>> = LazyLock::new(|| {
    #[cfg(unix)]
    let streams = {
        use std::os::fd::AsFd;
        let copy = |stream: &dyn AsFd| stream.as_fd().try_clone_to_owned();
        let streams = [copy(&io::stdin()), copy(&io::stdout()), copy(&io::stderr())];
        streams.into_iter().zip(["input", "output", "error"]).filter_map(|(stream, name)| {
            let metadata = File::from(stream.ok()?).metadata().ok()?;
            let description = format!("standard {name}");
            Some((FileId::from_metadata(&metadata), FileUse { description, replaces: false }))
        })
    };
    #[cfg(not(unix))]
    let streams = [];
    Mutex::new(BTreeMap::from_iter(streams))
});

#[derive(Debug, thiserror::Error)]
#[error("it is the same file as {0}")]
struct SameFile(String);

fn note_use(path: &Path, description: String, replaces: bool) -> io::Result<()> {
    let (file, mut uses) = (FileId::of(path), USES.lock().unwrap_or_else(PoisonError::into_inner));
    if let Some(first) = uses.get(&file).filter(|first| first.replaces || replaces) {
        return Err(io::Error::other(SameFile(first.description.clone())));
    }
    uses.entry(file).or_insert(FileUse { description, replaces });
    Ok(())
}

/// Protects a file that the command needs but does not get through [`read`].
pub fn note_input(path: &Path) -> io::Result<()> {
    note_use(path, format!("the input {}", path.display()), false)
}

fn failure(error: io::Error) -> Failure {
    let is_same_file = error.get_ref().is_some_and(|cause| cause.is::<SameFile>());
    Failure::bad_input(if is_same_file { "usage" } else { "io" }, error)
}

pub fn cannot_write(path: &Path, error: io::Error) -> Failure {
    failure(error).about(format!("cannot write {}", path.display()))
}

/// Whether the path is `-`, which stands for standard input or output.
pub fn is_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// The name of an input, for messages.
pub fn name(path: &Path) -> String {
    if is_stream(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// Tells a person at a terminal what the program is waiting for.
pub fn say_if_typed(path: &Path, request: &str) {
    if is_stream(path) && io::stdin().is_terminal() {
        output::notice(request);
    }
}

/// Reads a file, or standard input for `-`, of at most `limit_mib`.
pub fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let noted = if is_stream(path) { Ok(()) } else { note_input(path).map_err(failure) };
    noted.and_then(|()| read_limited(path, limit_mib)).map_err(|error| error.about(name(path)))
}

fn read_limited(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let limit = limit_mib << 20;
    let too_large =
        Failure::bad_input("too-large", format!("it is larger than the limit of {limit_mib} MiB"));
    let source: Box<dyn Read> = if is_stream(path) {
        Box::new(io::stdin())
    } else if fs::metadata(path)?.len() > limit {
        return Err(too_large);
    } else {
        Box::new(File::open(path)?)
    };
    let mut source = BufReader::new(source.take(limit + 1));
    // No text starts with four zero bytes, and a device such as /dev/zero never ends.
    if source.fill_buf()?.starts_with(&[0; 4]) {
        return Err(Failure::bad_input("malformed-file", "it is not a text file"));
    }
    let mut bytes = Vec::new();
    source.read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large) } else { Ok(bytes) }
}

pub fn read_words(path: &Path, is_lower_case_only: bool) -> Result<WordList> {
    let parse = if is_lower_case_only { WordList::parse_lower_case_only } else { WordList::parse };
    let list = parse(&read(path, WordList::LARGEST_MIB)?);
    list.map_err(|error| Failure::from(error).about(name(path)))
}

/// A file to write. Its old content stays until the new content is complete.
pub struct Destination(PathBuf);

impl Destination {
    /// Follows symbolic links, so that a write keeps them. The last target need not exist.
    pub fn unchecked(path: &Path) -> Self {
        let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let chain = std::iter::successors(Some(path.to_owned()), target);
        Self(chain.take(MAX_LINKS).last().unwrap_or_default())
    }

    /// Makes sure now that the file can be written later, and that it has no other use.
    pub fn check(path: &Path) -> io::Result<Self> {
        let old = match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            other => Some(other?),
        };
        let Self(target) = Self::unchecked(path);
        // `file_name` overlooks a final `/` or `/.`, which name a folder.
        let ends_in_name = (target.file_name())
            .is_some_and(|name| target.to_string_lossy().ends_with(&*name.to_string_lossy()));
        if !ends_in_name || old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::other("it is not a regular file"));
        }
        if old.is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::other("it is read-only"));
        }
        note_use(&target, format!("the output {}", path.display()), true)?;
        PartialFile::beside(&target)?;
        Ok(Self(target))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The present content, if any, for a file such as a checkpoint that is rightly read and replaced.
    pub fn read_old(&self, limit_mib: u64) -> Result<Option<Vec<u8>>> {
        // A link's target may be called `-`.
        self.0.exists().then(|| read_limited(&Path::new(".").join(&self.0), limit_mib)).transpose()
    }

    pub fn write(&self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        signals::watch();
        let partial = PartialFile::beside(&self.0)?;
        let mut writer = BufWriter::new(partial.file());
        content(&mut writer)?;
        writer.into_inner()?.sync_all()?;
        partial.rename(&self.0)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;
    use std::sync::Arc;
    use std::time::Duration;

    use signal_hook::consts::{SIGHUP, SIGQUIT};
    use signal_hook::low_level::raise;

    use super::*;

    const CHILD: &str = "MASTERMIND_TEST_FILE";

    /// Runs itself again, under `nohup`, and is signalled in the middle of a write.
    #[test]
    fn a_signal_leaves_the_old_file_and_no_other() {
        if let Some(path) = std::env::var_os(CHILD) {
            let _ = Destination::unchecked(path.as_ref()).write(|_| {
                // SIGHUP is ignored. If it were caught, the status would be 129.
                raise(SIGHUP).and_then(|()| raise(SIGQUIT))?;
                std::thread::sleep(Duration::from_secs(300));
                std::process::exit(1)
            });
        }
        // A child inherits an ignored signal, but gets the default action for a caught one.
        signal_hook::flag::register_conditional_default(SIGQUIT, Arc::new(true.into())).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.json");
        fs::write(&path, "old").unwrap();
        let mut child = Command::new("nohup");
        child.arg(std::env::current_exe().unwrap());
        let ended = child.arg("a_signal_leaves_the_old").env(CHILD, &path).output().unwrap();
        assert_eq!(ended.status.code(), Some(131));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(path).unwrap(), "old");
    }
}
