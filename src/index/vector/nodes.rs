//! Sixteen nodes of the tree, as vectors.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, u16x16};

/// One mask of rows for each of sixteen nodes.
pub type Rows<S> = u16x16<S>;

/// Sixteen nodes, side by side.
#[derive(Clone, Copy)]
pub struct Nodes<S: Simd> {
    pub(super) free: Rows<S>,
    pub(super) rising: Rows<S>,
    pub(super) falling: Rows<S>,
}

impl<S: Simd> Nodes<S> {
    #[inline(always)]
    pub(super) fn safe(self) -> Rows<S> {
        self.free & !(self.rising | self.falling)
    }

    /// The nodes after a queen goes on `row`, a single bit in each lane.
    #[inline(always)]
    pub(super) fn after(self, row: Rows<S>) -> Self {
        Self {
            free: self.free ^ row,
            rising: (self.rising | row) >> 1,
            falling: (self.falling | row) << 1,
        }
    }

    /// Zero in each lane where one of this many columns, after the next, has no safe row.
    #[inline(always)]
    pub(super) fn least_room(mut self, columns: usize) -> Rows<S> {
        let mut least = Rows::splat(self.free.simd, u16::MAX);
        for _ in 0..columns {
            self = Self { rising: self.rising >> 1, falling: self.falling << 1, ..self };
            least = least.min(self.safe());
        }
        least
    }
}

#[inline(always)]
pub fn lowest_bit<S: Simd>(rows: Rows<S>) -> Rows<S> {
    rows & !(rows - 1)
}
