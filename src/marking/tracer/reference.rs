//! What the standard search finds on a board, and how much work that takes it.

use std::sync::OnceLock;

use crate::index::Index;
use crate::puzzle::{MAX_N, Size};
use crate::search::{Event, Solver};

/// The count stops here, because other methods solve a large board with far fewer placements.
const MOST_PLACEMENTS_TO_FIRST: u64 = 500;

pub struct Reference {
    pub solutions: u64,
    pub placements: u64,
    /// The placements up to the first solution.
    pub placements_to_first: u64,
}

impl Reference {
    /// A recording is judged many times as it grows, so each size is counted once.
    pub fn of(size: Size) -> &'static Self {
        static COUNTED: [OnceLock<Reference>; MAX_N] = [const { OnceLock::new() }; MAX_N];
        COUNTED[size.len() - 1].get_or_init(|| Self::count(size))
    }

    fn count(size: Size) -> Self {
        let (mut solver, mut placements_to_first) = (Solver::new(size), 0);
        while solver.solution().is_none()
            && placements_to_first < MOST_PLACEMENTS_TO_FIRST
            && let Some(event) = solver.next()
        {
            placements_to_first += u64::from(matches!(event, Event::Place(_)));
        }
        let index = Index::build(size);
        Self { solutions: index.solutions(), placements: index.placements(), placements_to_first }
    }
}
