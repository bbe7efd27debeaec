//! Sending the difference between two frames in few bytes, since teachers use SSH.
//!
//! ratatui's own backend repeats both colours whenever either changes, and moves the cursor by
//! absolute position. On a chequered board, that is most of a frame.

use std::io::{self, Write};

use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::queue;
use crossterm::style::{self, Attribute, SetAttribute, SetBackgroundColor, SetForegroundColor};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

/// Every attribute that a theme uses.
const ATTRIBUTES: [(Modifier, Attribute); 3] = [
    (Modifier::BOLD, Attribute::Bold),
    (Modifier::REVERSED, Attribute::Reverse),
    (Modifier::UNDERLINED, Attribute::Underlined),
];

/// Turns the screen from `old` into `new`. With no `old`, it paints every cell.
pub fn paint(out: &mut impl Write, old: Option<&Buffer>, new: &Buffer) -> io::Result<()> {
    let mut pen = Cell::EMPTY;
    let mut cursor: Option<Position> = None;
    for ((index, cell), at) in new.content.iter().enumerate().zip(new.area.positions()) {
        if old.is_some_and(|old| look_alike(&old.content[index], cell)) {
            continue;
        }
        match cursor.filter(|cursor| cursor.y == at.y).map(|cursor| at.x - cursor.x) {
            Some(0) => {}
            Some(gap) => queue!(out, MoveRight(gap))?,
            None => queue!(out, MoveTo(at.x, at.y))?,
        }
        if cell.modifier != pen.modifier {
            queue!(out, SetAttribute(Attribute::Reset))?;
            pen = Cell::EMPTY;
            pen.modifier = cell.modifier;
            for (_, attribute) in
                ATTRIBUTES.into_iter().filter(|&(flag, _)| cell.modifier.contains(flag))
            {
                queue!(out, SetAttribute(attribute))?;
            }
        }
        if cell.bg != pen.bg {
            pen.bg = cell.bg;
            queue!(out, SetBackgroundColor(translate(cell.bg)))?;
        }
        if cell.fg != pen.fg && !is_blank(cell) {
            pen.fg = cell.fg;
            queue!(out, SetForegroundColor(translate(cell.fg)))?;
        }
        out.write_all(cell.symbol().as_bytes())?;
        cursor = Some(Position { x: at.x + 1, ..at });
    }
    queue!(out, SetAttribute(Attribute::Reset))
}

/// Whether the cell's foreground colour cannot be seen.
fn is_blank(cell: &Cell) -> bool {
    cell.modifier.is_empty() && cell.symbol() == " "
}

fn look_alike(one: &Cell, other: &Cell) -> bool {
    (one.bg, one.modifier, one.symbol()) == (other.bg, other.modifier, other.symbol())
        && (one.fg == other.fg || is_blank(one))
}

/// Themes use the palette or no colour at all.
fn translate(colour: Color) -> style::Color {
    match colour {
        Color::Indexed(entry) => style::Color::AnsiValue(entry),
        _ => style::Color::Reset,
    }
}
