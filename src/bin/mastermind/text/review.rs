//! A review as text.

use mastermind::app::mark_estimate;
use mastermind::coach::{Review, Turn};
use mastermind::notation::grouped;
use mastermind::{Mark, Variant};

use crate::text::advice::ESTIMATE_NOTE;
use crate::text::layout::{hanging, table, wrap};

/// With `has_details`, also the averages and what they mean.
pub fn text(rules: &Variant, review: &Review, has_details: bool) -> String {
    if review.turns.is_empty() {
        return wrap(if has_details { &review.details } else { &review.summary }, 0);
    }
    let lesson = review.lesson.as_deref().unwrap_or("None of your guesses was a mistake.");
    let mut lead = vec![review.summary.clone(), lesson.to_owned()];
    if has_details {
        let note = if review.proven { "" } else { ESTIMATE_NOTE };
        lead.push(format!("{} {} {note}", review.details, review.key()));
    }
    let lead: String = lead.iter().map(|paragraph| wrap(paragraph.trim_end(), 0) + "\n").collect();

    let header = ["Row", "Guess", "Reply", "Left", "Verdict", "Best", "Cost", "Luck"];
    let rows = review.turns.iter().zip(1..).map(|(turn, number)| cells(rules, turn, number));
    let mut lines = Vec::from_iter([header.map(String::from).to_vec()].into_iter().chain(rows));
    let columns = match (has_details, review.terms.adversary) {
        (false, _) => 5,
        (true, true) => 7,
        (true, false) => 8,
    };
    lines.iter_mut().for_each(|line| line.truncate(columns));
    // The lesson has said all there is to say of its row.
    let others = review.turns.iter().enumerate().filter(|it| Some(it.0) != review.key_turn);
    let comments = others.map(|(index, turn)| hanging(&format!("{}. ", index + 1), &turn.comment));
    format!("{lead}{}\n{}{}", table(&lines), String::from_iter(comments), solution(review))
}

fn cells(rules: &Variant, turn: &Turn, number: usize) -> Vec<String> {
    let marks = turn.clue.replies.only().and_then(|reply| reply.marks());
    vec![
        number.to_string(),
        rules.format(turn.clue.guess),
        marks.map_or(turn.clue.key_pegs(), |marks| marks.into_iter().map(Mark::square).collect()),
        if turn.clue.is_win() { "won".to_owned() } else { grouped(turn.after.value) },
        turn.verdict.name().to_owned(),
        rules.format(turn.best),
        mark_estimate(format!("{:.2}", turn.cost), turn.proven),
        mark_estimate(format!("{:+.2}", turn.luck), turn.proven),
    ]
}

fn solution(review: &Review) -> String {
    match String::from_iter(review.solution.iter().map(|paragraph| hanging("   - ", paragraph))) {
        paragraphs if paragraphs.is_empty() => paragraphs,
        paragraphs => format!("\nHow the secret could have been found:\n{paragraphs}"),
    }
}
