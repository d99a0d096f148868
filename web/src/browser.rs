//! The browser as the store's storage and clock, and as the way to reach the parser.

use mastermind::WordList;
use mastermind::app::{Clock, EntryKey, EntryKind, Parser, Refusal, Storage};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const BROWSER: &str = "
/** The first four throw a phrase for the player when storage fails. */
export interface Browser {
    keys(): string[];
    get(key: string): string | undefined;
    set(key: string, value: string): void;
    remove(key: string): void;
    now(): number;
    /** The seconds by which local time is ahead of UTC at that time. */
    utcOffset(time: number): number;
    seed(): bigint;
    /** The `parse` of the coach's module, or nothing if that has not been loaded. */
    parse(request: string): string | undefined;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Browser")]
    #[derive(Clone)]
    pub type Browser;

    #[wasm_bindgen(method, catch)]
    fn keys(this: &Browser) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn get(this: &Browser, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn set(this: &Browser, key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn remove(this: &Browser, key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, js_name = now)]
    fn milliseconds(this: &Browser) -> f64;
    #[wasm_bindgen(method, js_name = utcOffset)]
    fn offset(this: &Browser, time: f64) -> i32;
    #[wasm_bindgen(method)]
    fn parse(this: &Browser, request: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = seed)]
    fn random(this: &Browser) -> u64;
}

fn prefix(kind: EntryKind) -> &'static str {
    match kind {
        EntryKind::Game => "mastermind.game.",
        EntryKind::Notes => "mastermind.notes.",
        EntryKind::HelperRows => "mastermind.notebook.",
        EntryKind::Settings => "mastermind.",
        EntryKind::Words => "mastermind.words.",
        EntryKind::Legacy => "mastermind.page",
    }
}

fn phrase(thrown: JsValue) -> String {
    thrown.as_string().unwrap_or_default()
}

impl Browser {
    pub fn parser(self) -> Parser {
        Parser::new(move |request| {
            let response = self.parse(&crate::json(request));
            let absent = "the coach could not be downloaded; check the connection and try again";
            let response = response.and_then(|text| crate::read(&text).ok());
            response.unwrap_or_else(|| Err(Refusal::new(Parser::ABSENT, absent).into()))
        })
    }
}

impl Storage for Browser {
    fn names(&self, kind: EntryKind) -> Result<Vec<String>, String> {
        let keys = self.keys().map_err(phrase)?;
        Ok(keys.iter().filter_map(|key| Some(key.strip_prefix(prefix(kind))?.to_owned())).collect())
    }

    fn read(&self, key: &EntryKey) -> Result<Option<String>, String> {
        let entry = self.get(&self.describe(key)).map_err(phrase)?;
        // Without its lists a word game would look damaged.
        match entry.as_deref().is_some_and(|text| text.contains(WordList::BUILT_IN_NAME)) {
            true if !WordList::has_built_in() => {
                Err("the word lists could not be downloaded".into())
            }
            _ => Ok(entry),
        }
    }

    /// Two tabs can both pass the check at the same instant. If that loses a guess, the tab is told
    /// of the other tab's write and saves the game again.
    fn swap(&self, key: &EntryKey, old: Option<&str>, new: Option<&str>) -> Result<bool, String> {
        if self.read(key)?.as_deref() != old {
            return Ok(false);
        }
        let name = self.describe(key);
        new.map_or_else(|| self.remove(&name), |text| self.set(&name, text)).map_err(phrase)?;
        Ok(true)
    }

    fn describe(&self, key: &EntryKey) -> String {
        format!("{}{}", prefix(key.kind), key.name)
    }
}

impl Clock for Browser {
    fn now(&self) -> u64 {
        self.milliseconds() as u64
    }

    fn utc_offset(&self, time: u64) -> i32 {
        self.offset(time as f64)
    }

    fn seed(&self) -> u64 {
        self.random()
    }
}
