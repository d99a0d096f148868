//! Tests of the library through its public API.

mod rules;
mod solver;
mod support;
