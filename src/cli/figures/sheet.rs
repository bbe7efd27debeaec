//! A numbered sheet of solutions.

use anyhow::{Result, ensure};

use super::svg::{Point, Svg};
use crate::cli::setup::Setup;
use crate::index::Solutions;
use crate::messages::Message;

/// More boards than this cannot be read on one page.
const MOST_BOARDS: usize = 400;
const SIDE: usize = 16;
const GAP: usize = 20;
const LABEL_HEIGHT: usize = 22;
const TITLE_HEIGHT: usize = 56;
/// Wide enough for the title of the smallest sheet.
const LEAST_WIDTH: usize = 460;

pub fn sheet(Setup { size, program, locale }: Setup, unique: bool) -> Result<String> {
    let most = if program.first { 1 } else { MOST_BOARDS + 1 };
    let solutions: Vec<_> = Solutions::numbered(size, unique).take(most).collect();
    ensure!(!solutions.is_empty(), msg!(error_nothing_to_draw, n = size.n()));
    ensure!(solutions.len() <= MOST_BOARDS, msg!(error_sheet_too_large, most = MOST_BOARDS, size));

    let extent = SIDE * size.len();
    let pitch_x = extent + GAP;
    let pitch_y = extent + LABEL_HEIGHT + GAP / 2;
    // A little taller than wide, like a page.
    let across = solutions.len().isqrt().max(2).min(solutions.len());
    let width = (across * pitch_x + GAP).max(LEAST_WIDTH);
    let count = solutions.len() as u64;
    let title = match (program.first, unique) {
        (true, _) => msg!(figure_first_solution, size),
        (false, true) => msg!(figure_one_of_each_family, size, count),
        (false, false) => msg!(figure_all_solutions, size, count),
    };
    let mut svg =
        Svg::new(width, TITLE_HEIGHT + solutions.len().div_ceil(across) * pitch_y, &title, locale);
    svg.text(Point { x: width / 2, y: 34 }, 20, &title);

    let corner = Point { x: (width + GAP - across * pitch_x) / 2, y: TITLE_HEIGHT };
    for (at, (number, solution)) in solutions.iter().enumerate() {
        let at = corner.plus(at % across * pitch_x, at / across * pitch_y);
        svg.small_board(at, SIDE, &program.shown_board(size, solution.queens()), 1);
        svg.text(at.plus(extent / 2, extent + LABEL_HEIGHT - 4), 16, Message::verbatim(number));
    }
    Ok(svg.finish())
}
