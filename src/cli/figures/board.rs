//! One position of the search.

use std::sync::Arc;

use super::svg::{Point, Svg};
use crate::app::{Scene, SquareState, Tile};
use crate::cli::setup::Setup;
use crate::index::Index;
use crate::messages::Message;
use crate::program::{Code, Diagonals, Numbering};
use crate::puzzle::{Solution, Square};
use crate::timeline::{LastEvent, Playhead, SearchState, StepSize};

const SIDE: usize = 56;
const MARGIN: usize = 40;
const CAPTION_HEIGHT: usize = 76;
const LINE_HEIGHT: usize = 26;
/// Wide enough for the caption of the smallest board.
const LEAST_WIDTH: usize = 360;
const THICK_FRAME: &str = r##"fill="none" stroke="#000" stroke-width="4""##;
const WHITE_BOX: &str = r##"fill="#fff" stroke="#000" stroke-width="2""##;
const DASHED_OUTLINE: &str =
    r##"fill="#fff" stroke="#000" stroke-width="2" stroke-dasharray="5 3""##;

pub struct BoardFigure {
    queens: Vec<Square>,
    last_event: LastEvent,
    /// A title, and a line under it.
    caption: [Message; 2],
}

impl BoardFigure {
    /// One point of the search.
    pub fn of_search(playhead: &Playhead, index: &Index) -> Self {
        let state = playhead.state(Some(index), StepSize::Steps);
        let caption =
            caption(&state, playhead.totals(Some(index)).map_or(0, |totals| totals.steps));
        Self { queens: state.queens, last_event: state.last_event, caption }
    }

    /// Any queens, whether or not a search would place them.
    pub fn of_queens(Setup { size, program, .. }: Setup, queens: Vec<Square>) -> Self {
        // The caption has room for the pairs of n queens only.
        let pairs =
            if queens.len() <= size.len() { program.pairs(queens.clone()) } else { String::new() };
        let caption =
            [msg!(figure_queens_on, count = queens.len(), size), Message::verbatim(pairs)];
        Self { queens, last_event: LastEvent::Start, caption }
    }

    pub fn draw(
        self,
        Setup { size, program, locale }: Setup,
        shows_attacks: bool,
        diagonals: Option<Diagonals>,
    ) -> String {
        let Self { queens, last_event, caption: [title, detail] } = self;
        let board = program.shown_board(size, queens);
        let extent = SIDE * size.len();
        let width = (extent + 2 * MARGIN).max(LEAST_WIDTH);
        let corner = Point { x: (width - extent) / 2, y: MARGIN };
        let last_line = if diagonals.is_some() { LINE_HEIGHT } else { 0 };
        let mut svg = Svg::new(width, MARGIN + extent + CAPTION_HEIGHT + last_line, &title, locale);
        svg.small_board(corner, SIDE, &board, 2);

        let is_solved = Solution::on(&board).is_some();
        let scene = Scene::new(&board, shows_attacks && !is_solved);
        let shaded = Tile { ground: SquareState::Attacked, mark: None };
        for square in size.squares().filter(|&square| scene.tile(square) == shaded) {
            let at = corner.of_square(square, SIDE);
            svg.square(at, SIDE, r##"fill="#000" fill-opacity="0.38""##);
            if diagonals.is_none() {
                svg.cross(at.plus(SIDE * 3 / 8, SIDE * 3 / 8), SIDE / 4, 2);
            }
        }
        match last_event {
            LastEvent::Placed(queen) | LastEvent::DeadEnd(queen) => {
                svg.square(corner.of_square(program.shown(queen), SIDE), SIDE, THICK_FRAME)
            }
            LastEvent::Removed(queen) | LastEvent::Finished(queen) => {
                svg.queen(corner.of_square(program.shown(queen), SIDE), SIDE, DASHED_OUTLINE)
            }
            _ => {}
        }

        for offset in 0..size.len() {
            let middle = SIDE * offset + SIDE / 2;
            let number = Message::verbatim(program.number(offset));
            svg.text(Point { x: corner.x - 18, y: corner.y + middle + 7 }, 20, &number);
            svg.text(Point { x: corner.x + middle, y: corner.y - 10 }, 20, &number);
        }
        let below = Point { x: width / 2, y: MARGIN + extent };
        svg.text(below.plus(0, 32), 20, &title);
        svg.text(below.plus(0, 32 + LINE_HEIGHT), 16, &detail);
        if let Some(diagonals) = diagonals {
            let code = Arc::new(Code::new(program, size));
            let numbering = Numbering::new(diagonals, program, Some(&code));
            for square in size.squares() {
                let at = corner.of_square(program.shown(square), SIDE);
                draw_number(
                    &mut svg,
                    at,
                    numbering.number(square),
                    board.has_queen(program.shown(square)),
                );
            }
            svg.text(below.plus(0, 32 + 2 * LINE_HEIGHT), 16, numbering.meaning());
        }
        svg.finish()
    }
}

/// `at` is the corner of its square. On a queen, it is smaller and has a white ground.
fn draw_number(svg: &mut Svg, at: Point, number: i32, has_queen: bool) {
    let number = Message::verbatim(number);
    if has_queen {
        svg.square(at.plus(SIDE / 4, SIDE * 3 / 7), SIDE / 2, WHITE_BOX);
        svg.text(at.plus(SIDE / 2, SIDE * 4 / 5), 18, number);
    } else {
        svg.text(at.plus(SIDE / 2, SIDE * 2 / 3), 26, number);
    }
}

fn caption(state: &SearchState, steps: u64) -> [Message; 2] {
    let program = state.program;
    let detail = match state.last_event {
        LastEvent::Solved { number: solution, .. } => {
            let title = match state.counters.all_solutions {
                Some(total) if !program.first => msg!(figure_solution_of, solution, total),
                _ => msg!(figure_solution, solution),
            };
            return [title, Message::verbatim(program.pairs(state.queens.iter().copied()))];
        }
        LastEvent::Start | LastEvent::InvalidStep | LastEvent::Abandoned(_) => {
            msg!(figure_empty_board)
        }
        LastEvent::Placed(queen) => msg!(table_place, pair = program.pair(queen)),
        LastEvent::DeadEnd(queen) => msg!(figure_dead_end, pair = program.pair(queen)),
        LastEvent::Rejected { square, .. } => msg!(table_reject, pair = program.pair(square)),
        LastEvent::Removed(queen) | LastEvent::Finished(queen) => {
            msg!(table_remove, pair = program.pair(queen))
        }
    };
    [msg!(board_step_of, step = state.step, total = steps), detail]
}
