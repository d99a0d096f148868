//! The coach's answers as JSON, with codes as text and rows counted from 1.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{Choice, DeadEnd, Hint, Review};
use crate::notation::ReplyFields;
use crate::rules::{Replies, Variant};

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rules = &self.rules;
        let mut hint = json!({
            "remaining": self.remaining.value,
            "remaining_exact": self.remaining.exact,
            "guess": rules.format(self.guess),
            "best_possible": rules.format(self.best_possible),
            "proven": self.proven,
            "candidates": self.candidates.iter().map(|&code| rules.format(code)).collect::<Vec<_>>(),
            "places": places(rules, &self.places),
            "solved": self.solved,
            "strategy": self.strategy.map(|strategy| strategy.name()),
            "expected": self.expected,
            "reason": self.reason,
            "details": self.details,
            "top": self.top.iter().map(|each| choice(rules, each)).collect::<Vec<_>>(),
            "rules": rules.summary(),
        });
        if let Some(worst) = self.worst {
            hint["worst"] = worst.into();
        }
        with_chance(hint, "win_chance", self.win_chance).serialize(serializer)
    }
}

/// Adds the key if there is a chance, which only a game with a limit has.
fn with_chance(mut object: Value, key: &str, chance: Option<f64>) -> Value {
    if let Some(chance) = chance {
        object[key] = chance.into();
    }
    object
}

pub(crate) fn places(rules: &Variant, places: &[Vec<u8>]) -> Value {
    let texts = |open: &Vec<u8>| -> Value { open.iter().map(|&it| rules.text_of(it)).collect() };
    places.iter().map(texts).collect()
}

/// One object with the keys of `before`, then those of the replies, then those of `after`.
pub(crate) fn with_reply(before: Value, replies: Replies, after: Value) -> Value {
    let objects = [before, json!(ReplyFields::from(replies)), after].into_iter();
    let keys =
        objects.filter_map(|it| if let Value::Object(keys) = it { Some(keys) } else { None });
    Value::Object(keys.flatten().collect())
}

fn choice(rules: &Variant, choice: &Choice) -> Value {
    let parts = choice.replies.iter().map(|&(reply, size)| {
        with_reply(json!({}), reply.into(), json!({ "remaining": size.value }))
    });
    let object = json!({
        "guess": rules.format(choice.value.guess),
        "possible": choice.possible,
        "expected": choice.value.expected,
        "proven": choice.value.exact,
        "parts": parts.collect::<Vec<_>>(),
    });
    with_chance(object, "win_chance", choice.value.win_chance)
}

impl Serialize for DeadEnd {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let repairs = self.repairs.iter().map(|repair| {
            let rest = json!({
                "remaining": repair.remaining.value,
                "remaining_exact": repair.remaining.exact,
                "description": repair.to_string(),
            });
            with_reply(json!({ "row": repair.row + 1 }), repair.replies, rest)
        });
        let mut object = json!({
            "remaining": 0,
            "remaining_exact": true,
            "dead_row": self.row + 1,
            "impossible_feedback": self.impossible_feedback,
            "with_repeats": self.with_repeats.map(|count| count.value),
            "reason": self.to_string(),
            "repairs_complete": self.repairs_complete,
            "repairs": repairs.collect::<Vec<_>>(),
            "rules": self.rules.summary(),
        });
        if self.rules.has_words() {
            object["unlisted"] = self.unlisted.iter().map(|&it| self.rules.format(it)).collect();
        }
        if let Some(hint) = &self.unlisted_hint {
            object["guess"] = self.rules.format(hint.guess).into();
            object["best_possible"] = self.rules.format(hint.best_possible).into();
        }
        object.serialize(serializer)
    }
}

impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.turns.iter().map(|turn| {
            let rest = json!({
                "before": turn.before.value,
                "after": turn.after.value,
                "possible": turn.possible,
                "ruled_out_by": turn.ruled_out_by.map(|row| row + 1),
                "best": self.rules.format(turn.best),
                "cost": turn.cost,
                "luck": turn.luck,
                "proven": turn.proven,
                "verdict": turn.verdict.name(),
                "comment": turn.comment,
            });
            let rest = with_chance(rest, "win_chance", turn.win_chances.map(|[played, _]| played));
            let rest = with_chance(rest, "best_win_chance", turn.win_chances.map(|[_, best]| best));
            with_reply(
                json!({ "guess": self.rules.format(turn.clue.guess) }),
                turn.clue.replies,
                rest,
            )
        });
        json!({
            "par": self.par,
            "proven": self.proven,
            "skill": self.skill,
            "summary": self.summary,
            "details": self.details,
            "key_row": self.key_turn.map(|turn| turn + 1),
            "lesson": self.lesson,
            "solution": self.solution,
            "rows": rows.collect::<Vec<_>>(),
            "rules": self.rules.summary(),
        })
        .serialize(serializer)
    }
}
