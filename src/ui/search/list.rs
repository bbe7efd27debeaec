//! The numbered solutions, in the handout's format.

use ratatui::layout::Rect;

use crate::app::{Action, Jump, Search};
use crate::index::Index;
use crate::numbers::digits;
use crate::puzzle::Size;
use crate::ui::canvas::{Canvas, scroll_to, split_left, split_right, split_top, wrap};
use crate::ui::why_no_solutions;

/// Holds a whole 8×8 solution with its number and marks. Longer ones wrap.
const EIGHT_WIDE: u16 = 52;
const CAPTION_WIDTH: u16 = 22;

pub fn least_width_beside(size: Size) -> u16 {
    (coordinates_width(size) + 5).min(EIGHT_WIDE)
}

/// Each number from 1 to n appears once as a row and once as a column.
fn coordinates_width(size: Size) -> u16 {
    size.rows().map(|row| 2 * digits(row.number().into()) + 4).sum::<u16>() - 1
}

pub fn draw(canvas: &mut Canvas, area: Rect, search: &Search, index: Option<&Index>) {
    let (theme, size) = (canvas.theme, search.position.size());
    let found = search.position.solutions();
    let total = index.map(Index::solutions);
    let tally =
        total.map_or_else(|| format!("{found} found"), |total| format!("{found} of {total} found"));
    let number_width = digits(total.unwrap_or(0));
    let line_width = 3 + number_width + coordinates_width(size);

    // With two or three rows there is none to spare for a heading, so it moves to the side.
    let area = if area.height > 3 {
        canvas.heading(area, &format!("Solutions · {tally}"))
    } else if area.width >= line_width + CAPTION_WIDTH {
        let (list, caption) = split_right(area, CAPTION_WIDTH);
        canvas.pen(caption, 0).put("│ ", theme.rule).put("Solutions ↑↓", theme.accent);
        canvas.pen(caption, 1).put("│ ", theme.rule).put(&tally, theme.text);
        list
    } else {
        area
    };
    let Some(index) = index.filter(|index| index.solutions() > 0) else {
        let text = why_no_solutions(index);
        canvas.pen(area, 0).skip(1).put(&text, theme.text);
        return;
    };

    let text_width = area.width.saturating_sub(3 + number_width).max(8);
    // Every solution gets the rows that the worst could need: a pair and its space take up to 8.
    let rows_each = if line_width <= area.width {
        1
    } else {
        coordinates_width(size)
            .div_ceil(text_width - 7)
            .min(u16::from(size.n()).div_ceil((text_width + 1) / 8))
    };
    let visible = u64::from((area.height / rows_each).max(1));
    let top = match search.list_top {
        Some(top) => top.min(index.solutions().saturating_sub(visible)),
        None => scroll_to(
            canvas.drawn.shown.list_top,
            found.saturating_sub(1),
            visible,
            index.solutions(),
        ),
    };
    (canvas.drawn.shown.list_top, canvas.drawn.scrollable) = (top, area);

    let mut rest = area;
    for (number, solution) in index.solutions_from(top + 1).take(visible as usize) {
        let place;
        (place, rest) = split_top(rest, rows_each);
        let (marks, style) = match search.position.solution_number() {
            Some(current) if current == number => ("►✓", theme.solution),
            _ if number <= found => (" ✓", theme.text),
            _ => ("  ", theme.faint),
        };
        canvas.fill(split_left(place, line_width + 1).0, style);
        canvas.pen(place, 0).put(&format!("{marks}{number:>0$}", usize::from(number_width)), style);
        let text = solution.to_string();
        for (row, line) in (0..).zip(wrap(&text, text_width)) {
            canvas.pen(place, row).skip(3 + number_width).put(&line, style);
        }
        canvas.target(place, Action::Jump(Jump::ToSolution(number)));
    }
}
