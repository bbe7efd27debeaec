//! The eight queens search, one step at a time, forwards and backwards.

pub mod index;
pub mod puzzle;
pub mod search;

#[cfg(test)]
mod testing;
