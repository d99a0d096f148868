//! A wrapper for a small storage, which stores each word list only once.
//!
//! Every game holds its word lists, and fifty word games would fill a browser's storage. So the
//! value of any key that ends in `words` becomes an entry of its own, and `#` and its digest take
//! its place. A list goes once no entry refers to it.

use serde::{Deserialize, Serialize};

use super::{EntryKey, EntryKind, Format, Storage, names};

const BEFORE_LIST: &str = "words\":\"";
/// A list up to this length stays in its entry.
const SHORT_LIST: usize = 200;

pub struct SharedWordLists<S>(pub S);

#[derive(Serialize, Deserialize)]
struct Words {
    text: String,
}

impl Format for Words {
    const NAME: &str = "mastermind-words";
}

/// Words hold no quote and nothing that JSON escapes, so a list ends at the next quote.
fn map_lists(
    entry: &str,
    mut map: impl FnMut(&str) -> Result<Option<String>, String>,
) -> Result<String, String> {
    let (mut mapped, mut rest) = (String::new(), entry);
    while let Some((before, after)) = rest.split_once(BEFORE_LIST) {
        let list;
        (list, rest) = after.split_at(after.find('"').unwrap_or(after.len()));
        mapped.extend([before, BEFORE_LIST, map(list)?.as_deref().unwrap_or(list)]);
    }
    Ok(mapped + rest)
}

/// The names of the lists that an entry refers to.
fn references(entry: &str) -> Vec<&str> {
    let values = entry.split(BEFORE_LIST).skip(1);
    values.filter_map(|rest| rest.strip_prefix('#')?.split('"').next()).collect()
}

impl<S: Storage> SharedWordLists<S> {
    /// Returns whether there was a list that no entry refers to.
    fn remove_unused(&self) -> Result<bool, String> {
        let mut unused = self.0.names(EntryKind::Words)?;
        for kind in [EntryKind::Settings, EntryKind::HelperRows, EntryKind::Game] {
            for name in self.0.names(kind)? {
                let entry = self.0.read(&EntryKey { kind, name })?.unwrap_or_default();
                unused.retain(|list| !references(&entry).contains(&list.as_str()));
                if unused.is_empty() {
                    return Ok(false);
                }
            }
        }
        for key in unused.iter().map(|name| EntryKey::new(EntryKind::Words, name)) {
            self.0.swap(&key, self.0.read(&key)?.as_deref(), None)?;
        }
        Ok(!unused.is_empty())
    }

    /// Replaces references by their lists. A reference to a missing list stays, and makes the entry
    /// unreadable.
    fn whole(&self, entry: &str) -> Result<String, String> {
        map_lists(entry, |list| {
            let Some(digest) = list.strip_prefix('#') else { return Ok(None) };
            let stored = self.0.read(&EntryKey::new(EntryKind::Words, digest))?;
            Ok(stored.and_then(|text| Some(Words::decode(&text).ok()?.text)))
        })
    }

    /// Stores the lists, and replaces them by references. A list whose name is taken by other
    /// content stays in the entry.
    fn shortened(&self, entry: &str) -> Result<String, String> {
        map_lists(entry, |list| {
            if list.len() <= SHORT_LIST {
                return Ok(None);
            }
            let key = EntryKey::new(EntryKind::Words, &names::digest(list));
            let text = Words { text: list.to_owned() }.encode();
            let is_stored = match self.0.read(&key)? {
                Some(stored) => stored == text,
                None => self.0.swap(&key, None, Some(&text))?,
            };
            Ok(is_stored.then(|| format!("#{}", key.name)))
        })
    }
}

impl<S: Storage> Storage for SharedWordLists<S> {
    fn names(&self, kind: EntryKind) -> Result<Vec<String>, String> {
        self.0.names(kind)
    }

    fn read(&self, key: &EntryKey) -> Result<Option<String>, String> {
        self.0.read(key)?.map(|entry| self.whole(&entry)).transpose()
    }

    fn swap(&self, key: &EntryKey, old: Option<&str>, new: Option<&str>) -> Result<bool, String> {
        let stored = self.0.read(key)?;
        if stored.as_deref().map(|entry| self.whole(entry)).transpose()?.as_deref() != old {
            return Ok(false);
        }
        let write = || {
            let short = new.map(|entry| self.shortened(entry)).transpose()?;
            Ok::<_, String>(self.0.swap(key, stored.as_deref(), short.as_deref())?.then_some(short))
        };
        // A full storage may hold lists that an earlier release never removed.
        let written =
            write().or_else(|full| if self.remove_unused()? { write() } else { Err(full) });
        let Some(short) = written? else { return Ok(false) };
        // Another window may have removed a list just before this entry came to refer to it.
        new.map(|entry| self.shortened(entry)).transpose()?;
        let kept = references(short.as_deref().unwrap_or_default());
        if references(stored.as_deref().unwrap_or_default()).iter().any(|it| !kept.contains(it)) {
            self.remove_unused()?;
        }
        Ok(true)
    }

    fn describe(&self, key: &EntryKey) -> String {
        self.0.describe(key)
    }
}
