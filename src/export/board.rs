//! One position of the search.

use super::svg::{Point, Svg};
use crate::puzzle::Square;
use crate::story::{Facts, Ground, Happening, Scene, Tile};

const SIDE: usize = 56;
const MARGIN: usize = 40;
const CAPTION_HEIGHT: usize = 76;
/// Wide enough for the caption of the smallest board.
const LEAST_WIDTH: usize = 360;

/// The position that `facts` describe, in a search of `steps` steps.
pub fn board(facts: &Facts, steps: u64, shows_attacks: bool) -> String {
    let (size, board) = (facts.size, facts.board());
    let extent = SIDE * size.len();
    let width = (extent + 2 * MARGIN).max(LEAST_WIDTH);
    let corner = Point { x: (width - extent) / 2, y: MARGIN };
    let [title, detail] = caption(facts, steps);
    let mut svg = Svg::new(width, MARGIN + extent + CAPTION_HEIGHT, &title);
    svg.small_board(corner, SIDE, &board, 2);

    let is_solved = matches!(facts.happening, Happening::Solved { .. });
    let scene = Scene::new(&board, shows_attacks && !is_solved);
    let shaded = Tile { ground: Ground::Attacked, mark: None };
    for square in size.squares().filter(|&square| scene.tile(square) == shaded) {
        let at = corner.of_square(square, SIDE);
        svg.square(at, SIDE, r##"fill="#000" fill-opacity="0.38""##);
        svg.cross(at.plus(SIDE * 3 / 8, SIDE * 3 / 8), SIDE / 4, 2);
    }
    match facts.happening {
        Happening::Placed { queen } | Happening::DeadEnd { queen } => svg.square(
            corner.of_square(queen, SIDE),
            SIDE,
            r##"fill="none" stroke="#000" stroke-width="4""##,
        ),
        Happening::Removed { queen } | Happening::Finished { queen } => svg.queen(
            corner.of_square(queen, SIDE),
            SIDE,
            r##"fill="#fff" stroke="#000" stroke-width="2" stroke-dasharray="5 3""##,
        ),
        Happening::Start | Happening::Solved { .. } | Happening::Rejected { .. } => {}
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

fn caption(facts: &Facts, steps: u64) -> [String; 2] {
    let detail = match facts.happening {
        Happening::Solved { number, .. } => {
            let all = facts.tally.all_solutions.unwrap_or(number);
            let pairs: Vec<String> = facts.queens.iter().map(Square::to_string).collect();
            return [format!("solution {number} of {all}"), pairs.join(" ")];
        }
        Happening::Start => "the empty board".to_owned(),
        Happening::Placed { queen } => format!("place {queen}"),
        Happening::DeadEnd { queen } => format!("place {queen}: a dead end"),
        Happening::Rejected { square, .. } => format!("reject {square}"),
        Happening::Removed { queen } | Happening::Finished { queen } => format!("remove {queen}"),
    };
    [format!("step {} of {steps}", facts.step), detail]
}
