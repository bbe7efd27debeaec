//! A board of queens and nothing else.

use std::iter::repeat_n;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::puzzle::{Board, Row, Square};
use crate::ui::canvas::Canvas;

/// Draws two rows of the board in each row of text, which keeps the squares square, or twice that
/// size if `area` has room. ASCII has no half blocks, so it uses letters if `area` is tall enough.
pub fn draw(canvas: &mut Canvas, area: Rect, board: &Board) {
    let size = board.size();
    let n = u16::from(size.n());
    let zoom = if area.width >= 2 * n && area.height >= n { 2 } else { 1 };
    let is_lettered = canvas.ascii && area.height >= n;
    // Each row of text takes the next two of these, so a row that is listed twice fills it.
    let copies = if is_lettered { 2 } else { zoom };
    let rows: Vec<Row> = size.rows().flat_map(|row| repeat_n(row, copies)).collect();
    let columns = size.columns().flat_map(|column| repeat_n(column, zoom));
    let colours = canvas.theme.miniature.filter(|_| !canvas.ascii);
    for (y, rows) in (area.y..area.bottom()).zip(rows.chunks(2)) {
        for (x, column) in (area.x..area.right()).zip(columns.clone()) {
            let upper = Square::new(rows[0], column);
            let lower = rows.get(1).map(|&row| Square::new(row, column));
            if let Some([light, dark, queen]) = colours {
                let colour = |square: Square| match (board.has_queen(square), square.is_light()) {
                    (true, _) => queen,
                    (false, true) => light,
                    (false, false) => dark,
                };
                canvas.glyph(
                    x,
                    y,
                    '▀',
                    Style { bg: lower.map(colour), ..Style::new().fg(colour(upper)) },
                );
                continue;
            }
            let glyph =
                match (board.has_queen(upper), lower.is_some_and(|square| board.has_queen(square)))
                {
                    (true, _) if is_lettered => 'Q',
                    (true, true) => '█',
                    (true, false) => '▀',
                    (false, true) => '▄',
                    (false, false) => '·',
                };
            // Only a block may be drawn twice over: `QQ` would read as two queens.
            let is_repeat = usize::from(x - area.x) % zoom == 1 && glyph != '█';
            canvas.glyph(x, y, if is_repeat { ' ' } else { glyph }, Style::new());
        }
    }
}
