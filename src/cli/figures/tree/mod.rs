//! The whole search tree, with a small board at each node.

mod layout;
mod pruned;

use anyhow::{Result, ensure};

use super::svg::{Point, Svg};
use crate::messages::{Locale, msg};
use crate::program::Program;
use crate::puzzle::{Board, Size};
use layout::{LayoutNode, NodeKind, TreeLayout};

/// 6×6 has 50 leaves side by side, and 7×7 has over three times as many.
const LARGEST_N: u8 = 6;
const MARGIN: usize = 24;
const TITLE_HEIGHT: usize = 76;
/// Wide enough for the legend.
const LEAST_WIDTH: usize = 640;

fn check(size: Size) -> Result<()> {
    ensure!(size.n() <= LARGEST_N, msg!(error_tree_too_large, size, n = LARGEST_N));
    Ok(())
}

/// The tree with the failed tests too.
pub fn pruned_tree(size: Size, program: Program, blank: bool, locale: Locale) -> Result<String> {
    check(size)?;
    Ok(pruned::draw(size, program, blank, locale))
}

/// A `blank` tree keeps its shape, and leaves the queens and the marks to students.
pub fn tree(size: Size, program: Program, blank: bool, locale: Locale) -> Result<String> {
    check(size)?;
    let tree = TreeLayout::new(size, program.first);
    let side = if size.n() <= 4 { 20 } else { 10 };
    let extent = side * size.len();
    let (spacing, level_height) = (extent + side, extent + 40 + tree.leaves);
    let width = (tree.leaves * spacing + 2 * MARGIN).max(LEAST_WIDTH);
    let depth = tree.nodes.iter().map(|node| node.queen.column.offset() + 1).fold(0, usize::max);

    let title = msg!(figure_tree, size);
    let mut svg =
        Svg::new(width, TITLE_HEIGHT + depth * level_height + extent + 2 * MARGIN, &title, locale);
    svg.text(Point { x: width / 2, y: 32 }, 22, &title);
    svg.text(
        Point { x: width / 2, y: 56 },
        15,
        if blank { msg!(figure_tree_task) } else { msg!(figure_tree_key) },
    );

    // The middle of the top edge of a node's board. The root is the empty board.
    let top_of = |node: Option<&LayoutNode>| match node {
        Some(node) => Point {
            x: (width - tree.leaves * spacing) / 2 + node.centre(spacing),
            y: TITLE_HEIGHT + (node.queen.column.offset() + 1) * level_height,
        },
        None => Point { x: width / 2, y: TITLE_HEIGHT },
    };
    let corner_of = |top: Point| Point { x: top.x - extent / 2, ..top };
    svg.small_board(corner_of(top_of(None)), side, &Board::empty(size), 1);
    let parent_of = |node: &LayoutNode| node.parent.map(|parent| &tree.nodes[parent]);
    for node in &tree.nodes {
        let top = top_of(Some(node));
        let kind = if blank { NodeKind::Exhausted } else { node.kind };
        let weight =
            if matches!(kind, NodeKind::LeadsToSolution | NodeKind::Solution) { 3 } else { 1 };
        let path = std::iter::successors(Some(node), |node| parent_of(node)).map(|node| node.queen);
        svg.line(top_of(parent_of(node)).plus(0, extent), top, weight);
        let board = if blank { Board::empty(size) } else { program.shown_board(size, path) };
        svg.small_board(corner_of(top), side, &board, weight);
        match kind {
            NodeKind::DeadEnd => svg.cross(Point { x: top.x - 8, y: top.y + extent + 8 }, 16, 3),
            NodeKind::Solution => {
                svg.text(top.plus(0, extent + 20), 14, msg!(figure_solution_node))
            }
            NodeKind::Exhausted | NodeKind::LeadsToSolution => {}
        }
    }
    Ok(svg.finish())
}
