use proptest::prelude::*;

use super::families::Family;
use super::node::Node;
use super::*;
use crate::puzzle::{Board, Column, Row, Solution, Square, Symmetry};
use crate::search::{Arrays, Event, Recursion, Solver, Stop};
use crate::strategy::{Stepper, Strategy};
use crate::testing::{seeded, size, square};

/// Solutions, placements and tests for n = 1 to 16, as published with the handout.
const REFERENCE: [(u64, u64, u64); 16] = [
    (1, 1, 1),
    (0, 2, 6),
    (0, 5, 18),
    (2, 16, 60),
    (10, 53, 220),
    (4, 152, 894),
    (40, 551, 3584),
    (92, 2056, 15720),
    (352, 8393, 72378),
    (724, 35538, 348_150),
    (2680, 166_925, 1_806_706),
    (14200, 856_188, 10_103_868),
    (73712, 4_674_889, 59_815_314),
    (365_596, 27_358_552, 377_901_398),
    (2_279_184, 171_129_071, 2_532_748_320),
    (14_772_512, 1_141_190_302, 18_022_684_656),
];

fn index(n: u8) -> Index {
    Index::build(size(n))
}

#[test]
fn totals_match_the_reference_figures() {
    for (n, expected) in (1..).zip(REFERENCE) {
        let index = index(n);
        assert_eq!((index.solutions(), index.placements(), index.tests()), expected, "n = {n}");
        let end = index.at_step(index.steps()).unwrap();
        assert_eq!((end.solutions(), end.removals(), end.tests()), expected, "n = {n}");
        assert!(index.at_step(index.steps() + 1).is_none());
        assert_eq!((index.solution(0), index.solution(expected.0 + 1)), (None, None));
    }
}

#[test]
fn landmarks_of_eight_match_the_reference_figures() {
    let index = index(8);
    let levels: Vec<_> = size(8).columns().map(|i| index.total().placements_in(i)).collect();
    assert_eq!(levels, [8, 42, 140, 344, 568, 550, 312, 92]);
    assert_eq!((index.total().dead_ends(), index.at_dead_end(1).unwrap().step()), (644, 5));
    assert_eq!([1, 2, 3, 92].map(|k| index.at_solution(k).unwrap().step()), [218, 286, 338, 3894]);
    assert_eq!([1, 2].map(|k| index.at_solution(k).unwrap().tests()), [876, 876 + 264]);
}

/// What the recursion shows at one stop, with counters kept by plain counting.
#[derive(Debug, PartialEq)]
struct Seen {
    stop: Stop,
    arrays: Arrays,
    queens: Vec<Square>,
    /// Placements, removals, tests, dead ends and solutions.
    counters: [u64; 5],
}

fn recursion(n: u8) -> Vec<Seen> {
    let mut seen = Vec::new();
    let mut counters = [0; 5];
    let mut report = |stop: Stop, &arrays: &Arrays, line_num: &[Option<Row>]| {
        let placed = stop.square().column.offset()
            + usize::from(matches!(stop, Stop::Step(Event::Place(_))));
        let rows = line_num[..placed].iter().flatten();
        let queens: Vec<_> = rows.zip(size(n).columns()).map(|(&j, i)| Square::new(j, i)).collect();
        let added = match stop {
            Stop::Step(Event::Place(queen)) => {
                let next = size(n).columns().nth(queen.column.offset() + 1);
                let board = Board::with(size(n), queens.iter().copied());
                let dead =
                    next.is_some_and(|i| size(n).squares_in(i).all(|s| board.is_attacked(s)));
                [1, 0, 1, dead.into(), next.is_none().into()]
            }
            Stop::Step(Event::Remove(_)) => [0, 1, 0, 0, 0],
            Stop::Reject(_) => [0, 0, 1, 0, 0],
        };
        counters = std::array::from_fn(|k| counters[k] + added[k]);
        seen.push(Seen { stop, arrays, queens, counters });
    };
    let arrays = Arrays::new(size(n));
    let line_num = vec![None; n.into()];
    Recursion { arrays, line_num, report: &mut report, print: &mut |_| {} }.solve(Column::FIRST);
    seen
}

fn assert_same(position: &Position, expected: &Seen) {
    let solver = position.solver();
    let counts = position.counts();
    let counters = [
        counts.placements(),
        position.removals(),
        position.tests(),
        counts.dead_ends(),
        position.solutions(),
    ];
    let stop = solver.last_stop().unwrap();
    let queens = solver.queens().collect();
    assert_eq!(&Seen { stop, arrays: solver.arrays, queens, counters }, expected);
}

#[test]
fn every_stop_equals_the_recursion_forwards_backwards_and_by_a_jump() {
    for (n, jump_every) in [(1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (8, 17), (10, 997)] {
        let index = index(n);
        let seen = recursion(n);
        let mut position = Position::start(size(n));
        for expected in &seen {
            position.next_stop();
            assert_same(&position, expected);
        }
        assert_eq!(position.next_stop(), None);
        for expected in seen.iter().rev() {
            assert_same(&position, expected);
            position.previous_stop();
        }
        assert_eq!(position, Position::start(size(n)));
        for expected in seen.iter().step_by(jump_every) {
            let [placements, removals, tests, ..] = expected.counters;
            let mut position = index.at_step(placements + removals).unwrap();
            while position.tests() < tests {
                position.next_stop();
            }
            assert_same(&position, expected);
        }
    }
}

#[test]
fn a_debuggers_moves_land_where_stepping_would() {
    let index = index(6);
    let mut position = Position::start(size(6));
    while let Some(stop) = position.next_stop() {
        let walk_to_depth = |depth: usize| {
            let mut walker = position.clone();
            while walker.next_step().is_some() && walker.solver().queens().count() != depth {}
            walker
        };
        let column = stop.square().column.offset();
        if let Stop::Step(Event::Place(_)) = stop {
            assert_eq!(index.step_over(&position), walk_to_depth(column));
        }
        let out = walk_to_depth(column.checked_sub(1).unwrap_or(usize::MAX));
        assert_eq!(index.step_out(&position, column), Some(out));
    }
}

#[test]
fn listing_and_numbering_agree_with_the_solver() {
    for n in [1, 2, 4, 7, 10] {
        let index = index(n);
        let mut solver = Solver::new(size(n));
        let expected: Vec<_> =
            std::iter::from_fn(|| solver.next().map(|_| solver.solution())).flatten().collect();
        let mut listed = Solutions::new(size(n));
        assert_eq!(listed.by_ref().collect::<Vec<_>>(), expected);
        assert_eq!(listed.next(), None);
        for (number, solution) in (1..).zip(&expected) {
            assert_eq!(index.number_of(solution), number);
            let images = index.numbers_of_images(solution).map(|k| expected[k as usize - 1]);
            assert_eq!(images, Symmetry::ALL.map(|symmetry| solution.image(symmetry)));
            let from_here = index.solutions_from(number).map(|(_, solution)| solution).take(3);
            assert!(from_here.eq(expected[number as usize - 1..].iter().copied().take(3)));
        }
    }
}

/// Every kind of vector that this processor has.
fn levels() -> Vec<fearless_simd::Level> {
    let best = fearless_simd::Level::new();
    #[cfg(target_arch = "x86_64")]
    let lesser = {
        use fearless_simd::Simd;
        [
            best.as_sse2().map(Simd::level),
            best.as_sse4_2().map(Simd::level),
            best.as_avx2().map(Simd::level),
        ]
    };
    #[cfg(not(target_arch = "x86_64"))]
    let lesser = [None];
    lesser.into_iter().flatten().chain([best]).collect()
}

#[test]
fn the_kernels_agree_prefix_by_prefix_at_every_level_and_under_all_rules() {
    fn check(node: Node, deeper: u8, every: usize) {
        let plain = Rules::plain(node.size);
        let around = Rules::around(node.size, &[square(1, node.size.n())]);
        for rules in [plain, around, Rules { looks_ahead: true, ..plain }]
            .iter()
            .filter(|rules| rules.rows(node) != 0)
        {
            let expected = scalar::count_below(node, rules);
            for counts in
                levels().into_iter().filter_map(|level| vector::count_below(level, node, rules))
            {
                assert_eq!(counts, expected, "{node:?} under {rules:?}");
            }
        }
        if deeper > 0 {
            node.children().step_by(every).for_each(|child| check(child, deeper - 1, every));
        }
    }
    assert!(
        vector::count_below(levels()[0], Node::root(size(12)), &Rules::plain(size(12))).is_some()
    );
    for n in 1..=12 {
        check(Node::root(size(n)), 4, 1 + usize::from(n) / 11);
    }
    for n in 13..=16 {
        let thirds =
            Node::root(size(n)).children().flat_map(Node::children).flat_map(Node::children);
        thirds.step_by(661).for_each(|node| check(node, 6, 3));
    }
}

#[test]
fn a_cancelled_build_gives_nothing() {
    let progress = Progress::default();
    progress.cancel();
    assert!(Index::build_watched(size(16), &progress).is_none());
    assert!(Families::build(&index(8), &progress).is_none());
    assert!(Effort::of_all(&index(8), &progress).is_none());
    assert!(count_completions(size(16), &[], &progress).is_none());
}

fn families(n: u8) -> Families {
    Progress::unwatched(|progress| Families::build(&index(n), progress))
}

#[test]
fn families_match_the_reference_figures() {
    let counts: Vec<_> = (1..=11).map(|n| families(n).count()).collect();
    assert_eq!(counts, [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341]);
    let eight: Vec<_> =
        families(8).from(1).map(|f| (f.first_number, f.first.family_size())).collect();
    let firsts = [1, 2, 5, 6, 7, 8, 9, 10, 11, 14, 17, 18];
    assert_eq!(eight, firsts.map(|first| (first, if first == 14 { 4 } else { 8 })));
}

#[test]
fn any_family_is_found_by_number_or_by_member() {
    let index = index(11);
    let families = families(11);
    for (number, (_, first)) in (1..).zip(Solutions::numbered(size(11), true)) {
        let expected = Family { number, first, first_number: index.number_of(&first) as u32 };
        assert_eq!(families.from(number.into()).next(), Some(expected));
        assert_eq!(families.of(&first.image(Symmetry::Rising)), Some(expected));
    }
    assert_eq!(families.from(342).next(), None);
}

#[test]
fn efforts_equal_real_runs() {
    for n in [1, 2, 3, 4, 5, 6, 7, 9] {
        for effort in Progress::unwatched(|progress| Effort::of_all(&index(n), progress)) {
            if effort.to_all > 1_000_000 {
                continue;
            }
            let mut run = Effort { to_first: None, to_all: 0, solutions: 0, ..effort };
            let mut solver = Stepper::new(size(n), effort.strategy);
            while let Some(event) = solver.next() {
                run.to_all += u128::from(matches!(event, Event::Place(_)));
                if solver.solution().is_some() {
                    run.solutions += 1;
                    run.to_first.get_or_insert(run.to_all);
                }
            }
            assert_eq!(effort, run, "n = {n}");
        }
    }
}

#[test]
fn efforts_on_eight_match_the_reference_figures() {
    let efforts = Progress::unwatched(|progress| Effort::of_all(&index(8), progress));
    let to_all: Vec<_> = efforts.iter().map(|effort| (effort.strategy, effort.to_all)).collect();
    assert!(Strategy::ALL.iter().copied().zip([19_173_960, 109_600, 2056, 1724, 1360]).eq(to_all));
}

#[test]
fn counting_in_parts_changes_no_figure() {
    let solutions = Progress::unwatched(|progress| count_completions(size(14), &[], progress));
    assert_eq!(solutions, 365_596);
    let with_corner =
        Progress::unwatched(|progress| count_completions(size(15), &[square(1, 15)], progress));
    assert_eq!(with_corner, index(15).below([square(1, 1)]).solutions(size(15)));
    let ahead = Rules { looks_ahead: true, ..Rules::plain(size(14)) };
    let efforts = Progress::unwatched(|progress| Effort::of_all(&index(14), progress));
    assert_eq!(efforts[3].to_all, ahead.count_below(Node::root(size(14))).placements().into());
    assert!(efforts.iter().all(|effort| effort.solutions == 365_596));
}

fn fitting(n: u8, queens: &[Square]) -> u64 {
    let fits = |solution: &Solution| queens.iter().all(|&queen| solution.board().has_queen(queen));
    Solutions::new(size(n)).filter(fits).count() as u64
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn seeking_equals_replaying(n in 1..=12u8, step in 0..6000u64) {
        let index = index(n);
        let step = step % (index.steps() + 1);
        let mut replayed = Position::start(size(n));
        for _ in 0..step {
            replayed.next_step();
        }
        prop_assert_eq!(index.at_step(step), Some(replayed));
    }

    #[test]
    fn completions_and_hints_agree_with_filtering_every_solution(
        n in 1..=8u8,
        picks in prop::collection::vec((0..8u8, 0..8u8), 0..5),
    ) {
        let mut queens = Vec::new();
        for queen in picks.into_iter().map(|(row, column)| square(row % n + 1, column % n + 1)) {
            if !queens.contains(&queen) {
                queens.push(queen);
            }
        }
        let fit = fitting(n, &queens);
        prop_assert_eq!(Progress::unwatched(|p| count_completions(size(n), &queens, p)), fit);

        let without = |lifted| queens.iter().copied().filter(|&q| q != lifted).collect::<Vec<_>>();
        prop_assert!(
            match Progress::unwatched(|p| hint(size(n), &queens, p)) {
                Hint::Place(next) =>
                    !queens.contains(&next) && fitting(n, &[&queens[..], &[next]].concat()) > 0,
                Hint::Lift(queen) => fit == 0 && fitting(n, &without(queen)) > 0,
                Hint::LiftSeveral(queen) =>
                    queens.contains(&queen) && queens.iter().all(|&q| fitting(n, &without(q)) == 0),
                Hint::Solved => fit == 1 && queens.len() == usize::from(n),
                Hint::Impossible => fitting(n, &[]) == 0,
            },
            "a wrong hint"
        );
    }
}
