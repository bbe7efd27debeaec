//! The search tree with every failed test as a cut branch.
//!
//! It runs from left to right, so that each cut has a row for its reason, and the tree of 4×4
//! fits one upright A4 page.

use super::node::Node;
use crate::cli::figures::svg::{Point, Svg};
use crate::cli::setup::Setup;
use crate::messages::Message;
use crate::program::Program;
use crate::puzzle::{Size, Square};

const MARGIN: usize = 16;
const TITLE_HEIGHT: usize = 72;
const ROW_HEIGHT: usize = 19;
/// A board is as high as this many cuts.
const BOARD_ROWS: usize = 3;
const LEVEL_WIDTH: usize = 116;
/// From the left of a level to the line that joins the next level's nodes.
const JOIN: usize = 72;
const REASON_WIDTH: usize = 210;
const TEXT_HEIGHT: usize = 13;
/// Wide enough for the legend.
const LEAST_WIDTH: usize = 640;

struct Drawing {
    svg: Svg,
    size: Size,
    program: Program,
    is_blank: bool,
}

pub fn draw(nodes: &[Node], Setup { size, program, locale }: Setup, is_blank: bool) -> String {
    let width = (2 * MARGIN + size.len() * LEVEL_WIDTH + REASON_WIDTH).max(LEAST_WIDTH);
    let title = msg!(figure_pruned_tree, size);
    let mut svg = Svg::new(width, TITLE_HEIGHT + rows(nodes) * ROW_HEIGHT + MARGIN, &title, locale);
    let legend =
        if is_blank { msg!(figure_pruned_tree_task) } else { msg!(figure_pruned_tree_key) };
    svg.text(Point { x: width / 2, y: 32 }, 20, &title);
    svg.text(Point { x: width / 2, y: 54 }, TEXT_HEIGHT, legend);
    let mut drawing = Drawing { svg, size, program, is_blank };
    drawing.subtree(Point { x: MARGIN, y: TITLE_HEIGHT }, &[], nodes);
    drawing.svg.finish()
}

/// The height of a board with these children.
fn rows(children: &[Node]) -> usize {
    children.iter().map(Node::rows).sum::<usize>().max(BOARD_ROWS)
}

impl Node {
    fn rows(&self) -> usize {
        match self {
            Self::Placed { children, .. } => rows(children),
            Self::Cut { .. } => 1,
        }
    }
}

impl Drawing {
    /// The board with `queens`, and its children. `corner` is the top left of their room.
    fn subtree(&mut self, corner: Point, queens: &[Square], children: &[Node]) {
        let side = (BOARD_ROWS * ROW_HEIGHT - 1) / self.size.len();
        let extent = side * self.size.len();
        let middle = corner.plus(0, rows(children) * ROW_HEIGHT / 2);
        let drawn = if self.is_blank { &[] } else { queens };
        let is_solution = drawn.len() == self.size.len();
        let board = self.program.shown_board(self.size, drawn.iter().copied());
        let top_left = Point { y: middle.y - extent / 2, ..middle };
        self.svg.small_board(top_left, side, &board, if is_solution { 3 } else { 1 });
        if is_solution {
            self.svg.label(middle.plus(extent + 10, 5), TEXT_HEIGHT, msg!(figure_solution_node));
        }
        if !children.is_empty() {
            self.svg.line(middle.plus(extent, 0), middle.plus(JOIN, 0), 1);
        }
        let mut below = corner;
        for child in children {
            let left = below.plus(0, child.rows() * ROW_HEIGHT / 2);
            self.svg.line(middle.plus(JOIN, 0), left.plus(JOIN, 0), 1);
            self.svg.line(left.plus(JOIN, 0), left.plus(LEVEL_WIDTH, 0), 1);
            let next = below.plus(LEVEL_WIDTH, 0);
            match child {
                Node::Placed { queen, children } => {
                    if !self.is_blank {
                        let above = Point { x: left.x + (JOIN + LEVEL_WIDTH) / 2, y: left.y - 5 };
                        let pair = Message::verbatim(self.program.pair(*queen));
                        self.svg.text(above, TEXT_HEIGHT, pair);
                    }
                    self.subtree(next, &[queens, &[*queen]].concat(), children);
                }
                Node::Cut { square, attacker } => self.cut(next, *square, *attacker),
            }
            below = below.plus(0, child.rows() * ROW_HEIGHT);
        }
    }

    fn cut(&mut self, corner: Point, square: Square, attacker: Option<Square>) {
        self.svg.cross(corner.plus(2, 4), 10, 2);
        if self.is_blank {
            self.svg.line(corner.plus(20, 16), corner.plus(REASON_WIDTH - 20, 16), 1);
        } else if let Some(attacker) = attacker {
            let line = self.program.same_line(attacker, square);
            let [pair, by] = [square, attacker].map(|square| self.program.pair(square));
            self.svg.label(corner.plus(20, 14), TEXT_HEIGHT, msg!(figure_cut, pair, line, by));
        }
    }
}
