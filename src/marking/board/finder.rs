//! Two ways to find the board among a program's variables. Each tries every variable in every
//! layout.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, iproduct};

use super::candidate::Candidate;
use super::layout::{BoardLayout, Shape, rows, symbols};
use super::variable::{BoardVariables, Variable};
use crate::program::{By, Origin};
use crate::puzzle::Size;
use crate::recording::{Log, ProgramState, Value};

/// Fewer right placements than this could be chance.
pub const LEAST_SCORE: u64 = 3;
/// This many lines are enough to choose by.
const SAMPLE: usize = 30_000;
/// A reading that looks right in the sample may still miss a later step, so this many get a try.
const FINALISTS: usize = 4;
/// A grid may count attacks too, so its queen need not be among its first two symbols.
const MOST_SYMBOLS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Following {
    UntilWrong,
    ToTheEnd,
}

/// The readings of one source, which need work only when its values change.
struct Group {
    source: BoardVariables,
    last: Option<(Value, i64)>,
    readings: Vec<Candidate>,
}

/// The candidate with the most right placements. `wanted` is the name from `--board`.
pub fn by_right_placements(log: &Log, size: Size, wanted: Option<&str>) -> Option<Candidate> {
    let mut readings = sampled_readings(log, size, wanted, Following::UntilWrong);
    // The sort is stable, and of equals the first is the plainest.
    readings.sort_by_key(Candidate::rank);
    let mut best: Option<Candidate> = None;
    for reading in readings.into_iter().take(FINALISTS) {
        let found = read_as(log, size, reading.source, reading.layout);
        if best.as_ref().is_none_or(|best| found.rank() < best.rank()) {
            best = Some(found);
        }
        if best.as_ref().is_some_and(|best| !best.goes_wrong()) {
            break;
        }
    }
    let best = best?;
    // A grid of the right size is likely to be the board, so it needs fewer placements.
    let least = if best.layout.is_list() { LEAST_SCORE } else { LEAST_SCORE - 1 };
    (wanted.is_some() || best.score >= least.min(size.n().into())).then_some(best)
}

/// The candidate with the most boards on which no queens attack each other. This finds a search
/// that goes wrong early, and so has too few right placements to be known by them.
pub fn by_safe_boards(log: &Log, size: Size, wanted: Option<&str>) -> Option<Candidate> {
    let readings = sampled_readings(log, size, wanted, Following::ToTheEnd);
    let most = readings.iter().map(Candidate::partial_boards).max()?;
    // Entries that were never set can add a few boards to a reading, but they add many steps.
    let close = readings.into_iter().filter(|found| 4 * found.partial_boards() >= 3 * most);
    let best =
        close.min_by_key(|found| (found.layout.is_unusual(), found.steps.len(), found.rank()))?;
    Some(read_as(log, size, best.source, best.layout))
}

fn sampled_readings(
    log: &Log,
    size: Size,
    wanted: Option<&str>,
    following: Following,
) -> Vec<Candidate> {
    let mut groups = groups(log, size, wanted);
    follow(&mut groups, log, SAMPLE, following);
    groups
        .into_iter()
        .flat_map(|group| group.readings)
        .filter(|found| !found.steps.is_empty())
        .collect()
}

pub fn read_as(log: &Log, size: Size, source: BoardVariables, layout: BoardLayout) -> Candidate {
    let mut only = [Group {
        last: None,
        readings: vec![Candidate::new(source.clone(), layout, size)],
        source,
    }];
    follow(&mut only, log, usize::MAX, Following::ToTheEnd);
    only[0].readings.remove(0)
}

fn follow(groups: &mut [Group], log: &Log, lines: usize, following: Following) {
    let mut state = ProgramState::default();
    for (index, record) in log.records().take(lines).enumerate() {
        state.apply(record);
        for Group { source, last, readings } in groups.iter_mut() {
            let Some((value, counter)) = source.values(&state) else { continue };
            let now = Some((value.clone(), counter));
            if *last == now {
                continue;
            }
            *last = now;
            for found in readings {
                if following == Following::ToTheEnd || !found.goes_wrong() {
                    found.take(value, counter, index.saturating_sub(1));
                }
            }
        }
    }
}

fn groups(log: &Log, size: Size, wanted: Option<&str>) -> Vec<Group> {
    let mut state = ProgramState::default();
    let mut counters = BTreeSet::new();
    let mut shapes: BTreeMap<Variable, Vec<Shape>> = BTreeMap::new();
    for record in log.records().take(SAMPLE) {
        state.apply(record);
        let function = state.calls.last().map(|call| call.function.clone());
        for (function, changes) in [(function, &record.locals), (None, &record.globals)] {
            for (name, value) in changes {
                let variable = Variable { function: function.clone(), name: name.clone() };
                if let Value::Int(_) = value {
                    counters.insert(variable);
                } else if wanted.is_none_or(|wanted| variable.answers_to(wanted)) {
                    add_shapes(shapes.entry(variable).or_default(), value, size);
                }
            }
        }
    }
    let mut groups = Vec::new();
    let mut add = |board: &Variable, counter: Option<&Variable>, shapes: &[Shape]| {
        let source = BoardVariables {
            board: board.clone(),
            counter: counter.cloned(),
            is_in_each_call: false,
        };
        let layouts = iproduct!(shapes, [Origin::Zero, Origin::One], [By::Columns, By::Rows])
            .map(|(&shape, from, by)| BoardLayout { shape, by, from });
        // A list is the same either way round.
        let layouts = layouts.filter(|layout| layout.by == By::Columns || !layout.is_list());
        let layouts = layouts.sorted_by_key(|layout| layout.is_unusual());
        let readings = layouts.map(|layout| Candidate::new(source.clone(), layout, size)).collect();
        groups.push(Group { source, last: None, readings });
    };
    for (board, shapes) in &shapes {
        add(board, None, shapes);
    }
    // A counter may stand on the newest queen, or on the one to come.
    let mut counted = Vec::from_iter(
        [(0, 0), (0, 1), (1, -1), (1, 0)]
            .map(|(unused, extra)| Shape::CountedList { unused, extra }),
    );
    counted.push(Shape::ListAndLast);
    for (board, _) in
        shapes.iter().filter(|(_, shapes)| shapes.contains(&Shape::List { unused: 0 }))
    {
        for counter in &counters {
            if board.function.is_none()
                || counter.function.is_none()
                || board.function == counter.function
            {
                add(board, Some(counter), &counted);
            }
        }
    }
    groups
}

/// Adds the shapes that `value` could have.
fn add_shapes(shapes: &mut Vec<Shape>, value: &Value, size: Size) {
    let rows = rows(value).unwrap_or_default();
    let mut possible = Vec::new();
    if rows.len() >= size.len() && rows[rows.len() / 2].len() >= size.len() {
        let cells =
            rows.iter().take(size.len() + 1).flat_map(|row| row.iter().take(size.len() + 1));
        possible.extend(cells.map(|&queen| Shape::Grid(queen)));
        possible.push(Shape::GridExcept(rows[size.len() / 2][size.len() / 2]));
    }
    if rows.first().is_some_and(|pair| (2..=3).contains(&pair.len())) {
        possible.push(Shape::Pairs);
    }
    if symbols(value).is_some_and(|entries| entries.iter().any(|&entry| entry >= 0)) {
        possible.extend([0, 1].map(|unused| Shape::List { unused }));
    }
    for shape in possible {
        // Rubbish comes before the real symbols, so the oldest give way.
        if !shapes.contains(&shape) {
            shapes.push(shape);
        }
        if shapes.len() > 4 * MOST_SYMBOLS {
            shapes.remove(0);
        }
    }
}
