//! What `queens run` finds out about a student's own program. The page has no use for these.

use super::Message;
use crate::puzzle::Line;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    // How its board was read.
    BoardIsGrid { name: String, level: Line, first: usize },
    BoardIsPairs { name: String, level: Line, first: usize },
    BoardIsList { name: String, level: Line, first: usize },
    BoardIsCountedList { name: String, text: String, level: Line, first: usize },
    JudgedAll { count: u64, steps: u64 },
    JudgedPart { count: u64, steps: u64 },

    // Verdicts.
    Verdict { verdict: &'static str, cause: Box<Message> },
    FailsAtStep { step: u64, line: u32, cause: Box<Message> },
    IsCorrect { count: u64 },
    IsCorrectSoFar,
    GoesWrong { step: u64 },
    Crashed { text: String },
    CrashedOnLine { line: u32, text: String },
    PrintsWrongBoard { cause: Box<Message> },

    // Why there is none.
    Recording { count: u64 },
    ErrorExit { code: i32 },
    NeedsInput { text: String },
    NeedsDisplay { text: String },
    NeedsModule { text: String },
    NeedsFile { text: String },
    NeedsMoreMemory { limit: u64 },
    NotStarted { text: String },
    NeverEnds,
    PrintsTooMuch { limit: u64 },
    OtherSize { n: usize },
    NoBoard,
    NoSuchBoard { name: String },
    Misread,
    UnknownMethod,
    NoSolutionSeen,
    PrintsOtherBoards { cause: Box<Message> },
}
