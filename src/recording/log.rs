//! The lines that a student's own program has run, with its calls and variables at each.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use super::source_line::SourceLine;
use super::statement::{Kind, Statement, Statements};
use super::value::{Name, Value};

/// Lines between checkpoints.
const CHUNK: usize = 1024;

/// What has changed since the last line, just before this one runs.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub line: SourceLine,
    /// Tells apart the statements of one line. It is 0 for one that starts its line.
    pub column: u32,
    /// How many calls are active.
    pub depth: usize,
    /// The function's name, if its call has just begun.
    pub call: Option<Name>,
    pub locals: Box<[(Name, Value)]>,
    pub globals: Box<[(Name, Value)]>,
    /// How many bytes the program has printed.
    pub printed: u32,
}

/// What a debugger would show.
#[derive(Clone, Debug, Default)]
pub struct ProgramState {
    pub calls: Vec<Call>,
    pub globals: Vec<(Name, Value)>,
    pub printed: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Call {
    pub function: Name,
    pub line: SourceLine,
    pub locals: Vec<(Name, Value)>,
}

/// A copy shares all but the last few records, so one can be shown while the original grows.
#[derive(Clone, Default)]
pub struct Log {
    pub statements: Arc<Statements>,
    chunks: Vec<Arc<Chunk>>,
    latest: ProgramState,
}

#[derive(Clone)]
struct Chunk {
    before: ProgramState,
    records: Vec<Record>,
}

impl Record {
    /// Whether the two are of the same statement.
    pub fn is_at(&self, other: &Self) -> bool {
        (self.line, self.column) == (other.line, other.column)
    }
}

impl ProgramState {
    /// The variable that this name means in the running call. A field needs no `this`.
    pub fn variable(&self, name: &str) -> Option<&(Name, Value)> {
        let locals = self.calls.last().map_or(&[][..], |call| &call.locals);
        let is_named = |(known, _): &&(Name, Value)| **known == *name;
        let is_field = |(known, _): &&(Name, Value)| known.strip_prefix("this.") == Some(name);
        let local = locals.iter().find(is_named).or_else(|| locals.iter().find(is_field));
        local.or_else(|| self.globals.iter().find(is_named))
    }

    /// Whether this name means a global in the running call, and no local hides that.
    pub fn is_global(&self, name: &str) -> bool {
        self.variable(name)
            .is_some_and(|found| self.globals.iter().any(|it| std::ptr::eq(it, found)))
    }

    pub fn apply(&mut self, record: &Record) {
        // A generator can resume below callers that have run no line since.
        self.calls.resize_with(record.depth, Call::default);
        if let Some(call) = self.calls.last_mut() {
            if let Some(function) = &record.call {
                *call = Call { function: function.clone(), ..Call::default() };
            }
            call.line = record.line;
            assign(&mut call.locals, &record.locals);
        }
        assign(&mut self.globals, &record.globals);
        self.printed = record.printed;
    }

    /// Adds what the current line does, which only the next record shows.
    fn finish_line(&mut self, next: &Record) {
        let is_same_call = next.depth == self.calls.len() && next.call.is_none();
        if is_same_call && let Some(call) = self.calls.last_mut() {
            assign(&mut call.locals, &next.locals);
        }
        assign(&mut self.globals, &next.globals);
        self.printed = next.printed;
    }
}

fn assign(variables: &mut Vec<(Name, Value)>, changes: &[(Name, Value)]) {
    for (name, value) in changes {
        match variables.iter_mut().find(|(known, _)| known == name) {
            Some((_, known)) => *known = value.clone(),
            None => variables.push((name.clone(), value.clone())),
        }
    }
}

pub fn value_of<'a>(variables: &'a [(Name, Value)], name: &str) -> Option<&'a Value> {
    variables.iter().find(|(known, _)| **known == *name).map(|(_, value)| value)
}

impl Log {
    pub fn new(statements: Statements) -> Self {
        Self { statements: statements.into(), ..Self::default() }
    }

    pub fn push(&mut self, record: Record) {
        if self.len().is_multiple_of(CHUNK) {
            self.chunks.push(Arc::new(Chunk { before: self.latest.clone(), records: Vec::new() }));
        }
        self.latest.apply(&record);
        if let Some(chunk) = self.chunks.last_mut() {
            Arc::make_mut(chunk).records.push(record);
        }
    }

    pub fn len(&self) -> usize {
        self.chunks.last().map_or(0, |last| (self.chunks.len() - 1) * CHUNK + last.records.len())
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.chunks.iter().flat_map(|chunk| &chunk.records)
    }

    pub fn get(&self, index: usize) -> Option<&Record> {
        self.chunks.get(index / CHUNK)?.records.get(index % CHUNK)
    }

    /// `None` for a line such as a function's closing brace.
    pub fn statement(&self, index: usize) -> Option<&Statement> {
        let record = self.get(index)?;
        self.statements.all.get(*self.statements.ids.get(&(record.line, record.column))?)
    }

    /// The record of the next line in the same call, unless the call ends first.
    pub fn next_in_call(&self, index: usize) -> Option<usize> {
        let depth = self.get(index)?.depth;
        let next = self.next_outside_callees(index)?;
        self.get(next).filter(|it| it.depth == depth && it.call.is_none()).map(|_| next)
    }

    /// The record of the line that has made this record's call.
    pub fn caller_of(&self, index: usize) -> Option<usize> {
        let depth = self.get(index)?.depth;
        (0..index).rfind(|&earlier| self.get(earlier).is_some_and(|it| it.depth < depth))
    }

    /// Whether the call is seen to end after this record's line.
    pub fn has_returned(&self, index: usize) -> bool {
        self.next_outside_callees(index).is_some() && self.next_in_call(index).is_none()
    }

    /// The bytes of output that this record's line prints, after the last call that it makes.
    pub fn printed_by(&self, index: usize) -> Range<usize> {
        let next = self.next_outside_callees(index).unwrap_or(self.len());
        let printed = |index: usize| self.get(index).map_or(usize::MAX, |it| it.printed as usize);
        // The last line of that call may print too, and no record comes between the two.
        let is_shared =
            next - 1 > index && self.statement(next - 1).is_some_and(|it| it.kind == Kind::Simple);
        if is_shared { 0..0 } else { printed(next - 1)..printed(next) }
    }

    fn next_outside_callees(&self, index: usize) -> Option<usize> {
        let depth = self.get(index)?.depth;
        (index + 1..self.len()).find(|&next| self.get(next).is_some_and(|it| it.depth <= depth))
    }

    /// The names that have a new value after this record, in any call.
    pub fn changing_after(&self, index: usize) -> HashSet<Name> {
        let mut values = HashMap::new();
        let mut changing = HashSet::new();
        for (at, record) in self.records().enumerate() {
            for (name, value) in record.locals.iter().chain(&record.globals) {
                if values.insert(name, value).is_some_and(|old| old != value) && at > index {
                    changing.insert(name.clone());
                }
            }
        }
        changing
    }

    /// The program just before the line of this record runs, and just after.
    pub fn around(&self, index: usize) -> [ProgramState; 2] {
        let Some(chunk) = self.chunks.get(index / CHUNK) else { return Default::default() };
        let mut before = chunk.before.clone();
        for record in chunk.records.iter().take(index % CHUNK + 1) {
            before.apply(record);
        }
        let mut after = before.clone();
        match self.get(index + 1) {
            Some(next) => after.finish_line(next),
            None => after.printed = u32::MAX,
        }
        [before, after]
    }
}
