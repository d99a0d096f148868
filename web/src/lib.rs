//! The app layer as the page sees it. Requests and views cross as JSON, and their TypeScript types
//! are generated from the library's own.

mod browser;

use mastermind::WordList;
use mastermind::app::{
    Answer, Question, Refusal, SharedWordLists, Store, Window, names_built_in_words,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use browser::Browser;

/// One tab. A method throws only if its JSON argument does not have the documented type.
#[wasm_bindgen]
pub struct Tab {
    window: Window,
    /// The question that the coach is working on. Keeping it spares the page the code to parse it.
    asked: Option<Question>,
    /// Whether everything that earlier tabs left unsaved could be read.
    #[wasm_bindgen(readonly, js_name = hasRecovered)]
    pub has_recovered: bool,
}

#[wasm_bindgen]
impl Tab {
    /// Takes a `Link`, a `Section`, and what earlier tabs had [`unsaved`](Self::unsaved).
    #[wasm_bindgen(constructor)]
    pub fn new(
        browser: Browser,
        link: &str,
        section: &str,
        game: Option<String>,
        unsaved: Vec<String>,
    ) -> Result<Tab, JsError> {
        let mut store =
            Store::new(Box::new(SharedWordLists(browser.clone())), Box::new(browser.clone()));
        let unread = unsaved.iter().filter(|text| !Window::recover(text, &mut store)).count();
        let window =
            Window::open(store, browser.parser(), &read(link)?, read(section)?, game.as_deref());
        Ok(Self { window, asked: None, has_recovered: unread == 0 })
    }

    /// Takes a `Request`.
    pub fn handle(&mut self, request: &str) -> Result<(), JsError> {
        self.window.handle(read(request)?);
        Ok(())
    }

    /// Gives a `WindowView`.
    pub fn view(&self) -> String {
        json(&self.window.view())
    }

    /// The next question for the coach's `answer`. There is none until the last has been answered.
    pub fn question(&mut self) -> Option<String> {
        let next = self.window.questions().first().copied().filter(|_| self.asked.is_none())?;
        Some(json(self.asked.insert(next.clone())))
    }

    pub fn receive(&mut self, answer: &str) -> Result<(), JsError> {
        self.finish_question(&read(answer)?);
        Ok(())
    }

    pub fn fail(&mut self, cause: &str) {
        self.finish_question(&Err(Refusal::new("coach-failed", cause)));
    }

    fn finish_question(&mut self, answer: &Answer) {
        if let Some(question) = self.asked.take() {
            self.window.receive(&question, answer);
        }
    }

    #[wasm_bindgen(js_name = exportRecord)]
    pub fn export_record(&mut self) -> String {
        self.window.export()
    }

    /// `file` is missing if it could not be read or is larger than [`largest_import`].
    #[wasm_bindgen(js_name = importRecord)]
    pub fn import_record(&mut self, file: Option<Vec<u8>>) {
        self.window.import(file.as_deref().ok_or(unread(Store::LARGEST_IMPORT_MIB)));
    }

    /// Takes a `ListRole`. `file` is missing if it could not be read or is larger than
    /// [`largest_list`].
    #[wasm_bindgen(js_name = takeList)]
    pub fn take_list(
        &mut self,
        role: &str,
        name: &str,
        file: Option<Vec<u8>>,
    ) -> Result<(), JsError> {
        self.window.take_list(
            read(role)?,
            name,
            file.as_deref().ok_or(unread(WordList::LARGEST_MIB)),
        );
        Ok(())
    }

    /// Takes a `ListRole`.
    #[wasm_bindgen(js_name = listText)]
    pub fn list_text(&self, role: &str) -> Result<Option<String>, JsError> {
        Ok(self.window.list_text(read(role)?))
    }

    pub fn unsaved(&self) -> Option<String> {
        self.window.unsaved()
    }
}

/// Whether the text may name the built-in word lists while they are still missing.
#[wasm_bindgen(js_name = needsWords)]
pub fn needs_words(text: &str) -> bool {
    !WordList::has_built_in() && names_built_in_words(text)
}

/// Takes the file of the built-in word lists, and returns whether it is the right one.
#[wasm_bindgen(js_name = supplyWords)]
pub fn supply_words(text: String) -> bool {
    WordList::supply_built_in(text)
}

/// In bytes.
#[wasm_bindgen(js_name = largestImport)]
pub fn largest_import() -> f64 {
    (Store::LARGEST_IMPORT_MIB << 20) as f64
}

/// In bytes.
#[wasm_bindgen(js_name = largestList)]
pub fn largest_list() -> f64 {
    (WordList::LARGEST_MIB << 20) as f64
}

fn unread(limit_mib: u64) -> Refusal {
    Refusal::new("io", format!("the file could not be read, or is larger than {limit_mib} MiB"))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("text and numbers always serialize")
}

/// Parses from bytes, as the library does, so that each type's deserializer is compiled only once.
fn read<T: DeserializeOwned>(json: &str) -> serde_json::Result<T> {
    serde_json::from_slice(json.as_bytes())
}
