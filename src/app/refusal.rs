use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::coach::CoachError;
use crate::game::{DateError, GameError, RecordError};
use crate::notation::{CountsError, InferError, NotationError};
use crate::riddle::NoRiddle;
use crate::rules::{CodeError, VariantError};

/// Why a request was refused: a code that never changes, and a phrase for the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[error("{message}")]
pub struct Refusal {
    pub code: String,
    pub message: String,
}

impl Refusal {
    pub fn new(code: &str, message: impl Display) -> Self {
        Self { code: code.to_owned(), message: message.to_string() }
    }

    /// Prefixes the message with its subject.
    #[must_use]
    pub fn about(self, subject: impl Display) -> Self {
        Self { message: format!("{subject}: {}", self.message), ..self }
    }
}

macro_rules! refusal_from {
    ($($error:ty),*) => {$(
        impl From<$error> for Refusal {
            fn from(error: $error) -> Self {
                Self::new(error.code(), error.to_string().trim_end_matches('.'))
            }
        }
    )*};
}

refusal_from!(
    CoachError,
    CodeError,
    CountsError,
    DateError,
    GameError,
    InferError,
    NoRiddle,
    NotationError,
    RecordError,
    VariantError
);
