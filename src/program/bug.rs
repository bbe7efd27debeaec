//! The classic mistakes. Each is one small edit to a program with flags that finds every solution.

use std::ops::RangeInclusive;

use super::table::{Table, TableRow};
use super::{Array, Bug, Origin, Program, Safety, StatementKind, spelling};
use crate::messages::{BadFlag, Message, msg};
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

    /// Puts this mistake into a right program's table.
    pub(super) fn edit(self, table: &mut Table, program: Program, size: Size) {
        let (n, is_handout) = (size.n(), program.is_handout());
        let undo = table.remove_row();
        let depth = table.rows[undo].depth;
        let new_row = |kind, text: String| TableRow { kind, depth, text, is_edited: true };
        let (right, wrong): (&str, &str) = match self {
            Self::NoUndo => {
                table.rows[undo] = new_row(StatementKind::MissingUndo, "// ".into());
                return;
            }
            Self::EarlyReturn => {
                let last = match program.from {
                    _ if is_handout => &n.to_string(),
                    Origin::One => "N",
                    Origin::Zero => "N - 1",
                };
                let text = format!("if ({} == {last}) return", program.variables()[0]);
                table.rows.insert(undo, new_row(StatementKind::EarlyReturn, text));
                return;
            }
            Self::PartialUndo if is_handout => (&format!("c[i-j+{}] = true", n - 1), "true"),
            Self::PartialUndo => ("down[d] = false", "false"),
            Self::OneDiagonal if is_handout => (" && b[i+j-2]", ""),
            Self::OneDiagonal => (" || up[u]", ""),
            Self::AbsDiagonal if is_handout => (&format!("i-j+{}", n - 1), "abs(i-j)"),
            Self::AbsDiagonal => ("row-col+N-1", "abs(row-col)"),
            Self::ShortLoop if program.from == Origin::One => ("<=", "<"),
            Self::ShortLoop => ("< N", "< N-1"),
            Self::EarlyBase if is_handout => (&format!("i < {n}"), &format!("i < {}", n - 1)),
            Self::EarlyBase => ("N)", "N - 1)"),
        };
        for row in &mut table.rows {
            row.is_edited = row.text.contains(right);
            row.text = row.text.replace(right, wrong);
        }
    }
}

impl Program {
    pub fn has(self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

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
        let (Some(bug), Some(conflict)) = (self.bug, self.conflict(size)) else { return Ok(()) };
        let (name, (least, most)) = (spelling(&bug), BUG_SIZES.into_inner());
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
