//! How many solutions a board has.

use std::sync::OnceLock;

use crate::index::Index;
use crate::puzzle::{MAX_N, Size};

/// A recording is judged many times as it grows, so each size is counted once.
pub fn solutions_of(size: Size) -> u64 {
    static COUNTED: [OnceLock<u64>; MAX_N] = [const { OnceLock::new() }; MAX_N];
    *COUNTED[size.len() - 1].get_or_init(|| Index::build(size).solutions())
}
