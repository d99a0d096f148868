use crate::rules::{Code, Feedback, MAX_PEGS};

const SLOTS: usize = (MAX_PEGS + 1) * (MAX_PEGS + 1);

/// The parts into which `guess` splits `codes`, in order of feedback, the winning one included.
/// Each part keeps the order of `codes`.
pub(crate) fn partition(codes: &[Code], guess: Code) -> Vec<(Feedback, Vec<Code>)> {
    let width = guess.symbols().len() as u8 + 1;
    let mut sizes = [0u32; SLOTS];
    let slots: Vec<u8> = (codes.iter().map(|code| code.score(guess)))
        .map(|feedback| feedback.exact * width + feedback.misplaced)
        .inspect(|&slot| sizes[usize::from(slot)] += 1)
        .collect();
    let mut part_of_slot = [0u8; SLOTS];
    let mut parts = Vec::with_capacity(codes.len().min(32));
    for slot in (0..width * width).filter(|&slot| sizes[usize::from(slot)] > 0) {
        part_of_slot[usize::from(slot)] = parts.len() as u8;
        let part = Vec::with_capacity(sizes[usize::from(slot)] as usize);
        parts.push((Feedback::new(slot / width, slot % width), part));
    }
    for (&code, &slot) in codes.iter().zip(&slots) {
        parts[usize::from(part_of_slot[usize::from(slot)])].1.push(code);
    }
    parts
}

/// The parts in which the game goes on.
pub(crate) fn open_parts(codes: &[Code], guess: Code) -> Vec<(Feedback, Vec<Code>)> {
    let mut parts = partition(codes, guess);
    parts.pop_if(|(_, part)| part[0] == guess);
    parts
}

/// How many different feedbacks a board of this length can have, the win included.
pub(super) const fn feedback_count(pegs: usize) -> usize {
    // All pairs with exact + misplaced ≤ pegs, but for one peg misplaced and the rest exact.
    (pegs + 1) * (pegs + 2) / 2 - 1
}
