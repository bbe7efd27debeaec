//! The questions that the rules ask about a program's tries.

use crate::marking::board::{Followed, Tries, Try};
use crate::messages::Message;
use crate::program::Program;
use crate::puzzle::{Size, Square, Symmetry};
use crate::recording::{Access, Expression, Kind, Log, Statement, TracedLine, Value};

/// Looking at a line is slow, and no test of one square needs more.
const MOST_TESTS: usize = 200;

pub struct RecordedSearch<'a> {
    pub log: &'a Log,
    pub tries: Tries<'a>,
    pub size: Size,
    pub program: Program,
    is_mirrored: bool,
}

impl<'a> RecordedSearch<'a> {
    /// `None` if its loop over the squares was not found.
    pub fn of(log: &'a Log, followed: &Followed) -> Option<Self> {
        let tries = followed.tries(log)?;
        let program = followed.replay.program();
        Some(Self { log, tries, size: followed.size, program, is_mirrored: followed.is_mirrored() })
    }

    /// Where the program itself has this square of the search.
    pub fn own(&self, square: Square) -> Square {
        if self.is_mirrored { Symmetry::LeftRight.apply(self.size, square) } else { square }
    }

    /// The first statement that sets the choice. In most programs it is a `for`.
    pub fn chooser(&self) -> &'a Statement {
        self.tries.choice.statements[0]
    }

    /// Each target and value of the assignments in the function that chooses.
    pub fn assignments(&self) -> impl Iterator<Item = (&Expression, &Expression)> {
        let own =
            self.log.statements.all.iter().filter(|it| it.function == self.chooser().function);
        own.flat_map(|it| it.targets.iter().map(|target| (target, &it.expression)))
    }

    /// As the source has it, such as `j` or `x[3]`.
    pub fn choice_name(&self, one: &Try) -> Option<String> {
        let [state, _] = self.log.around(one.last);
        Some(self.log.statements.access(self.tries.choice.target, &state)?.location.to_string())
    }

    /// As in `j=5`.
    pub fn choice_of(&self, one: &Try) -> Option<String> {
        Some(format!("{}={}", self.choice_name(one)?, one.value))
    }

    pub fn pair(&self, one: &Try) -> Option<Message> {
        Some(Message::verbatim(self.program.pair(self.own(one.square?))))
    }

    /// The level and the choice of a queen, as the program counts them.
    pub fn numbers_of(&self, queen: Square) -> [i64; 2] {
        [queen.column.offset(), queen.row.offset()].map(|it| self.program.number(it) as i64)
    }

    /// It is on an empty board, so it shows what the tests do for a safe square.
    pub fn first_placement(&self) -> Option<&Try> {
        self.tries.all.iter().find(|it| it.is_placed)
    }

    /// The last try that has placed this queen.
    pub fn placement_of(&self, queen: Square, until: usize) -> Option<&Try> {
        self.tries
            .all
            .iter()
            .rfind(|it| it.start <= until && it.is_placed && it.square == Some(queen))
    }

    /// The newest queen before this level, and the tries of the level that she has led to.
    pub fn last_loop(&self, level: usize, until: usize) -> (Option<&Try>, Vec<&Try>) {
        let is_parent = |it: &Try| it.start < until && it.is_placed && it.level + 1 == level;
        let parent = self.tries.all.iter().rposition(is_parent);
        let later = &self.tries.all[parent.map_or(0, |parent| parent + 1)..];
        let own = later.iter().take_while(|it| it.level >= level).filter(|it| it.level == level);
        (parent.map(|parent| &self.tries.all[parent]), own.collect())
    }

    pub fn try_of(&self, square: Square, until: usize) -> Option<&Try> {
        let (_, tries) = self.last_loop(square.column.offset(), until);
        tries.into_iter().rfind(|it| it.square == Some(square))
    }

    /// The first safe square that was tried after this record, and got no queen.
    pub fn safe_but_refused(&self, after: usize) -> Option<&Try> {
        let mut queens: Vec<Square> = Vec::new();
        self.tries.all.iter().find(|one| {
            let Some(square) = one.square else { return false };
            queens.truncate(one.level);
            let is_safe = queens.iter().all(|queen| queen.line_to(square).is_none());
            let is_taken = one.is_placed || one.recursion.is_some();
            queens.extend(is_taken.then_some(square));
            one.start > after && is_safe && !is_taken
        })
    }

    /// The tests that were made for this try, in any call, before the next try began.
    pub fn tests(&self, one: &Try) -> Vec<TracedLine<'a>> {
        let next = self.tries.all.get(self.tries.all.partition_point(|it| it.start <= one.start));
        let end =
            next.map_or(self.log.len(), |next| next.start).min(one.test.map_or(0, |it| it + 1));
        let tests = (one.start + 1..end)
            .filter(|&it| self.log.statement(it).is_some_and(Statement::is_test));
        tests.take(MOST_TESTS).map(|record| self.log.line(record)).collect()
    }

    /// Those of the tests that are in the try's own call, and ask about its square.
    pub fn branches_on_square(&self, one: &Try) -> Vec<TracedLine<'a>> {
        let mut tests = self.tests(one);
        tests.retain(|test| self.is_own_branch(test, one) && !self.is_about_level(test, one));
        tests
    }

    /// Whether this is a branch of the function that chooses, in the try's own call.
    pub fn is_own_branch(&self, test: &TracedLine, one: &Try) -> bool {
        self.log.get(one.start).is_some_and(|start| start.depth == test.before.calls.len())
            && test.statement.is_some_and(|it| it.kind != Kind::Return && !it.calls_own_function())
    }

    /// Whether a test such as `i < 8` asks how far the search has come, and not about the square.
    pub fn is_about_level(&self, test: &TracedLine, one: &Try) -> bool {
        let earlier = one.own_records(self.log).take_while(|&record| record < test.record);
        let statements = earlier.filter_map(|record| self.log.statement(record));
        let mut of_square = Vec::from_iter(statements.flat_map(|statement| &statement.targets));
        of_square.push(self.tries.choice.target);
        let is_of_square = |read: &Access| {
            matches!(read.value, Some(Value::List(_)))
                || !read.location.indices.is_empty()
                || of_square.contains(&&Expression::Variable(read.location.name().into()))
        };
        test.evaluation.value.is_some() && !test.evaluation.reads.iter().any(is_of_square)
    }
}
