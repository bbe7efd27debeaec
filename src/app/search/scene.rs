//! The board at one point of the search.

use crate::app::board::{Mark, QueenState, Scene, SquareState, Tile};
use crate::program::StatementKind::*;
use crate::program::{Interpreter, Outcome, StatementKind};
use crate::puzzle::{Line, Square};
use crate::timeline::{LastEvent, SearchState};

pub fn of(state: &SearchState, hides_attacks: bool, pointer: Option<Square>) -> Scene {
    let size = state.size;
    let board = state.board();
    let is_solved = state.is_solved();
    let mut scene = Scene::new(&board, !hides_attacks && !is_solved);
    let interpreter = state.interpreter.as_ref();
    scene.focus = interpreter.and_then(Interpreter::square).or(state.last_event.square());
    scene.cursor = pointer;
    scene.slides_along = Some(Line::Column);
    if let Some(square) = pointer {
        board.attackers(square).for_each(|(queen, _)| scene.show_attack(queen, square));
        return scene;
    }
    if is_solved {
        return scene;
    }
    for square in state.tried() {
        scene.tile_mut(square).ground = SquareState::Tried;
    }
    if let Some(interpreter) = interpreter.filter(|interpreter| interpreter.is_testing()) {
        show_test(&mut scene, interpreter);
        return scene;
    }
    if let Some(square) = state.square_being_tested {
        scene.focus = Some(square);
        scene.cursor = Some(square);
        return scene;
    }
    // A student's later lines are no longer about the square that was refused.
    if state.is_between_stops
        && interpreter.is_none()
        && matches!(state.last_event, LastEvent::Rejected { .. })
    {
        return scene;
    }
    let has_returned = interpreter.is_some_and(|interpreter| interpreter.returned.is_some());
    match (state.statement_between_stops(), interpreter.and_then(Interpreter::square)) {
        (
            Some((Start | Loop | Index | Test | NextChoice, Outcome::Ran) | (PopLoop, _)),
            Some(square),
        ) => scene.cursor = Some(square),
        (Some((Record | StatementKind::Mark, _)), Some(queen)) => {
            scene.mark(queen, Mark::Queen(QueenState::Newest))
        }
        (Some((Call, _)), _) if !has_returned => show_stop(&mut scene, state),
        (
            Some(
                (Loop | GiveUp | Call | EarlyReturn | NextChoice | PopLoop | Pop | IndexAgain, _)
                | (_, Outcome::Finished),
            ),
            _,
        ) => {
            if state.source.is_trusted() {
                scene.cover(size.columns().nth(state.queens.len()), SquareState::Tried);
            }
        }
        _ => show_stop(&mut scene, state),
    }
    scene
}

fn show_test(scene: &mut Scene, interpreter: &Interpreter) {
    scene.cursor = interpreter.square();
    let (Some(tested), Some(examined)) = (scene.cursor, interpreter.examined()) else { return };
    if interpreter.has_found_attacker() {
        scene.show_attack(examined, tested);
    } else {
        scene.tile_mut(examined).ground = SquareState::Examined;
    }
}

fn show_stop(scene: &mut Scene, state: &SearchState) {
    let size = state.size;
    match state.last_event {
        LastEvent::Start | LastEvent::Solved { .. } | LastEvent::Abandoned(_) => {}
        LastEvent::InvalidStep => scene.focus = None,
        LastEvent::Placed(queen) => scene.place(queen),
        LastEvent::DeadEnd(queen) => {
            // A student's program may be about to give up a column that has safe squares.
            let is_sure = state.interpreter.is_some()
                || state.board().safe_in(state.queens.len()).next().is_none();
            if is_sure {
                scene.cover(size.column_after(queen.column), SquareState::Failed);
            }
            scene.place(queen);
        }
        LastEvent::Rejected { square, is_dead_end } => {
            if is_dead_end {
                scene.cover(Some(square.column), SquareState::Failed);
            }
            scene.tile_mut(square).ground = SquareState::Failed;
            if let Some(by) = state.attacker(square) {
                scene.show_attack(by, square);
            }
        }
        LastEvent::Removed(queen) | LastEvent::Finished(queen) => {
            // With the queen gone, the next column may be safe again. But its loop is over.
            if state.source.is_trusted() {
                scene.cover(size.column_after(queen.column), SquareState::Tried);
            }
            *scene.tile_mut(queen) =
                Tile { ground: SquareState::Open, mark: Some(Mark::Queen(QueenState::Lifted)) };
        }
    }
}
