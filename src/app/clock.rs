//! The time and the randomness that a front end supplies, and the player's local dates.

use crate::game::{Date, DateError};

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;

/// Times are milliseconds since 1970.
pub trait Clock {
    fn now(&self) -> u64;

    /// The seconds by which the player's time zone is ahead of UTC at that time.
    fn utc_offset(&self, time: u64) -> i32;

    /// A fresh random number.
    fn seed(&self) -> u64;
}

impl dyn Clock + '_ {
    pub fn today(&self) -> Result<Date, DateError> {
        self.date_at(self.now())
    }

    pub(super) fn date_at(&self, time: u64) -> Result<Date, DateError> {
        Date::numbered(self.local(time).div_euclid(DAY))
    }

    /// Whether it is that date, or a later one, in any time zone at that time.
    pub(super) fn has_begun_somewhere(date: Date, time: u64) -> bool {
        const EARLIEST_ZONE: i64 = 14 * 60 * MINUTE;
        date.number() <= (time.min(1 << 60) as i64 + EARLIEST_ZONE).div_euclid(DAY)
    }

    /// Such as `today 14:05` or `2026-12-20 09:12`.
    pub(super) fn describe(&self, time: u64) -> String {
        let (local, today) = (self.local(time), self.local(self.now()).div_euclid(DAY));
        let day = match today - local.div_euclid(DAY) {
            0 => "today".to_owned(),
            1 => "yesterday".to_owned(),
            _ => self.date_at(time).map_or("some day".to_owned(), |date| date.to_string()),
        };
        let minutes = local.rem_euclid(DAY) / MINUTE;
        format!("{day} {:02}:{:02}", minutes / 60, minutes % 60)
    }

    /// In milliseconds. Daylight saving time may begin or end before then.
    pub(super) fn until_tomorrow(&self) -> u64 {
        let now = self.now();
        let by_this_offset = (DAY - self.local(now).rem_euclid(DAY)) as u64;
        let shift = self.utc_offset(now) - self.utc_offset(now + by_this_offset);
        let shifted = by_this_offset.saturating_add_signed(i64::from(shift) * 1000);
        // Where clocks skip midnight, the day begins when they do.
        if self.date_at(now + shifted) == self.date_at(now) { by_this_offset } else { shifted }
    }

    /// Clamps the time, since a user's file may hold any number.
    fn local(&self, time: u64) -> i64 {
        let time = time.min(1 << 60);
        time as i64 + i64::from(self.utc_offset(time)) * 1000
    }
}
