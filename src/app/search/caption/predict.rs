//! The question of Predict, and what it says of an answer.

use crate::app::Tone;
use crate::app::search::guess::{GuessResult, WrongReason};
use crate::app::search::{Mode, SearchView};
use crate::messages::{Exercise, Tag, boxed};
use crate::program::Program;
use crate::puzzle::Square;
use crate::timeline::LastEvent;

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
