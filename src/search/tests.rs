use proptest::prelude::{prop_assert_eq, proptest};

use super::*;
use crate::puzzle::Column;
use crate::testing::{seeded, size};

#[test]
fn the_solver_and_the_recursion_agree_event_for_event() {
    for n in 1..=10 {
        let mut solver = Solver::new(size(n));
        solve_recursively(size(n), |event| assert_eq!(solver.next(), Some(event)));
        assert_eq!(solver.next(), None);
    }
}

#[test]
fn both_find_the_same_92_solutions_and_the_handouts_example_first() {
    let mut printed = Vec::new();
    let mut recursion = Recursion {
        arrays: Arrays::new(size(8)),
        line_num: vec![None; 8],
        report: &mut |_, _, _| {},
        print: &mut |rows| printed.push(rows.iter().flatten().copied().collect::<Vec<_>>()),
    };
    recursion.solve(Column::FIRST);

    let mut solver = Solver::new(size(8));
    let found: Vec<_> =
        std::iter::from_fn(|| solver.next().map(|_| solver.solution())).flatten().collect();
    assert_eq!(found.len(), 92);
    assert!(found.iter().map(|solution| solution.rows()).eq(&printed));
    assert_eq!(found[0].to_string(), "(1,1) (5,2) (8,3) (6,4) (3,5) (7,6) (2,7) (4,8)");
    assert_eq!(found[0].board().to_string().lines().nth(1), Some("+ + + + + + Q +"));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn forward_then_back_restores_the_state(
        n in 1..=16u8,
        start in 0..3000usize,
        steps in 0..500usize,
    ) {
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
