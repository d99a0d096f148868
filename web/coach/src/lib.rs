//! The coach for the page's worker, and the parser of rows for the helper.
//!
//! This is a separate module because it must be compiled for speed, which doubles its size. The
//! board does not wait for it to load.

use mastermind::WordList;
use mastermind::app::{ParseRequest, Question};
use wasm_bindgen::prelude::*;

/// Takes the file of the built-in word lists.
#[wasm_bindgen(js_name = supplyWords)]
pub fn supply_words(text: String) {
    if !WordList::has_built_in() {
        WordList::supply_built_in(text);
    }
}

/// Takes the result of `Tab.question`, and returns the argument for `Tab.receive`.
#[wasm_bindgen]
pub fn answer(question: &str) -> Result<String, JsError> {
    let question: Question = serde_json::from_slice(question.as_bytes())?;
    Ok(serde_json::to_string(&question.answer())?)
}

/// Serves as `Browser.transcribe`.
#[wasm_bindgen]
pub fn parse(request: &str) -> Result<String, JsError> {
    let request: ParseRequest = serde_json::from_slice(request.as_bytes())?;
    Ok(serde_json::to_string(&request.read())?)
}
