//! The numbers of the diagonals, written over the squares.

use ratatui::prelude::*;

use crate::app::{Label, Mark, QueenState, Scene, Tile};
use crate::puzzle::Square;
use crate::terminal::widgets::theme::Theme;

/// `place_of` gives the cells of a square that has already been drawn.
pub fn draw_labels(
    scene: &Scene,
    theme: &Theme,
    place_of: impl Fn(Square) -> Rect,
    buf: &mut Buffer,
) {
    let labels = || scene.size.squares().filter_map(|square| Some((square, scene.label(square)?)));
    let has_long_numbers = labels().any(|(_, label)| !(0..10).contains(&label.number));
    for (square, label) in labels() {
        let place = place_of(square);
        let tile = scene.tile(square);
        if place.height > 1 {
            draw_in_large_square(label, tile, theme, place, buf);
        } else if place.positions().all(|at| buf.cell(at).is_some_and(|it| it.symbol() == " ")) {
            let style = style(label, tile, theme);
            buf.set_style(place, style);
            // Numbers that fill their squares would run together, so every other column has them.
            if !has_long_numbers || square.column.offset().is_multiple_of(2) {
                let number = Span::styled(label.number.to_string(), style);
                let width = number.width() as u16;
                number.render(Rect { x: place.right() - width, width, ..place }, buf);
            }
        }
    }
}

/// The number is under the square's sign, or on the body of its queen.
fn draw_in_large_square(label: Label, tile: Tile, theme: &Theme, place: Rect, buf: &mut Buffer) {
    let row = Rect { y: place.y + place.height / 2, height: 1, ..place };
    let style = style(label, tile, theme);
    let mut text = format!("{:>2}", label.number);
    if label.highlight.is_some() && !matches!(tile.mark, Some(Mark::Queen(_))) {
        buf.set_style(row, style);
        // The brackets show it with no colour.
        let bracketed = format!("[{}]", label.number);
        if bracketed.len() <= row.width.into() {
            text = bracketed;
        }
    }
    let width = text.len() as u16;
    let x = row.x + (row.width - width).div_ceil(2);
    Span::styled(text, style).render(Rect { x, width, ..row }, buf);
}

fn style(label: Label, tile: Tile, theme: &Theme) -> Style {
    let style = match (label.highlight, tile.mark) {
        (Some(tone), _) if theme.has_colour => theme.highlight(tone),
        (Some(_), _) => theme.inverse(tile.ground),
        (None, Some(Mark::Queen(queen))) => theme.on_piece(queen, tile.ground),
        (None, _) => theme.piece(QueenState::Standing, tile.ground),
    };
    style.bold()
}
