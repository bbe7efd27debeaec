//! The board pane, which all four views share.

pub mod miniature;
mod scene;
mod sprite;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, centred, width};
use crate::app::Action;
use crate::numbers::digits;
use crate::puzzle::{Line, Size, Square};
pub use scene::{Scene, Tile};

/// Larger squares would only add empty space round the largest sprite.
const LARGEST_SCALE: u16 = 10;

/// The rows of text in one square, at the largest scale that fits. It is 0 if none does.
/// A square is twice as many cells wide, which makes it look square.
pub fn scale(size: Size, width: u16, height: u16) -> u16 {
    let n = u16::from(size.n());
    (width.saturating_sub(gutter(size)) / (2 * n))
        .min(height.saturating_sub(1) / n)
        .min(LARGEST_SCALE)
}

/// The width and height of a board with its numbers.
pub fn extent(size: Size, scale: u16) -> (u16, u16) {
    let n = u16::from(size.n());
    (gutter(size) + 2 * n * scale, 1 + n * scale)
}

fn gutter(size: Size) -> u16 {
    digits(size.n().into()) + 1
}

/// Draws the board as large as it fits, in the middle of `area`.
pub fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let size = scene.size();
    let scale = scale(size, area.width, area.height);
    if scale == 0 {
        return;
    }
    let (board_width, board_height) = extent(size, scale);
    let area = centred(area, board_width, board_height);
    let place_of = |square: Square| {
        let x = area.x + gutter(size) + 2 * scale * square.column.offset() as u16;
        Rect::new(x, area.y + 1 + scale * square.row.offset() as u16, 2 * scale, scale)
    };
    let queen = sprite::queen(scale, canvas.ascii);
    for square in size.squares() {
        let place = place_of(square);
        draw_square(canvas, place, scene, square, &queen);
        canvas.target(place, Action::Pick(square));
    }

    let theme = canvas.theme;
    for (row, column) in size.rows().zip(size.columns()) {
        let place = place_of(Square::new(row, column));
        let number = format!("{row:>0$}", usize::from(gutter(size) - 1));
        canvas.pen(area, place.y - area.y + (scale - 1) / 2).put(&number, theme.text);
        // At the smallest scale, numbers of two digits touch, so every other one stands out.
        let touches = scale == 1 && column.number() >= 10 && column.number().is_multiple_of(2);
        let style = if touches { theme.text.reversed() } else { theme.text };
        canvas.pen(area, 0).skip(place.x - area.x + scale - 1).put(&column.to_string(), style);
    }
}

fn draw_square(canvas: &mut Canvas, place: Rect, scene: &Scene, square: Square, queen: &[&str]) {
    let theme = canvas.theme;
    let tile = scene.tile(square);
    let is_shaded = scene.shows_attacks && scene.board.is_attacked(square);
    let has_cursor = scene.cursor == Some(square);
    let style = match tile {
        Tile::Marked(style) | Tile::Flag(_, style) => style,
        _ if has_cursor => theme.pointer,
        Tile::Queen => theme.queen,
        Tile::Ghost => theme.remove,
        Tile::Doomed => theme.doomed,
        _ if is_shaded => theme.attacked[usize::from(!square.is_light())],
        _ => theme.safe[usize::from(!square.is_light())],
    };
    canvas.fill(place, style);

    match tile {
        Tile::Plain if is_shaded => mark(canvas, place, "×", Style::new()),
        Tile::Plain if !theme.has_colour() => mark(canvas, place, "·", Style::new()),
        Tile::Plain => {}
        Tile::Tried => {
            mark(canvas, place, if place.width >= 8 { "tried" } else { "○" }, theme.tried)
        }
        Tile::Doomed => mark(canvas, place, "XX", Style::new()),
        Tile::Ray(line) => stroke(canvas, place, line, theme.ray),
        Tile::Link(line) => stroke(canvas, place, line, theme.link),
        Tile::Queen | Tile::Marked(_) => stamp(canvas, place, queen, |glyph| glyph),
        Tile::Ghost => stamp(canvas, place, queen, |_| '░'),
        Tile::Flag(glyph, _) => mark(canvas, place, &glyph.to_string().repeat(2), Style::new()),
    }
    if let Some((_, caption)) = scene
        .caption
        .as_ref()
        .filter(|(at, text)| *at == square && place.height > 1 && width(text) <= place.width)
    {
        canvas
            .pen(place, place.height.div_ceil(2))
            .skip((place.width - width(caption)) / 2)
            .put(caption, Style::new());
    }
    if has_cursor {
        frame(canvas, place);
    }
}

fn mark(canvas: &mut Canvas, place: Rect, text: &str, style: Style) {
    canvas
        .pen(place, (place.height - 1) / 2)
        .skip(place.width.saturating_sub(width(text)) / 2)
        .put(text, style);
}

fn stamp(canvas: &mut Canvas, place: Rect, sprite: &[&str], ink: impl Fn(char) -> char) {
    let place = centred(place, 2 * sprite.len() as u16, sprite.len() as u16);
    for (y, row) in (place.y..).zip(sprite) {
        for (x, glyph) in (place.x..).zip(row.chars()).filter(|&(_, glyph)| glyph != ' ') {
            canvas.glyph(x, y, ink(glyph), Style::new());
        }
    }
}

/// Draws a line across a square, in half blocks where there is room for their weight.
fn stroke(canvas: &mut Canvas, place: Rect, line: Line, style: Style) {
    let scale = place.height;
    let is_heavy = scale > 2 && !canvas.ascii;
    for row in 0..scale {
        let (skip, text) = match line {
            Line::Row if row != (scale - 1) / 2 => continue,
            Line::Row => {
                let glyph = if is_heavy && scale.is_multiple_of(2) { '▄' } else { '━' };
                canvas.pen(place, row).repeat(glyph, place.width, style);
                continue;
            }
            Line::Column => (scale - 1, if is_heavy { "▐▌" } else { "│" }),
            Line::Falling => (2 * row, if is_heavy { "▀▄" } else { "╲" }),
            Line::Rising => (2 * (scale - 1 - row), if is_heavy { "▄▀" } else { " ╱" }),
        };
        canvas.pen(place, row).skip(skip).put(text, style);
    }
}

/// Marks the cursor's corners, so that it does not depend on colour.
fn frame(canvas: &mut Canvas, place: Rect) {
    let (left, right, top, bottom) = (place.x, place.right() - 1, place.y, place.bottom() - 1);
    let corners = [(left, top, '┏'), (right, top, '┓'), (left, bottom, '┗'), (right, bottom, '┛')];
    let corners = if top == bottom { &[(right, top, '◄')] } else { &corners[..] };
    for &(x, y, glyph) in corners {
        canvas.fill(Rect::new(x, y, 1, 1), canvas.theme.pointer);
        canvas.glyph(x, y, glyph, Style::new());
    }
}
