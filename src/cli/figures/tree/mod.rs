//! The whole search tree, with a small board at each node.

mod node;
mod pruned;

use anyhow::{Result, ensure};

use super::svg::{Point, Svg};
use crate::cli::setup::Setup;
use crate::program::Program;
use crate::puzzle::{Board, Size, Square};
use crate::timeline::Playhead;
use node::{Node, depth, leaves, placements, search};

/// 6×6 has 50 leaves side by side, and 7×7 has over three times as many.
const LARGEST_N: u8 = 6;
const MARGIN: usize = 24;
const TITLE_HEIGHT: usize = 76;
/// Wide enough for the legend.
const LEAST_WIDTH: usize = 640;

/// A `blank` tree keeps its shape, and leaves the queens and the marks to students. A `pruned` one
/// has the failed tests too.
pub fn tree(setup: Setup, blank: bool, pruned: bool) -> Result<String> {
    let Setup { size, program, locale } = setup;
    ensure!(size.n() <= LARGEST_N, msg!(error_tree_too_large, size, n = LARGEST_N));
    let nodes = search(&mut Playhead::start(size, program));
    if pruned {
        return Ok(pruned::draw(&nodes, setup, blank));
    }
    let side = if size.n() <= 4 { 20 } else { 10 };
    let extent = side * size.len();
    let leaves = leaves(&nodes);
    let spacing = extent + side;
    let level_height = extent + 40 + leaves;
    let width = (leaves * spacing + 2 * MARGIN).max(LEAST_WIDTH);
    let height = TITLE_HEIGHT + depth(&nodes) * level_height + extent + 2 * MARGIN;

    let title = msg!(figure_tree, size);
    let legend = if blank { msg!(figure_tree_task) } else { msg!(figure_tree_key) };
    let mut svg = Svg::new(width, height, &title, locale);
    svg.text(Point { x: width / 2, y: 32 }, 22, &title);
    svg.text(Point { x: width / 2, y: 56 }, 15, legend);
    let root = Point { x: width / 2, y: TITLE_HEIGHT };
    svg.small_board(Point { x: root.x - extent / 2, ..root }, side, &Board::empty(size), 1);
    let mut drawing = Drawing { svg, size, program, blank, side, level_height };
    drawing.children(root, (width - leaves * spacing) / 2, &[], &nodes);
    Ok(drawing.svg.finish())
}

struct Drawing {
    svg: Svg,
    size: Size,
    program: Program,
    blank: bool,
    /// The side of a square.
    side: usize,
    level_height: usize,
}

impl Drawing {
    /// The boards under the one with `queens`, whose top edge has its middle at `parent`. They take
    /// the room from `left`, and each stands midway over its leaves.
    fn children(&mut self, parent: Point, mut left: usize, queens: &[Square], nodes: &[Node]) {
        let extent = self.side * self.size.len();
        for (queen, children) in placements(nodes) {
            let path = [queens, &[queen]].concat();
            let room = leaves(children) * (extent + self.side);
            let top = Point { x: left + room / 2, y: parent.y + self.level_height };
            let leads_to_solution = path.len() + depth(children) == self.size.len();
            let weight = if leads_to_solution && !self.blank { 3 } else { 1 };
            let board =
                self.program.shown_board(self.size, path.iter().copied().filter(|_| !self.blank));
            self.svg.line(parent.plus(0, extent), top, weight);
            self.svg.small_board(Point { x: top.x - extent / 2, ..top }, self.side, &board, weight);
            match depth(children) {
                _ if self.blank => {}
                0 if leads_to_solution => {
                    self.svg.text(top.plus(0, extent + 20), 14, msg!(figure_solution_node))
                }
                0 => self.svg.cross(Point { x: top.x - 8, y: top.y + extent + 8 }, 16, 3),
                _ => {}
            }
            self.children(top, left, &path, children);
            left += room;
        }
    }
}
