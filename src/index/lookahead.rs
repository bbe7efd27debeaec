//! A node that knows the safe rows of every empty column, for a search that fills the tightest
//! column first. It may start from queens placed in any order.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u16x16};
use rayon::prelude::*;

use super::Progress;
use super::node::{all_rows, bit, each_bit, lowest_bit, row_of};
use crate::puzzle::{Column, MAX_N, Size, Square};

#[derive(Clone, Copy)]
pub(super) struct Lookahead {
    /// The safe rows of each column, as bits.
    safe: [u16; MAX_N],
    /// The columns with no queen, as bits.
    empty: u16,
}

impl Lookahead {
    pub fn new(size: Size) -> Self {
        Self { safe: [all_rows(size); _], empty: all_rows(size) }
    }

    pub fn is_full(&self) -> bool {
        self.empty == 0
    }

    pub fn with(&self, queen: Square) -> Self {
        dispatch!(Level::new(), simd => self.after(simd, queen))
    }

    #[inline(always)]
    fn after<S: Simd>(&self, simd: S, queen: Square) -> Self {
        let attacks = &ATTACKS[queen.row.offset()][MAX_N - 1 - queen.column.offset()..][..MAX_N];
        let mut child = Self { empty: self.empty & !(1 << queen.column.offset()), ..*self };
        (u16x16::from_slice(simd, &self.safe) & !u16x16::from_slice(simd, attacks))
            .store_slice(&mut child.safe);
        child
    }

    pub fn allows(&self, queen: Square) -> bool {
        self.safe[queen.column.offset()] & bit(queen.row) != 0
    }

    /// The squares to try next. There are none if any empty column has no safe row.
    pub fn candidates(&self) -> impl Iterator<Item = Square> + use<> {
        let (column, rows) = dispatch!(Level::new(), simd => self.tightest(simd));
        each_bit(rows).map(move |row| square(row, column))
    }

    /// The offset of the empty column with the fewest safe rows, and those rows.
    #[inline(always)]
    fn tightest<S: Simd>(&self, simd: S) -> (usize, u16) {
        // The count goes in the high bits and the column in the low bits, so a tie goes to the
        // left.
        let numbers =
            u16x16::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
        let bits = u16x16::splat(simd, 1) << numbers;
        let keys = u16x16::from_slice(simd, &self.safe).count_ones() << 4 | numbers;
        let keys = (bits & self.empty).simd_eq(0).select(u16x16::splat(simd, u16::MAX), keys);
        let column = usize::from(keys.reduce_min() % 16);
        (column, if self.is_full() { 0 } else { self.safe[column] })
    }

    /// The placements and solutions from here on. A recursion could not be inlined, and so would
    /// lose the vectors.
    #[inline(always)]
    fn count<S: Simd>(&self, simd: S) -> (u64, u64) {
        let mut placements = 0;
        let mut solutions = u64::from(self.is_full());
        let mut stack = [(*self, self.tightest(simd)); MAX_N];
        let mut depth = 1;
        while depth > 0 {
            let (node, (column, untried)) = &mut stack[(depth - 1) % MAX_N];
            if *untried == 0 {
                depth -= 1;
                continue;
            }
            let row = lowest_bit(*untried);
            let child = node.after(simd, square(row, *column));
            *untried ^= row;
            // A child replaces a parent that has no row left. A child with no safe row is not
            // pushed.
            depth -= usize::from(*untried == 0);
            let next = child.tightest(simd);
            stack[depth % MAX_N] = (child, next);
            depth += usize::from(next.1 != 0);
            placements += 1;
            solutions += u64::from(child.is_full());
        }
        (placements, solutions)
    }

    /// The placements and solutions below `starts`, counted in parallel and in parts that are
    /// small enough to cancel between.
    pub fn count_watched(starts: Vec<Self>, progress: &Progress) -> Option<(u64, u64)> {
        let mut parts = starts;
        let mut placements = 0;
        while parts.first().is_some_and(|part| part.empty.count_ones() > PART_COLUMNS) {
            let children = |part: Self| part.candidates().map(move |queen| part.with(queen));
            parts = parts.into_iter().flat_map(children).collect();
            placements += parts.len() as u64;
        }
        progress.begin(parts.len());
        let counted = parts.par_iter().map(|part| {
            progress.advance().map(|()| dispatch!(Level::new(), simd => part.count(simd)))
        });
        let below = counted.try_reduce(|| (0, 0), |a, b| Some((a.0 + b.0, a.1 + b.1)))?;
        Some((placements + below.0, below.1))
    }
}

#[inline(always)]
fn square(row: u16, column: usize) -> Square {
    Square::new(row_of(row), Column::new(column as u8 + 1))
}

/// A part with this many empty columns takes a few milliseconds.
const PART_COLUMNS: u32 = 13;

/// For a queen in each row: the rows that it attacks in every column from 15 to its left to 15
/// to its right.
static ATTACKS: [[u16; 2 * MAX_N - 1]; MAX_N] = {
    let mut table = [[0; _]; _];
    let mut cell = 0;
    while cell < MAX_N * (2 * MAX_N - 1) {
        let row = cell % MAX_N;
        let column = cell / MAX_N;
        let queen = 1u16 << row;
        let distance = column.abs_diff(MAX_N - 1);
        table[row][column] =
            if distance == 0 { u16::MAX } else { queen | queen << distance | queen >> distance };
        cell += 1;
    }
    table
};
