//! A list too long to write out. The browser scrolls it, and only the rows near its window exist.

use std::ops::Range;

use maud::{Markup, html};

/// What the browser shows of the list. A view has one such list at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The first row in sight, counted from 0.
    pub top: u64,
    pub rows: u64,
    /// In `rem`, the CSS unit that equals the page's font size.
    pub width: u64,
}

pub struct LongList<'a> {
    /// The style sheet gives the rows their height by this class.
    pub class: &'a str,
    pub name: &'a str,
    pub rows: u64,
    /// How many items a row has, and how many lines of text an item has.
    pub across: u64,
    pub lines: usize,
    /// The list scrolls to this row whenever it changes.
    pub followed_row: u64,
    /// The `id` of the selected item, if that is among the rows that exist.
    pub selected: Option<String>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { top: 0, rows: 4, width: 30 }
    }
}

impl Viewport {
    /// The rows in sight, and as many again above and below, so that fast scrolling shows no gap.
    pub fn rows_to_write(self, rows: u64) -> Range<u64> {
        let top = self.top.min(rows);
        top.saturating_sub(self.rows)..rows.min(top + 2 * self.rows)
    }
}

impl LongList<'_> {
    /// `items` must be the items of `viewport.rows_to_write`.
    pub fn draw(&self, viewport: Viewport, items: Markup) -> Markup {
        let Self { rows, across, lines, followed_row, .. } = self;
        let first_row = viewport.rows_to_write(*rows).start;
        let width = viewport.width;
        let style = format!("--rows:{rows};--across:{across};--lines:{lines};--width:{width}rem");
        html! {
            div id=(self.class) class={ "scrolls long-list " (self.class) } role="listbox"
                tabindex="0"
                aria-label=(self.name) aria-activedescendant=[&self.selected]
                style=(style) {
                div.extent role="none" data-rows=(rows) {
                    div.marker aria-hidden="true" style={ "--at:" (followed_row) }
                        data-follow={ (followed_row) "/" (rows) } {}
                    div.items role="none" style={ "--at:" (first_row) } { (items) }
                }
            }
        }
    }
}
