//! Helpers that the unit tests share.

use std::borrow::Borrow;

use proptest::test_runner::{Config, RngSeed};

use crate::messages::{Locale, Message};
use crate::puzzle::{Board, Column, Row, Size, Square};

pub fn size(n: u8) -> Size {
    Size::new(n).unwrap()
}

pub fn square(row: u8, column: u8) -> Square {
    Square::new(Row::new(row), Column::new(column))
}

pub fn board(n: u8, queens: &[(u8, u8)]) -> Board {
    Board::with(size(n), queens.iter().map(|&(row, column)| square(row, column)))
}

/// The same cases on every run, so that a failure can always be repeated.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(92), failure_persistence: None, ..Config::default() }
}

pub fn english(message: impl Borrow<Message>) -> String {
    Locale::ENGLISH.text(message)
}
