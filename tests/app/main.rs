//! Tests of the app layer, without a screen: windows on a storage in memory.

mod board;
mod challenge;
mod daily;
mod helper;
mod history;
mod mishaps;
mod pastes;
mod promises;
mod record;
mod support;
mod teaching;
mod two_windows;
mod variants;
mod words;
