//! One position of the search.

use super::svg::{Point, Svg};
use crate::index::{Index, Position};
use crate::search::{Event, Stop};

const SIDE: usize = 56;
const MARGIN: usize = 40;
const CAPTION_HEIGHT: usize = 76;
/// Wide enough for the caption of the smallest board.
const LEAST_WIDTH: usize = 360;

pub fn board(position: &Position, index: &Index, shows_attacks: bool) -> String {
    let (solver, size) = (position.solver(), position.size());
    let (board, extent) = (position.board(), SIDE * size.len());
    let width = (extent + 2 * MARGIN).max(LEAST_WIDTH);
    let corner = Point { x: (width - extent) / 2, y: MARGIN };
    let [title, detail] = caption(position, index);
    let mut svg = Svg::new(width, MARGIN + extent + CAPTION_HEIGHT, &title);
    svg.small_board(corner, SIDE, &board, 2);

    // On a full board every square is attacked, so shading would say nothing.
    let is_shaded = shows_attacks && position.solution_number().is_none();
    for square in size
        .squares()
        .filter(|&square| is_shaded && !board.has_queen(square) && board.is_attacked(square))
    {
        let at = corner.of_square(square, SIDE);
        svg.square(at, SIDE, r##"fill="#000" fill-opacity="0.38""##);
        svg.cross(at.plus(SIDE * 3 / 8, SIDE * 3 / 8), SIDE / 4, 2);
    }
    match solver.last_stop().and_then(Stop::event).filter(|_| position.solution_number().is_none())
    {
        Some(Event::Place(queen)) => svg.square(
            corner.of_square(queen, SIDE),
            SIDE,
            r##"fill="none" stroke="#000" stroke-width="4""##,
        ),
        Some(Event::Remove(queen)) => svg.queen(
            corner.of_square(queen, SIDE),
            SIDE,
            r##"fill="#fff" stroke="#000" stroke-width="2" stroke-dasharray="5 3""##,
        ),
        None => {}
    }

    for (row, column) in size.rows().zip(size.columns()) {
        let middle = SIDE * row.offset() + SIDE / 2;
        svg.text(Point { x: corner.x - 18, y: corner.y + middle + 7 }, 20, &row.to_string());
        svg.text(Point { x: corner.x + middle, y: corner.y - 10 }, 20, &column.to_string());
    }
    let below = Point { x: width / 2, y: MARGIN + extent };
    svg.text(below.plus(0, 32), 20, &title);
    svg.text(below.plus(0, 58), 16, &detail);
    svg.finish()
}

fn caption(position: &Position, index: &Index) -> [String; 2] {
    let solver = position.solver();
    if let (Some(number), Some(solution)) = (position.solution_number(), solver.solution()) {
        return [format!("solution {number} of {}", index.solutions()), solution.to_string()];
    }
    let event =
        solver.last_stop().map_or_else(|| "the empty board".to_owned(), |stop| stop.to_string());
    let remark = if position.is_dead_end() { ": a dead end" } else { "" };
    [format!("step {} of {}", position.step(), index.steps()), format!("{event}{remark}")]
}
