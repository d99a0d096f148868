//! Parts a line at its codes, and reads what stands between them.

use super::claims::is_predicate;
use super::code_in_line::{CodeInLine, is_numbering, says_nothing, separator};
use super::codes::{CodeFinder, CodeKind, FoundCode};
use super::form::{Family, Form, Talk, WrittenReply};
use super::part::{Line, LoneGuess, Part, Stance};
use super::{reply, talk};
use crate::notation::tokens::{Shape, Token};
use crate::notation::vocabulary::Meaning::*;
use crate::rules::Variant;

/// All the rest of a line is tried as one reply only up to this many tokens, to keep time linear.
const LONGEST_REPLY: usize = 60;

/// Adds the line's guesses and rows. Returns whether it is one row alone.
pub(super) fn read(finder: &CodeFinder, tokens: &[Token], line: &mut Line) -> bool {
    let parser = RowParser { text: line.text, tokens, rules: finder.rules };
    let runs = finder.runs(line.text, tokens);
    let mut codes = finder.codes(tokens, &runs);
    if let Some(listed) = parser.list(&codes, line.speaker_end) {
        line.is_list = true;
        let is_row = |it: &Part| matches!(it, Part::Row(_, Ok(_)));
        if finder.codes_look_like_words && !parser.parts(&codes).0.iter().any(is_row) {
            line.parts = listed;
            return false;
        }
    }
    codes.retain(|it| parser.could_be_guess(it));
    let (mut parts, is_row_alone) = parser.parts(&codes);
    if parts.iter().all(|it| matches!(it, Part::Guess(it) if it.stance == Stance::Mentioned)) {
        let near_misses = finder.near_misses(line.text, tokens, &runs);
        let mistyped = near_misses.iter().take(3).find_map(|it| parser.mistyped(it));
        parts = mistyped.map_or(parts, |it| vec![it]);
    }
    let is_name = |it: &FoundCode| {
        line.is_speaker(it) && (tokens.len() > 2 || tokens[it.tokens.start].is_capitalised())
    };
    parts.retain(|part| !matches!(part, Part::Guess(it) if is_name(&it.found)));
    if let Some(Part::Row(code, _)) = parts.first() {
        line.separator = separator(&tokens[code.tokens.end..]);
    }
    line.parts = parts;
    is_row_alone
}

/// Whether a row's guess could be a name or a word of its reply, as in `Sam: 1 hit` or `got 1 hit`.
pub(super) fn is_doubtful(code: &FoundCode, tokens: &[Token]) -> bool {
    let (word, next) = (&tokens[code.tokens.start], tokens.get(code.tokens.end));
    match code.kind {
        CodeKind::Sure => word.is_word() && word.text.len() > 2 && code.tokens.len() > 1,
        CodeKind::Word => word.is_capitalised() || next.is_some_and(|it| it.is_one_of(",!")),
        CodeKind::KnownWord | CodeKind::Marks => true,
    }
}

struct RowParser<'a, 't> {
    text: &'a str,
    tokens: &'a [Token<'t>],
    rules: &'a Variant,
}

impl<'t> RowParser<'_, 't> {
    fn reply(&self, tokens: &[Token]) -> Option<WrittenReply> {
        reply::read(self.text, tokens, self.rules)
    }

    /// The guesses of a line that has nothing else after its label, as under a word game's grid.
    fn list(&self, codes: &[FoundCode], speaker_end: usize) -> Option<Vec<Part>> {
        let colon = self.tokens.iter().take(4).rfind(|it| it.is_one_of(":"));
        let start = colon.map_or(speaker_end, |it| it.span.end);
        let words =
            self.tokens.iter().filter(|it| !it.is_punctuation() && it.span.start >= start).count();
        let listed = codes.iter().filter(|it| {
            it.tokens.len() == 1 && it.kind != CodeKind::Marks && it.span.start >= start
        });
        let guess = |found: &FoundCode| {
            Part::Guess(LoneGuess {
                found: found.clone(),
                stance: Stance::Mentioned,
                opening: None,
            })
        };
        let is_list =
            self.rules.scoring().marks_each_peg() && words > 1 && listed.clone().count() == words;
        is_list.then(|| listed.map(guess).collect())
    }

    /// Whether a reply to the end of the line shows a word of the vocabulary to be a guess.
    fn follows_as_a_reply(&self, word: &FoundCode, reply: &WrittenReply) -> bool {
        let is_set_off = self.tokens[word.tokens.end].is_punctuation();
        match reply.talk {
            Talk::None => is_set_off || !reply.is_sentence,
            Talk::Fillers => is_set_off || !self.tokens[word.tokens.start].is_capitalised(),
            // Capitals before the marks are likelier the guess.
            _ => {
                matches!(reply.form, Form::Marks(_))
                    && !self.text[word.span.end..reply.span.start].contains(char::is_uppercase)
            }
        }
    }

    /// Rules out the ordinary words of a sentence, and labels and names such as `Guess:` and `Kevin:`.
    fn could_be_guess(&self, code: &FoundCode) -> bool {
        let (word, before) =
            (&self.tokens[code.tokens.start], self.tokens[..code.tokens.start].last());
        let after = &self.tokens[code.tokens.end..];
        let is_label = word.is_capitalised() && after.first().is_some_and(|it| it.is_one_of(":>"));
        let is_before_word = after
            .get(1)
            .is_some_and(|it| it.is_word() && it.text.chars().count() == self.rules.pegs());
        match code.kind {
            CodeKind::KnownWord if is_label => false,
            CodeKind::KnownWord => {
                before.is_none_or(|it| {
                    !it.is_word() || it.is_any(&[Prompt, Filler]) && after.len() < 2
                }) || !word.text.contains(char::is_lowercase)
            }
            CodeKind::Word => {
                !(is_label
                    && is_before_word
                    && self.reply(after).is_none_or(|it| it.talk > Talk::None))
            }
            // The program's own form, which it must read back whatever the guess looks like.
            CodeKind::Marks if after.first().is_some_and(|it| it.is_attached("=")) => true,
            // Marks after their label, or where they are no word of the list.
            CodeKind::Marks => {
                !(self.rules.has_words() && self.rules.parse_guess(word.text).is_err()
                    || self.tokens[..code.tokens.start]
                        .iter()
                        .rev()
                        .take(4)
                        .any(|it| it.is(Feedback)))
            }
            CodeKind::Sure => true,
        }
    }

    fn parts(&self, codes: &[FoundCode]) -> (Vec<Part>, bool) {
        let (mut parts, mut lead, mut is_row_alone) =
            (Vec::with_capacity(codes.len().min(1)), None, false);
        // Each code that is surely one ends what is said of the code before it.
        let mut ends =
            codes.iter().filter(|it| matches!(it.kind, CodeKind::Sure | CodeKind::Word)).peekable();
        let mut done = 0;
        for code in codes.iter() {
            if code.tokens.start < done {
                continue;
            }
            while ends.next_if(|it| it.tokens.start <= code.tokens.start).is_some() {}
            let rest = &self.tokens[code.tokens.end..];
            let after = &self.tokens
                [code.tokens.end..ends.peek().map_or(self.tokens.len(), |it| it.tokens.start)];
            let to_the_end = (rest.len() <= LONGEST_REPLY
                || after.len() == rest.len() && code.kind != CodeKind::KnownWord)
                .then(|| self.reply(rest))
                .flatten();
            let is_all = |it: &WrittenReply| match code.kind {
                CodeKind::KnownWord => self.follows_as_a_reply(code, it),
                _ => it.talk <= Talk::Fillers || after.len() == rest.len(),
            };
            let (reply, after) = match to_the_end.filter(is_all) {
                Some(reply) => (Some(reply), rest),
                None if code.kind == CodeKind::KnownWord && !says_nothing(rest) => continue,
                None => ((after.len() < rest.len()).then(|| self.reply(after)).flatten(), after),
            };
            let before = &self.tokens[..code.tokens.start];
            let near = &before[before.len().saturating_sub(LONGEST_REPLY).max(done)..];
            let reaches_the_end = after.len() == rest.len();
            let part = self.around(code, near, after).part(reply);
            let is_talk = |it: &LoneGuess| {
                it.is_prose() && !reaches_the_end
                    || code.kind != CodeKind::Sure
                        && lead.is_some_and(|it: &[Token]| {
                            it.len() > LONGEST_REPLY || !talk::is_claim(it, self.rules)
                        })
                        && matches!(parts.last(), Some(Part::Row(..)))
            };
            if !matches!(&part, Part::Guess(it) if is_talk(it)) {
                lead.get_or_insert(before);
                is_row_alone = parts.is_empty()
                    && is_numbering(before)
                    && matches!(&part, Part::Row(_, Ok(it)) if it.talk == Talk::None)
                    && reaches_the_end;
                done =
                    code.tokens.end + if matches!(part, Part::Row(..)) { after.len() } else { 0 };
                parts.push(part);
            }
        }
        (self.with_lead(lead.unwrap_or_default(), parts), is_row_alone)
    }

    fn around<'a>(
        &'a self,
        code: &'a FoundCode,
        before: &'a [Token<'t>],
        after: &'a [Token<'t>],
    ) -> CodeInLine<'a, 't> {
        CodeInLine { text: self.text, tokens: self.tokens, rules: self.rules, code, before, after }
    }

    fn mistyped(&self, code: &FoundCode) -> Option<Part> {
        let (before, after) = (&self.tokens[..code.tokens.start], &self.tokens[code.tokens.end..]);
        let reply = (after.len() < LONGEST_REPLY).then(|| self.reply(after)).flatten();
        self.around(code, before, after).mistyped_part(reply)
    }

    /// A reply before the first code belongs to it, or to a guess on the line above.
    fn with_lead(&self, lead: &[Token], mut parts: Vec<Part>) -> Vec<Part> {
        let lead = match lead {
            [number, mark, rest @ ..] if number.is_digits() && mark.is_one_of(".)") => rest,
            _ => lead,
        };
        let end = lead.iter().rposition(|it| !it.is_one_of(":=>-*[(\"'|"));
        let lead = &lead[..end.map_or(0, |it| it + 1)];
        let names_a_count = lead.iter().any(|it| it.is_any(&[Place, Exact, Misplaced, Thing]));
        match self.leading_reply(lead) {
            Some(reply) => {
                if matches!(parts.last(), Some(Part::Guess(_))) {
                    parts = parts.into_iter().flat_map(|it| self.halves(it)).collect();
                }
                parts.insert(0, Part::Reply(reply));
            }
            None if names_a_count && talk::is_claim(lead, self.rules) => {
                let is_talk =
                    matches!(&parts[..], [Part::Guess(it), ..] if it.stance < Stance::Played);
                let is_sure = !is_talk || self.tokens.last().is_some_and(Token::is_digits);
                let error = reply::obstacle(self.text, lead, self.rules);
                parts.insert(0, Part::Unread { error, is_sure });
            }
            None => {}
        }
        parts
    }

    /// Only words or marks can lead. Bare numbers before a guess are its row's number.
    fn leading_reply(&self, lead: &[Token]) -> Option<WrittenReply> {
        let says = |it: &Token| {
            let is_nothing = it.number() == Some(0) && it.is_word();
            is_predicate(it)
                || it.shape == Shape::Picture
                || it.is_any(&[Nil, KeyPeg])
                || is_nothing
        };
        let is_marks = self.rules.scoring().marks_each_peg() && lead.len() <= self.rules.pegs();
        // In "⬜🟨⬜, keep going" the last word is no guess.
        let is_prose = |it: &Token| it.is_word() && it.is_unknown() || it.is_one_of(",");
        if !is_marks && !lead.iter().any(says)
            || self.rules.has_words() && lead.last().is_some_and(is_prose)
        {
            return None;
        }
        self.reply(lead).filter(|it| !it.is_faint && it.family != Family::Numbers)
    }

    /// On a line that begins with a reply and ends with a guess, the layout decides what goes together.
    fn halves(&self, part: Part) -> Vec<Part> {
        let played =
            |found| Part::Guess(LoneGuess { found, stance: Stance::Played, opening: None });
        let ends_line = |it: &FoundCode| {
            self.tokens[it.tokens.end..].iter().all(|it| it.is_punctuation() && !it.is_one_of("?"))
        };
        match part {
            Part::Row(found, Ok(reply)) => vec![played(found), Part::Reply(reply)],
            Part::Guess(guess) if ends_line(&guess.found) => vec![played(guess.found)],
            other => vec![other],
        }
    }
}
