use std::collections::BTreeSet;

use super::*;
use crate::puzzle::Solution;
use crate::search::Solver;
use crate::testing::size;

/// The placements that a whole run makes, and the solutions that it finds.
fn run(n: u8, strategy: Strategy) -> (usize, Vec<Solution>) {
    let mut solver = Stepper::new(size(n), strategy);
    let mut steps = 0;
    let mut solutions = Vec::new();
    while solver.next().is_some() {
        steps += 1;
        solutions.extend(solver.solution());
    }
    (steps / 2, solutions)
}

#[test]
fn backtracking_is_the_handouts_search() {
    for n in 1..=8 {
        let mut stepper = Stepper::new(size(n), Strategy::Backtracking);
        let mut solver = Solver::new(size(n));
        assert!(
            std::iter::from_fn(|| stepper.next_stop())
                .eq(std::iter::from_fn(|| solver.next_stop()))
        );
        assert!(stepper.is_finished());
    }
}

#[test]
fn strategies_make_the_published_numbers_of_placements() {
    let published = [
        (4, [340, 64, 16, 16, 16]),
        (6, [55_986, 1956, 152, 130, 118]),
        (8, [19_173_960, 109_600, 2056, 1724, 1360]),
    ];
    for (n, placements) in published {
        for (&strategy, expected) in Strategy::ALL.iter().zip(placements) {
            let steps = Stepper::new(size(n), strategy).count();
            assert_eq!(steps, 2 * expected, "{strategy:?} on {n}");
        }
    }
}

#[test]
fn every_strategy_finds_the_same_solutions() {
    for n in 1..=6 {
        let expected = run(n, Strategy::Backtracking).1;
        for &strategy in Strategy::ALL {
            let mut found = run(n, strategy).1;
            found.sort();
            assert_eq!(found, expected, "{strategy:?} on {n}");
        }
    }
    let on_eight: BTreeSet<_> = run(8, Strategy::FewestFirst).1.into_iter().collect();
    assert!(on_eight.into_iter().eq(run(8, Strategy::Backtracking).1));
}

#[test]
fn every_strategy_rewinds_from_the_end_through_the_same_boards() {
    for n in 1..=6 {
        for &strategy in Strategy::ALL {
            let mut solver = Stepper::new(size(n), strategy);
            let mut history = Vec::new();
            while let (before, Some(event)) = (solver.board(), solver.next()) {
                history.push((before, event));
            }
            let mut solver = Stepper::finished(size(n), strategy);
            for (before, event) in history.into_iter().rev() {
                assert_eq!(solver.step_back(), Some(event));
                assert_eq!(solver.board(), before);
            }
            assert_eq!(solver.step_back(), None);
        }
    }
}
