//! A program that is ready to run: its table of statements, and which one runs after which.
//! A row here is a row of that table, and not of the board.

use super::statement::Statement;
use super::{Program, Table};
use crate::puzzle::Size;

pub struct Code {
    pub program: Program,
    pub size: Size,
    pub table: Table,
    /// For each row, the row that runs next. `None` means that the function returns.
    pub(super) next: Vec<Option<usize>>,
    /// The row that runs instead, if its condition is false.
    pub(super) otherwise: Vec<Option<usize>>,
}

impl Code {
    pub fn new(program: Program, size: Size) -> Self {
        let table = Table::new(program, size);
        let mut next = Vec::new();
        let mut otherwise = Vec::new();
        for at in 0..table.rows.len() {
            next.push(if table.body(at).is_empty() { after(&table, at) } else { Some(at + 1) });
            otherwise.push(sibling(&table, at).or(after(&table, at)));
        }
        Self { program, size, table, next, otherwise }
    }
}

/// The row that runs when row `at`, its body and its `else` are over.
fn after(table: &Table, at: usize) -> Option<usize> {
    let rows = &table.rows;
    match sibling(table, at) {
        Some(next) if matches!(rows[next].statement, Statement::Else(_)) => after(table, next),
        Some(next) => Some(next),
        None => {
            let parent = rows[..at].iter().rposition(|row| row.depth < rows[at].depth)?;
            let is_loop =
                matches!(rows[parent].statement, Statement::For { .. } | Statement::While(_));
            if is_loop { Some(parent) } else { after(table, parent) }
        }
    }
}

/// The next statement of the same block. One function never runs on into the next.
fn sibling(table: &Table, at: usize) -> Option<usize> {
    let next = table.body(at).end;
    let depth = table.rows[at].depth;
    (depth > 0 && table.rows.get(next)?.depth == depth).then_some(next)
}
