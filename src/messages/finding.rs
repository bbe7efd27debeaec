//! What `queens run` finds out about a student's own program. The page has no use for these.

use super::Message;
use crate::puzzle::{Line, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    // How its board was read.
    BoardIsGrid { name: String, level: Line, first: usize },
    BoardIsPairs { name: String, level: Line, first: usize },
    BoardIsList { name: String, level: Line, first: usize },
    BoardIsCountedList { name: String, text: String, level: Line, first: usize },
    JudgedAll { size: Size, count: u64, steps: u64 },
    JudgedPart { size: Size, count: u64, steps: u64 },
    JudgedAnswer { size: Size },

    // The report.
    Verdict { verdict: &'static str, cause: Box<Message> },
    FailsAtStep { step: u64, line: u32, cause: Box<Message> },
    GoesWrong { step: u64 },
    WroteToStderr,

    // Its answer.
    PrintsAll { count: u64 },
    PrintsFamilies { count: u64 },
    PrintsRightTotal { total: u64 },
    PrintsOne,
    PrintsSome { count: u64, total: u64 },
    HasNoneToPrint,
    PrintsNoAnswer,
    PrintsWrongTotal { text: String, total: u64 },
    PrintsDoubtfulTotal { text: String, total: u64 },
    PrintsWrongBoard { line: usize, cause: Box<Message> },
    PrintsOtherBoards { line: usize, cause: Box<Message> },
    UnreadLine { line: usize },
    Unread,

    // Its size.
    OtherSize { n: usize },
    PrintsOtherSize { n: usize },
    AnswerOfOtherSize { n: usize },
    SearchOfOtherSize { n: usize },

    // Its search.
    IsCorrect,
    IsCorrectSoFar,
    TooFewLines,
    NoBoard,
    NoSuchBoard { name: String },
    Misread,
    UnknownMethod,
    MayBeWrong,
    NotRecorded,
    CopyDiffers,

    // How it ended.
    Recording { count: u64 },
    Crashed { text: String },
    CrashedOnLine { line: u32, text: String },
    ErrorExit { code: i32 },
    NeedsInput { text: String },
    NeedsMoreInput,
    NeedsDisplay { text: String },
    NeedsModule { text: String },
    NeedsFile { text: String },
    NeedsMoreMemory { limit: u64 },
    NotStarted { text: String },
    NeverEnds,
    PrintsTooMuch { limit: u64 },
}
