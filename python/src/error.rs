//! Turns the library's errors into `mastermind.Error`.

use std::fmt::Display;

use mastermind::coach::CoachError;
use mastermind::notation::NotationError;
use mastermind::riddle::NoRiddle;
use mastermind::solver::SolveError;
use mastermind::{CodeError, VariantError};
use pyo3::PyErr;
use serde::de::DeserializeOwned;
use serde_json::json;

pyo3::import_exception!(mastermind._error, Error);

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    Refused { code: &'static str, message: String, dead_end: Option<String> },
    Python(PyErr),
}

impl Failure {
    pub fn new(code: &'static str, message: impl Display) -> Self {
        Self::Refused { code, message: message.to_string(), dead_end: None }
    }

    /// Puts what the message is about before it.
    pub fn about(mut self, subject: impl Display) -> Self {
        if let Self::Refused { message, .. } = &mut self {
            *message = format!("{subject}: {message}");
        }
        self
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused { code, message, dead_end } => {
                Error::new_err((message, code, dead_end))
            }
            Failure::Python(error) => error,
        }
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<CoachError> for Failure {
    fn from(error: CoachError) -> Self {
        let dead_end = match &error {
            CoachError::DeadEnd(dead_end) => Some(json!(dead_end).to_string()),
            _ => None,
        };
        Self::Refused { code: error.code(), message: error.to_string(), dead_end }
    }
}

macro_rules! with_code {
    ($($error:ty),*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::new(error.code(), error)
            }
        }
    )*};
}

with_code!(CodeError, NoRiddle, NotationError, SolveError, VariantError);

/// Reads the arguments of a call.
pub fn arguments<T: DeserializeOwned>(json: &str) -> Result<T> {
    // By way of a value, so that no message gives a line and a column in text that the caller never saw.
    let value: serde_json::Value = serde_json::from_str(json)
        .map_err(|_| Failure::new("usage", "an argument is not Unicode text or a finite number"))?;
    serde_path_to_error::deserialize(value).map_err(|error| Failure::new("usage", error))
}

/// The one of `all` that has this name.
pub fn named<T: Copy>(
    keyword: &str,
    name: &str,
    all: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T> {
    all.iter().copied().find(|&it| name_of(it) == name).ok_or_else(|| {
        let names = Vec::from_iter(all.iter().map(|&it| name_of(it))).join(", ");
        Failure::new("usage", format!("{keyword}: {name:?} is none of {names}"))
    })
}
