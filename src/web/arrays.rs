//! The Arrays pane. An array that is too long for it is wrapped, so no element is off the edge.

use std::ops::Range;

use maud::{Markup, html};

use super::context::{Context, emphasis_class};
use super::panel::{CHARACTER, PaneSize, SIDES, TITLE};
use crate::app::{ArrayTable, Emphasis, Variables};
use crate::messages::Locale;
use crate::text::cells::width;

// Font sizes, in `rem`. The style sheet fits the font to the pane.
const LEAST_FONT: f64 = 0.66;
/// The arrays share their row with another pane only if they keep this.
const SHARING_FONT: f64 = 0.8;

/// The characters of one cell. They follow the style sheet.
const CELL: f64 = 2.5;
const LINE_SPACING: f64 = 1.2;

fn length(table: &ArrayTable) -> usize {
    table.arrays.first().map_or(0, |row| row.cells.len())
}

/// How many characters wide a table is, with `cells` cells in a row.
fn columns(table: &ArrayTable, cells: usize) -> f64 {
    // No language has wider names than English.
    let names = table.arrays.iter().map(|row| width(&Locale::ENGLISH.text(&row.name.text)));
    names.fold(3, usize::max) as f64 + 1.0 + CELL * cells as f64
}

/// Each table in as few parts as fit in `room`, with the cells that each part has.
fn parts(variables: &Variables, room: f64) -> Vec<(&ArrayTable, Range<usize>)> {
    let mut parts = Vec::new();
    for table in &variables.tables {
        let characters = (room - SIDES) / (LEAST_FONT * CHARACTER) - columns(table, 0);
        let length = length(table);
        let fitting = (characters / CELL).max(1.0) as usize;
        let each = length.div_ceil(length.div_ceil(fitting).max(1)).max(1);
        parts.extend((0..length).step_by(each).map(|at| (table, at..length.min(at + each))));
    }
    parts
}

fn widest(parts: &[(&ArrayTable, Range<usize>)]) -> f64 {
    parts.iter().map(|(table, cells)| columns(table, cells.len())).fold(1.0, f64::max)
}

pub fn size(variables: &Variables, room: f64) -> PaneSize {
    let parts = parts(variables, room);
    let font = ((room - SIDES) / (CHARACTER * widest(&parts))).clamp(LEAST_FONT, 1.0);
    let mut height = TITLE + 1.35 * font;
    for (table, _) in &parts {
        height += 0.3 + LINE_SPACING * font * (1 + table.arrays.len()) as f64;
    }
    let unwrapped = widest(&self::parts(variables, f64::INFINITY));
    let width = SIDES + SHARING_FONT * CHARACTER * unwrapped;
    PaneSize { row: 1, width, least_height: height, most_height: height }
}

pub fn arrays(cx: &Context, variables: &Variables, room: f64) -> Markup {
    let parts = parts(variables, room);
    html! {
        div.variables style={ "--columns:" (widest(&parts)) } {
            p.statement { @for phrase in &variables.statement { (cx.phrase(phrase)) } }
            @for (table, places) in parts {
                table.arrays {
                    tr {
                        td {}
                        @for at in places.clone() {
                            th.keyword scope="col" { (table.first_index + at) }
                        }
                    }
                    @for row in &table.arrays {
                        tr {
                            th scope="row" { (cx.text(&row.name.text)) }
                            @for (at, cell) in places.clone().zip(&row.cells[places.clone()]) {
                                @let is_marked = matches!(cell.emphasis, Emphasis::Highlight(_));
                                td class=(emphasis_class(cell.emphasis))
                                    data-follow=[is_marked.then_some(at)]
                                    data-command=[row.on_click(at).map(|it| cx.command(it))] {
                                    (cx.text(&cell.text))
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
