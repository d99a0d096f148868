use super::names;
use crate::game::Record;

/// A game with the name that it is stored under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub id: String,
    pub record: Record,
}

impl StoredGame {
    /// The game's name, and whether it is a challenge or a retry.
    pub fn title(&self) -> String {
        let origin = match names::challenge_in(&self.id) {
            Some(_) if names::is_guests(&self.id) => ", a guest's game",
            Some(_) => ", a friend's code",
            None => "",
        };
        self.record.title() + origin + if self.record.retried { ", a retry" } else { "" }
    }

    /// Whether a person chose its secret, so that it could not be had again if it were dropped.
    pub(in crate::app) fn is_set_by_hand(&self) -> bool {
        names::challenge_in(&self.id).is_some() && !self.record.retried
    }

    /// What the player loses by discarding it, beyond the game itself.
    pub fn discard_warning(&self) -> Option<&'static str> {
        let is_counted = !self.record.retried && !self.record.is_untouched();
        self.record.daily.filter(|_| is_counted).map(|_| {
            "A discarded puzzle counts as lost, and another try does not count for your streak."
        })
    }

    /// A name for the game that a shell takes without quotes.
    pub fn short_id(&self) -> String {
        names::digest(&self.id).split_off(6)
    }
}
