//! Showing a run that may be wrong: a program with a bug, or a student's.
//!
//! The usual sentences give reasons that may not hold for such a run. These only say what it did,
//! and the board marks the squares that the program has judged wrongly.

use super::caption::stop;
use super::snapshot::stack;
use crate::app::board::{Mark, QueenState};
use crate::app::sentence::Sentence;
use crate::app::{Scene, SquareState, Tone};
use crate::messages::{Mistake, Run, Tag};
use crate::program::{Bug, Outcome, StatementKind};
use crate::timeline::{Fault, LastEvent, SearchState, WrongStep};

/// `None` where the usual sentence is true of this run too.
pub fn sentence(state: &SearchState) -> Option<Sentence> {
    let (program, board, counters) = (state.program, state.board(), &state.counters);
    let count = counters.valid;
    if let Some(WrongStep { fault, hint, .. }) = state.wrong_step_here() {
        let text = fault.describe(state.size, program);
        let (tone, tag) = if fault.is_certain() {
            (Tone::Failure, Tag::Wrong)
        } else {
            (Tone::Neutral, Tag::CannotTell)
        };
        return Some(Sentence { detail: hint.clone().map(Into::into), ..tone.says(tag, text) });
    }
    if let Some((kind, outcome)) = state.statement_between_stops()
        && kind != StatementKind::Print
    {
        if outcome == Outcome::Finished {
            let call = stack::call(program, 0);
            return Some(Tone::Neutral.says(Tag::Finished, Mistake::HasReturned { call, count }));
        }
        let is_short =
            (kind, outcome) == (StatementKind::Loop, Outcome::False) && program.has(Bug::ShortLoop);
        let text = Mistake::LoopEndsEarly { choice: program.choice() };
        return is_short.then(|| Tone::Failure.says(Tag::Loop, text));
    }
    let sentence = match state.last_event {
        LastEvent::Start => start(state),
        LastEvent::Solved { number, .. } => {
            let pairs = program.pairs(state.queens.iter().copied());
            let text =
                Mistake::PrintedBoard { board: number, total: counters.all_solutions?, pairs };
            let level = program.level();
            match board.clashes().next() {
                Some(clash) => {
                    Tone::Failure.says(Tag::Invalid, text).and(program.clash(clash.queens))
                }
                None if state.is_solved() => Tone::Solved.says(Tag::Solved, text),
                None => {
                    Tone::Failure.says(Tag::Invalid, text).and(Mistake::LastLevelIsEmpty { level })
                }
            }
        }
        LastEvent::Placed { queen } | LastEvent::DeadEnd { queen } if board.is_attacked(queen) => {
            let (pair, (by, line)) = (program.pair(queen), board.attackers(queen).next()?);
            let (line, by) = (program.shown_line(line), program.pair(by));
            Tone::Failure.says(Tag::Place, Mistake::Places { pair }).and(Mistake::ButAttacked {
                pair,
                line,
                by,
            })
        }
        LastEvent::Placed { queen } => {
            Tone::Now.says(Tag::Place, Mistake::Places { pair: program.pair(queen) })
        }
        LastEvent::DeadEnd { queen } => {
            let (pair, at) = (program.pair(queen), program.level_at(queen.column.offset() + 1));
            Tone::Failure.says(Tag::DeadEnd, Mistake::FindsNothing { pair, at })
        }
        LastEvent::Rejected { square, .. } if state.attacker(square).is_none() => {
            let (pair, flag) = (program.pair(square), state.blocking_element(square)?);
            let (element, line) =
                (program.element_name(flag), program.shown_line(flag.array.line()?));
            let truth = program.language.truth(program.flag_value(true));
            Tone::Failure
                .says(Tag::Prune, Mistake::RejectedByFlag { pair, element, truth })
                .and(Mistake::ButNoQueenThere { line })
        }
        LastEvent::Rejected { square, .. } => stop::rejection(square, state),
        LastEvent::Removed { queen } | LastEvent::Finished { queen } => {
            Tone::Failure.says(Tag::Backtrack, Mistake::Removes { pair: program.pair(queen) })
        }
        LastEvent::Abandoned { queen } => {
            Tone::Failure.says(Tag::NoUndo, Mistake::Abandons { pair: program.pair(queen) })
        }
        LastEvent::InvalidStep => return None,
    };
    Some(match &state.traced {
        _ if !state.is_at_last_step => sentence,
        Some((traced, _)) if !traced.has_every_step => sentence.and(Run::LastRecordedStep),
        _ => sentence.and(Mistake::LastStep { count }),
    })
}

fn start(state: &SearchState) -> Sentence {
    let (program, count) = (state.program, state.counters.all_valid);
    let conventions = Mistake::Conventions { level: program.level(), first: program.number(0) };
    let reading = state.reading.clone().unwrap_or(conventions);
    match (program.bug, &state.wrong_step) {
        (Some(bug), _) => Tone::Failure.says(Tag::Bug, bug.summary()).and(Mistake::HowToFindBug),
        (None, None) => {
            Tone::Solved.says(Tag::Correct, Mistake::SearchIsCorrect { count }).and(reading)
        }
        (None, Some(WrongStep { step, fault, .. })) if !fault.is_certain() => {
            Tone::Neutral.says(Tag::Start, Mistake::CannotFollow { step: *step }).and(reading)
        }
        (None, Some(WrongStep { step, .. })) => {
            Tone::Neutral.says(Tag::Start, Mistake::GoesWrongAt { step: *step }).and(reading)
        }
    }
}

/// Marks the squares that the program's test would judge wrongly.
fn mark_misjudged(scene: &mut Scene, state: &SearchState) {
    let board = state.board();
    for square in state.size.squares().filter(|square| square.column.offset() >= state.queens.len())
    {
        let tile = scene.tile_mut(square);
        match (state.blocking_element(square).is_some(), board.is_attacked(square)) {
            (true, false) if tile.ground != SquareState::Tried => {
                tile.ground = SquareState::Blocked
            }
            (false, true) => (tile.ground, tile.mark) = (SquareState::Open, Some(Mark::Danger)),
            // Its loop stops short of this square, so it was never rejected.
            (false, false) if tile.ground == SquareState::Failed => tile.ground = SquareState::Open,
            _ => {}
        }
    }
}

/// Adds to the true picture what the program believes, and what is wrong with this step.
pub fn annotate(scene: &mut Scene, state: &SearchState, shows_attacks: bool) {
    if shows_attacks && state.program.bug.is_some() && !state.is_solved() {
        mark_misjudged(scene, state);
    }
    for &queen in &state.abandoned {
        let holds_a_flag = state.interpreter.as_ref().is_some_and(|interpreter| {
            let flags = interpreter.after_testing(queen).elements(StatementKind::Mark);
            flags.into_iter().any(|flag| interpreter.is_taken(flag))
        });
        if holds_a_flag && !state.queens.contains(&queen) {
            scene.mark(queen, Mark::Queen(QueenState::Forgotten));
        }
    }
    for [one, other] in state.board().clashes().map(|clash| clash.queens) {
        scene.show_attack(one, other);
        scene.mark(other, Mark::Queen(QueenState::AtFault));
    }

    match state.wrong_step_here().map(|wrong_step| wrong_step.fault) {
        Some(Fault::GaveUp { untried } | Fault::EndsEarly { untried: Some(untried) }) => {
            scene.mark(untried, Mark::Hint)
        }
        Some(Fault::NeverRemoved { queen, standing }) if state.is_students() => {
            scene.show_attack(standing, queen);
            scene.mark(queen, Mark::Queen(QueenState::Newest));
        }
        Some(Fault::SkipsColumn { queen, .. }) => {
            scene.mark(queen, Mark::Queen(QueenState::Newest))
        }
        Some(Fault::TriedAgain { queen }) => scene.mark(queen, Mark::Queen(QueenState::AtFault)),
        Some(Fault::NotNewest { queen, newest }) if state.is_students() => {
            scene.mark(queen, Mark::Queen(QueenState::Lifted));
            if let Some(newest) = newest {
                scene.mark(newest, Mark::Queen(QueenState::AtFault));
            }
        }
        _ => {}
    }
}
