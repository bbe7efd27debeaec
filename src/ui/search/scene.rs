//! What the board shows at a position of the search.

use crate::app::{Mistake, Mode, Search, Verdict};
use crate::puzzle::Square;
use crate::search::{Event, Solver, Stop};
use crate::ui::board::{Scene, Tile};
use crate::ui::theme::Theme;

pub fn of(search: &Search, shows_attacks: bool, theme: &Theme) -> Scene {
    let solver = search.position.solver();
    let mut scene = Scene::new(solver.board(), shows_attacks);
    if let Some(pointer) = search.mode.pointer() {
        solver
            .board()
            .attackers(pointer)
            .for_each(|(queen, _)| blame(&mut scene, queen, pointer, theme));
        scene.cursor = Some(pointer);
        return scene;
    }
    if search.position.solution_number().is_some() && search.mode == Mode::Watch {
        return Scene::solved(solver.board(), theme.solution);
    }

    mark_tried(&mut scene, solver);
    match solver.last_stop() {
        Some(Stop::Step(Event::Place(queen))) => {
            // While the class predicts, a dead end looks like any other placement.
            let doomed = solver
                .open_column()
                .filter(|_| solver.is_dead_end() && !search.mode.is_predicting());
            for square in doomed.into_iter().flat_map(|column| solver.size().squares_in(column)) {
                scene.set(square, Tile::Doomed);
            }
            scene.set(queen, Tile::Marked(theme.place));
            scene.rays(queen, |_| true);
        }
        Some(Stop::Step(Event::Remove(queen))) => scene.set(queen, Tile::Ghost),
        Some(Stop::Reject(square)) => {
            scene.set(square, Tile::Flag('X', theme.failure));
            if let Some((entry, queen)) = solver.arrays().objection(square) {
                scene.rays(queen, |line| line == entry.line);
                blame(&mut scene, queen, square, theme);
                scene.caption = Some((square, entry.to_string()));
            }
        }
        None => {}
    }

    match search.mode {
        Mode::Ask(cursor) => scene.cursor = Some(cursor),
        Mode::Reveal(Verdict::Wrong(mistake)) => {
            if let Some(guess) = mistake.guess().filter(|&guess| !scene.board.has_queen(guess)) {
                scene.set(guess, Tile::Flag('?', theme.failure));
            }
            if let Mistake::Attacked { guess, by, .. } = mistake {
                blame(&mut scene, by, guess, theme);
            }
        }
        _ => {}
    }
    scene
}

/// Shows that `queen` attacks `square`.
fn blame(scene: &mut Scene, queen: Square, square: Square, theme: &Theme) {
    scene.link(queen, square);
    if scene.board.has_queen(queen) {
        scene.set(queen, Tile::Marked(theme.failure));
    }
}

/// A row above a call's `j` has held a queen if it is safe from the columns to its left.
fn mark_tried(scene: &mut Scene, solver: &Solver) {
    let board = solver.board();
    for reached in solver.queens().chain(solver.last_stop().map(Stop::square)) {
        for square in solver.size().squares_in(reached.column).take(reached.row.offset()) {
            if board.attackers(square).all(|(queen, _)| queen.column >= square.column) {
                scene.set(square, Tile::Tried);
            }
        }
    }
}
