//! The nodes that wait on one level of the tree, laid out for vector loads and stores.
//!
//! Most processors shuffle within 128 bits only, so there each half of a vector is moved in turn.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, mask16x16, u8x16, u8x32, u16x8};

use super::nodes::{Nodes, Rows};
use crate::index::node::Node;

pub const LANES: usize = 16;
const HALF: usize = LANES / 2;
/// Positions are taken modulo this, which changes none of them but lets the compiler drop its
/// bounds checks.
const CAPACITY: usize = 1024;
/// A queue is added to only while it holds less than this, two vectors at a time.
pub const BATCH: usize = CAPACITY - 4 * LANES;

/// The three fields of [`Nodes`] as parallel arrays, with room for a vector to overhang the end.
#[derive(Clone)]
#[repr(align(32))]
pub struct Queue {
    fields: [[u16; CAPACITY + 2 * LANES]; 3],
    start: usize,
    end: usize,
}

/// These two keep a queue's position apart from its arrays, so that it can stay in a register.
pub struct Reader<'a> {
    queue: &'a mut Queue,
    at: usize,
    end: usize,
}

pub struct Writer<'a> {
    queue: &'a mut Queue,
    at: usize,
}

impl Queue {
    pub const EMPTY: Self = Self { fields: [[0; _]; _], start: 0, end: 0 };

    pub fn len(&self) -> usize {
        self.end - self.start
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn start_with(&mut self, node: Node) {
        for (field, value) in self.fields.iter_mut().zip([node.free, node.rising, node.falling]) {
            field[0] = value;
        }
        self.start = 0;
        self.end = 1;
    }

    /// Blank nodes, which have no children, follow the real ones to fill the last vector.
    #[inline(always)]
    pub fn reader(&mut self) -> Reader<'_> {
        self.fields[0][self.end % CAPACITY..][..LANES].fill(0);
        Reader { at: self.start, end: self.end, queue: self }
    }

    #[inline(always)]
    pub fn writer(&mut self) -> Writer<'_> {
        Writer { at: self.end, queue: self }
    }
}

impl Reader<'_> {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.at == self.end
    }

    #[inline(always)]
    pub fn next<S: Simd>(&mut self, simd: S) -> Nodes<S> {
        let [free, rising, falling] = &self.queue.fields;
        let at = self.at % CAPACITY;
        self.at = self.end.min(at + LANES);
        Nodes {
            free: Rows::from_slice(simd, &free[at..][..LANES]),
            rising: Rows::from_slice(simd, &rising[at..][..LANES]),
            falling: Rows::from_slice(simd, &falling[at..][..LANES]),
        }
    }

    /// Gives each idle lane the next node.
    #[inline(always)]
    pub fn refill<S: Simd>(&mut self, nodes: &mut Nodes<S>, is_idle: mask16x16<S>) {
        let simd = nodes.free.simd;
        let idle = is_idle.to_bitmask() as u32;
        let shuffle = shuffle(simd, &SPREAD, idle);
        let [at, middle] = starts(self.at, idle);
        let fields = [&mut nodes.free, &mut nodes.rising, &mut nodes.falling];
        for (rows, field) in fields.into_iter().zip(&self.queue.fields) {
            *rows = if packs_itself::<S>() {
                Rows::from_slice(simd, &field[at..][..LANES]).expand_merge(is_idle, *rows)
            } else {
                let next = u16x8::from_slice(simd, &field[at..][..HALF])
                    .combine(u16x8::from_slice(simd, &field[middle..][..HALF]));
                is_idle.select(next.swizzle_dyn_within_blocks(shuffle), *rows)
            };
        }
        self.at = self.end.min(at + idle.count_ones() as usize);
    }

    #[inline(always)]
    pub fn finish(self) {
        (self.queue.start, self.queue.end) =
            if self.is_empty() { (0, 0) } else { (self.at, self.end) };
    }
}

impl Writer<'_> {
    #[inline(always)]
    pub fn has_batch(&self) -> bool {
        self.at >= BATCH
    }

    /// Adds the lanes that are not dead, with no gaps.
    #[inline(always)]
    pub fn push<S: Simd>(&mut self, nodes: Nodes<S>, is_dead: mask16x16<S>) {
        let dead = is_dead.to_bitmask() as u32;
        let shuffle = shuffle(nodes.free.simd, &PACK, dead);
        let [at, middle] = starts(self.at, !dead);
        let fields = [nodes.free, nodes.rising, nodes.falling];
        for (rows, field) in fields.into_iter().zip(&mut self.queue.fields) {
            if packs_itself::<S>() {
                rows.compress(!is_dead).store_slice(&mut field[at..][..LANES]);
            } else {
                let (first, second) = rows.swizzle_dyn_within_blocks(shuffle).split();
                first.store_slice(&mut field[at..][..HALF]);
                second.store_slice(&mut field[middle..][..HALF]);
            }
        }
        self.at = at + LANES - dead.count_ones() as usize;
    }

    #[inline(always)]
    pub fn finish(self) {
        self.queue.end = self.at;
    }
}

/// Whether one instruction packs or spreads a whole vector, as it does with AVX-512.
const fn packs_itself<S: Simd>() -> bool {
    size_of::<S::u16s>() == 64
}

/// Where each half's share of `lanes` lies in a queue, if the first is at `at`.
#[inline(always)]
fn starts(at: usize, lanes: u32) -> [usize; 2] {
    [at % CAPACITY, at % CAPACITY + (lanes & 0xff).count_ones() as usize]
}

#[inline(always)]
fn shuffle<S: Simd>(simd: S, table: &Shuffles, lanes: u32) -> u8x32<S> {
    let [low, high, ..] = lanes.to_le_bytes().map(usize::from);
    u8x16::from_slice(simd, &table[low]).combine(u8x16::from_slice(simd, &table[high]))
}

/// A byte shuffle for each set of eight lanes.
type Shuffles = [[u8; 16]; 256];

/// Moves all but the set to the front.
static PACK: Shuffles = shuffles(false);
/// Moves the front to the set.
static SPREAD: Shuffles = shuffles(true);

const fn shuffles(spreads: bool) -> Shuffles {
    let mut table = [[0; _]; _];
    let mut lanes = 0;
    while lanes < table.len() {
        let mut rest = if spreads { lanes } else { !lanes & 0xff };
        let mut front = 0;
        while rest != 0 {
            let member = 2 * rest.trailing_zeros() as usize;
            let (to, from) = if spreads { (member, front) } else { (front, member) };
            table[lanes][to] = from as u8;
            table[lanes][to + 1] = from as u8 + 1;
            rest &= rest - 1;
            front += 2;
        }
        lanes += 1;
    }
    table
}
