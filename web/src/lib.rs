//! The library as the page sees it: one function from a JSON request to a JSON answer.
//!
//! It keeps no state. A game travels as its saved form, so the page stores just what it is handed.
//! `page/engine.ts` has the matching types.

mod request;
mod view;

use wasm_bindgen::prelude::wasm_bindgen;

/// Answers `{"ok": ...}`, or `{"error": "..."}` with a message for the player.
#[wasm_bindgen]
pub fn call(request: &str) -> String {
    let request = serde_json::from_str(request).map_err(Into::into);
    match request.and_then(request::answer) {
        Ok(answer) => serde_json::json!({ "ok": answer }),
        Err(error) => serde_json::json!({ "error": error.to_string() }),
    }
    .to_string()
}
