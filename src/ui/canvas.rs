//! Drawing that clips instead of panicking, and that remembers what can be clicked.
//!
//! Every glyph that the app draws is one cell wide, so a text's width is its number of `char`s.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::Drawn;
use super::theme::Theme;
use crate::app::Action;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'static Theme,
    pub ascii: bool,
    pub drawn: Drawn,
}

/// Writes along one row, from left to right.
pub struct Pen<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    /// What is left of the row.
    rest: Rect,
}

impl<'b> Canvas<'b> {
    /// A pen at the start of a row of `area`. It writes nothing if there is no such row.
    pub fn pen(&mut self, area: Rect, row: u16) -> Pen<'_, 'b> {
        let rest = Rect::new(area.x, area.y.saturating_add(row), area.width, 1).intersection(area);
        let rest = if rest.is_empty() { Rect::ZERO } else { rest };
        Pen { canvas: self, rest }
    }

    /// Blanks `area` and gives it a style of its own.
    pub fn fill(&mut self, area: Rect, style: Style) {
        let style = self.theme.text.patch(style);
        for position in area.intersection(self.buffer.area).positions() {
            let cell = &mut self.buffer[position];
            cell.reset();
            cell.set_style(style);
        }
    }

    pub fn glyph(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(Position { x, y }) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn target(&mut self, area: Rect, action: Action) {
        self.drawn.targets.push((area, action));
    }

    /// Draws a pane's heading, and returns the space below it.
    pub fn heading(&mut self, area: Rect, title: &str) -> Rect {
        let theme = self.theme;
        self.pen(area, 0)
            .put("─ ", theme.rule)
            .put(title, theme.accent)
            .put(" ", theme.rule)
            .repeat('─', u16::MAX, theme.rule);
        split_top(area, 1).1
    }

    /// Writes `text` wrapped to `area`, and returns the space below it.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let lines = wrap(text, area.width);
        for (row, line) in (0..).zip(&lines) {
            self.pen(area, row).put(line, style);
        }
        split_top(area, lines.len() as u16).1
    }

    /// The sentence that says what is going on, on a band of its own style.
    pub fn banner(&mut self, area: Rect, text: &str, style: Style) {
        self.fill(area, style);
        self.paragraph(inset(area), text, style);
    }
}

impl Pen<'_, '_> {
    pub fn put(&mut self, text: &str, style: Style) -> &mut Self {
        self.put_glyphs(text.chars(), style)
    }

    pub fn repeat(&mut self, glyph: char, times: u16, style: Style) -> &mut Self {
        self.put_glyphs(std::iter::repeat_n(glyph, times.into()), style)
    }

    /// Writes text that does something when clicked.
    pub fn button(&mut self, text: &str, style: Style, action: Action) -> &mut Self {
        self.canvas.target(split_left(self.rest, width(text)).0, action);
        self.put(text, style)
    }

    pub fn skip(&mut self, cells: u16) -> &mut Self {
        self.rest = split_left(self.rest, cells).1;
        self
    }

    /// Skips ahead until only `cells` are left.
    pub fn leave(&mut self, cells: u16) -> &mut Self {
        self.skip(self.rest.width.saturating_sub(cells))
    }

    pub fn room(&self) -> u16 {
        self.rest.width
    }

    fn put_glyphs(&mut self, glyphs: impl Iterator<Item = char>, style: Style) -> &mut Self {
        for glyph in glyphs.take(self.rest.width.into()) {
            self.canvas.glyph(self.rest.x, self.rest.y, glyph, style);
            self.skip(1);
        }
        self
    }
}

pub fn width(text: &str) -> u16 {
    text.chars().count() as u16
}

pub fn wrap(text: &str, width: u16) -> Vec<std::borrow::Cow<'_, str>> {
    textwrap::wrap(text, usize::from(width.max(1)))
}

/// `area` with a margin of one cell on the left and on the right.
pub fn inset(area: Rect) -> Rect {
    split_right(split_left(area, 1).1, 1).0
}

/// The top `rows` of `area`, and the rest. These four give what there is when there is too little.
pub fn split_top(area: Rect, rows: u16) -> (Rect, Rect) {
    let rows = rows.min(area.height);
    (Rect { height: rows, ..area }, Rect { y: area.y + rows, height: area.height - rows, ..area })
}

/// The rest of `area`, and its bottom `rows`.
pub fn split_bottom(area: Rect, rows: u16) -> (Rect, Rect) {
    split_top(area, area.height.saturating_sub(rows))
}

pub fn split_left(area: Rect, cells: u16) -> (Rect, Rect) {
    let cells = cells.min(area.width);
    (Rect { width: cells, ..area }, Rect { x: area.x + cells, width: area.width - cells, ..area })
}

pub fn split_right(area: Rect, cells: u16) -> (Rect, Rect) {
    split_left(area, area.width.saturating_sub(cells))
}

pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Scrolls a window of `visible` items as little as it can from `top` to show item `wanted`.
/// Both count from 0.
pub fn scroll_to(top: u64, wanted: u64, visible: u64, total: u64) -> u64 {
    top.min(wanted)
        .max((wanted + 1).saturating_sub(visible.max(1)))
        .min(total.saturating_sub(visible))
}
