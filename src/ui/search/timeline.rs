//! Where the search is, and where its solutions lie.

use ratatui::layout::Rect;

use crate::app::{Action, Jump};
use crate::index::{Index, Position};
use crate::ui::canvas::{Canvas, split_right, width};

/// While the class predicts, `is_open` is false: the solutions are hidden, and clicks do nothing.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    position: &Position,
    index: Option<&Index>,
    is_open: bool,
) {
    let (theme, step) = (canvas.theme, position.step());
    let Some(index) = index else {
        let label = format!("step {step}");
        canvas.pen(area, 0).leave(width(&label)).put(&label, theme.accent);
        return;
    };
    let last = index.steps();
    let label = format!("step {step} of {last}");
    canvas.pen(area, 0).leave(width(&label)).put(&label, theme.accent);

    // The bar leaves room for the longest label, so that it does not change length.
    let bar = split_right(area, width(&format!(" step {last} of {last}"))).0;
    let gaps = u64::from(bar.width.max(2) - 1);
    let cell_of = |step: u64| (step * gaps + last / 2) / last;
    let mut found = 0;
    for (cell, x) in (0..).zip(bar.x..bar.right()) {
        let last_in_cell = (((cell + 1) * last - last / 2).div_ceil(gaps) - 1).min(last);
        let here = index.solutions_near(last_in_cell) - found;
        found += here;
        let is_past = cell < cell_of(step);
        let (glyph, style) = match here {
            _ if cell == cell_of(step) => ('█', theme.accent),
            1.. if is_open => {
                let is_crowded = here > 1 && here * gaps > index.solutions();
                (if is_crowded { '●' } else { '•' }, if is_past { theme.good } else { theme.faint })
            }
            _ if is_past => ('━', theme.accent),
            _ => ('─', theme.rule),
        };
        canvas.glyph(x, bar.y, glyph, style);
        if is_open {
            canvas.target(
                Rect { x, width: 1, ..bar },
                Action::Jump(Jump::ToStep((cell * last + gaps / 2) / gaps)),
            );
        }
    }
}
