//! The classic mistakes. Each changes one part of a program with flags that finds every solution.

use std::ops::RangeInclusive;

use super::{Array, Bug, Program, Safety, spelling};
use crate::messages::{BadFlag, Message};
use crate::puzzle::Size;

/// A broken search is recorded whole, and `one-diagonal` on 10×10 would take 20 MB.
pub const BUG_SIZES: RangeInclusive<u8> = 2..=9;

/// The part of a program that does not go with a bug.
#[derive(Clone, Copy)]
pub enum Conflict {
    Safety,
    First,
    Iterative,
    Size,
}

impl Bug {
    /// In English, it is the name that `--bug` takes.
    pub fn name(self) -> Message {
        msg!(bug_name, name = spelling(&self))
    }

    pub fn summary(self) -> Message {
        match self {
            Self::NoUndo => msg!(bug_no_undo),
            Self::PartialUndo => msg!(bug_partial_undo),
            Self::EarlyReturn => msg!(bug_early_return),
            Self::OneDiagonal => msg!(bug_one_diagonal),
            Self::AbsDiagonal => msg!(bug_abs_diagonal),
            Self::ShortLoop => msg!(bug_short_loop),
            Self::EarlyBase => msg!(bug_early_base),
        }
    }
}

impl Program {
    /// Why this program cannot have its bug on this board, if it cannot.
    pub fn conflict(self, size: Size) -> Option<Conflict> {
        self.bug?;
        if self.safety != Safety::Flags {
            Some(Conflict::Safety)
        } else if self.first {
            Some(Conflict::First)
        } else if self.iterative {
            Some(Conflict::Iterative)
        } else if !BUG_SIZES.contains(&size.n()) {
            Some(Conflict::Size)
        } else {
            None
        }
    }

    /// Refuses a conflict, in the terms of the command line.
    pub fn check(self, size: Size) -> Result<(), BadFlag> {
        let Some(bug) = self.bug else { return Ok(()) };
        let Some(conflict) = self.conflict(size) else { return Ok(()) };
        let name = spelling(&bug);
        let (least, most) = BUG_SIZES.into_inner();
        Err(match conflict {
            Conflict::Safety => BadFlag::conflict(msg!(error_bug_needs_flags, name)),
            Conflict::First => BadFlag::conflict(msg!(error_bug_needs_all, name)),
            Conflict::Iterative => BadFlag::conflict(msg!(error_bug_needs_recursion, name)),
            Conflict::Size => BadFlag::anywhere(msg!(error_bug_needs_size, name, least, most)),
        })
    }

    /// What the changed line does to the search.
    pub fn bug_effect(self) -> Option<Message> {
        Some(match self.bug? {
            Bug::NoUndo => msg!(bug_no_undo_effect),
            Bug::PartialUndo => {
                msg!(bug_partial_undo_effect, array = self.array_name(Array::Falling))
            }
            Bug::EarlyReturn => msg!(bug_early_return_effect),
            Bug::OneDiagonal => {
                msg!(bug_one_diagonal_effect, array = self.array_name(Array::Rising))
            }
            Bug::AbsDiagonal => msg!(bug_abs_diagonal_effect),
            Bug::ShortLoop => msg!(bug_short_loop_effect, choice = self.choice()),
            Bug::EarlyBase => msg!(bug_early_base_effect, level = self.level()),
        })
    }
}
