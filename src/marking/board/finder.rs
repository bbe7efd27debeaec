//! Finding the board among a program's variables: try every reading, and let the judge choose.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::layout::{BoardLayout, Shape, rows, symbols};
use crate::marking::steps::{Allowances, Reading, Step};
use crate::messages::Message;
use crate::program::{By, Origin};
use crate::puzzle::{Size, Solution, Square};
use crate::recording::{Log, Name, ProgramState, Value, value_of};
use crate::text::printable;

/// This many lines are enough to choose by.
const SAMPLE: usize = 30_000;
/// A reading that looks right in the sample may still miss a later step, so this many get a try.
const FINALISTS: usize = 4;
/// A grid may count attacks too, so its queen need not be among its first two symbols.
const MOST_SYMBOLS: usize = 6;

/// A local is named by its function, and the innermost call of that counts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variable {
    pub function: Option<Name>,
    pub name: Name,
}

/// A variable, and the one that says how much of it is in use.
#[derive(Clone, Debug)]
pub struct BoardVariables {
    pub board: Variable,
    pub counter: Option<Variable>,
    /// Whether it is a number, which each waiting call has, and not a list.
    pub is_in_each_call: bool,
}

/// What one reading makes of a program's lines.
#[derive(Clone)]
pub struct Candidate {
    pub source: BoardVariables,
    pub layout: BoardLayout,
    pub steps: Vec<Step>,
    /// For each step, the record of the line that made it.
    pub records: Vec<usize>,
    /// Every solution that has been on the board, even after a wrong step.
    pub reached: HashSet<Solution>,
    /// The records at which the board holds a solution.
    pub solved: Vec<Range<usize>>,
    /// The right placements that came one at a time, and made a new board. A copy of an answer comes
    /// all at once, and a loop that prints one goes over it many times.
    pub score: u64,
    /// The record of the last of those.
    scored_at: usize,
    /// The boards with no attack that were built a queen at a time, whether or not in turn.
    safe_boards: HashSet<Vec<Square>>,
    reading: Reading,
    /// `None` until the board has been empty. Before that it may hold rubbish.
    queens: Option<Vec<Square>>,
}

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

/// The reading with the most right placements, taken through the whole log.
pub fn find_board(log: &Log, size: Size, wanted: Option<&str>) -> Option<Candidate> {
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
    best
}

/// A search that goes wrong early has too few right placements to be known by them.
pub fn find_wrong_search(log: &Log, size: Size, wanted: Option<&str>) -> Option<Candidate> {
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
    let (mut state, mut counters) = (ProgramState::default(), BTreeSet::new());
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

impl Variable {
    /// `board`, `self.board` and `solve.board` may all mean the same variable.
    fn answers_to(&self, wanted: &str) -> bool {
        let full = format!(".{}.{}", self.function.as_deref().unwrap_or_default(), self.name);
        full.ends_with(&format!(".{wanted}"))
    }

    /// A local counts only while its function is running. In a caller it may be out of date.
    fn value<'a>(&self, state: &'a ProgramState) -> Option<&'a Value> {
        let Some(function) = &self.function else { return value_of(&state.globals, &self.name) };
        let call = state.calls.last().filter(|call| call.function == *function)?;
        value_of(&call.locals, &self.name)
    }
}

impl BoardVariables {
    fn values<'a>(&self, state: &'a ProgramState) -> Option<(&'a Value, i64)> {
        let counter = match self.counter.as_ref().map(|counter| counter.value(state)) {
            Some(Some(&Value::Int(counter))) => counter,
            Some(_) => return None,
            None => 0,
        };
        Some((self.board.value(state)?, counter))
    }
}

impl Candidate {
    pub fn new(source: BoardVariables, layout: BoardLayout, size: Size) -> Self {
        Self {
            source,
            layout,
            steps: Vec::new(),
            records: Vec::new(),
            reached: HashSet::new(),
            solved: Vec::new(),
            score: 0,
            scored_at: 0,
            safe_boards: HashSet::new(),
            reading: Reading::new(size, layout.program(), Allowances::ALL),
            // A list that grows may never be seen empty.
            queens: matches!(layout.shape, Shape::Pairs).then(Vec::new),
        }
    }

    /// The safe boards that it went on from. A last queen may only be an entry that was never set.
    pub fn partial_boards(&self) -> usize {
        self.safe_boards
            .iter()
            .filter_map(|board| board.split_last())
            .map(|(_, rest)| rest)
            .unique()
            .count()
    }

    /// How many different rows its safe queens have had. The board is at least that large.
    pub fn rows_used(&self) -> usize {
        self.safe_queens().map(|queen| queen.row).unique().count()
    }

    /// The queens of every board that has had no attack.
    pub fn safe_queens(&self) -> impl Iterator<Item = Square> {
        self.safe_boards.iter().flatten().copied()
    }

    pub fn ends_solved(&self) -> bool {
        self.queens.as_ref().is_some_and(|queens| Solution::of(self.reading.size, queens).is_some())
    }

    /// Says how the board was read.
    pub fn describe(&self) -> Message {
        if self.source.is_in_each_call {
            let (name, program) = (printable(&self.source.board.name), self.layout.program());
            return msg!(
                run_board_is_calls,
                name,
                level = program.level(),
                first = program.number(0)
            );
        }
        let counter = self.source.counter.as_ref().map(|counter| printable(&counter.name));
        self.layout.describe(printable(&self.source.board.name), counter.as_deref())
    }

    /// A list that was read by columns, as one of rows. It is the same search.
    pub fn turned(mut self) -> Self {
        self.layout.by = By::Rows;
        for step in &mut self.steps {
            (step.row, step.column) = (step.column, step.row);
        }
        self
    }

    pub fn goes_wrong(&self) -> bool {
        self.reading.failure.is_some()
    }

    /// The best reading has the lowest.
    fn rank(&self) -> (Reverse<u64>, bool, usize, usize) {
        // The reading that sees a step first blames the line that made it.
        (Reverse(self.score), self.goes_wrong(), self.reading.used().names().len(), self.scored_at)
    }

    /// Turns the change from the last board into steps.
    pub fn take(&mut self, value: &Value, counter: i64, record: usize) {
        let size = self.reading.size;
        let Some(mut queens) = self.layout.queens(value, counter, size) else { return };
        queens.sort_by_key(|queen| queen.column);
        let Some(before) = self.queens.take().or((queens.len() <= 1).then(Vec::new)) else {
            return;
        };
        let is_last_uncounted = self.source.counter.is_some() && queens.len() + 1 == size.len();
        // An old last entry can show a solution early. It must not be found a second time.
        if is_last_uncounted && before.len() == size.len() && before.starts_with(&queens) {
            self.queens = Some(before);
            return;
        }
        // In a list, a queen that changes takes all later ones with her.
        let kept = before.iter().zip(&queens).take_while(|(old, new)| old == new).count();
        let is_in =
            |board: &[Square], queen: &Square| !self.layout.is_list() && board.contains(queen);
        let mut steps = Vec::new();
        for &queen in before[kept..].iter().rev().filter(|queen| !is_in(&queens, queen)) {
            steps.push((false, queen));
        }
        let removals = steps.len();
        for &queen in queens[kept..].iter().filter(|queen| !is_in(&before, queen)) {
            steps.push((true, queen));
        }
        let is_one_placement = steps.len() == removals + 1;
        let is_safe = queens.iter().tuple_combinations().all(|(a, b)| a.line_to(*b).is_none());
        let is_new = is_one_placement && is_safe && self.safe_boards.insert(queens.clone());
        let placements = self.reading.placements;
        for (is_place, queen) in steps {
            let pair = self.layout.program().pair(queen);
            let step = Step { is_place, row: pair.row as i16, column: pair.column as i16 };
            self.reading.take(step);
            self.steps.push(step);
            self.records.push(record);
        }
        if is_new && self.reading.placements > placements {
            self.score += 1;
            self.scored_at = record;
        }
        if let Some(last) = self.solved.last_mut() {
            last.end = last.end.min(record + 1);
        }
        if let Some(solution) = Solution::of(size, &queens) {
            self.reached.insert(solution);
            self.solved.push(record..usize::MAX);
        }
        self.queens = Some(queens);
    }
}
