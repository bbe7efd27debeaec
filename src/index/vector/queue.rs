//! The nodes that wait on one level of the tree, laid out for vector loads and stores.

use std::ops::Range;

use fearless_simd::{Avx2, prelude::*, u8x16};

use super::{Nodes, Rows};
use crate::index::node::Node;

pub const LANES: usize = 16;
/// The most nodes that one pass takes.
pub const BATCH: usize = 512;
/// A queue is added to only while it holds less than a batch. Positions are taken modulo this,
/// which changes none of them but lets the compiler drop its bounds checks.
const CAPACITY: usize = 2 * BATCH;

/// The four fields of [`Nodes`] as parallel arrays, with room for a vector to overhang the end.
#[derive(Clone)]
#[repr(align(32))]
pub struct Queue {
    fields: [[u16; CAPACITY + 3 * LANES]; 4],
    len: usize,
}

impl Queue {
    pub const EMPTY: Self = Self { fields: [[0; _]; _], len: 0 };

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn set_len(&mut self, len: usize) {
        self.len = len;
    }

    pub fn start_with(&mut self, node: Node) {
        let values = [node.free, node.rising, node.falling, node.safe_rows()];
        for (field, value) in self.fields.iter_mut().zip(values) {
            field[0] = value;
        }
        self.len = usize::from(node.safe_rows() != 0);
    }

    /// Gives up the newest nodes and says where they lie. Blank nodes, which have no children,
    /// follow them to fill the last vector.
    #[inline(always)]
    pub fn take(&mut self, most: usize) -> Range<usize> {
        let end = self.len % CAPACITY;
        for field in &mut self.fields {
            field[end..][..LANES].fill(0);
        }
        self.len = end.saturating_sub(most);
        self.len..end
    }

    #[inline(always)]
    pub fn load(&self, avx2: Avx2, at: usize) -> Nodes {
        let at = at % CAPACITY;
        let [free, rising, falling, untried] = &self.fields;
        Nodes {
            free: Rows::from_slice(avx2, &free[at..][..LANES]),
            rising: Rows::from_slice(avx2, &rising[at..][..LANES]),
            falling: Rows::from_slice(avx2, &falling[at..][..LANES]),
            untried: Rows::from_slice(avx2, &untried[at..][..LANES]),
        }
    }

    /// Writes the lanes named by `keep` with no gaps, and returns the position after them.
    /// AVX2 shuffles within halves of a vector only, so each half is packed and stored in turn.
    #[inline(always)]
    pub fn store(&mut self, at: usize, nodes: Nodes, keep: u16) -> usize {
        let avx2 = nodes.free.simd;
        let [low, high] = keep.to_le_bytes();
        let shuffle = u8x16::from_slice(avx2, &PACK[usize::from(low)])
            .combine(u8x16::from_slice(avx2, &PACK[usize::from(high)]));
        let at = at % CAPACITY;
        let middle = at + low.count_ones() as usize;
        for (field, rows) in
            self.fields.iter_mut().zip([nodes.free, nodes.rising, nodes.falling, nodes.untried])
        {
            let (first, second) = rows.swizzle_dyn_within_blocks(shuffle).split();
            first.store_slice(&mut field[at..][..LANES / 2]);
            second.store_slice(&mut field[middle..][..LANES / 2]);
        }
        middle + high.count_ones() as usize
    }
}

/// For each set of eight lanes, the byte shuffle that moves them to the front.
static PACK: [[u8; 16]; 256] = {
    let mut table = [[0; _]; _];
    let mut lanes = 0;
    while lanes < table.len() {
        let (mut rest, mut byte) = (lanes, 0);
        while rest != 0 {
            table[lanes][byte] = 2 * rest.trailing_zeros() as u8;
            table[lanes][byte + 1] = table[lanes][byte] + 1;
            (rest, byte) = (rest & (rest - 1), byte + 2);
        }
        lanes += 1;
    }
    table
};
