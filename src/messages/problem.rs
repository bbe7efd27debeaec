//! Errors and remarks for stderr. Each names its cause, and then what to do.

use super::Message;
use crate::puzzle::{Pair, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    About {
        name: String,
        cause: Box<Message>,
    },

    // The system's errors. `text` is the system's own description.
    NotFound {
        text: String,
    },
    PermissionDenied {
        text: String,
    },
    IsDirectory {
        text: String,
    },
    DiskFull {
        text: String,
    },
    System {
        text: String,
    },
    CannotWrite {
        name: String,
        cause: Box<Message>,
    },
    CannotStartThread {
        text: String,
    },
    CannotStartThreads {
        text: String,
    },
    #[cfg_attr(not(windows), allow(dead_code))]
    CannotCatchBreak {
        text: String,
    },

    // The terminal.
    NeedsTerminal,
    DumbTerminal,
    ReplayNeedsTerminal,
    TerminalClosed,

    // Arguments that cannot be read.
    SeeHelp {
        cause: Box<Message>,
    },
    UnknownArgument {
        text: String,
    },
    UnknownCommand {
        text: String,
    },
    DidYouMean {
        cause: Box<Message>,
        text: String,
    },
    InvalidValue {
        text: String,
        flag: String,
        cause: Box<Message>,
    },
    ChooseFrom {
        values: String,
    },
    WholeNumber,
    MissingValue {
        flag: String,
    },
    UnexpectedValue {
        flag: String,
    },
    Repeated {
        flag: String,
    },
    Conflict {
        flag: String,
        text: String,
    },
    MissingArgument {
        flag: String,
    },
    MissingCommand {
        values: String,
    },
    NotUnicode,
    BadArguments,
    SizeRange,
    ThreadRange,
    SpeedRange {
        least: String,
        most: String,
    },
    EncodingLabel,

    // Arguments that do not go together.
    AppFlagsBeforeCommand,
    ProgramFlagsBeforeCommand,
    BugNeedsFlags {
        name: String,
    },
    BugNeedsAll {
        name: String,
    },
    BugNeedsRecursion {
        name: String,
    },
    BugNeedsSize {
        name: String,
        least: u8,
        most: u8,
    },
    BugNeedsBacktracking,
    TwoStrategies,
    NothingToPlay,

    // Positions. `scope` is the options that decide the search, such as `-n 8 --first`.
    NoSuchStep {
        text: String,
        scope: String,
        total: u64,
    },
    NoSuchSolution {
        text: String,
        scope: String,
        total: u64,
    },
    NoSolution {
        scope: String,
        total: u64,
    },
    AdvancesTooFar {
        count: u16,
    },
    RaceIsShorter {
        total: u128,
    },
    RaceTooFar {
        limit: u128,
        total: u128,
    },
    NotSquare {
        text: String,
    },
    OffBoard {
        row: i32,
        column: i32,
        size: Size,
        least: usize,
        most: usize,
    },
    GivenTwice {
        pair: Pair,
    },

    // Figures.
    NothingToDraw {
        n: u8,
    },
    SheetTooLarge {
        most: usize,
        size: Size,
    },
    TreeTooLarge {
        size: Size,
        n: u8,
    },

    // A student's output.
    HowToPaste,
    EndlessLine {
        line: usize,
    },
    OverLimit {
        limit: u64,
    },
    NotText {
        encoding: &'static str,
    },
    WrongEncoding {
        encoding: &'static str,
    },
    NoSteps,
    UnreadableStep {
        line: usize,
        text: String,
    },
    TooManySteps,
    TooManyLines,
    ProgramIsSilent,

    // `run`.
    UnknownLanguage,
    MissingTool {
        name: String,
        package: &'static str,
    },
    SourceTooLarge {
        limit: u64,
    },
    DoesNotCompile {
        text: String,
    },
    CompilerFailed {
        text: String,
    },
    CompilerOverLimit,
    GuardStopped,
    SecondsRange,
}
