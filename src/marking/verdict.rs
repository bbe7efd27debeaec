//! What `check`, `replay` and `run` conclude about a student's work.

/// From the best to the worst, so that several files get the greatest. The values are the exit
/// codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Pass = 0,
    Fail = 1,
    CannotTell = 2,
}
