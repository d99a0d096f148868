//! A strategy as one HTML page that needs no network.
//!
//! The page holds the tree as JSON, and its script draws one position at a time. So it opens at once,
//! however large the tree is.

use std::collections::BTreeMap;
use std::io::{self, Write};

use mastermind::app::{RowView, Setup};
use mastermind::solver::{Node, Tree};
use mastermind::{Clue, Reply};
use serde::Serialize;
use serde_json::json;

/// A symbol is written as the character with its number plus this.
const FIRST_SYMBOL: u32 = 'A' as u32;

pub fn write(setup: &Setup, tree: &Tree, out: &mut dyn Write) -> io::Result<()> {
    let (style, body) = (include_str!("page.css"), include_str!("page.html"));
    write!(out, "{body}<style>\n{style}</style>\n<script type=\"application/json\" id=\"tree\">")?;
    let mut writer =
        TreeWriter { setup, out, rows: Vec::new(), numbers: BTreeMap::new(), replies: Vec::new() };
    writer.node(tree.root(), 0)?;
    let game = json!({ "setup": setup.view(), "replies": writer.replies });
    write!(out, "</script>\n<script type=\"application/json\" id=\"game\">")?;
    write_json(out, &game)?;
    write!(out, "</script>\n<script type=\"module\">\n{}</script>\n", include_str!("page.js"))
}

/// Inside a script, only `<` could end the element.
fn write_json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    out.write_all(serde_json::to_string(value)?.replace('<', "\\u003c").as_bytes())
}

struct TreeWriter<'a> {
    setup: &'a Setup,
    out: &'a mut dyn Write,
    rows: Vec<Clue>,
    /// The place of each reply among `replies`.
    numbers: BTreeMap<Reply, usize>,
    replies: Vec<RowView>,
}

impl TreeWriter<'_> {
    /// A node is a list: the reply that leads to it, its guess, whether that can win, and its branches.
    fn node(&mut self, node: &Node, reply: usize) -> io::Result<()> {
        let guess = node.guess();
        let can_win = self.setup.rules.secret(guess.symbols()).is_ok()
            && self.rows.iter().all(|row| row.fits(guess));
        let characters =
            guess.symbols().iter().map(|&it| char::from_u32(FIRST_SYMBOL + u32::from(it)));
        write!(self.out, "[{reply},")?;
        write_json(self.out, &String::from_iter(characters.flatten()))?;
        write!(self.out, ",{}", u8::from(can_win))?;
        for (reply, next) in node.replies() {
            let row = Clue { guess, replies: reply.into() };
            let number = *self.numbers.entry(reply).or_insert_with(|| {
                self.replies.push(self.setup.row_view(&row));
                self.replies.len() - 1
            });
            self.rows.push(row);
            self.out.write_all(b",")?;
            self.node(next, number)?;
            self.rows.pop();
        }
        self.out.write_all(b"]")
    }
}
