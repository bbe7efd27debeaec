//! A board too small for marks: one cell holds two squares, which keeps them square.

use ratatui::layout::Constraint::Length;
use ratatui::prelude::*;

use crate::app::{Mark, Scene};
use crate::puzzle::{self, Row, Square};
use crate::terminal::widgets::context::DrawContext;

/// ASCII has no half blocks, so it needs a row of text for each row of the board.
pub fn miniature_size(size: puzzle::Size, is_ascii: bool) -> Size {
    let n = u16::from(size.n());
    Size::new(n, if is_ascii { n } else { n.div_ceil(2) })
}

/// A wall of small chessboards dazzles, so all but one of them are muted.
pub fn draw_miniature(
    scene: &Scene,
    is_muted: bool,
    context: &DrawContext,
    area: Rect,
    buf: &mut Buffer,
) {
    let theme = context.theme;
    let is_lettered = context.is_ascii && area.height >= scene.size.n().into();
    let Size { width, height } = miniature_size(scene.size, is_lettered);
    let area = area.centered(Length(width), Length(height));
    let colour = |square: Square| {
        let tile = scene.tile(square);
        let [light, dark, queen] = theme.muted_board.map(Some);
        match tile.mark {
            Some(Mark::Queen(_)) if is_muted => queen,
            _ if is_muted && square.is_light() => light,
            _ if is_muted => dark,
            Some(Mark::Queen(piece)) if piece.is_on_board() => theme.piece(piece, tile.ground).fg,
            _ => theme.ground(tile.ground, square.is_light(), false).bg,
        }
    };
    let rows: Vec<Row> = scene.size.rows().collect();
    for (line, rows) in area.rows().zip(rows.chunks(if is_lettered { 1 } else { 2 })) {
        for (at, column) in line.positions().zip(scene.size.columns()) {
            let upper = Square::new(rows[0], column);
            let lower = rows.get(1).map(|&row| Square::new(row, column));
            if theme.has_colour && !context.is_ascii {
                let halves =
                    Style { fg: colour(upper), bg: lower.and_then(colour), ..Style::new() };
                buf[at].set_char('▀').set_style(halves);
                continue;
            }
            let has_lower = lower.is_some_and(|square| scene.has_queen(square));
            // A shaded ground shows where one board ends and the next begins.
            let glyphs = [['░', '▄'], [if is_lettered { 'Q' } else { '▀' }, '█']];
            buf[at].set_char(glyphs[usize::from(scene.has_queen(upper))][usize::from(has_lower)]);
        }
    }
}
