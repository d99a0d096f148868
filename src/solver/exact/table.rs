//! What is known about the sets met so far. An entry that is dropped only has to be found again.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::bounds::Total;
use super::key::Key;

/// What a search has shown about a total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Known {
    /// The total is at least this. Never 0, except in an empty slot.
    pub lower: Total,
    /// The total is `lower`.
    pub exact: bool,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: Key,
    known: Known,
}

type Bucket = [Entry; 8];

/// Split into shards with a lock each, which grow one at a time: a small search stays small, and
/// growing never needs room for two copies of the whole.
pub(super) struct Table {
    shards: Box<[Mutex<Vec<Bucket>>]>,
    most_buckets: usize,
}

impl Table {
    pub fn new(memory_bytes: u64) -> Self {
        let buckets =
            (memory_bytes / size_of::<Bucket>() as u64).clamp(1, u32::MAX.into()) as usize;
        let shards = buckets.min(256);
        Self {
            shards: (0..shards).map(|_| Mutex::default()).collect(),
            most_buckets: buckets / shards,
        }
    }

    pub fn get(&self, key: Key) -> Option<Known> {
        let buckets = self.shard(key);
        let bucket = buckets.get(pick(key.0[1], buckets.len()))?;
        bucket.iter().find(|entry| entry.key == key).map(|entry| entry.known)
    }

    pub fn insert(&self, key: Key, known: Known) {
        let mut buckets = self.shard(key);
        while !place(&mut buckets, Entry { key, known }) {
            if buckets.len() == self.most_buckets {
                // The smallest total is the cheapest to work out again.
                let index = pick(key.0[1], buckets.len());
                if let Some(victim) = buckets[index].iter_mut().min_by_key(|old| old.known.lower) {
                    *victim = Entry { key, known };
                }
                return;
            }
            let size = (buckets.len() * 2).clamp(1, self.most_buckets);
            let old = std::mem::replace(&mut *buckets, vec![Bucket::default(); size]);
            for &entry in old.iter().flatten().filter(|entry| entry.known.lower > 0) {
                place(&mut buckets, entry);
            }
        }
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, Vec<Bucket>> {
        // Entries are plain values, so one that a panic left behind is still true.
        self.shards[pick(key.0[0], self.shards.len())]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// Returns false if the entry's bucket is full.
fn place(buckets: &mut [Bucket], entry: Entry) -> bool {
    let bucket = buckets.get_mut(pick(entry.key.0[1], buckets.len()));
    let mut slots = bucket.into_iter().flatten();
    let Some(slot) = slots.find(|slot| slot.key == entry.key || slot.known.lower == 0) else {
        return false;
    };
    // Another thread may have learnt more meanwhile.
    if !slot.known.exact && (entry.known.exact || entry.known.lower > slot.known.lower) {
        *slot = entry;
    }
    true
}

/// Maps a hash evenly onto `0..count`.
fn pick(hash: u64, count: usize) -> usize {
    (((hash >> 32) * count as u64) >> 32) as usize
}
