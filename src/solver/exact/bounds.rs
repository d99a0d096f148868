//! Lower bounds on a set's total that need only its size.

/// Guesses summed over the codes of a set.
pub(crate) type Total = u32;

/// The total of a set that cannot be solved within its guess limit. Real totals are below half
/// of it. A sum over many parts must saturate.
pub(crate) const IMPOSSIBLE: Total = 1 << 30;

/// A number of guesses left that is no limit: each guess can rule out at least itself.
pub(crate) const UNLIMITED: u32 = u32::MAX;

/// A bound beyond every real total proves that there is none.
pub(super) fn normalised(bound: Total) -> Total {
    if bound > IMPOSSIBLE / 2 { IMPOSSIBLE } else { bound }
}

/// The most codes that can be found within 0, 1, 2, ... guesses, when no guess leaves more than
/// `branching` parts open: each guess in the tree finds one code at most.
///
/// A guess splits a subset into no more parts than the whole set. So the branching measured on a
/// set holds for everything below it.
pub(super) fn capacities(branching: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(0u32), move |found| {
        Some(found.saturating_mul(branching).saturating_add(1))
    })
}

/// Whether `size` codes are too many for `guesses`, and if so how many can be found within those.
pub(super) fn exceeded_capacity(size: u32, branching: u32, guesses: u32) -> Option<u32> {
    capacities(branching).take_while(|&found| found < size).nth(guesses as usize)
}

/// The codes that cannot have been found after `d` guesses each cost one more, for every `d`.
pub(super) fn size_bound(size: u32, branching: u32, left: u32) -> Total {
    let mut total = 0;
    for (guesses, capacity) in capacities(branching).take_while(|&found| found < size).enumerate() {
        if guesses as u32 >= left {
            return IMPOSSIBLE;
        }
        total += size - capacity;
    }
    total
}

/// The bound for `size` codes in at most `parts` parts. `size_bound` is convex, so the most even
/// split is the cheapest.
pub(super) fn split_bound(size: u32, parts: u32, branching: u32, left: u32) -> Total {
    let (small, larger_parts) = (size / parts, size % parts);
    normalised(
        (size_bound(small, branching, left).saturating_mul(parts - larger_parts))
            .saturating_add(size_bound(small + 1, branching, left).saturating_mul(larger_parts)),
    )
}
