//! One line of a student's program, just after it has run, and what it did.

use super::evaluation::{Access, Evaluation, Location};
use super::log::{Log, ProgramState, value_of};
use super::source_line::SourceLine;
use super::statement::{Kind, Statement};
use super::value::{Name, Value};
use crate::text::printable;

pub struct TracedLine<'a> {
    pub log: &'a Log,
    pub record: usize,
    pub place: SourceLine,
    pub statement: Option<&'a Statement>,
    pub before: ProgramState,
    pub after: ProgramState,
    pub evaluation: Evaluation,
}

impl Log {
    pub fn line(&self, record: usize) -> TracedLine<'_> {
        let [before, after] = self.around(record);
        let statement = self.statement(record);
        let evaluation = statement.map(|it| self.statements.evaluate(it, &before));
        let place = before.calls.last().map(|call| call.line).unwrap_or_default();
        let evaluation = evaluation.unwrap_or_default();
        TracedLine { log: self, record, place, statement, before, after, evaluation }
    }
}

impl TracedLine<'_> {
    /// Whether its condition held, or what it returned. The path that the program took counts
    /// first.
    pub fn result(&self) -> Option<Value> {
        let value = self.evaluation.value.as_ref();
        if self.statement?.kind == Kind::Return {
            return value.cloned();
        }
        self.enters_body().or(value.and_then(Value::truth)).map(Value::Bool)
    }

    /// The `return` that has run on this line. Python does not record one that follows its `if`.
    pub fn return_statement(&self) -> Option<&Statement> {
        let statement = self.statement?;
        let is_inline = self.log.statements.is_python
            && statement.kind == Kind::If
            && statement.body.is_empty()
            && self.log.has_returned(self.record)
            && self.result() != Some(Value::Bool(false));
        let last = self.log.statements.all.get(statement.id + usize::from(is_inline))?;
        (last.kind == Kind::Return).then_some(last)
    }

    pub fn returned(&self) -> Option<Value> {
        self.log.statements.value_of(&self.return_statement()?.expression, &self.before)
    }

    /// The name of the running function, safe to print.
    pub fn function(&self) -> String {
        self.before.calls.last().map(|call| printable(&call.function)).unwrap_or_default()
    }

    /// Whether the program went on into the body of this branch or loop.
    fn enters_body(&self) -> Option<bool> {
        let statement = self.statement.filter(|it| !it.body.is_empty())?;
        let mut last = self.record;
        while let Some(next) = self.log.next_in_call(last) {
            match self.log.statement(next).map(|it| it.id) {
                Some(id) if id != statement.id => return Some(statement.body.contains(&id)),
                Some(_) if statement.kind == Kind::For => return Some(true),
                // Python has a record for each line of a long condition.
                Some(_) => last = next,
                None => return Some(false),
            }
        }
        self.log.has_returned(last).then_some(false)
    }

    /// What it read, and if that does not explain its result, the other variables that it names.
    pub fn reads(&self) -> Vec<Access> {
        let mut reads = self.evaluation.reads.clone();
        if self.evaluation.value.is_none() {
            for name in self.statement.iter().flat_map(|statement| &statement.names) {
                if let Some((variable, value)) = self.before.variable(name)
                    && reads.iter().all(|read| read.location.variable != *variable)
                {
                    reads.push(Access::to(Location::whole(variable), Some(value.clone())));
                }
            }
        }
        reads
    }

    /// What it assigned to, and whatever else it changed, with the new values.
    pub fn writes(&self) -> Vec<Access> {
        let mut locations = Vec::new();
        // Only the next line of the same call shows that an assignment has been made.
        if self.log.next_in_call(self.record) == Some(self.record + 1) {
            locations.extend(self.evaluation.writes.iter().map(|write| write.location.clone()));
        }
        for [before, after] in self.scopes() {
            for (variable, value) in after {
                let is_listed = locations.iter().any(|known| known.variable == *variable);
                if !is_listed && value_of(before, variable) != Some(value) {
                    locations.push(Location::whole(variable));
                }
            }
        }
        let access =
            |location: Location| Access::to(location.clone(), location.value_in(&self.after));
        locations.into_iter().map(access).collect()
    }

    /// The locals and then the globals, each before the line and after it.
    pub fn scopes(&self) -> Vec<[&[(Name, Value)]; 2]> {
        let calls = self.before.calls.last().zip(self.after.calls.last());
        let locals = calls.map(|(before, after)| [&before.locals[..], &after.locals[..]]);
        locals.into_iter().chain([[&self.before.globals[..], &self.after.globals[..]]]).collect()
    }
}
