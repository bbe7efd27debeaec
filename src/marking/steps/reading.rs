//! One way to read a trace: as the search that its program would be making, if it were right.

use super::Step;
use crate::messages::Message;
use crate::program::Program;
use crate::puzzle::{Size, Square};
use crate::search::Event;
use crate::timeline::{Fault, Judge};

/// The ways in which a right program's trace may differ from our own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Allowances {
    /// A queen is gone once the search is back in her column. A list that is only overwritten has
    /// nowhere to print `remove`.
    pub implied_removes: bool,
    /// An attacked queen that is gone before the search goes on from her was only being tested.
    pub failed_tests: bool,
    /// A square may be skipped if a queen there would leave a later column no safe square.
    pub look_ahead: bool,
    /// A finished search may start again, as in a program that counts first and then prints.
    pub repeats: bool,
}

/// Where a reading stops being a right search.
#[derive(Clone, Copy, Debug)]
pub struct Failure {
    pub fault: Fault,
    /// Counted among the steps that the program printed.
    pub printed_step: u64,
    /// Counted among the steps of the reading, which may have more or fewer.
    pub read_step: u64,
}

#[derive(Clone)]
pub struct Reading {
    pub size: Size,
    pub program: Program,
    allowed: Allowances,
    used: Allowances,
    judge: Judge,
    printed_steps: u64,
    /// An attacked queen that may yet turn out to be a failed test, with her printed step.
    on_test: Option<(Square, u64)>,
    /// The printed step at which the judge began to hold a fault back.
    pending_since: Option<u64>,
    pub failure: Option<Failure>,
    /// How many placements the judge has accepted.
    pub placements: u64,
    /// The steps of the latest search, if they are being kept. `None` is one off the board.
    events: Option<Vec<Option<Event>>>,
}

impl Allowances {
    pub const ALL: Self =
        Self { implied_removes: true, failed_tests: true, look_ahead: true, repeats: true };

    /// Each one's name in JSON, and in a sentence.
    pub fn names(self) -> Vec<(&'static str, Message)> {
        let all = [
            (self.implied_removes, "implied-removes", msg!(reading_implied_removes)),
            (self.failed_tests, "failed-tests", msg!(reading_failed_tests)),
            (self.look_ahead, "forward-checking", msg!(reading_look_ahead)),
            (self.repeats, "repeated", msg!(reading_repeated)),
        ];
        all.into_iter().filter(|&(is_set, ..)| is_set).map(|(_, key, name)| (key, name)).collect()
    }
}

impl Reading {
    pub fn new(size: Size, program: Program, allowed: Allowances) -> Self {
        Self {
            size,
            program,
            allowed,
            used: Allowances::default(),
            judge: new_judge(size, allowed),
            printed_steps: 0,
            on_test: None,
            pending_since: None,
            failure: None,
            placements: 0,
            events: None,
        }
    }

    /// Whether these steps are right with every allowance. Unless they are the whole trace, they
    /// need not finish the search.
    pub fn passes(
        steps: impl Iterator<Item = Step>,
        size: Size,
        program: Program,
        is_whole: bool,
    ) -> bool {
        let mut reading = Self::new(size, program, Allowances::ALL);
        steps.for_each(|step| reading.take(step));
        if is_whole {
            reading.end();
        }
        reading.failure.is_none()
    }

    pub fn of(steps: &[Step], size: Size, program: Program, allowed: Allowances) -> Self {
        Self::new(size, program, allowed).through(steps)
    }

    /// The steps of the latest search.
    pub fn events(&self, steps: &[Step]) -> Vec<Option<Event>> {
        self.second_pass().through(steps).events.unwrap_or_default()
    }

    /// The same reading from its start. Only this pass keeps its steps, which saves memory.
    fn second_pass(&self) -> Self {
        Self { events: Some(Vec::new()), ..Self::new(self.size, self.program, self.allowed) }
    }

    /// For each step of the latest search, the index of the given step that led to it.
    pub fn origins(&self, steps: &[Step]) -> Vec<usize> {
        let mut again = self.second_pass();
        let mut origins = Vec::new();
        for (index, &step) in steps.iter().enumerate() {
            again.take(step);
            let count = again.events.as_ref().map_or(0, Vec::len);
            if count < origins.len() {
                origins.clear();
            }
            origins.resize(count, index);
        }
        origins
    }

    fn through(mut self, steps: &[Step]) -> Self {
        for &step in steps {
            self.take(step);
        }
        self.end();
        self
    }

    /// The allowances that this trace has needed.
    pub fn used(&self) -> Allowances {
        Allowances { look_ahead: self.used.look_ahead || self.judge.has_looked_ahead, ..self.used }
    }

    /// Those of the latest search.
    pub fn solutions(&self) -> u64 {
        self.judge.solutions
    }

    /// Whether the last step was the trace's first attacked queen. Only the next one can excuse it.
    pub fn is_in_doubt(&self) -> bool {
        self.on_test.is_some() && !self.used.failed_tests
    }

    pub fn take(&mut self, step: Step) {
        if self.failure.is_none() {
            self.printed_steps += 1;
            self.failure = self.interpret(step.event(self.size, self.program)).err();
        }
    }

    /// Judges a trace that ends here.
    pub fn end(&mut self) {
        if self.failure.is_some() {
            return;
        }
        let Err((read_step, mut fault)) = self.judge.end() else {
            self.used.failed_tests |= self.on_test.is_some();
            return;
        };
        // Its last removes may be implied too. If that does not finish it, it has stopped early.
        let mut finished = self.clone();
        if self.allowed.implied_removes && finished.imply_removes(0).is_ok() {
            match finished.judge.end() {
                Ok(()) => return *self = finished,
                Err((_, Fault::StopsAtMirror)) => fault = Fault::StopsAtMirror,
                Err(_) => {}
            }
        }
        self.failure = Some(self.failure_at(read_step, fault));
    }

    fn interpret(&mut self, step: Result<Event, Fault>) -> Result<(), Failure> {
        let Ok(event @ (Event::Place(square) | Event::Remove(square))) = step else {
            return self.judge(step);
        };
        let column = square.column.offset();
        let is_place = matches!(event, Event::Place(_));
        if let Some((queen, printed_step)) = self.on_test.take() {
            if is_place && square.column > queen.column {
                let placed = self.judge(Ok(Event::Place(queen)));
                return placed.map_err(|failure| Failure {
                    printed_step: self.pending_since.unwrap_or(printed_step),
                    ..failure
                });
            }
            self.used.failed_tests = true;
        }
        if self.allowed.implied_removes {
            let is_standing = self.judge.queens().get(column) == Some(&square);
            if is_place {
                self.imply_removes(column)?;
            } else if is_standing {
                self.imply_removes(column + 1)?;
            }
        }
        if self.allowed.failed_tests && self.judge.would_reject(square) {
            // Some programs undo a square whether or not they have placed a queen on it.
            self.on_test = is_place.then_some((square, self.printed_steps));
            self.used.failed_tests |= !is_place;
            return Ok(());
        }
        if self.allowed.repeats
            && is_place
            && self.judge.has_started_at(square)
            && self.judge.end().is_ok()
        {
            self.start_again();
        }
        self.judge(step)
    }

    /// Takes queens off until only `kept` stand.
    fn imply_removes(&mut self, kept: usize) -> Result<(), Failure> {
        while let Some(&newest) = self.judge.queens().get(kept..).and_then(<[_]>::last) {
            self.used.implied_removes = true;
            self.judge(Ok(Event::Remove(newest)))?;
        }
        Ok(())
    }

    fn start_again(&mut self) {
        self.used = Allowances { repeats: true, ..self.used() };
        self.judge = new_judge(self.size, self.allowed);
        self.pending_since = None;
        if let Some(events) = &mut self.events {
            events.clear();
        }
    }

    fn judge(&mut self, step: Result<Event, Fault>) -> Result<(), Failure> {
        if let Some(events) = &mut self.events {
            events.push(step.ok());
        }
        self.judge.take(step).map_err(|(read_step, fault)| self.failure_at(read_step, fault))?;
        self.placements += u64::from(matches!(step, Ok(Event::Place(_))));
        if self.judge.has_pending_fault() {
            self.pending_since.get_or_insert(self.printed_steps);
        }
        Ok(())
    }

    fn failure_at(&self, read_step: u64, fault: Fault) -> Failure {
        Failure { fault, read_step, printed_step: self.pending_since.unwrap_or(self.printed_steps) }
    }
}

fn new_judge(size: Size, allowed: Allowances) -> Judge {
    let mut judge = Judge::new(size);
    judge.allows_look_ahead = allowed.look_ahead;
    judge
}
