//! The squares that a program has tried, whether it placed a queen there or refused to.
//!
//! A search has one variable that chooses the square, such as the `j` of
//! `for (j = 1; j <= 8; j++)`. A try lasts from a line that sets it until the next one in the same
//! call.

use std::cmp::Reverse;

use itertools::Itertools;

use super::choice::Choice;
use crate::program::Program;
use crate::puzzle::{Size, Square};
use crate::recording::{Kind, Log, ProgramState, Statement, Value};
use crate::timeline::Move;

/// The choice is known by this many placements.
const SAMPLE: usize = 12;
/// Any loop could agree with fewer by chance.
const LEAST_SAMPLE: usize = 4;

/// A step, and the record of the line that made it.
pub type TimedStep = (usize, Move);

/// Its numbers are records, apart from `value` and `level`.
#[derive(Clone, Copy)]
pub struct Try {
    /// That of the variable that chooses.
    pub value: i64,
    /// How many queens stand before this one.
    pub level: usize,
    pub square: Option<Square>,
    pub is_placed: bool,
    /// The line that chose it.
    pub start: usize,
    /// The last statement that its own call ran for it.
    pub last: usize,
    /// The line that chose the next, or else the last of its call.
    pub end: usize,
    /// The last line of all, which may be in a deeper call.
    pub until: usize,
    /// The last test that was made for it, in any call.
    pub test: Option<usize>,
    /// The line at which it called its own function.
    pub recursion: Option<usize>,
}

pub struct Tries<'a> {
    pub choice: Choice<'a>,
    /// In the order of their starts.
    pub all: Vec<Try>,
    /// Whether the tries of one level lie within a try of the level before.
    pub are_nested: bool,
}

impl Try {
    /// The records of the statements that its own call ran for it.
    pub fn own_records(self, log: &Log) -> impl Iterator<Item = usize> {
        std::iter::successors(log.next_in_call(self.start), |&record| log.next_in_call(record))
            .take_while(move |&record| record <= self.last)
    }
}

impl<'a> Tries<'a> {
    /// By a choice that agrees with most of the first placements. With none, it is the usual one.
    pub fn find(log: &'a Log, steps: &[TimedStep], size: Size, program: Program) -> Option<Self> {
        let of = |choice: Choice<'a>, lines: usize| {
            let mut tries = Self::of(choice, log, lines);
            tries.locate(steps, size, program);
            tries
        };
        let placements = steps.iter().filter(|(_, step)| matches!(step, Move::Place(_)));
        let sample = placements.take(SAMPLE).collect_vec();
        let Some(&&(last, _)) = sample.last() else {
            return Some(of(Choice::usual(&log.statements)?, usize::MAX));
        };
        let agreeing =
            |choice| Some(of(choice, last + 2)).filter(|it| 2 * it.placed() > sample.len());
        let best = Choice::usual(&log.statements).and_then(agreeing).or_else(|| {
            if sample.len() < LEAST_SAMPLE {
                return None;
            }
            let candidates = Choice::candidates(&log.statements).into_iter();
            // The line that stores the queen agrees too, but only a loop has the refused squares.
            candidates.filter_map(agreeing).min_by_key(|tries| {
                Reverse((tries.choice.statements[0].kind == Kind::For, tries.all.len()))
            })
        })?;
        Some(of(best.choice, usize::MAX))
    }

    /// Among the first `lines`. They have no squares yet.
    pub fn of(choice: Choice<'a>, log: &Log, lines: usize) -> Self {
        let mut state = ProgramState::default();
        let mut all = Vec::<Try>::new();
        // The tries that have not ended, each with the depth of its call.
        let mut open: Vec<(usize, usize)> = Vec::new();
        // A line that has set the choice, whose value shows at the next line of its call.
        let mut setting: Option<(usize, usize, &Statement)> = None;
        for (index, record) in log.records().take(lines).enumerate() {
            state.apply(record);
            let statement = log.statement(index);
            let calls_that_go_on = record.depth - usize::from(record.call.is_some());
            while let Some((ended, _)) = open.pop_if(|(_, depth)| *depth > calls_that_go_on) {
                all[ended].until = index - 1;
            }
            if let Some((start, depth, setter)) = setting.take_if(|it| it.1 >= record.depth)
                && depth == calls_that_go_on
                && (setter.kind != Kind::For
                    || statement.is_some_and(|it| setter.body.contains(&it.id)))
                && let Some(Value::Int(value)) = log.statements.value_of(choice.target, &state)
            {
                let level = open.len();
                let square = None;
                let is_placed = false;
                open.push((all.len(), depth));
                all.push(Try {
                    value,
                    level,
                    square,
                    is_placed,
                    start,
                    last: start,
                    end: start,
                    until: usize::MAX,
                    test: None,
                    recursion: None,
                });
            }
            let is_choosing = statement.is_some_and(|it| choice.is_set_by(it));
            if let Some(&(newest, depth)) = open.last() {
                let newest = &mut all[newest];
                // Once it has been tested, the loop around it only leads to the next try.
                let is_loop_around = |it: &Statement| {
                    let chooser = log.statement(newest.start);
                    it.is_loop() && chooser.is_some_and(|chooser| it.body.contains(&chooser.id))
                };
                if statement.is_some_and(|it| {
                    it.is_test() && !(newest.test.is_some() && is_loop_around(it))
                }) {
                    newest.test = Some(index);
                }
                if record.call.as_ref() == Some(&choice.statements[0].function) {
                    newest.recursion.get_or_insert(index - 1);
                }
                if depth == record.depth {
                    newest.end = index;
                    if is_choosing {
                        newest.until = index;
                        open.pop();
                    } else if statement.is_some() {
                        newest.last = index;
                    }
                }
            }
            if is_choosing {
                setting = statement.map(|setter| (index, record.depth, setter));
            }
        }
        Self { choice, are_nested: all.iter().any(|it| it.level > 0), all }
    }

    /// Gives each try its square. With no recursion, only the board can tell its level.
    fn locate(&mut self, steps: &[TimedStep], size: Size, program: Program) {
        let before = |record: usize| steps.partition_point(|&(made_by, _)| made_by < record);
        for one in &mut self.all {
            let row =
                i32::try_from(one.value).unwrap_or(-1).saturating_add(1 - program.from as i32);
            let later = steps[before(one.start)..].iter();
            let placed = later.take_while(|&&(record, _)| record <= one.until).find_map(|step| {
                if let (_, Move::Place(queen)) = *step { Some(queen) } else { None }
            });
            let placed = placed.filter(|queen| i32::from(queen.row.number()) == row);
            if !self.are_nested {
                let last_step = steps[..before(one.test.unwrap_or(one.end))].last();
                one.level = match placed {
                    Some(queen) => queen.column.offset(),
                    None => last_step.map_or(0, |&(_, step)| level_after(step, row, size)),
                };
            }
            one.square = size.square(row, one.level as i32 + 1);
            one.is_placed = placed.is_some() && placed == one.square;
        }
    }

    fn placed(&self) -> usize {
        self.all.iter().filter(|it| it.is_placed).count()
    }
}

/// The level on which `row` is tried, if this step was the last.
fn level_after(step: Move, row: i32, size: Size) -> usize {
    let Square { row: last_row, column } = step.square();
    // The last queen of a solution may seem to stand while her loop goes on.
    let is_past_her = (i32::from(last_row.number()) + 1..=size.n().into()).contains(&row);
    let is_same = matches!(step, Move::Remove(_)) || (column.number() == size.n() && is_past_her);
    column.offset() + usize::from(!is_same)
}
