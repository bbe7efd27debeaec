//! One line of a student's program, just after it has run, and what it did.

use super::Traced;
use super::evaluation::{Access, Evaluation, Location};
use super::log::{ProgramState, value_of};
use super::statement::{Kind, Statement};
use super::value::{Name, Value};

pub struct TracedLine<'a> {
    pub traced: &'a Traced,
    pub record: usize,
    pub number: u32,
    pub statement: Option<&'a Statement>,
    pub before: ProgramState,
    pub after: ProgramState,
    pub evaluation: Evaluation,
}

impl Traced {
    pub fn line(&self, record: usize) -> TracedLine<'_> {
        let [before, after] = self.log.around(record);
        let statement = self.statement(record);
        let evaluation = statement.map(|it| self.statements.evaluate(it, &before));
        let number = before.calls.last().map_or(0, |call| call.line);
        let evaluation = evaluation.unwrap_or_default();
        TracedLine { traced: self, record, number, statement, before, after, evaluation }
    }

    pub fn statement(&self, record: usize) -> Option<&Statement> {
        self.statements.of(self.log.get(record)?)
    }
}

impl TracedLine<'_> {
    /// Whether its condition held, or what it returned. The path that the program took counts first.
    pub fn result(&self) -> Option<Value> {
        let Traced { statements, log, .. } = self.traced;
        let value = self.evaluation.value.as_ref();
        if self.statement?.kind == Kind::Return {
            return value.cloned();
        }
        statements.enters_body(log, self.record).or(value.and_then(Value::truth)).map(Value::Bool)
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
        if self.traced.log.next_in_call(self.record) == Some(self.record + 1) {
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
