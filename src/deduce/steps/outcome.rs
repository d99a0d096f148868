//! What trying a rule brings.

use super::facts::Fact;

pub(super) enum Outcome {
    Nothing,
    Follows(Vec<Fact>),
    Contradiction,
}

impl Outcome {
    /// Most rules compare what is needed with what there is room for. With room to spare nothing
    /// follows, with none the `facts` do, and with too little there is a contradiction.
    #[inline]
    pub fn by_room<I: IntoIterator<Item = Fact>>(spare: isize, facts: impl FnOnce() -> I) -> Self {
        match spare {
            1.. => Self::Nothing,
            0 => Self::Follows(facts().into_iter().collect()),
            _ => Self::Contradiction,
        }
    }
}
