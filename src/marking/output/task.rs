//! What is asked of a program.

use super::numbers::Number;
use crate::program::By;
use crate::puzzle::Size;

#[derive(Clone, Copy, Default)]
pub struct Task {
    pub size: Size,
    /// How many solutions that board has.
    pub solutions: u64,
    /// Otherwise one is a complete answer.
    pub needs_all: bool,
    pub needs_total: bool,
    /// The search whose first solutions are wanted, in its order.
    pub in_order: Option<By>,
}

impl Task {
    /// A part of the solutions is at most half of them, and an amount of work is far more.
    pub fn is_near_total(&self, number: &Number) -> bool {
        let near = self.solutions / 2 + 1..=2 * self.solutions;
        number.text.parse().is_ok_and(|value: u64| near.contains(&value))
    }
}
