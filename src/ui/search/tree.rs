//! The search tree: the current path with the fate of every sibling and, on a small board, the
//! whole tree above it.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::export::{Outcome, Tree, TreeNode};
use crate::index::{Index, Position};
use crate::numbers::{digits, within};
use crate::puzzle::{Board, Size, Square};
use crate::search::Stop;
use crate::ui::canvas::{Canvas, split_bottom, split_top, width};
use crate::ui::theme::Theme;

/// 5×5 has 14 leaves, which just fit the pane, and 6×6 has 50.
const WHOLE_TREE_UP_TO: u8 = 5;
const LEGEND: &str = "×rejected ○exhausted ★solved ►here ?untried";

/// The fewest and the most rows that the pane can use.
pub fn rows(size: Size) -> (u16, u16) {
    let n = u16::from(size.n());
    if size.n() <= WHOLE_TREE_UP_TO { (3 * n + 2, 3 * n + 2) } else { (n.min(8) + 2, n + 2) }
}

pub fn draw(canvas: &mut Canvas, area: Rect, position: &Position, index: Option<&Index>) {
    let size = position.size();
    let is_whole = size.n() <= WHOLE_TREE_UP_TO;
    let title =
        if is_whole { "Tree · then each subtree's size" } else { "Tree · each subtree's size" };
    let (mut area, legend) = split_bottom(canvas.heading(area, title), 1);
    let faint = canvas.theme.faint;
    canvas.pen(legend, 0).put(LEGEND, faint);
    if is_whole {
        let place;
        (place, area) = split_top(area, 2 * u16::from(size.n()));
        whole_tree(canvas, place, &Tree::new(size), position.step());
    }
    path(canvas, area, position, index);
}

/// One row for each call on the stack, and in it one cell for each row of that column.
fn path(canvas: &mut Canvas, area: Rect, position: &Position, index: Option<&Index>) {
    let (theme, solver, size) = (canvas.theme, position.solver(), position.size());
    let stack = solver.stack();
    let calls = (stack.len() + 1).min(size.len());
    let label_width = digits(size.n().into()) + 3;
    let cell_width = (area.width.saturating_sub(label_width) / u16::from(size.n())).min(7);
    let has_sizes = cell_width >= 5;
    let first = calls.saturating_sub(area.height.into());

    for (row, column) in (0..).zip(size.columns().take(calls).skip(first)) {
        let callers = &stack[..column.offset()];
        let board = Board::with(size, callers.iter().copied());
        let queen = stack.get(column.offset()).copied();
        let reached =
            queen.or(solver.last_stop().map(Stop::square).filter(|last| last.column == column));
        let subtree = |square: Square| {
            index.map(|index| index.below(callers.iter().copied().chain([square])))
        };

        let mut pen = canvas.pen(area, row);
        pen.put(&format!("i={column:<0$}", usize::from(label_width - 2)), theme.faint);
        for square in size.squares_in(column) {
            let is_tested = reached.is_some_and(|reached| square.row <= reached.row);
            let is_safe = !board.is_attacked(square);
            let below = (is_safe && (is_tested || has_sizes)).then(|| subtree(square)).flatten();
            let is_fruitful =
                column.number() == size.n() || below.is_some_and(|below| below.solutions(size) > 0);
            let (mark, style) = match (is_tested, is_safe) {
                _ if queen == Some(square) => ('►', theme.place),
                (false, true) => ('?', theme.faint),
                (false, false) => ('·', theme.faint),
                (true, false) => ('×', theme.bad),
                (true, true) if is_fruitful => ('★', theme.good),
                (true, true) => ('○', theme.text),
            };
            let nodes = below
                .filter(|_| has_sizes)
                .map(|below| within(1 + below.placements(), usize::from(cell_width - 2)));
            let text = format!("{mark}{}", nodes.unwrap_or_default());
            let cell_width = if has_sizes { cell_width } else { cell_width.min(2) };
            pen.put(&text, style).skip(cell_width.saturating_sub(width(&text)));
        }
        // With no room for every sibling's size, the path's own goes at the end.
        if let Some(below) = queen.filter(|_| !has_sizes).and_then(subtree) {
            pen.put(&within(1 + below.placements(), pen.room().into()), theme.accent);
        }
    }
}

/// Each level takes two rows: the branches, then the nodes. Nodes not reached yet are dots.
fn whole_tree(canvas: &mut Canvas, area: Rect, tree: &Tree, step: u64) {
    let theme = canvas.theme;
    let pitch = (usize::from(area.width) / tree.leaves).min(12);
    let x_of = |node: &TreeNode| node.centre(pitch) as u16;
    let parents = [None].into_iter().chain((0..tree.nodes.len()).map(Some));
    for parent in parents {
        let children: Vec<&TreeNode> =
            tree.nodes.iter().filter(|node| node.parent == parent).collect();
        let (Some(first), Some(last)) = (children.first(), children.last()) else { continue };
        let stem = parent.map(|parent| x_of(&tree.nodes[parent]));
        let row = 2 * first.queen.column.offset() as u16;
        let (left, right) = (x_of(first), x_of(last));
        for x in left..=right {
            let child = children.iter().find(|child| x_of(child) == x);
            let glyph = match (child.is_some(), stem == Some(x)) {
                _ if left == right => '│',
                _ if x == left => '┌',
                _ if x == right => '┐',
                (true, true) => '┼',
                (true, false) => '┬',
                (false, true) => '┴',
                (false, false) => '─',
            };
            let is_reached = child.unwrap_or(first).placed <= step;
            canvas.pen(area, row).skip(x).repeat(
                glyph,
                1,
                if is_reached { theme.text } else { theme.rule },
            );
        }
        for child in children {
            let (label, style) = label(child, step, pitch >= 6, theme);
            canvas
                .pen(area, row + 1)
                .skip(x_of(child).saturating_sub(width(&label) / 2))
                .put(&label, style);
        }
    }
}

fn label(node: &TreeNode, step: u64, is_roomy: bool, theme: &Theme) -> (String, Style) {
    let (mark, style) = match node.outcome {
        _ if step < node.placed => return ("·".to_owned(), theme.faint),
        _ if step < node.removed => ('►', theme.place),
        Outcome::DeadEnd | Outcome::Exhausted => ('○', theme.text),
        Outcome::LeadsToSolution | Outcome::Solution => ('★', theme.good),
    };
    (
        if is_roomy {
            format!("{mark}{}", node.queen)
        } else {
            format!("{mark}{}", node.queen.row)
        },
        style,
    )
}
