//! What is said of a search that may be wrong: a program with a bug, or a student's.

use super::{Message, NamedLine};
use crate::puzzle::{Line, Pair};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    // The classic bugs.
    NoUndo,
    PartialUndo,
    EarlyReturn,
    OneDiagonal,
    AbsDiagonal,
    ShortLoop,
    EarlyBase,

    // What a bug's line does.
    NoUndoEffect,
    PartialUndoEffect { array: String },
    EarlyReturnEffect,
    OneDiagonalEffect { array: String },
    AbsDiagonalEffect,
    ShortLoopEffect { choice: Line },
    EarlyBaseEffect { level: Line },

    // The start of such a search.
    HowToFindBug,
    SearchIsCorrect { count: u64 },
    GoesWrongAt { step: u64 },
    Conventions { level: Line, first: usize },

    // Its steps.
    Places { pair: Pair },
    ButAttacked { pair: Pair, line: Line, by: Pair },
    FindsNothing { pair: Pair, at: NamedLine },
    RejectedByFlag { pair: Pair, element: String, truth: &'static str },
    ButNoQueenThere { line: Line },
    Removes { pair: Pair },
    Abandons { pair: Pair },
    LoopEndsEarly { choice: Line },
    PrintedBoard { board: u64, total: u64, pairs: String },
    Clash { one: Pair, other: Pair, shared: NamedLine },
    LastLevelIsEmpty { level: Line },
    LastStep { count: u64 },
    HasReturned { call: String, count: u64 },

    // What is wrong with a step. `replay` prints these, and the questions below.
    OffBoard { row: i16, column: i16, least: usize, most: usize },
    AttackedInLine { pair: Pair, line: Line, by: Pair },
    AttackedOnDiagonal { pair: Pair, line: Line, by: Pair },
    NeverRemoved { pair: Pair, standing: Pair },
    SkipsLevel { pair: Pair, open: NamedLine },
    StopsAtMirror { at: NamedLine },
    NotNewest { pair: Pair, newest: Pair },
    NothingToRemove { pair: Pair },
    TriedAgain { pair: Pair },
    GaveUp { pair: Pair, at: NamedLine },
    EndsWithSquareUntried { pair: Pair },
    EndsWithQueens,
    PrintsTooSoon { at: NamedLine },

    // Questions about the likely cause. Each has at most 60 cells.
    OneTooFar,
    SameOrigin,
    FreedOnlyByUndo { line: Line },
    TestCoversLine { line: Line },
    ReturnSkipsUndo,
    UndoMissing,
    UndoAvoided,
    VariableShared,
    LoopRestarts,
    BaseCaseTooSoon { level: Line },
    CrashedOrExited,
    NeverBacktracks,
    LoopEndsAfterOneTry,
    LoopReachesLast { choice: Line },
    LoopStartsAtFirst { choice: Line },
    LoopEndsAfterSolution,
    UndoFreesAll,
    OrOtherSize { hint: Box<Message>, n: u8 },
    OtherSize { n: u8 },

    // Why a search cannot be judged.
    OnlyInOrder { level: Line },
    MayMirror,
    MayEndLoop,
    QueuesEverySquare { level: Line },
    OnlyOneAtATime,
    CannotFollow { step: u64 },

    // How a student's steps were read.
    ReadWith { allowances: Vec<Message> },
    ImpliedRemoves,
    FailedTests,
    LookAhead,
    Repeated,
}
