//! Whether a program is waiting for input. Linux tells which system call each thread is in.

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub enum Activity {
    /// It is blocked in a read of its input. The number changes whenever it has woken since.
    Reading(u64),
    /// Its event loop has nothing to do, as in Node.js. Input is the likeliest thing to wake it.
    Polling,
    /// It is computing, sleeping, or blocked on something else than its input.
    Busy,
    /// Only a silence can tell.
    Unknown,
}

#[cfg(target_os = "linux")]
pub use linux::of;

#[cfg(all(unix, not(target_os = "linux")))]
pub fn of(_process: u32, _input_inode: u64) -> Activity {
    Activity::Unknown
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::os::unix::fs::{FileTypeExt, MetadataExt};
    use std::path::Path;

    use super::Activity;

    /// An event loop whose next timer is further off than this is taken to be idle.
    const DISTANT_TIMER_MS: i32 = 4000;

    #[derive(PartialEq)]
    enum ThreadState {
        Reads(u64),
        Polls,
        Works,
        Blocked,
        Unknown,
    }

    /// The activity of a process together with its descendants.
    pub fn of(process: u32, input_inode: u64) -> Activity {
        let (mut processes, mut states) = (vec![process.to_string()], Vec::new());
        while let Some(process) = processes.pop() {
            let Ok(threads) = fs::read_dir(format!("/proc/{process}/task")) else {
                return Activity::Unknown;
            };
            for thread in threads.flatten() {
                let children = fs::read_to_string(thread.path().join("children"));
                states.extend(children.is_err().then_some(ThreadState::Unknown));
                processes.extend(children.unwrap_or_default().split_whitespace().map(String::from));
                states.push(state(&thread.path(), thread.file_name() == *process, input_inode));
            }
        }
        let [polls, works, is_unknown] =
            [ThreadState::Polls, ThreadState::Works, ThreadState::Unknown]
                .map(|it| states.contains(&it));
        let sleeps = |state: &ThreadState| match *state {
            ThreadState::Reads(sleeps) => Some(sleeps),
            _ => None,
        };
        match (states.iter().filter_map(sleeps).reduce(u64::wrapping_add), works) {
            (None, true) => Activity::Busy,
            (Some(_), true) => Activity::Unknown,
            (Some(sleeps), false) => Activity::Reading(sleeps),
            _ if is_unknown => Activity::Unknown,
            _ if polls => Activity::Polling,
            _ => Activity::Busy,
        }
    }

    /// How often the thread has gone to sleep, if it is in a sleep that input can end. A read also
    /// sleeps in another way, while the terminal hands over what has been typed already.
    fn sleeps(thread: &Path) -> Option<u64> {
        let status = fs::read_to_string(thread.join("status")).ok()?;
        let field = |name| status.lines().find_map(|line| line.strip_prefix(name)).map(str::trim);
        field("State:").filter(|state| state.starts_with('S'))?;
        field("voluntary_ctxt_switches:")?.parse().ok()
    }

    fn state(thread: &Path, is_main: bool, input_inode: u64) -> ThreadState {
        let sleeps_before = sleeps(thread);
        let Ok(line) = fs::read_to_string(thread.join("syscall")) else {
            return ThreadState::Unknown;
        };
        // The line is `running`, or the number of the call and then its arguments.
        let mut fields = line.split_whitespace();
        let Some(Ok(call)) = fields.next().map(str::parse::<libc::c_long>) else {
            return ThreadState::Works;
        };
        let arguments: Vec<u64> =
            fields.filter_map(|it| u64::from_str_radix(it.strip_prefix("0x")?, 16).ok()).collect();
        let argument = |index: usize| arguments.get(index).copied().unwrap_or_default();
        // A runtime's helper threads poll all the time.
        let polls = |is_idle: bool| match (is_main, is_idle) {
            (true, true) => ThreadState::Polls,
            (true, false) => ThreadState::Unknown,
            (false, _) => ThreadState::Blocked,
        };
        let is_distant =
            |milliseconds: u64| !(0..DISTANT_TIMER_MS).contains(&(milliseconds as i32));
        match call {
            libc::SYS_read | libc::SYS_readv => {
                let file = fs::metadata(thread.join(format!("fd/{}", argument(0))));
                let is_input =
                    file.is_ok_and(|it| it.file_type().is_char_device() || it.ino() == input_inode);
                match sleeps_before {
                    _ if !is_input => ThreadState::Blocked,
                    // The count has to belong to this very wait.
                    Some(count) if sleeps(thread) == sleeps_before => ThreadState::Reads(count),
                    _ => ThreadState::Works,
                }
            }
            libc::SYS_nanosleep | libc::SYS_clock_nanosleep => ThreadState::Works,
            libc::SYS_epoll_pwait => polls(is_distant(argument(3))),
            libc::SYS_ppoll => polls(argument(2) == 0),
            libc::SYS_pselect6 => polls(argument(4) == 0),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_epoll_wait => polls(is_distant(argument(3))),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_poll => polls(is_distant(argument(2))),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_select => polls(argument(4) == 0),
            // It is in no call. Unless it has ended and has no stack, it waits for a page of memory.
            -1 if argument(0) != 0 => ThreadState::Works,
            _ => ThreadState::Blocked,
        }
    }
}
