//! Kills processes that have left the process group of the program that started them.
//!
//! On Linux, orphans become our own children, and their environment tells whose they were. Elsewhere
//! they cannot be found. A child that no test has started is left alone: in `referee > >(tee FILE)`,
//! the shell hands us `tee` as a child.

/// The variable that holds the number of the program that a process belongs to.
pub const OWNER_VARIABLE: &str = "MASTERMIND_REFEREE";

#[cfg(target_os = "linux")]
pub use linux::{adopt, kill};

#[cfg(not(target_os = "linux"))]
pub fn adopt() {}

#[cfg(not(target_os = "linux"))]
pub fn kill(_program: Option<usize>) {}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::sync::OnceLock;

    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    // Fields of `/proc/PID/stat`, counted from after the name, which may hold anything.
    const PARENT: usize = 1;
    const SESSION: usize = 3;

    /// The children that we had before the first test.
    static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

    pub fn adopt() {
        INHERITED.get_or_init(|| children().collect());
        // If this fails, orphans cannot be found, but the tests still work.
        let _ = set_child_subreaper(Some(getpid()));
    }

    /// Kills the orphans of one program, or of all. Call it only once their tests are over.
    pub fn kill(program: Option<usize>) {
        let is_wanted = |&child: &Pid| {
            let is_inherited = INHERITED.get().is_some_and(|it| it.contains(&child));
            !is_inherited
                && match (program, owner(child)) {
                    (Some(_), owner) => owner == program,
                    (None, Some(_)) => true,
                    // Programs run in sessions of their own, so what is in ours is no part of one.
                    (None, None) => stat_field(child, SESSION) != stat_field(getpid(), SESSION),
                }
        };
        // Killing an orphan makes its own children ours, so this repeats until none is left.
        loop {
            let wanted = children().filter(is_wanted);
            let ended: Vec<Pid> =
                wanted.filter(|&it| kill_process(it, Signal::KILL).is_ok()).collect();
            if ended.is_empty() {
                return;
            }
            for child in ended {
                let _ = waitpid(Some(child), WaitOptions::empty());
            }
        }
    }

    fn owner(process: Pid) -> Option<usize> {
        let variables = fs::read(format!("/proc/{process}/environ")).ok()?;
        String::from_utf8_lossy(&variables).split('\0').find_map(|variable| {
            variable.strip_prefix(super::OWNER_VARIABLE)?.strip_prefix('=')?.parse().ok()
        })
    }

    fn children() -> impl Iterator<Item = Pid> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let processes =
            entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?));
        processes.filter(|&it| stat_field(it, PARENT) == Some(std::process::id()))
    }

    /// A process that is outside our container has the id 0, which rustix's `getsid` cannot return.
    fn stat_field(process: Pid, index: usize) -> Option<u32> {
        let stat = fs::read(format!("/proc/{process}/stat")).ok()?;
        let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        after_name.split_whitespace().nth(index)?.parse().ok()
    }
}
