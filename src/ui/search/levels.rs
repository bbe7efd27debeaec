//! A bar chart of the nodes on each level of the tree: so far, and in all.

use ratatui::layout::Rect;

use crate::index::{Counts, Index, Position};
use crate::numbers::{digits, within};
use crate::ui::canvas::Canvas;

pub fn draw(canvas: &mut Canvas, area: Rect, position: &Position, index: Option<&Index>) {
    let theme = canvas.theme;
    let area = canvas.heading(area, "Nodes per level");
    let levels = |counts: &Counts| -> Vec<u64> {
        let below_root = position.size().columns().map(|column| counts.placements_in(column));
        [1].into_iter().chain(below_root).collect()
    };
    let (so_far, in_all) =
        (levels(position.counts()), levels(index.map_or(position.counts(), Index::total)));
    let widest = in_all.iter().copied().fold(1, u64::max);
    let number_width = digits(widest).min(if area.width < 40 { 4 } else { u16::MAX });
    let room = u64::from(area.width.saturating_sub(number_width + 5));
    let length = |nodes: u64| (nodes * room).div_ceil(widest) as u16;

    // When a row is short, the root is the one to go.
    let first = so_far.len().saturating_sub(area.height.into());
    for (row, level) in (0..).zip(first..so_far.len()) {
        let label = format!(
            "{level:>2} {:>1$} ",
            within(so_far[level], number_width.into()),
            usize::from(number_width)
        );
        let (done, all) = (length(so_far[level]), length(in_all[level]));
        canvas.pen(area, row).put(&label, theme.text).repeat('■', done, theme.accent).repeat(
            '·',
            all - done,
            theme.faint,
        );
    }
}
