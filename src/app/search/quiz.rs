//! Predict: asking the class "what happens next?", and judging the answer.

use super::{Mode, Search, SearchView};
use crate::app::{ActionResult, QuizAction, Tone};
use crate::messages::{Exercise, Tag, boxed};
use crate::program::{Bug, Element, Program};
use crate::puzzle::{Column, Row, Square};
use crate::timeline::{LastEvent, Move, Playhead, StepSize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Place(Square),
    Backtrack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessResult {
    /// The teacher revealed the step without a guess.
    Revealed,
    Right,
    WrongSquare(Square, WrongReason),
    /// The class backtracked too soon.
    SafeRowRemained(Column),
    /// The class backtracked where a right program would, but this one leaves the queen.
    NotRemoved(Bug),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongReason {
    Attacked {
        by: Square,
    },
    /// No queen explains the flag that failed the test. A bug has left it.
    Blocked(Element),
    EarlierRowFirst,
    AlreadyTried,
    WrongColumn {
        open: Column,
    },
    BoardIsFull,
    /// A student's program may try its squares in any order.
    ChoseAnother,
    /// The square would pass the test, but a bug keeps the program from it.
    NotReached(Bug),
}

impl Search {
    pub(super) fn update_quiz(&mut self, action: QuizAction) -> ActionResult {
        match (action, self.mode) {
            (QuizAction::ResetScore, _) => {
                let (correct, total) = std::mem::take(&mut self.score).tally();
                return ActionResult::notice(Exercise::ScoreWasReset { correct, total });
            }
            (QuizAction::StepBack, _) => {
                self.playhead.back(StepSize::Steps);
                self.moved();
                return self.ask();
            }
            (QuizAction::Answer, Mode::Ask(square)) => self.reveal(Some(Guess::Place(square))),
            (QuizAction::Backtrack, Mode::Ask(_)) => self.reveal(Some(Guess::Backtrack)),
            (QuizAction::Reveal, Mode::Ask(_)) => self.reveal(None),
            (QuizAction::Answer | QuizAction::Backtrack | QuizAction::Reveal, _) => {
                return self.ask();
            }
        }
        ActionResult::Done
    }

    /// The cursor starts at the top of the column whatever the answer is.
    pub(super) fn ask(&mut self) -> ActionResult {
        if self.playhead.is_finished(StepSize::Steps) {
            self.stop_in(Mode::Watch);
            return ActionResult::notice(Exercise::NothingToPredict);
        }
        let column = self.size().columns().take(self.playhead.queens().len() + 1).last();
        self.stop_in(Mode::Ask(Square::new(Row::FIRST, column.unwrap_or(Column::FIRST))));
        ActionResult::Moved
    }

    pub(super) fn reveal(&mut self, guess: Option<Guess>) {
        let before = self.playhead.clone();
        if !self.playhead.forward(StepSize::Steps) {
            return;
        }
        let Some(actual) = self.playhead.last() else { return };
        let result = guess.map_or(GuessResult::Revealed, |guess| judge(&before, guess, actual));
        self.score.record(&before, guess.map(|_| result == GuessResult::Right));
        self.moved();
        self.mode = Mode::Reveal(result);
    }
}

/// Judges `guess`, made at `before`, against the step that really came next.
fn judge(before: &Playhead, guess: Guess, actual: Move) -> GuessResult {
    match (guess, actual) {
        (Guess::Place(guess), Move::Place(queen)) if guess == queen => GuessResult::Right,
        (Guess::Backtrack, Move::Place(queen)) => match before.program().bug {
            Some(bug) if queen.column.offset() < before.queens().len() => {
                GuessResult::NotRemoved(bug)
            }
            _ => GuessResult::SafeRowRemained(queen.column),
        },
        (Guess::Backtrack, _) => GuessResult::Right,
        (Guess::Place(guess), _) => {
            GuessResult::WrongSquare(guess, wrong_reason(before, guess, actual))
        }
    }
}

fn wrong_reason(before: &Playhead, guess: Square, actual: Move) -> WrongReason {
    let queens = before.queens();
    let open = before.size().columns().nth(queens.len());
    let Some(open) = open else { return WrongReason::BoardIsFull };
    let (state, bug) = (before.state(None, StepSize::Steps), before.program().bug);
    // Without its undo, a program goes back to an earlier column with no step of its own.
    let open = if let Move::Place(queen) = actual { queen.column } else { open };
    let is_tried = matches!(before.last(), Some(Move::Remove(last)) if last.row >= guess.row);
    if guess.column != open {
        WrongReason::WrongColumn { open }
    } else if let Some(by) = state.attacker(guess) {
        WrongReason::Attacked { by }
    } else if before.is_students() {
        WrongReason::ChoseAnother
    } else if let Some(flag) = state.blocking_element(guess) {
        WrongReason::Blocked(flag)
    } else if matches!(actual, Move::Place(queen) if queen.row < guess.row) {
        WrongReason::EarlierRowFirst
    } else {
        bug.filter(|_| !is_tried).map_or(WrongReason::AlreadyTried, WrongReason::NotReached)
    }
}

/// Adds the question or the verdict to a view that does not give the next step away.
pub fn add_question(mut view: SearchView, mode: Mode, is_repeat: bool) -> SearchView {
    let program = view.program;
    // They give no reason, since a reason can give the next step away.
    let (last_step, answer) = match view.last_event {
        LastEvent::Start
        | LastEvent::Rejected { .. }
        | LastEvent::Abandoned { .. }
        | LastEvent::InvalidStep => (Exercise::BoardIsEmpty, Exercise::HowToContinue),
        LastEvent::Placed { queen }
        | LastEvent::DeadEnd { queen }
        | LastEvent::Solved { queen, .. } => {
            let pair = program.pair(queen);
            (Exercise::HasPlaced { pair }, Exercise::AnswerWasPlace { pair })
        }
        LastEvent::Removed { queen } | LastEvent::Finished { queen } => {
            let pair = program.pair(queen);
            (Exercise::HasBacktracked { pair }, Exercise::AnswerWasBacktrack { pair })
        }
    };
    let Mode::Reveal(result) = mode else {
        if let Mode::Ask(cursor) = mode {
            view.scene.cursor = Some(program.shown(cursor));
            let question = if is_repeat { Exercise::WhatNextUnscored } else { Exercise::WhatNext };
            view.sentence = Tone::Pointer.says(Tag::Predict, question).and(last_step);
        }
        return view;
    };
    let wrong = |why: Exercise| Tone::Failure.says(Tag::Incorrect, why).and(answer);
    view.sentence = match result {
        GuessResult::Revealed => {
            Tone::Now.says(Tag::Answer, last_step).and(Exercise::HowToContinue)
        }
        GuessResult::Right => {
            Tone::Solved.says(Tag::Correct, last_step).and(Exercise::HowToContinue)
        }
        GuessResult::NotRemoved(bug) => {
            wrong(Exercise::BugRemovedNothing { cause: boxed(bug.summary()) })
        }
        GuessResult::SafeRowRemained(column) => {
            let (at, choice) = (program.level_at(column.offset()), program.choice());
            wrong(match program.bug {
                Some(_) => Exercise::PassingSquareRemained { choice, at },
                None => Exercise::SafeSquareRemained { choice, at },
            })
        }
        GuessResult::WrongSquare(guess, wrong_reason) => {
            view.scene.cursor = Some(program.shown(guess));
            if let WrongReason::Attacked { by } = wrong_reason
                && view.scene.has_queen(program.shown(by))
            {
                view.scene.show_attack(program.shown(by), program.shown(guess));
            }
            wrong(explain(program, guess, wrong_reason))
        }
    };
    view
}

fn explain(program: Program, guess: Square, wrong_reason: WrongReason) -> Exercise {
    let (pair, choice) = (program.pair(guess), program.choice());
    let at = program.level_at(guess.column.offset());
    match wrong_reason {
        WrongReason::Attacked { by } => Exercise::WasAttacked {
            pair,
            line: program.shared_line(by, guess).line,
            by: program.pair(by),
        },
        WrongReason::Blocked(flag) => {
            let truth = program.language.truth(program.flag_value(true));
            Exercise::WasBlocked { pair, element: program.element_name(flag), truth }
        }
        WrongReason::EarlierRowFirst if program.bug.is_some() => {
            Exercise::EarlierPassedFirst { choice, pair }
        }
        WrongReason::EarlierRowFirst => Exercise::EarlierComesFirst { pair, choice },
        WrongReason::AlreadyTried => {
            Exercise::WasTried { chosen: program.choice_at(guess.row), at }
        }
        WrongReason::WrongColumn { open } => {
            Exercise::WrongLevel { pair, at, open: program.level_at(open.offset()) }
        }
        WrongReason::NotReached(bug) => {
            Exercise::BugNeverReached { pair, cause: boxed(bug.summary()) }
        }
        WrongReason::ChoseAnother => Exercise::ChoseAnother { pair },
        WrongReason::BoardIsFull => Exercise::BoardWasFull { pair },
    }
}
