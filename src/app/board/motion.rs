//! Motion, as a function of two scenes and a time.

use super::scene::MovingQueen;
use super::{Mark, QueenState, Scene};
use crate::puzzle::{Line, Square};

/// The share of the time that a new queen spends sliding. Its attacks spread in the rest.
const SLIDE: f32 = 0.55;

impl Scene {
    /// This scene on its way from `before`, as `time` goes from 0 to 1.
    pub fn arriving_from(&self, before: &Self, time: f32) -> Self {
        let mut scene = self.clone();
        let changed: Vec<Square> =
            self.size.squares().filter(|&at| self.has_queen(at) != before.has_queen(at)).collect();
        let [queen] = changed[..] else { return scene };
        let reach = f32::from(self.size.n());
        let (down, right) = corner(queen);
        if !self.has_queen(queen) {
            scene.restore(before, |at| at != queen && distance(at, queen) < (1.0 - time) * reach);
            scene.moving_queen =
                Some(MovingQueen { down: down - time, right, piece: QueenState::Standing });
        } else if time < SLIDE
            && let Some(line) = self.slides_along
        {
            // The queen takes up where its loop left off, or else comes in from the edge.
            let last = before.focus.filter(|&at| at == queen || at.line_to(queen) == Some(line));
            let edge = if line == Line::Column { (-1.0, right) } else { (down, -1.0) };
            let (from_down, from_right) = last.map_or(edge, corner);
            let left = (1.0 - time / SLIDE).powi(2);
            scene.restore(before, |_| true);
            if let Some(last) =
                last.filter(|&at| before.tile(at).mark == Some(Mark::Queen(QueenState::Lifted)))
            {
                scene.tile_mut(last).mark = None;
            }
            scene.moving_queen = Some(MovingQueen {
                down: down + (from_down - down) * left,
                right: right + (from_right - right) * left,
                piece: QueenState::Newest,
            });
        } else {
            let start = if self.slides_along.is_some() { SLIDE } else { 0.0 };
            scene
                .restore(before, |at| distance(at, queen) > (time - start) / (1.0 - start) * reach);
        }
        scene
    }

    fn restore(&mut self, before: &Self, is_unchanged: impl Fn(Square) -> bool) {
        for square in self.size.squares().filter(|&square| is_unchanged(square)) {
            *self.tile_mut(square) = before.tile(square);
        }
    }
}

fn corner(square: Square) -> (f32, f32) {
    (square.row.offset() as f32, square.column.offset() as f32)
}

/// In a king's moves.
fn distance(one: Square, other: Square) -> f32 {
    let one = corner(one);
    let other = corner(other);
    (one.0 - other.0).abs().max((one.1 - other.1).abs())
}
