//! Riddles as JSON, with codes as text and rows counted from 1.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{Deduction, GeneratedRiddle, Solution, Step, clue_text};
use crate::coach::json::{places, with_reply};
use crate::rules::{Code, Variant};

fn steps(rules: &Variant, steps: &[Step]) -> Value {
    let step = |step: &Step| {
        let [rows, conditions] =
            [&step.rows, &step.conditions].map(|all| Value::from_iter(all.iter().map(|it| it + 1)));
        let places = places(rules, &step.places);
        let present = Value::from_iter(step.present.iter().map(|&it| rules.text_of(it)));
        json!({ "rows": rows, "conditions": conditions, "text": step.text, "places": places, "present": present })
    };
    steps.iter().map(step).collect()
}

impl Serialize for Deduction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        steps(&self.rules, &self.steps).serialize(serializer)
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let codes =
            |codes: &[Code]| -> Value { codes.iter().map(|&it| self.rules.format(it)).collect() };
        let mut report = json!({
            "rules": self.rules.summary(),
            "remaining": self.remaining.value,
            "remaining_exact": self.remaining.exact,
            "candidates": codes(&self.candidates),
            "steps": steps(&self.rules, &self.steps),
            "level": self.level,
            "unneeded": self.unneeded.iter().map(|row| row + 1).collect::<Value>(),
            "conclusion": self.conclusion().join(" "),
        });
        if let Some(distinct) = &self.distinct_candidates {
            report["distinct_candidates"] = codes(distinct);
        }
        report.serialize(serializer)
    }
}

impl Serialize for GeneratedRiddle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rules = &self.riddle.variant;
        let clues = self.riddle.clues.iter().map(|clue| {
            with_reply(
                json!({ "guess": rules.format(clue.guess) }),
                clue.replies,
                json!({ "text": clue_text(rules, clue) }),
            )
        });
        json!({
            "rules": rules.summary(),
            "level": self.level,
            "answer": rules.format(self.answer),
            "steps": steps(rules, &self.steps),
            "clues": clues.collect::<Value>(),
        })
        .serialize(serializer)
    }
}
