//! A node that knows the safe rows of every empty column, for searches that look ahead or that
//! start from queens placed in any order.

use rayon::prelude::*;

use super::Progress;
use super::node::{all_rows, bit, each_bit, row_of};
use crate::puzzle::{Column, MAX_N, Size, Square};

#[derive(Clone, Copy)]
pub(super) struct Lookahead {
    /// The safe rows of each column, as bits.
    safe: [u16; MAX_N],
    /// The columns with no queen, as bits.
    empty: u16,
}

/// Which empty column to fill next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    Leftmost,
    FewestRows,
}

impl Lookahead {
    pub fn new(size: Size) -> Self {
        Self { safe: [all_rows(size); _], empty: all_rows(size) }
    }

    pub fn is_full(&self) -> bool {
        self.empty == 0
    }

    pub fn with(&self, queen: Square) -> Self {
        let attacks = &ATTACKS[queen.row.offset()][MAX_N - 1 - queen.column.offset()..][..MAX_N];
        Self {
            safe: std::array::from_fn(|column| self.safe[column] & !attacks[column]),
            empty: self.empty & !(1 << queen.column.offset()),
        }
    }

    pub fn allows(&self, queen: Square) -> bool {
        self.safe[queen.column.offset()] & bit(queen.row) != 0
    }

    /// The squares to try next. There are none if any empty column has no safe row.
    pub fn candidates(&self, order: Order) -> impl Iterator<Item = Square> + use<> {
        // Each column's row count sits above its number, so the least is the leftmost on ties.
        let keys: [u16; MAX_N] = std::array::from_fn(|column| {
            let is_empty = self.empty & (1 << column) != 0;
            if is_empty {
                (self.safe[column].count_ones() as u16) << 4 | column as u16
            } else {
                u16::MAX
            }
        });
        let tightest = keys.into_iter().fold(u16::MAX, u16::min);
        let column = match order {
            Order::Leftmost => self.empty.trailing_zeros() as u8 % 16,
            Order::FewestRows => tightest as u8 % 16,
        };
        let is_hopeless = self.is_full() || tightest >> 4 == 0;
        let rows = if is_hopeless { 0 } else { self.safe[usize::from(column)] };
        each_bit(rows).map(move |row| Square::new(row_of(row), Column::new(column + 1)))
    }

    /// The placements and solutions from here on.
    pub fn count(&self, order: Order) -> (u64, u64) {
        self.candidates(order).fold(
            (0, u64::from(self.is_full())),
            |(placements, solutions), queen| {
                let below = self.with(queen).count(order);
                (placements + 1 + below.0, solutions + below.1)
            },
        )
    }

    /// The placements and solutions below `starts`, counted in parallel and in parts that are
    /// small enough to cancel between.
    pub fn count_watched(
        starts: Vec<Self>,
        order: Order,
        progress: &Progress,
    ) -> Option<(u64, u64)> {
        let (mut parts, mut placements) = (starts, 0);
        while parts.first().is_some_and(|part| part.empty.count_ones() > PART_COLUMNS) {
            let children = |part: Self| part.candidates(order).map(move |queen| part.with(queen));
            parts = parts.into_iter().flat_map(children).collect();
            placements += parts.len() as u64;
        }
        progress.begin(parts.len());
        let counted = parts.par_iter().map(|part| progress.advance().map(|()| part.count(order)));
        let below = counted.try_reduce(|| (0, 0), |a, b| Some((a.0 + b.0, a.1 + b.1)))?;
        Some((placements + below.0, below.1))
    }
}

/// A part with this many empty columns takes a few milliseconds.
const PART_COLUMNS: u32 = 13;

/// For a queen in each row: the rows that it attacks in every column from 15 to its left to 15
/// to its right.
static ATTACKS: [[u16; 2 * MAX_N - 1]; MAX_N] = {
    let mut table = [[0; _]; _];
    let mut cell = 0;
    while cell < MAX_N * (2 * MAX_N - 1) {
        let (row, column) = (cell % MAX_N, cell / MAX_N);
        let (queen, distance) = (1u16 << row, column.abs_diff(MAX_N - 1));
        table[row][column] =
            if distance == 0 { u16::MAX } else { queen | queen << distance | queen >> distance };
        cell += 1;
    }
    table
};
