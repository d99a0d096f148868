//! Tests of the library through its public API.

mod rules;
mod support;
