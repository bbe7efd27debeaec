//! What `check`, `replay` and `run` conclude about a student's work.

/// From the best to the worst, so that several files get the greatest. The values are the exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Pass = 0,
    Fail = 1,
    CannotTell = 2,
}

impl Verdict {
    /// As a text report writes it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "FAIL",
            Self::CannotTell => "CANNOT TELL",
        }
    }

    /// As JSON and CSV write it.
    pub fn name(self) -> String {
        self.word().to_lowercase()
    }
}
