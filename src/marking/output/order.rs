//! `--in-order`: the boards must be the first ones that the search finds.

use super::read::NotationUse;
use crate::index::Solutions;
use crate::messages::Message;
use crate::program::{By, Program, spelling};
use crate::puzzle::{Size, Solution, Symmetry};

pub struct Order {
    by: By,
    expected: Solutions,
    count: u64,
    /// The file's first notation, and whether it says which number is the row. A list does not.
    notation: Option<(usize, bool)>,
    /// The first board out of order: for a search by columns, and for one by rows.
    first_wrong: [Option<Misplaced>; 2],
}

#[derive(Clone, Copy)]
struct Misplaced {
    line: usize,
    number: u64,
    expected: Solution,
}

impl Order {
    pub fn new(size: Size, by: By) -> Self {
        Self {
            by,
            expected: Solutions::new(size),
            count: 0,
            notation: None,
            first_wrong: [None; 2],
        }
    }

    /// A file may show its boards again in another notation, so only the first one is followed.
    pub fn take(&mut self, solution: Solution, line: usize, used: NotationUse) {
        let (id, _) = *self.notation.get_or_insert((used.id, used.notation.has_axes()));
        if id != used.id || self.first_wrong.iter().all(Option::is_some) {
            return;
        }
        let Some(expected) = self.expected.next() else { return };
        self.count += 1;
        // A search by rows finds the same boards, with rows and columns swapped.
        let wanted = [expected, expected.image(Symmetry::Falling)];
        for (first_wrong, wanted) in self.first_wrong.iter_mut().zip(wanted) {
            if solution != wanted {
                first_wrong.get_or_insert(Misplaced { line, number: self.count, expected });
            }
        }
    }

    pub fn objection(&self) -> Option<Message> {
        let (_, has_axes) = self.notation?;
        let [by_columns, by_rows] = self.first_wrong;
        let Misplaced { line, number, expected } = match self.by {
            By::Columns => by_columns?,
            By::Rows if has_axes => by_rows?,
            // It may print its own list, or the row of each column.
            By::Rows => std::cmp::max_by_key(by_rows?, by_columns?, |wrong| wrong.number),
        };
        let program = Program { by: self.by, ..Program::default() };
        let level = program.level();
        let pairs = program.pairs(expected.queens());
        Some(msg!(check_out_of_order, line, solution = number, level, pairs))
    }

    /// If the boards are out of order only under this `--by`.
    pub fn hint(&self) -> Option<Message> {
        self.objection()?;
        let by = match self.first_wrong {
            [None, _] => By::Columns,
            [_, None] => By::Rows,
            _ => return None,
        };
        let level = Program { by, ..Program::default() }.level();
        Some(msg!(check_other_order, level, name = spelling(&by)))
    }
}
