//! The native part of the Python package. It converts, and decides nothing.
//!
//! Options and results cross as JSON text. So a result has the very keys of the program's JSON, and
//! an option of the wrong type is an `Error` that names it.

mod coach;
mod error;
mod interrupt;
mod riddles;
mod rules;
mod solve;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const LARGEST_LIST_BYTES: u64 = mastermind::WordList::LARGEST_MIB << 20;

    #[pymodule_export]
    use crate::{coach::Coach, riddles::riddles, rules::Rules, solve::solve};
}
