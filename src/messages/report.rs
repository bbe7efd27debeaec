//! What the subcommands print. Scripts read the English, and verdict words are never translated.

use super::{Message, NamedLine};
use crate::puzzle::{Line, Pair, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    // `count`, `compare` and `trace --format table`.
    Totals { solutions: u64, placements: u64, tests: u64 },
    StrategyHeading,
    ToFirstHeading,
    ToAllHeading,
    SolutionsHeading,
    TraceHeading,
    Place { pair: Pair },
    Remove { pair: Pair },
    Reject { pair: Pair },
    PrintedInvalid,
    DeadEnd,
    Solution { solution: u64 },

    // `replay`.
    ReadSteps { count: u64, size: Size, level: Line, first: usize },
    ReplayPasses { cause: Box<Message> },
    ReplayFails { step: u64, cause: Box<Message> },
    SearchIsRight { count: u64 },
    ReplayCannotTell { step: u64, cause: Box<Message> },
    Sentences { sentences: Vec<Message> },

    // `check`: what was read. A `line` is a line of the file.
    ReadNoBoard { size: Size },
    ReadOnlyTotal { size: Size },
    Read { count: u64, size: Size, notations: Vec<Message> },
    ReadFromOne { count: u64, size: Size, notations: Vec<Message> },
    ReadFromZero { count: u64, size: Size, notations: Vec<Message> },
    Grids,
    Pairs,
    Chess,
    Lists,
    LeftOut { count: u64, n: usize },
    Ignored { line: usize, text: String },
    IgnoredMore { count: u64, text: String },
    IgnoredSteps { count: u64 },

    // `check`: mistakes.
    MistakeOnLine { line: usize, cause: Box<Message> },
    MoreOfKind { count: u64, kind: &'static str },
    NotCertain { cause: Box<Message> },
    WrongRowCount { count: u64, n: usize },
    WrongRowWidth { line: usize, count: u64, n: usize },
    UnknownSymbol { line: usize },
    Disagrees { line: usize },
    DisagreesBySwap { line: usize },
    TooFewQueens { queens: usize, n: usize },
    TooManyQueens { queens: usize, n: usize },
    HugeNumber { n: usize },
    OutOfRange { row: i16, column: i16, n: usize },
    Clash { one: Pair, other: Pair, shared: NamedLine },
    Repeat { line: u32 },
    DoubtOnLine { line: usize, hint: Box<Message> },
    AcceptedForms,
    FirstMissing { pairs: String },

    // The total, and `--in-order`.
    Paragraph { cause: Box<Message> },
    TotalIs { text: String },
    TotalIsMissing,
    WrongTotal { line: usize, text: String, total: u64 },
    DoubtfulTotal { line: usize, text: String, total: u64 },
    NoTotal,
    InOrder,
    NotInOrder,
    OutOfOrder { line: usize, solution: u64, level: Line, pairs: String },
    OtherOrder { level: Line, name: String },

    // `check`: why a file does not pass, and its summary.
    Clauses { clauses: Vec<Message> },
    OnLine { line: usize, cause: Box<Message> },
    Missing { count: u64, total: u64 },
    Doubt { line: usize },
    NothingRead { size: Size, cause: Box<Message> },
    OtherSize { n: usize },
    Empty,
    NoAnswer,
    OnlySteps,
    LostSymbols { line: usize },
    Summary { verdict: &'static str, count: u64, valid: u64, distinct: u64, missing: u64 },
    FirstMistake { count: u64, line: usize },
    NotUnderstood { line: usize },
    NotChecked,
    ClassTotal { count: u64, passed: u64, failed: u64, unclear: u64 },

    // `check`: hints.
    LikelyBug { hint: Box<Message> },
    Hint { hint: Box<Message> },
    UseReplay,
    NoQueens,
    ClashesOn { line: Line },
    ClashesOnDiagonals,
    ClashesOffDiagonals,
    Repeats,
    Swapped,
    OnlyOne,
    NeverTried { pair: Pair },
}
