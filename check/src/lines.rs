//! The text of a certificate, a line at a time.

use std::io::{BufRead, BufReader, Read};

pub const FALSE_CLAIM: &str = "false-claim";
const LONGEST_LINE: u64 = 1 << 16;

pub type Result<T> = std::result::Result<T, Refusal>;

#[derive(Debug)]
pub struct Refusal {
    pub code: &'static str,
    pub line: Option<u64>,
    pub message: String,
}

impl Refusal {
    pub fn new(code: &'static str, message: &str) -> Self {
        Self { code, line: None, message: message.into() }
    }
}

pub struct Lines<'a> {
    reader: BufReader<&'a mut (dyn Read + Send)>,
    pub line: u64,
    text: String,
    /// How much of the line's text has been taken.
    taken: usize,
}

impl<'a> Lines<'a> {
    /// It stands before the first line.
    pub fn new(text: &'a mut (dyn Read + Send)) -> Self {
        Self { reader: BufReader::new(text), line: 0, text: String::new(), taken: 0 }
    }

    pub fn advance(&mut self) -> Result<&mut Self> {
        self.text.clear();
        self.line += 1;
        if let Err(error) = (&mut self.reader).take(LONGEST_LINE).read_line(&mut self.text) {
            return Err(self.malformed(&format!("the file is damaged or no certificate: {error}")));
        }
        let is_whole = self.text.pop().is_none_or(|it| it == '\n' && !self.keyword().is_empty());
        self.taken = self.keyword().len();
        self.require(is_whole, "the line is blank, too long or cut short").map(|()| self)
    }

    /// The first word of the line. It is empty at the end of the text.
    pub fn keyword(&self) -> &str {
        self.text.split(' ').next().unwrap_or_default()
    }

    pub fn expect(&mut self, keyword: &str) -> Result<&mut Self> {
        self.require(self.keyword() == keyword, &format!("expected `{keyword}`")).map(|()| self)
    }

    pub fn has_word(&self) -> bool {
        self.taken < self.text.len()
    }

    pub fn word(&mut self) -> Option<&str> {
        let word = self.text.get(self.taken + 1..)?.split(' ').next()?;
        self.taken += 1 + word.len();
        Some(word)
    }

    pub fn number(&mut self, below: usize) -> Result<usize> {
        let number = self.word().and_then(|word| word.parse().ok()).filter(|&it| it < below);
        number.ok_or_else(|| self.malformed(&format!("expected a number below {below}")))
    }

    pub fn bound(&mut self) -> Result<u64> {
        Ok(self.number(u32::MAX as usize)? as u64)
    }

    /// A word of digits from 0 to 9 and a to z.
    pub fn digits(&mut self) -> Result<Vec<u8>> {
        let digits = |word: &str| word.chars().map(|it| Some(it.to_digit(36)? as u8)).collect();
        self.word().and_then(digits).ok_or_else(|| self.malformed("expected digits"))
    }

    pub fn require(&self, holds: bool, fault: &str) -> Result<()> {
        if holds { Ok(()) } else { Err(self.malformed(fault)) }
    }

    pub fn limit(&self, is_kept: bool, limit: &str) -> Result<()> {
        is_kept.then_some(()).ok_or_else(|| self.refusal("too-large", &format!("over {limit}")))
    }

    pub fn malformed(&self, fault: &str) -> Refusal {
        self.refusal("malformed-file", fault)
    }

    pub fn refusal(&self, code: &'static str, message: &str) -> Refusal {
        Refusal { line: Some(self.line), ..Refusal::new(code, message) }
    }
}
