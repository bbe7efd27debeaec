//! Showing a run that may be wrong: a program with a bug, or a student's.
//!
//! The usual sentences give reasons that may not hold for such a run. These only say what it did,
//! and the board marks the squares that the program has judged wrongly.

use super::caption::stop;
use super::snapshot::stack;
use crate::app::board::{Mark, QueenState, Scene, SquareState, Tile};
use crate::app::{Sentence, Tone};
use crate::messages::Message;
use crate::program::{Bug, Outcome, StatementKind};
use crate::timeline::{Blamed, Fault, LastEvent, SearchState, Source, WrongStep};

const MISSED_SQUARE: Tile = Tile { ground: SquareState::Open, mark: Some(Mark::Hint) };

/// `None` where the usual sentence is true of this run too.
pub fn sentence(state: &SearchState) -> Option<Sentence> {
    let program = state.program;
    let board = state.board();
    let counters = &state.counters;
    let count = counters.valid;
    if let Some(WrongStep { fault, is_certain, hint, .. }) = state.wrong_step_here() {
        let text = fault.describe(state.size, program);
        let (tone, tag) = if *is_certain {
            (Tone::Failure, msg!(tag_wrong))
        } else {
            (Tone::Neutral, msg!(tag_cannot_tell))
        };
        return Some(Sentence { detail: hint.clone(), ..tone.says(tag, text) });
    }
    if let Some((kind, outcome)) = state.statement_between_stops()
        && kind != StatementKind::Print
    {
        if outcome == Outcome::Finished {
            let call = stack::call(program, 0);
            return Some(Tone::Neutral.says(
                msg!(tag_finished),
                msg!(judged_has_returned, call, count = Message::exact(count)),
            ));
        }
        let is_short =
            (kind, outcome) == (StatementKind::Loop, Outcome::False) && program.has(Bug::ShortLoop);
        let text = msg!(judged_loop_ends_early, choice = program.choice());
        return is_short.then(|| Tone::Failure.says(msg!(tag_loop), text));
    }
    let sentence = match state.last_event {
        LastEvent::Start => start(state),
        LastEvent::Solved { number, .. } => {
            let pairs = program.pairs(state.queens.iter().copied());
            let text =
                msg!(judged_printed_board, board = number, total = counters.all_solutions?, pairs);
            let level = program.level();
            match board.clashes().next() {
                Some(clash) => {
                    Tone::Failure.says(msg!(tag_invalid), text).and(program.clash(clash.queens))
                }
                None if state.is_solved() => Tone::Solved.says(msg!(tag_solved), text),
                None => Tone::Failure
                    .says(msg!(tag_invalid), text)
                    .and(msg!(judged_last_level_is_empty, level)),
            }
        }
        LastEvent::Placed(queen) | LastEvent::DeadEnd(queen) if board.is_attacked(queen) => {
            let (by, _) = board.attackers(queen).next()?;
            let pair = program.pair(queen);
            let line = program.same_line(by, queen);
            let but = msg!(judged_but_attacked, pair, line, by = program.pair(by));
            Tone::Failure.says(msg!(tag_place), msg!(judged_places, pair)).and(but)
        }
        LastEvent::Placed(queen) => {
            Tone::Now.says(msg!(tag_place), msg!(judged_places, pair = program.pair(queen)))
        }
        LastEvent::DeadEnd(queen) => {
            let pair = program.pair(queen);
            let at = program.level_at(queen.column.offset() + 1);
            Tone::Failure.says(msg!(tag_dead_end), msg!(judged_finds_nothing, pair, at))
        }
        LastEvent::Rejected { square, is_dead_end } if state.interpreter.is_none() => {
            let pair = program.pair(square);
            let tag = if is_dead_end { msg!(tag_dead_end) } else { msg!(tag_prune) };
            let text = match state.attacker(square) {
                Some(by) => {
                    let line = program.same_line(by, square);
                    msg!(judged_rejected, pair, line, by = program.pair(by))
                }
                None => msg!(judged_rejected_but_safe, pair),
            };
            Tone::Failure.says(tag, text)
        }
        LastEvent::Rejected { square, .. } if state.attacker(square).is_none() => {
            let pair = program.pair(square);
            let flag = state.blocking_element(square)?;
            let element = program.element_name(flag);
            let line = program.shown_line(flag.array.line()?);
            let truth = program.language.truth(program.flag_value(true));
            Tone::Failure
                .says(msg!(tag_prune), msg!(judged_rejected_by_flag, pair, element, truth))
                .and(msg!(judged_but_no_queen_there, line = Message::same_line(line)))
        }
        LastEvent::Rejected { square, .. } => stop::rejection(square, state),
        LastEvent::Removed(queen) | LastEvent::Finished(queen) => Tone::Failure
            .says(msg!(tag_backtrack), msg!(judged_removes, pair = program.pair(queen))),
        LastEvent::Abandoned(queen) => {
            Tone::Failure.says(msg!(tag_no_undo), msg!(judged_abandons, pair = program.pair(queen)))
        }
        LastEvent::InvalidStep => return None,
    };
    Some(match &state.source {
        _ if !state.is_at_last_step => sentence,
        Source::Traced(traced) if traced.is_recording => sentence,
        Source::Traced(traced) if !traced.has_every_step => {
            sentence.and(msg!(traced_last_recorded_step))
        }
        _ => sentence.and(msg!(judged_last_step, count = Message::exact(count))),
    })
}

fn start(state: &SearchState) -> Sentence {
    let program = state.program;
    let count = state.counters.all_valid;
    let conventions = msg!(judged_conventions, level = program.level(), first = program.number(0));
    let reading = match &state.source {
        Source::Printed { how_read: Some(how_read) } => how_read.clone(),
        _ => conventions,
    };
    match (program.bug, &state.wrong_step) {
        (Some(bug), _) => {
            Tone::Failure.says(msg!(tag_bug), bug.summary()).and(msg!(judged_how_to_find_bug))
        }
        (None, None) => Tone::Solved
            .says(msg!(tag_correct), msg!(judged_search_is_correct, count = Message::exact(count)))
            .and(reading),
        (None, Some(WrongStep { step, is_certain: false, .. })) => Tone::Neutral
            .says(msg!(tag_start), msg!(unjudged_cannot_follow, step = *step))
            .and(reading),
        (None, Some(WrongStep { step, .. })) => Tone::Neutral
            .says(msg!(tag_start), msg!(judged_goes_wrong_at, step = *step))
            .and(reading),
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

    match state.cause_here().and_then(|cause| cause.square) {
        Some(Blamed::Missed(square)) => {
            *scene.tile_mut(square) = MISSED_SQUARE;
            scene.focus = Some(square);
            scene.cursor = Some(square);
        }
        Some(Blamed::Attacked(queen)) => {
            state.board().attackers(queen).for_each(|(by, _)| scene.show_attack(by, queen));
            scene.mark(queen, Mark::Queen(QueenState::AtFault));
        }
        Some(Blamed::NotUndone(queen)) => {
            let is_standing = state.queens.contains(&queen);
            let piece = if is_standing { QueenState::AtFault } else { QueenState::Forgotten };
            scene.mark(queen, Mark::Queen(piece));
            scene.focus = Some(queen);
        }
        None => {}
    }

    // A step that could not be taken has left no trace on the board.
    let was_refused = state.last_event == LastEvent::InvalidStep;
    match state.wrong_step_here().map(|wrong_step| wrong_step.fault) {
        Some(
            Fault::GaveUp { untried }
            | Fault::SkipsSquare { untried, .. }
            | Fault::EndsEarly { untried: Some(untried) },
        ) => *scene.tile_mut(untried) = MISSED_SQUARE,
        Some(Fault::NeverRemoved { queen, standing }) if was_refused => {
            scene.show_attack(standing, queen);
            scene.mark(queen, Mark::Queen(QueenState::Newest));
        }
        Some(Fault::SkipsColumn { queen, .. }) => {
            scene.mark(queen, Mark::Queen(QueenState::Newest))
        }
        Some(Fault::TriedAgain { queen }) => scene.mark(queen, Mark::Queen(QueenState::AtFault)),
        Some(Fault::NotNewest { queen, newest }) if was_refused => {
            scene.mark(queen, Mark::Queen(QueenState::Lifted));
            if let Some(newest) = newest {
                scene.mark(newest, Mark::Queen(QueenState::AtFault));
            }
        }
        _ => {}
    }
}
