use std::collections::BTreeSet;

use proptest::prelude::{prop_assert_eq, proptest};

use super::*;
use crate::puzzle::Solution;
use crate::testing::{seeded, size, square};

/// The placements that a whole run makes, and the solutions that it finds.
fn run(n: u8, strategy: Strategy) -> (usize, Vec<Solution>) {
    let mut solver = Solver::with_strategy(size(n), strategy);
    let (mut steps, mut solutions) = (0, Vec::new());
    while solver.next().is_some() {
        steps += 1;
        solutions.extend(solver.solution());
    }
    (steps / 2, solutions)
}

#[test]
fn the_solver_and_the_recursion_agree_event_for_event() {
    for n in 1..=10 {
        let mut solver = Solver::new(size(n));
        solve_recursively(size(n), |event| assert_eq!(solver.next(), Some(event)));
        assert_eq!(solver.next(), None);
        assert!(solver.is_finished());
    }
}

#[test]
fn the_first_solution_is_the_handouts_example() {
    let first = run(8, Strategy::Backtracking).1[0];
    assert_eq!(first.to_string(), "(1,1) (5,2) (8,3) (6,4) (3,5) (7,6) (2,7) (4,8)");
    assert_eq!(first.board().to_string().lines().nth(1), Some("+ + + + + + Q +"));
}

#[test]
fn a_rejection_names_the_first_false_entry_and_its_queen() {
    let mut solver = Solver::new(size(8));
    solver.next();
    let (entry, queen) = solver.arrays().objection(square(2, 2)).unwrap();
    assert_eq!((entry.to_string(), queen), ("c[7]".to_owned(), square(1, 1)));
    assert_eq!(solver.arrays().objection(square(3, 2)), None);
}

#[test]
fn strategies_make_the_published_numbers_of_placements() {
    let published = [
        (4, [340, 64, 16, 16, 16]),
        (6, [55_986, 1956, 152, 130, 118]),
        (8, [19_173_960, 109_600, 2056, 1724, 1360]),
    ];
    for (n, placements) in published {
        for (strategy, expected) in Strategy::ALL.into_iter().zip(placements) {
            let steps = Solver::with_strategy(size(n), strategy).count();
            assert_eq!(steps, 2 * expected, "{strategy:?} on {n}");
        }
    }
}

#[test]
fn every_strategy_finds_the_same_solutions() {
    for n in 1..=6 {
        let expected = run(n, Strategy::Backtracking).1;
        for strategy in Strategy::ALL {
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
        for strategy in Strategy::ALL {
            let mut solver = Solver::with_strategy(size(n), strategy);
            let mut history = Vec::new();
            while let (before, Some(event)) = (solver.board(), solver.next()) {
                history.push((before, event));
            }
            let mut solver = Solver::with_strategy(size(n), strategy);
            solver.finish();
            for (before, event) in history.into_iter().rev() {
                assert_eq!(solver.step_back(), Some(event));
                assert_eq!(solver.board(), before);
            }
            assert_eq!(solver.step_back(), None);
        }
    }
}

#[test]
fn the_tree_of_eight_has_the_published_nodes_and_leaves() {
    let tree = Tree::new(size(8));
    let count = |outcome| tree.nodes.iter().filter(|node| node.outcome == outcome).count();
    assert_eq!((tree.nodes.len(), tree.leaves), (2056, 644 + 92));
    assert_eq!((count(Outcome::DeadEnd), count(Outcome::Solution)), (644, 92));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn forward_then_back_restores_the_state(n in 1..=16u8, start in 0..3000usize, steps in 0..500usize) {
        let mut solver = Solver::new(size(n));
        solver.by_ref().take(start).count();
        let before = solver.clone();
        let events: Vec<_> = solver.by_ref().take(steps).collect();
        for event in events.into_iter().rev() {
            prop_assert_eq!(solver.step_back(), Some(event));
        }
        prop_assert_eq!(solver, before);
    }
}
